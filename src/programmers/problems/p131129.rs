//! The fewest darts that score a target exactly, and the most singles and bulls among them.

use crate::programmers::prelude::*;

problem! {
    number: 131129,
    title: "카운트 다운",
    level: 3,
    signature: int[] solution(int target),
    examples: [
        [21, [1, 0]],
        [58, [2, 2]],
    ],
}

fn generate(dice: &mut Dice<'_>) -> i64 {
    // Low targets have all the hard choices, and are quick to run.
    if dice.one_in(2) { dice.roll(1..=100_000) } else { dice.roll(1..=400) }
}

fn valid(target: i64) -> Validity {
    limit::value("target", target, 1..=100_000)
}

fn solve(target: usize) -> [usize; 2] {
    // A dart costs this much and a double or a triple one more, so the cheapest way is the best.
    const DART: usize = 10_000;
    let mut throws = vec![(50, DART)];
    throws.extend((1..=20).map(|it| (it, DART)));
    throws.extend(
        (21..=60).filter(|it| it % 3 == 0 || it % 2 == 0 && *it <= 40).map(|it| (it, DART + 1)),
    );
    let mut cheapest = vec![usize::MAX; target + 60];
    cheapest[0] = 0;
    for score in 0..target {
        let so_far = cheapest[score];
        for &(points, cost) in &throws {
            cheapest[score + points] = cheapest[score + points].min(so_far + cost);
        }
    }
    let (darts, others) = (cheapest[target] / DART, cheapest[target] % DART);
    [darts, darts - others]
}

/// Throws one more dart in every way, until some way has scored the target.
fn oracle(target: usize) -> Option<[usize; 2]> {
    if target > 500 {
        return None;
    }
    let mut throws = vec![(50, 1)];
    throws.extend((1..=20).flat_map(|it| [(it, 1), (2 * it, 0), (3 * it, 0)]));
    // For each score that so many darts can make, the most singles and bulls.
    let mut singles = vec![Some(0)];
    let mut darts = 0;
    loop {
        if let Some(&Some(most)) = singles.get(target) {
            return Some([darts, most]);
        }
        let mut next = vec![None; singles.len() + 60];
        for (score, most) in singles.iter().enumerate() {
            for &(points, single) in &throws {
                next[score + points] = next[score + points].max(most.map(|it| it + single));
            }
        }
        (singles, darts) = (next, darts + 1);
    }
}
