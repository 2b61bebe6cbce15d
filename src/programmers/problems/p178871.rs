//! The order of some runners, after each one who is called has passed the runner just ahead.

use crate::programmers::prelude::*;

problem! {
    number: 178871,
    title: "달리기 경주",
    level: 1,
    signature: String[] solution(String[] players, String[] callings),
    examples: [
        [["mumu", "soe", "poe", "kai", "mine"], ["kai", "kai", "mine", "mine"], ["mumu", "kai", "mine", "soe", "poe"]],
    ],
    stops_short: [
        "at most 250,000 callings, to keep a case to about 3 million letters",
        "callings의 길이 250,000 이하(입력 하나의 크기를 약 300만 글자로 제한합니다)",
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<String>) {
    let count = dice.roll(5..=50_000);
    let players = dice.distinct_words(count, 3..=10, LOWERCASE);
    let mut order = Vec::from_iter(0..count);
    let callings = dice.list(2..=dice.limit(1_000_000, 250_000), |dice| {
        let rank = dice.roll(1..=count - 1);
        order.swap(rank - 1, rank);
        players[order[rank - 1]].clone()
    });
    (players, callings)
}

fn valid(players: Vec<String>, callings: Vec<String>) -> Validity {
    limit::length("players", players.len(), 5..=50_000)?;
    limit::words("players[i]", &players, 3..=10, LOWERCASE)?;
    limit::distinct("players", &players)?;
    limit::length("callings", callings.len(), 2..=1_000_000)?;
    limit::holds(
        solve(players, callings).is_some(),
        "each calling must name one of the players who is not in the lead at that time",
        "callings의 각 이름은 players에 있는 선수 중 그 시점에 1등이 아닌 선수여야 합니다",
    )
}

/// `None` if a calling is impossible.
fn solve(players: Vec<String>, callings: Vec<String>) -> Option<Vec<String>> {
    let numbers: HashMap<&String, usize> = players.iter().zip(0..).collect();
    let mut order = Vec::from_iter(0..players.len());
    let mut ranks = order.clone();
    for name in &callings {
        let runner = *numbers.get(name)?;
        let passed = order[ranks[runner].checked_sub(1)?];
        order.swap(ranks[runner], ranks[passed]);
        ranks.swap(runner, passed);
    }
    Some(order.into_iter().map(|runner| players[runner].clone()).collect())
}

fn oracle(mut players: Vec<String>, callings: Vec<String>) -> Option<Vec<String>> {
    if players.len() * callings.len() > 20_000 {
        return None;
    }
    for name in callings {
        let rank = players.iter().position(|it| *it == name)?;
        players.remove(rank);
        players.insert(rank - 1, name);
    }
    Some(players)
}
