//! The search as the library offers it. `tests/inside/search.rs` tests the pipeline behind it.

use boardgen::stress::{Plan, Search, Verdict};
use boardgen::{Board, Case, Options, Puzzle};

#[test]
fn a_right_solver_passes_as_many_cases_as_are_asked_for() {
    let plan = Plan::new(1, Puzzle::SIZES, Vec::new()).unwrap();
    let Ok(report) = Search::new(&plan).count(300).run(&mut Puzzle::solve);
    assert!(report.failure.is_none() && report.cases == 300);
    assert!(Plan::<Board>::new(1, 3..=5, Vec::new()).is_err());
}

#[test]
fn a_panic_on_a_case_of_ones_own_is_a_crash_that_is_shrunk_and_told() {
    let own = Options::seeded(3).size(9).answer(3).generator::<Board>().unwrap().record(0).case;
    let plan = Plan::new(1, Board::SIZES, vec![own]).unwrap();
    let Ok(report) = Search::new(&plan).run(&mut |board: &Board| [0, 1][board.solve() as usize]);
    let failure = report.failure.unwrap();
    assert_eq!((report.cases, failure.verdict, failure.record.expected), (1, Verdict::Crash, 2));
    let text = failure.to_string();
    assert!(
        text.contains("index out of bounds") && text.ends_with(&failure.record.to_string()),
        "{text}"
    );
}
