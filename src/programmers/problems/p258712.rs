//! The most gifts that any friend gets next month, going by who has given more so far.

use crate::programmers::prelude::*;

problem! {
    number: 258712,
    title: "가장 많이 받은 선물",
    level: 1,
    signature: int solution(String[] friends, String[] gifts),
    examples: [
        [
            ["muzi", "ryan", "frodo", "neo"],
            ["muzi frodo", "muzi frodo", "ryan muzi", "ryan muzi", "ryan muzi", "frodo muzi", "frodo ryan", "neo muzi"],
            2
        ],
        [
            ["joy", "brad", "alessandro", "conan", "david"],
            ["alessandro brad", "alessandro joy", "alessandro conan", "david alessandro", "alessandro david"],
            4
        ],
        [["a", "b", "c"], ["a b", "b a", "c a", "a c", "a c", "c a"], 0],
    ],
}

fn generate(dice: &mut Dice<'_>) -> (Vec<String>, Vec<String>) {
    let count = dice.roll(2..=50);
    let friends = dice.distinct_words(count, 1..=10, LOWERCASE);
    let gifts = dice.list(1..=10_000, |dice| {
        let (giver, other) = (dice.roll(0..=count - 1), dice.roll(0..=count - 2));
        format!("{} {}", friends[giver], friends[other + usize::from(other >= giver)])
    });
    (friends, gifts)
}

fn valid(friends: Vec<String>, gifts: Vec<String>) -> Validity {
    limit::length("friends", friends.len(), 2..=50)?;
    limit::words("friends[i]", &friends, 1..=10, LOWERCASE)?;
    limit::distinct("friends", &friends)?;
    limit::length("gifts", gifts.len(), 1..=10_000)?;
    let pairs =
        limit::parsed("gifts[i]", &gifts, "friends[a] friends[b]", |it| pair(&friends, it))?;
    limit::holds(
        pairs.iter().all(|[giver, taker]| giver != taker),
        "each gift must go from one friend to another",
        "선물을 준 친구와 받은 친구는 서로 달라야 합니다",
    )
}

fn pair(friends: &[String], gift: &str) -> Option<[usize; 2]> {
    let (giver, taker) = gift.split_once(' ')?;
    let place = |name: &str| friends.iter().position(|it| it == name);
    Some([place(giver)?, place(taker)?])
}

fn solve(friends: Vec<String>, gifts: Vec<String>) -> usize {
    let count = friends.len();
    let (mut given, mut balance) = (vec![vec![0; count]; count], vec![0; count]);
    for [giver, taker] in gifts.iter().filter_map(|it| pair(&friends, it)) {
        given[giver][taker] += 1;
        balance[giver] += 1;
        balance[taker] -= 1;
    }
    let beats = |a: usize, b: usize| (given[a][b], balance[a]) > (given[b][a], balance[b]);
    (0..count).map(|a| (0..count).filter(|&b| beats(a, b)).count()).max().unwrap_or(0)
}

/// Reads the records again for each two friends.
fn oracle(friends: Vec<String>, gifts: Vec<String>) -> Option<usize> {
    if friends.len() > 8 || gifts.len() > 40 {
        return None;
    }
    let records = Vec::from_iter(gifts.iter().filter_map(|it| it.split_once(' ')));
    let given =
        |from: &str, to: &str| records.iter().filter(|&&it| it == (from, to)).count() as i64;
    let index = |name: &str| friends.iter().map(|it| given(name, it) - given(it, name)).sum();
    let indices: Vec<i64> = friends.iter().map(|it| index(it)).collect();
    let mut received = vec![0; friends.len()];
    for (a, name) in friends.iter().enumerate() {
        for (b, other) in friends.iter().enumerate() {
            let lead = given(name, other) - given(other, name);
            if lead > 0 || (lead == 0 && indices[a] > indices[b]) {
                received[a] += 1;
            }
        }
    }
    received.into_iter().max()
}
