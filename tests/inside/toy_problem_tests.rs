//! What the toy problem gets without a line of its own.

use super::toy_problem::{Sorting, words};
use crate::problem::{Outcome, Problem, TestCase, Verdict, given_cases};
use crate::search::{Report, Request, stress};
use serde_json::json;

fn searched(solution: fn(&mut Vec<String>)) -> Report {
    let mut executor = |case: &TestCase| {
        let mut words = words(case);
        solution(&mut words);
        Outcome::Value(words.into()).into()
    };
    let request = Request::new("mine".into(), 1);
    stress(&Sorting, &*Sorting.plan(1).unwrap(), &request, &mut executor, &mut |_| {}).unwrap()
}

#[test]
fn its_cases_are_generated_from_the_seed_and_read_back_from_their_records() {
    let records = |seed| {
        let plan = Sorting.plan(seed).unwrap();
        let cases = (0..plan.default_length()).step_by(7).map(|at| plan.case(at).unwrap().unwrap());
        Vec::from_iter(cases.map(|case| Sorting.record(&case)))
    };
    assert!(records(1) == records(1) && records(1) != records(2));
    let read = given_cases(&Sorting, records(1).join("\n").as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(read.iter().map(|case| Sorting.record(case))), records(1));
    assert!(read.iter().any(|case| words(case).len() > 900));
}

#[test]
fn a_paste_is_read_and_validated() {
    let read = |text: &str| given_cases(&Sorting, text.as_bytes()).map_err(|it| it.to_string());
    let cases = read("String[] words = {\"b\", \"a\"};\nExpected: ['a', 'b']").unwrap();
    assert_eq!(
        (words(&cases[0]), cases[0].expected()),
        (vec!["b".into(), "a".into()], Some(&json!(["a", "b"])))
    );
    assert!(read("[]").err().unwrap().ends_with("1 to 1000 words"));
    assert!(read("[1]").err().unwrap().ends_with("must be String[] words"));
}

#[test]
fn a_right_solution_passes_and_one_that_drops_repeats_is_shrunk() {
    let report = searched(|words| words.sort());
    assert!(report.verdict() == Verdict::Pass && report.cases() > 1000);

    let report = searched(|words| {
        words.sort();
        if words.len() > 5 {
            words.dedup();
        }
    });
    let failure = report.failure.unwrap();
    assert_eq!(
        (failure.shown.verdict, words(&failure.shown.case)),
        (Verdict::WrongAnswer, vec!["w0".into(); 6])
    );
    assert!(failure.original != failure.shown.case && failure.explanation.contrast.is_some());
}
