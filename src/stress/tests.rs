//! A problem without a grid goes through the same search.

use super::source::{Answered, Candidate, CaseSource, Input};
use super::{Outcome, Search, Stage, Verdict};
use crate::model::Record;
use serde_json::{Value, json};

/// Any arguments, with the answer to them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TestCall(pub Vec<Value>, pub Value);

impl Input for TestCall {
    type Answer = Value;

    fn arguments(&self) -> Vec<String> {
        self.0.iter().map(Value::to_string).collect()
    }

    fn answer_lengths(&self) -> Vec<usize> {
        let arrays = std::iter::successors(self.1.as_array(), |array| array.first()?.as_array());
        arrays.map(Vec::len).collect()
    }

    fn size(&self) -> usize {
        self.0[0].as_array().map_or(1, Vec::len)
    }
}

/// The task is to sort a list of words.
struct Sorting;

fn sorting(words: &[Value]) -> TestCall {
    let mut sorted = words.to_vec();
    sorted.sort_by_key(Value::to_string);
    TestCall(vec![json!(words)], json!(sorted))
}

impl CaseSource<TestCall> for Sorting {
    fn default_length(&self) -> u64 {
        40
    }

    fn record(&self, position: u64) -> Answered<TestCall> {
        let words: Vec<Value> =
            (0..position).map(|at| json!(format!("w{}", at * 7 % 23))).collect();
        self.answer(sorting(&words))
    }

    fn stage(&self, _: u64) -> Stage {
        Stage::Fresh
    }

    fn answer(&self, case: TestCall) -> Answered<TestCall> {
        Record { expected: case.1.clone(), case, origin: None }
    }

    fn shrink<E>(
        &self,
        mut best: TestCall,
        mut fails: impl FnMut(&TestCall) -> Result<Candidate, E>,
    ) -> Result<TestCall, E> {
        for at in (0..best.size()).rev() {
            let mut words = best.0[0].as_array().unwrap().clone();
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
    let Ok(report) =
        Search::over(&Sorting).run(&mut |call: &TestCall| Outcome::Value(call.1.clone()));
    assert_eq!((report.verdict(), report.cases()), (Verdict::Pass, 40));

    let Ok(report) = Search::over(&Sorting).run(&mut |call: &TestCall| {
        let mut words = call.1.as_array().unwrap().clone();
        words.dedup();
        Outcome::Value(words.into())
    });
    let failure = report.failure.unwrap();
    assert_eq!((failure.position, failure.record.expected), (24, json!(["w0", "w0"])));
}
