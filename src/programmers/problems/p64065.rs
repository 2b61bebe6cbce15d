//! The tuple whose prefixes are the sets in a text.

use crate::programmers::prelude::*;

problem! {
    number: 64065,
    title: "튜플",
    level: 2,
    signature: int[] solution(String s),
    examples: [
        ["{{2},{2,1},{2,1,3},{2,1,3,4}}", [2, 1, 3, 4]],
        ["{{1,2,3},{2,1},{1,2,4,3},{2}}", [2, 1, 3, 4]],
        ["{{20,111},{111}}", [111, 20]],
        ["{{123}}", [123]],
        ["{{4,2,3},{3},{2,3,4,1},{2,3}}", [3, 2, 4, 1]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> String {
    let count = dice.roll(1..=500);
    let tuple = Vec::from_iter(dice.distinct(count, 1..=100_000).iter().map(i64::to_string));
    let sets = Vec::from_iter((1..=count).map(|size| dice.shuffled(&tuple[..size]).join(",")));
    ["{{", &dice.shuffled(&sets).join("},{"), "}}"].concat()
}

fn sets(text: &str) -> Option<Vec<Vec<i64>>> {
    let number = |it: &str| if it.starts_with(['0', '+', '-']) { None } else { it.parse().ok() };
    let inside = text.strip_prefix("{{")?.strip_suffix("}}")?;
    inside.split("},{").map(|set| set.split(',').map(number).collect()).collect()
}

// Within these limits, s has from 5 to fewer than 1,000,000 characters.
fn valid(s: String) -> Validity {
    let mut sets = limit::parsed("s", [&s], "{{1},{1,2},...}", sets)?.concat();
    limit::length("tuple", sets.len(), 1..=500)?;
    limit::values("tuple[i]", sets.iter().flatten(), 1..=100_000)?;
    sets.sort_by_key(Vec::len);
    let mut seen = HashSet::new();
    for (set, size) in sets.iter().zip(1..) {
        limit::distinct("s", set)?;
        seen.extend(set.iter().copied());
        limit::holds(
            set.len() == size && seen.len() == size,
            "in order of size, the sets must start with one number and each add one to the set before",
            "집합을 크기순으로 놓으면 원소 하나로 시작해서 앞의 집합에 원소를 하나씩 더한 꼴이어야 합니다",
        )?;
    }
    Ok(())
}

/// The earlier a number is, the more sets hold it.
fn solve(s: String) -> Vec<i64> {
    let counts = algorithms::counts(sets(&s).unwrap_or_default().concat());
    let mut tuple = Vec::from_iter(counts.keys().copied());
    tuple.sort_by_key(|number| Reverse(counts[number]));
    tuple
}

/// Takes what is new from the set of each size.
fn oracle(s: String) -> Option<Vec<i64>> {
    if s.len() > 2000 {
        return None;
    }
    let numbers = |set: &str| set.split(['{', ',']).flat_map(str::parse).collect();
    let sets: Vec<Vec<i64>> = s.split('}').map(numbers).collect();
    let mut tuple = Vec::new();
    while let Some(set) = sets.iter().find(|set| set.len() == tuple.len() + 1) {
        tuple.push(*set.iter().find(|number| !tuple.contains(*number))?);
    }
    Some(tuple)
}
