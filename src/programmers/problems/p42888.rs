//! A chat room's messages on who came and left, each with its user's last nickname.

use crate::programmers::prelude::*;

problem! {
    number: 42888,
    title: "오픈채팅방",
    level: 2,
    signature: String[] solution(String[] record),
    examples: [
        [
            ["Enter uid1234 Muzi", "Enter uid4567 Prodo", "Leave uid1234", "Enter uid1234 Prodo", "Change uid4567 Ryan"],
            ["Prodo님이 들어왔습니다.", "Ryan님이 들어왔습니다.", "Prodo님이 나갔습니다.", "Prodo님이 들어왔습니다."]
        ],
    ],
}

fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let letters = [LETTERS, DIGITS].concat();
    let count = dice.roll(1..=100_000);
    let users = dice.roll(1..=count);
    let ids = dice.distinct_words(users, 1..=10, &letters);
    let mut is_inside = vec![false; users];
    dice.times(count, |dice| {
        let user = dice.roll(0..=users - 1);
        if is_inside[user] && dice.one_in(2) {
            is_inside[user] = false;
            return format!("Leave {}", ids[user]);
        }
        let action = if is_inside[user] { "Change" } else { "Enter" };
        is_inside[user] = true;
        // A nickname may well be someone's id, or someone else's nickname.
        let nickname = if dice.one_in(4) { dice.pick(&ids) } else { dice.word(1..=10, &letters) };
        format!("{action} {} {nickname}", ids[user])
    })
}

/// The action, the id and the nickname.
fn parse(line: &str) -> Option<(&str, &str, Option<&str>)> {
    match Vec::from_iter(line.split(' '))[..] {
        [action @ ("Enter" | "Change"), id, nickname] => Some((action, id, Some(nickname))),
        ["Leave", id] => Some(("Leave", id, None)),
        _ => None,
    }
}

fn valid(record: Vec<String>) -> Validity {
    limit::length("record", record.len(), 1..=100_000)?;
    let form = "Enter id nickname | Leave id | Change id nickname";
    let events = limit::parsed("record[i]", &record, form, parse)?;
    let letters = [LETTERS, DIGITS].concat();
    limit::words("record[i].split()[1]", events.iter().map(|it| it.1), 1..=10, &letters)?;
    limit::words("record[i].split()[2]", events.iter().filter_map(|it| it.2), 1..=10, &letters)?;
    let mut inside = HashSet::new();
    limit::holds(
        events.iter().all(|&(action, id, _)| match action {
            "Enter" => inside.insert(id),
            "Leave" => inside.remove(id),
            _ => inside.contains(id),
        }),
        "a user must be outside the room to enter, and inside it to leave or to change a nickname",
        "입장은 채팅방 밖에 있는 유저만, 퇴장과 닉네임 변경은 채팅방 안에 있는 유저만 해야 합니다",
    )
}

fn solve(record: Vec<String>) -> Vec<String> {
    let events = Vec::from_iter(record.iter().filter_map(|line| parse(line)));
    let nicknames: HashMap<&str, &str> =
        events.iter().filter_map(|&(_, id, nickname)| Some((id, nickname?))).collect();
    let message = |(action, id, _)| match action {
        "Enter" => Some(format!("{}님이 들어왔습니다.", nicknames[id])),
        "Leave" => Some(format!("{}님이 나갔습니다.", nicknames[id])),
        _ => None,
    };
    events.into_iter().filter_map(message).collect()
}

/// Rewrites the messages on the screen at each new nickname.
fn oracle(record: Vec<String>) -> Option<Vec<String>> {
    if record.len() > 200 {
        return None;
    }
    let mut screen: Vec<[&str; 3]> = Vec::new();
    for line in &record {
        let words = Vec::from_iter(line.split(' '));
        let id = words[1];
        if words[0] == "Leave" {
            let nickname = screen.iter().find(|it| it[0] == id)?[1];
            screen.push([id, nickname, "님이 나갔습니다."]);
            continue;
        }
        screen.iter_mut().filter(|it| it[0] == id).for_each(|it| it[1] = words[2]);
        if words[0] == "Enter" {
            screen.push([id, words[2], "님이 들어왔습니다."]);
        }
    }
    Some(screen.iter().map(|it| it[1..].concat()).collect())
}
