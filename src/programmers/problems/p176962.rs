//! The order in which tasks are finished, when each new one interrupts the one in hand.

use crate::programmers::prelude::*;

problem! {
    number: 176962,
    title: "과제 진행하기",
    level: 2,
    signature: String[] solution(String[][] plans),
    examples: [
        [
            [["korean", "11:40", "30"], ["english", "12:10", "20"], ["math", "12:30", "40"]],
            ["korean", "english", "math"]
        ],
        [
            [["science", "12:40", "50"], ["music", "12:20", "40"], ["history", "14:00", "30"], ["computer", "12:30", "100"]],
            ["science", "history", "computer", "music"]
        ],
        [[["aaa", "12:00", "20"], ["bbb", "12:10", "30"], ["ccc", "12:40", "10"]], ["bbb", "ccc", "aaa"]],
    ],
}

type Plans = Vec<[String; 3]>;

fn generate(dice: &mut Dice<'_>) -> Plans {
    let count = dice.roll(3..=1000);
    let names = dice.distinct_words(count, 2..=10, LOWERCASE);
    let span = dice.roll(count as i64 - 1..=clock::LAST_MINUTE);
    let first = dice.roll(0..=clock::LAST_MINUTE - span);
    let starts = dice.distinct(count, first..=first + span);
    // Tasks about as long as the gaps between them are often taken up again, and end just as another starts.
    let longest = if dice.one_in(2) { 100 } else { (2 * span / count as i64 + 1).min(100) };
    let plan = |(name, start)| [name, clock::text(start), dice.roll(1..=longest).to_string()];
    names.into_iter().zip(starts).map(plan).collect()
}

fn valid(plans: Plans) -> Validity {
    let column = |at: usize| plans.iter().map(move |plan| &plan[at]);
    limit::length("plans", plans.len(), 3..=1000)?;
    limit::words("plans[i][0]", column(0), 2..=10, LOWERCASE)?;
    limit::distinct("plans[i][0]", column(0))?;
    limit::parsed("plans[i][1]", column(1), "00:00 ~ 23:59", clock::parse)?;
    limit::distinct("plans[i][1]", column(1))?;
    let number = |text: &str| text.parse().ok().filter(|it: &i64| it.to_string() == text);
    let playtimes = limit::parsed("plans[i][2]", column(2), "1 ~ 100", number)?;
    limit::values("plans[i][2]", playtimes, 1..=100)
}

/// A task that is not over when another starts ends later by that one's length.
fn solve(mut plans: Plans) -> Vec<String> {
    plans.sort_by(|a, b| a[1].cmp(&b[1]));
    let mut ends: Vec<(i64, String)> = Vec::new();
    for [name, start, playtime] in plans {
        let (start, playtime) = (clock::minutes(&start), playtime.parse().unwrap_or(0));
        ends.iter_mut().filter(|it| it.0 > start).for_each(|it| it.0 += playtime);
        ends.push((start + playtime, name));
    }
    ends.sort();
    ends.into_iter().map(|it| it.1).collect()
}

/// Works minute by minute.
fn oracle(plans: Plans) -> Option<Vec<String>> {
    let mut starting = [None; 24 * 60];
    for [name, start, playtime] in &plans {
        starting[clock::minutes(start) as usize] = Some((name, playtime.parse::<i64>().ok()?));
    }
    let (mut begun, mut finished, mut minute) = (Vec::new(), Vec::new(), 0);
    while finished.len() < plans.len() {
        if let Some(&Some(task)) = starting.get(minute) {
            begun.push(task);
        }
        match begun.pop() {
            Some((name, 1)) => finished.push(name.clone()),
            Some((name, left)) => begun.push((name, left - 1)),
            None => {}
        }
        minute += 1;
    }
    Some(finished)
}
