//! The built-in problems, as a Rust program sees them.

use boardgen::programmers::{all, find, fuzz};
use serde_json::{Value, json};

#[test]
fn each_of_the_150_is_found_by_its_number_and_by_its_title() {
    assert_eq!(all().count(), 150);
    assert!(all().is_sorted_by(|a, b| a.listing.number < b.listing.number));
    for problem in all() {
        for name in [&problem.listing.number.to_string(), problem.listing.title] {
            assert_eq!(find(name).unwrap().listing, problem.listing);
        }
    }
    assert_eq!(find("[카카오 인턴] 수식 최대화").unwrap().listing.number, 67257);
}

#[test]
fn a_case_is_solved_or_refused() {
    let problem = find("가장 큰 수").unwrap();
    assert_eq!(problem.solve(&[json!([6, 10, 2])]).unwrap(), "6210");
    assert_eq!(problem.oracle(&[json!([0, 0])]).unwrap(), Some("0".into()));
    assert_eq!(problem.oracle(&[json!(vec![1; 99])]).unwrap(), None);
    let refusal = |args: &[Value]| problem.solve(args).unwrap_err().to_string();
    assert!(refusal(&[json!([1001])]).ends_with("numbers[i] must be from 0 to 1000, not 1001"));
    for args in [&[][..], &[json!([1]), json!([1])], &[json!([1.5])], &[Value::Null]] {
        assert!(refusal(args).ends_with("must be int[] numbers"));
    }
}

/// The value with each single change that a slip of the hand could make.
fn slips(value: &Value) -> Vec<Value> {
    match value {
        Value::Array(items) => {
            let mut changed = vec![json!([])];
            for at in [0, items.len() / 2, items.len().saturating_sub(1)]
                .into_iter()
                .filter(|&at| at < items.len())
            {
                let with =
                    |new: &[Value]| Value::from([&items[..at], new, &items[at + 1..]].concat());
                changed.extend([with(&[]), with(&[items[at].clone(), items[at].clone()])]);
                changed.extend(slips(&items[at]).into_iter().map(|it| with(&[it])));
            }
            changed
        }
        Value::String(text) => {
            let [head, tail] = [1, 0].map(|skip| {
                String::from_iter(text.chars().skip(skip).take(text.len().saturating_sub(1)))
            });
            [
                String::new(),
                head,
                tail,
                text.repeat(2),
                format!("한{text}"),
                format!("{text} "),
                text.replace('1', &"9".repeat(30)),
            ]
            .map(Value::from)
            .into()
        }
        other => {
            let number = other.as_i64().unwrap_or(0);
            [0, -1, number - 1, number + 1, i64::MAX, i64::MIN].map(Value::from).into()
        }
    }
}

#[test]
fn no_slip_in_an_example_panics_and_solver_and_oracle_agree_on_those_that_are_valid() {
    let (mut valid, mut invalid) = (0, 0);
    for problem in all() {
        for example in problem.examples().take(2) {
            for args in slips(&example.args.into()).iter().filter_map(Value::as_array) {
                let Ok(answer) = problem.solve(args) else {
                    invalid += 1;
                    continue;
                };
                let is_right = problem.oracle(args).unwrap().is_none_or(|it| it == answer);
                assert!(is_right, "{}: {}", problem.listing.number, json!(args));
                valid += 1;
            }
        }
    }
    assert!(valid > 2000 && invalid > 2000, "{valid} and {invalid}");
}

#[test]
fn the_fuzz_targets_body_holds_on_plain_bytes() {
    for problem in 0..150 {
        for byte in [0, 1, 13, 160, 207, 255] {
            fuzz::differential(&[&[problem][..], &[byte; 40]].concat());
        }
    }
}
