//! The greatest and the least number left in a queue that loses numbers from both ends.

use crate::programmers::prelude::*;
use std::collections::BTreeSet;

problem! {
    number: 42628,
    title: "이중우선순위큐",
    level: 3,
    signature: int[] solution(String[] operations),
    examples: [
        [["I 16", "I -5643", "D -1", "D 1", "D 1", "I 123", "D -1"], [0, 0]],
        [["I -45", "I 653", "D 1", "I -642", "I 45", "I 97", "D 1", "D -1", "I 333"], [333, -45]],
    ],
    stops_short: [
        "at most 10,000 operations, since accepted solutions go through the whole queue to delete a number",
        "연산 10,000개 이하(통과한 풀이들이 삭제할 때마다 큐 전체를 훑습니다)",
    ],
    traps: {
        merges_equal_numbers: [
            "keeps the numbers in a set, so equal ones become one",
            "숫자를 집합에 담아서 같은 숫자 여러 개를 하나로 취급합니다",
        ],
        heaps_drift_apart: [
            "keeps two heaps and deletes from only one, clearing both only when the queue is empty",
            "힙 두 개 중 한쪽에서만 삭제하고, 큐가 빌 때만 두 힙을 함께 비웁니다",
        ],
    },
}

// The statement does not limit the numbers. These fit in an int, as does the difference of any two.
fn generate(dice: &mut Dice<'_>) -> Vec<String> {
    let most = if dice.one_in(2) { 1_000_000_000 } else { 20 };
    let inserts_per_delete = dice.roll(1..=4);
    dice.list(1..=dice.limit(1_000_000, 10_000), |dice| {
        if dice.one_in(inserts_per_delete + 1) {
            dice.pick(&["D 1", "D -1"]).into()
        } else {
            format!("I {}", dice.roll(0..=most) * dice.pick(&[1, -1]))
        }
    })
}

fn valid(operations: Vec<String>) -> Validity {
    limit::length("operations", operations.len(), 1..=1_000_000)?;
    let is_known = |it: &str| it == "D 1" || it == "D -1" || inserted(it).is_some();
    let form = "I <int> | D 1 | D -1";
    limit::parsed("operations[i]", &operations, form, |it| is_known(it).then_some(()))?;
    Ok(())
}

fn inserted(operation: &str) -> Option<i32> {
    operation.strip_prefix("I ")?.parse().ok()
}

fn solve(operations: Vec<String>) -> [i32; 2] {
    ends(&operations, true)
}

fn ends(operations: &[String], keeps_equals: bool) -> [i32; 2] {
    let mut queue = BTreeSet::new();
    for (at, operation) in operations.iter().enumerate() {
        match inserted(operation) {
            Some(number) => _ = queue.insert((number, if keeps_equals { at } else { 0 })),
            None if operation == "D 1" => _ = queue.pop_last(),
            None => _ = queue.pop_first(),
        }
    }
    [queue.last(), queue.first()].map(|end| end.map_or(0, |it| it.0))
}

fn oracle(operations: Vec<String>) -> Option<[i64; 2]> {
    if operations.len() > 300 {
        return None;
    }
    let mut queue: Vec<i64> = Vec::new();
    for operation in &operations {
        match operation.as_str() {
            "D 1" | "D -1" if queue.is_empty() => {}
            "D 1" => _ = queue.pop(),
            "D -1" => _ = queue.remove(0),
            _ => queue.push(operation[2..].parse().ok()?),
        }
        queue.sort();
    }
    Some(if queue.is_empty() { [0, 0] } else { [queue[queue.len() - 1], queue[0]] })
}

fn merges_equal_numbers(operations: Vec<String>) -> [i32; 2] {
    ends(&operations, false)
}

fn heaps_drift_apart(operations: Vec<String>) -> [i32; 2] {
    let (mut greatest, mut least, mut size) = (BinaryHeap::new(), BinaryHeap::new(), 0);
    for operation in &operations {
        if let Some(number) = inserted(operation) {
            greatest.push(number);
            least.push(Reverse(number));
            size += 1;
        } else if size <= 1 {
            (greatest, least, size) = Default::default();
        } else if operation == "D 1" {
            greatest.pop();
            size -= 1;
        } else {
            least.pop();
            size -= 1;
        }
    }
    [greatest.pop().unwrap_or(0), least.pop().map_or(0, |it| it.0)]
}
