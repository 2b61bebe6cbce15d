//! The fewest moves from the front of one queue to the back of the other that make their sums equal.

use crate::programmers::prelude::*;

problem! {
    number: 118667,
    title: "두 큐 합 같게 만들기",
    level: 2,
    signature: int solution(int[] queue1, int[] queue2),
    examples: [
        [[3, 2, 7, 2], [4, 6, 5, 1], 2],
        [[1, 2, 1, 2], [1, 10, 1, 2], 7],
        [[1, 1], [1, 5], -1],
    ],
}

const HIGHEST: i64 = 1_000_000_000;

fn generate(dice: &mut Dice<'_>) -> (Vec<i64>, Vec<i64>) {
    let (length, highest) = (dice.roll(1..=300_000), dice.pick(&[3, 10, 1000, HIGHEST]));
    let mut ring = dice.times(2 * length, |dice| dice.roll(1..=highest));
    if !dice.one_in(3) {
        // The two queues make a ring, of which some stretch gets half the sum. One of a single number takes longest.
        let stretch = if dice.one_in(3) { 1 } else { dice.roll(1..=length) };
        let (inside, outside) = ring.split_at_mut(stretch);
        approach(inside, outside.iter().sum());
        approach(outside, inside.iter().sum());
        ring.rotate_left(dice.roll(0..=2 * length - 1));
    }
    (ring[..length].to_vec(), ring[length..].to_vec())
}

/// Brings the numbers' sum as near to this one as their limits allow.
fn approach(numbers: &mut [i64], sum: i64) {
    let mut lack = sum - numbers.iter().sum::<i64>();
    for number in numbers {
        let change = lack.clamp(1 - *number, HIGHEST - *number);
        *number += change;
        lack -= change;
    }
}

fn valid(queue1: Vec<i64>, queue2: Vec<i64>) -> Validity {
    limit::length("queue1", queue1.len(), 1..=300_000)?;
    limit::same_length("queue2", queue2.len(), queue1.len())?;
    limit::values("queue1[i]", &queue1, 1..=HIGHEST)?;
    limit::values("queue2[i]", &queue2, 1..=HIGHEST)
}

/// The first queue is a window on the ring, and each move advances one of its ends.
fn solve(queue1: Vec<i64>, queue2: Vec<i64>) -> i64 {
    let mut lead = queue1.iter().sum::<i64>() - queue2.iter().sum::<i64>();
    let (mut front, mut back, mut moves) = (0, queue1.len(), 0);
    let ring = [queue1, queue2].concat();
    while lead != 0 && front < ring.len() {
        if lead > 0 {
            lead -= 2 * ring[front];
            front += 1;
        } else {
            lead += 2 * ring[back % ring.len()];
            back += 1;
        }
        moves += 1;
    }
    if lead == 0 { moves } else { -1 }
}

/// Tries both moves from every pair of queues that can arise.
fn oracle(queue1: Vec<i64>, queue2: Vec<i64>) -> Option<i64> {
    if queue1.len() > 6 {
        return None;
    }
    let (mut states, mut seen) = (VecDeque::from([([queue1, queue2], 0)]), HashSet::new());
    while let Some((queues, moves)) = states.pop_front() {
        if queues[0].iter().sum::<i64>() == queues[1].iter().sum::<i64>() {
            return Some(moves);
        }
        if seen.insert(queues.clone()) {
            for from in (0..2).filter(|&it| !queues[it].is_empty()) {
                let mut next = queues.clone();
                let number = next[from].remove(0);
                next[1 - from].push(number);
                states.push_back((next, moves + 1));
            }
        }
    }
    Some(-1)
}
