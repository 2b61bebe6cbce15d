//! The search through the executor seam, with closures for solutions: no process and no compiler.

use boardgen::stress::{
    Cause, Crash, Executor, Outcome, Plan, Progress, Report, Run, RunOptions, Search, Stage,
    Verdict,
};
use boardgen::{Board, Case, Options, Puzzle};
use std::collections::{HashMap, HashSet};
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
fn a_hang_on_a_case_that_cannot_be_shrunk_is_shown_on_that_case() {
    let Ok(first) = Search::new(&plan()).run(&mut |_: &Board| Outcome::Timeout);
    let smallest = first.failure.unwrap().record.case;
    let plan = Plan::new(1, Board::SIZES, vec![smallest.clone()]).unwrap();
    let Ok(again) = Search::new(&plan).run(&mut |_: &Board| Outcome::Timeout);
    assert_eq!(again.failure.unwrap().record.case, smallest);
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

/// The failure of a solution that ends so on one large board, and on any other only in its first two runs.
fn with_unsteady_small_boards(
    on_large: impl Fn(RunOptions) -> Outcome,
    on_small: Outcome,
) -> (Verdict, usize) {
    struct WithOptions<F>(F);
    impl<F: FnMut(&Board, RunOptions) -> Outcome> Executor<Board> for WithOptions<F> {
        type Error = ();

        fn run(&mut self, board: &Board, options: RunOptions) -> Result<Run, ()> {
            Ok(self.0(board, options).into())
        }
    }
    let large = Options::seeded(1).size(20).answer(5).generator::<Board>().unwrap().record(0).case;
    let plan = Plan::new(1, Board::SIZES, vec![large.clone()]).unwrap();
    let mut runs = HashMap::new();
    let mut solution = WithOptions(|board: &Board, options| {
        let count = runs.entry(board.clone()).or_insert(0);
        *count += 1;
        match *count {
            _ if *board == large => on_large(options),
            ..=2 => on_small.clone(),
            _ => right(board),
        }
    });
    let failure = Search::new(&plan).positions(0..1).run(&mut solution).unwrap().failure.unwrap();
    (failure.verdict, failure.record.case.size())
}

#[test]
fn a_shrunk_case_that_only_sometimes_fails_is_not_shown_as_a_firm_failure() {
    let wrong = Outcome::Answer(-1);
    assert_eq!(
        with_unsteady_small_boards(|_| wrong.clone(), wrong.clone()),
        (Verdict::WrongAnswer, 20)
    );
    // Nor is it forgotten, where the first suspect only needed more time.
    let slow = |options: RunOptions| {
        if options.is_isolated { Outcome::Answer(5) } else { Outcome::Timeout }
    };
    assert_eq!(with_unsteady_small_boards(slow, Outcome::Timeout), (Verdict::Flaky, 4));
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_solution_that_is_wrong_at_only_one_size_is_caught() {
    fn at_each_size<C: Case>() {
        let plan = plan::<C>();
        for size in C::SIZES {
            // Each run claims to take a second, so that no time is spent on explaining.
            let mut solution = |case: &C| {
                let mut run = Run::from(case.solve() + u32::from(case.size() == size));
                run.time = Duration::from_secs(1);
                run
            };
            let Ok(report) = Search::new(&plan).shrinks(false).run(&mut solution);
            assert_eq!(report.failure.unwrap().record.case.size(), size);
        }
    }
    at_each_size::<Board>();
    at_each_size::<Puzzle>();
}

#[test]
fn every_size_has_a_crowded_board_and_a_piece_with_the_highest_id_that_goes() {
    let plan = plan::<Board>();
    let boards: Vec<Board> = (0..plan.default_length()).map(|at| plan.record(at).case).collect();
    for size in Board::SIZES {
        let of_size = || boards.iter().filter(|board| board.size() == size);
        let cells =
            of_size().map(|it| it.board().concat().iter().filter(|&&id| id > 0).count()).max();
        assert!(cells >= Some((size * size / 2).min(800)), "{size}: {cells:?}");
        let without_200 = |board: &Board| {
            let rows: Vec<Vec<i32>> =
                board.board().iter().map(|row| row.iter().map(|id| id % 200).collect()).collect();
            Board::new(&rows).unwrap().solve()
        };
        assert!(of_size().any(|board| without_200(board) < board.solve()), "{size}");
    }
}

#[test]
fn a_plan_for_some_sizes_spends_a_full_plans_effort_on_them() {
    let cells = |plan: &Plan<Board>| -> usize {
        (0..plan.default_length()).map(|at| plan.record(at).case.size().pow(2)).sum()
    };
    assert!(cells(&Plan::new(1, 34..=48, Vec::new()).unwrap()) >= cells(&plan()));
    assert!(Plan::<Board>::new(1, 7..=7, Vec::new()).unwrap().default_length() >= 2500);
}

/// Runs the search, and counts its claim again over the cases that the solution was really given.
fn assert_claims_are_true(
    solution: impl Fn(&Board) -> u32,
    need: &str,
    has_it: impl Fn(&Board) -> bool,
) {
    let mut given = HashSet::new();
    let report = search(|board: &Board| {
        given.insert(board.clone());
        solution(board)
    });
    let (failure, is_wrong) =
        (report.failure.unwrap(), |board: &&Board| solution(board) != board.oracle());
    let claim = &failure.explanation.circumstances[0];
    assert!(claim.to_string().contains(need), "{claim}");
    let (with, without): (Vec<&Board>, Vec<&Board>) = given.iter().partition(|board| has_it(board));
    let failed = with.iter().copied().filter(is_wrong).count();
    assert_eq!([claim.with, claim.failed, claim.without], [with.len(), failed, without.len()]);
    assert!(!without.iter().any(is_wrong) && is_wrong(&&failure.record.case));
    let contrast = failure.explanation.contrast.unwrap().record;
    assert!(given.contains(&contrast.case) && solution(&contrast.case) == contrast.expected);
    assert!(!has_it(&contrast.case));
}

#[test]
fn every_claim_is_true_of_the_runs_and_thresholds_are_exact() {
    let has_high_id = |board: &Board| board.board().concat().iter().any(|&id| id >= 137);
    let is_on_the_right = |board: &Board| board.board().iter().any(|row| row[row.len() - 1] != 0);
    let is_large = |board: &Board| board.size() >= 23;
    let has_many = |board: &Board| board.solve() >= 7;
    let bugs = [
        (has_high_id as fn(&Board) -> bool, "with an id of 137 or more"),
        (is_on_the_right, "with a piece in the last column"),
        (is_large, "with N = 23 or more"),
        (has_many, "with 7 or more pieces that are removed"),
    ];
    for (has_it, need) in bugs {
        assert_claims_are_true(|board| board.solve() + u32::from(has_it(board)), need, has_it);
    }
}

/// Wrong on every board with over two removals. Each run takes 4 s, and the `last` one fails.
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
        Duration::from_secs(4 * self.runs)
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

#[test]
fn ids_are_not_blamed_for_what_only_goes_with_them_and_a_rare_accident_is_no_claim() {
    // Generators number pieces at random, and the smallest boards in order, so gaps go with large boards.
    let failure =
        search(|board: &Board| board.solve() + u32::from(board.size() > 4)).failure.unwrap();
    let claims: Vec<String> =
        failure.explanation.circumstances.iter().map(ToString::to_string).collect();
    assert!(claims.len() == 1 && claims[0].contains("N = 5 or more"), "{claims:?}");

    // Which boards fail here has no pattern at all.
    let scrambled =
        |board: &Board| board.board().concat().iter().fold(7, |sum, &id| (sum * 31 + id) % 1009);
    let failure = search(|board: &Board| board.solve() + u32::from(scrambled(board) % 5 == 0))
        .failure
        .unwrap();
    let why = failure.explanation;
    assert!(
        why.circumstances.is_empty() && why.resembles.is_empty() && why.another_bug.is_none(),
        "{why:?}"
    );
}
