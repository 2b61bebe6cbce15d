//! The statements' examples, and small boards on which published solutions fail.

use boardgen::{Board, Case, Puzzle};
use serde_json::Value;

fn check<C: Case>(records: &str, count: usize, case: impl Fn(&dyn Fn(&str) -> Vec<Vec<i32>>) -> C) {
    assert_eq!(records.lines().count(), count);
    for line in records.lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        let case = case(&|name| serde_json::from_value(record[name].clone()).unwrap());
        assert_eq!(
            [case.solve(), case.oracle()].map(Value::from),
            [0, 1].map(|_| record["expected"].clone()),
            "{line}"
        );
    }
}

#[test]
fn block_answers_match_the_known_ones() {
    for (records, count) in [
        (include_str!("../../src/games/block/examples.jsonl"), 1),
        (include_str!("../data/block-counterexamples.jsonl"), 11),
    ] {
        check(records, count, |grid| Board::new(&grid("board")).unwrap());
    }
}

#[test]
fn puzzle_answers_match_the_known_ones() {
    for (records, count) in [
        (include_str!("../../src/games/puzzle/examples.jsonl"), 2),
        (include_str!("../data/puzzle-counterexamples.jsonl"), 12),
    ] {
        check(records, count, |grid| Puzzle::new(&grid("game_board"), &grid("table")).unwrap());
    }
}
