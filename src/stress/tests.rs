//! A problem without a grid goes through the same search.

use super::call::Call;
use super::source::{Answered, Candidate, CaseSource};
use super::{Outcome, Search, Stage, Verdict};
use serde_json::{Value, json};

/// Any arguments, with the answer to them.
pub fn call(arguments: &[Value], answer: Value) -> Call {
    Call { expected: Some(answer.into()), ..Call::new(arguments).unwrap() }
}

fn words_of(call: &Call) -> Vec<Value> {
    serde_json::from_str(&call.arguments[0]).unwrap()
}

/// The task is to sort a list of words. It has 50 cases.
struct Sorting;

fn sorting(words: &[Value]) -> Call {
    let mut sorted = words.to_vec();
    sorted.sort_by_key(Value::to_string);
    call(&[json!(words)], json!(sorted))
}

impl CaseSource<Call> for Sorting {
    fn default_length(&self) -> u64 {
        40
    }

    fn record(&self, position: u64) -> Option<Answered<Call>> {
        let words: Vec<Value> =
            (0..position).map(|at| json!(format!("w{}", at * 7 % 23))).collect();
        (position < 50).then(|| sorting(&words).into_record())
    }

    fn stage(&self, _: u64) -> Stage {
        Stage::Fresh
    }

    fn answer(&self, case: Call) -> Answered<Call> {
        case.into_record()
    }

    fn shrink<E>(
        &self,
        mut best: Call,
        mut fails: impl FnMut(&Call) -> Result<Candidate, E>,
    ) -> Result<Call, E> {
        for at in (0..words_of(&best).len()).rev() {
            let mut words = words_of(&best);
            words.remove(at);
            if let Candidate::Accepted = fails(&sorting(&words))? {
                best = sorting(&words);
            }
        }
        Ok(best)
    }
}

#[test]
fn a_solution_that_drops_repeats_is_caught_and_shrunk_to_two_words() {
    let sorted = |call: &Call| call.clone().into_record().expected;
    let Ok(report) = Search::over(&Sorting).run(&mut |call: &Call| Outcome::Value(sorted(call)));
    assert_eq!((report.verdict(), report.cases()), (Verdict::Pass, 40));
    let beyond_the_last = Search::over(&Sorting).positions(45..u64::MAX);
    let Ok(report) = beyond_the_last.run(&mut |call: &Call| Outcome::Value(sorted(call)));
    assert_eq!((report.verdict(), report.cases()), (Verdict::Pass, 5));

    let Ok(report) = Search::over(&Sorting).run(&mut |call: &Call| {
        let mut words = sorted(call).as_array().unwrap().clone();
        words.dedup();
        Outcome::Value(words.into())
    });
    let failure = report.failure.unwrap();
    assert_eq!((failure.position, failure.record.expected), (24, json!(["w0", "w0"])));
}
