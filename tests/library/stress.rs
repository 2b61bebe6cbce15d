//! The search through the executor seam, with closures for solutions: no process and no compiler.

use boardgen::stress::{
    Cause, Crash, Executor, Outcome, Plan, Progress, Report, Run, RunOptions, Search, Stage,
    Verdict,
};
use boardgen::{Board, Case, Options, Puzzle};
use std::time::Duration;

fn plan<C: Case>() -> Plan<C> {
    Plan::new(1, C::SIZES, Vec::new()).unwrap()
}

fn search<C: Case, R: Into<Run>>(mut solution: impl FnMut(&C) -> R) -> Report<C> {
    let Ok(report) = Search::new(&plan()).run(&mut solution);
    report
}

fn right<C: Case>(case: &C) -> Outcome {
    Outcome::Answer(case.solve().into())
}

#[test]
fn a_right_solution_passes_the_whole_default_plan() {
    let (plan, mut passed) = (plan::<Puzzle>(), 0);
    let count = |progress| passed += u64::from(matches!(progress, Progress::Passed(_)));
    let Ok(report) = Search::new(&plan).run_with_progress(&mut Puzzle::solve, count);
    assert_eq!(report.verdict(), Verdict::Pass);
    assert_eq!([report.cases(), passed], [plan.default_length(); 2]);
}

#[test]
fn each_kind_of_failure_gets_its_verdict_and_a_smallest_case() {
    let kinds = [
        (Outcome::Answer(-1), Verdict::WrongAnswer),
        (Outcome::NotANumber("None".into()), Verdict::WrongAnswer),
        (Outcome::Crash(Crash::new(Cause::StackOverflow, "")), Verdict::Crash),
        (Outcome::Timeout, Verdict::Timeout),
        (Outcome::Stalled, Verdict::Timeout),
        (Outcome::OutOfMemory, Verdict::Memory),
    ];
    for (outcome, verdict) in kinds {
        let solution =
            |board: &Board| if board.size() >= 13 { outcome.clone() } else { right(board) };
        let failure = search(solution).failure.unwrap();
        assert_eq!((failure.verdict, &failure.run.outcome), (verdict, &outcome));
        assert_eq!(failure.record.case.size(), 13);
    }
}

#[test]
fn the_plan_keeps_to_its_sizes_and_goes_on_for_ever() {
    let own = Options::seeded(3).size(9).generator::<Board>().unwrap().record(0).case;
    let plan = Plan::new(1, 9..=11, vec![own.clone()]).unwrap();
    assert_eq!((plan.stage(0), plan.record(0).case), (Stage::Own, own));
    assert!((0..1000).chain([u64::MAX]).all(|at| (9..=11).contains(&plan.record(at).case.size())));
    let end = plan.default_length();
    let Ok(report) = Search::new(&plan).positions(end - 1..end + 5).run(&mut Board::solve);
    assert_eq!(report.stages, [(plan.stage(end - 1), 1), (Stage::More, 5)]);
    assert!(Plan::<Board>::new(1, 3..=5, Vec::new()).is_err());
}

#[test]
fn a_failure_is_left_as_it_is_where_shrinking_is_off() {
    let plan = Plan::new(1, 20..=20, Vec::new()).unwrap();
    let Ok(report) = Search::new(&plan).shrinks(false).run(&mut |_: &Board| 1000);
    assert_eq!(report.failure.unwrap().record.case, plan.record(0).case);
}

/// Wrong on every board with over two removals. Each run takes a second, and the `last` one fails.
struct Clocked {
    runs: u64,
    last: u64,
}

impl Executor<Board> for Clocked {
    type Error = &'static str;

    fn run(&mut self, board: &Board, _: RunOptions) -> Result<Run, Self::Error> {
        self.runs += 1;
        if self.runs == self.last { Err("gone") } else { Ok(board.solve().min(2).into()) }
    }

    fn clock(&self) -> Duration {
        Duration::from_secs(self.runs)
    }
}

#[test]
fn shrinking_keeps_to_its_time_budget_and_an_error_ends_the_search_at_any_step() {
    let large =
        Options::seeded(1).size(50).answer(150).generator::<Board>().unwrap().record(0).case;
    let plan = Plan::new(1, Board::SIZES, vec![large]).unwrap();
    let mut executor = Clocked { runs: 0, last: u64::MAX };
    let hurried = Search::new(&plan).run(&mut executor).unwrap().failure.unwrap();
    let Ok(patient) = Search::new(&plan).run(&mut |board: &Board| board.solve().min(2));
    assert!(hurried.record.case.size() > patient.failure.unwrap().record.case.size());

    for last in [1, 2, 10, executor.runs] {
        assert_eq!(Search::new(&plan).run(&mut Clocked { runs: 0, last }).err(), Some("gone"));
    }
}
