//! How many sets of users a list of partly hidden names can stand for.

use crate::programmers::prelude::*;

problem! {
    number: 64064,
    title: "불량 사용자",
    level: 3,
    signature: int solution(String[] user_id, String[] banned_id),
    examples: [
        [["frodo", "fradi", "crodo", "abc123", "frodoc"], ["fr*d*", "abc1**"], 2],
        [["frodo", "fradi", "crodo", "abc123", "frodoc"], ["*rodo", "*rodo", "******"], 2],
        [["frodo", "fradi", "crodo", "abc123", "frodoc"], ["fr*d*", "*rodo", "******", "******"], 3],
    ],
}

const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<String>) {
    let count = dice.roll(1..=8);
    // A name fits several users only if they are equally long and share letters.
    let longest = dice.roll(1..=8);
    let shortest = if dice.one_in(3) { 1 } else { longest };
    let letters = if longest < 3 || dice.one_in(4) { SYMBOLS } else { "ab" };
    let users = dice.distinct_words(count, shortest..=longest, letters);
    let mut banned = dice.shuffled(&users);
    // With as many names as users, the answer is always 1.
    let most = if dice.one_in(3) { count } else { count.div_ceil(2) };
    banned.truncate(dice.roll(1..=most));
    let rarity = dice.pick(&[2, 4, 1, 8]);
    for name in &mut banned {
        let hidden = dice.roll(0..=name.len() - 1);
        let shown = |(at, it)| if at != hidden && dice.one_in(rarity) { it } else { '*' };
        *name = name.char_indices().map(shown).collect();
    }
    (users, banned)
}

fn valid(user_id: Vec<String>, banned_id: Vec<String>) -> Validity {
    limit::length("user_id", user_id.len(), 1..=8)?;
    limit::words("user_id[i]", &user_id, 1..=8, SYMBOLS)?;
    limit::distinct("user_id", &user_id)?;
    limit::length("banned_id", banned_id.len(), 1..=user_id.len() as i64)?;
    limit::words("banned_id[i]", &banned_id, 1..=8, &format!("{SYMBOLS}*"))?;
    limit::holds(
        banned_id.iter().all(|it| it.contains('*')),
        "each banned_id[i] must have a *",
        "banned_id[i]에는 *가 하나 이상 있어야 합니다",
    )?;
    limit::holds(
        solve(user_id, banned_id) > 0,
        "it must be possible to match each banned_id[i] with a different user",
        "불량 사용자 아이디마다 서로 다른 응모자 아이디를 대응시킬 수 있어야 합니다",
    )
}

fn solve(user_id: Vec<String>, banned_id: Vec<String>) -> usize {
    let mut sets = vec![0_usize];
    for name in &banned_id {
        let mut larger = Vec::new();
        for (at, _) in user_id.iter().enumerate().filter(|(_, user)| fits(name, user)) {
            larger.extend(sets.iter().filter(|&set| set >> at & 1 == 0).map(|set| set | 1 << at));
        }
        larger.sort();
        larger.dedup();
        sets = larger;
    }
    sets.len()
}

fn fits(name: &str, user: &str) -> bool {
    name.len() == user.len() && name.bytes().zip(user.bytes()).all(|(a, b)| a == b'*' || a == b)
}

/// Tries every order of every set of users.
fn oracle(user_id: Vec<String>, banned_id: Vec<String>) -> Option<usize> {
    if user_id.len() > 5 && banned_id.len() > 3 {
        return None;
    }
    let can_be = |(user, name): (&&String, &String)| {
        let hidden = user.char_indices().map(|(at, it)| match name.as_bytes().get(at) {
            Some(b'*') => '*',
            _ => it,
        });
        hidden.eq(name.chars())
    };
    let mut sets = brute::subsets(&Vec::from_iter(&user_id));
    sets.retain(|set| set.len() == banned_id.len());
    sets.retain(|set| brute::orders(set).iter().any(|it| it.iter().zip(&banned_id).all(can_be)));
    Some(sets.len())
}
