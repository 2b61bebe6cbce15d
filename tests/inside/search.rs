//! The pipeline through the executor seam, with closures for solutions: no process and no compiler.

use crate::games::Game;
use crate::problem::{Cause, ClueKind, Crash, Outcome, Problem, Run, Stage, TestCase, Verdict};
use crate::search::{Executor, Failure, Report, Request, RunOptions, Selection, stress};
use crate::{Board, Case, Options, Puzzle};
use serde_json::Value;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::time::Duration;

fn try_run<C: Case>(
    game: &Game<C>,
    change: impl FnOnce(&mut Request),
    executor: &mut dyn Executor,
) -> anyhow::Result<Report> {
    let mut request = Request::new(String::new(), 1);
    change(&mut request);
    stress(game, &*game.plan(1)?, &request, executor, &mut |_| {})
}

pub fn run<C: Case, R: Into<Run>>(
    game: &Game<C>,
    change: impl FnOnce(&mut Request),
    mut solution: impl FnMut(&C) -> R,
) -> Report {
    try_run(game, change, &mut |case: &TestCase| solution(case.game()).into()).unwrap()
}

pub fn searched<C: Case>(solution: impl FnMut(&C) -> Outcome) -> Report {
    run(&Game::new(), |_| {}, solution)
}

/// The data of its clues of one kind.
pub fn found(failure: &Failure, kind: ClueKind) -> Vec<Value> {
    failure.explanation.of_kind(kind).map(|clue| clue.data.clone()).collect()
}

fn answer(count: u32) -> Outcome {
    Outcome::Value(count.into())
}

fn starting_with(board: &Board) -> impl FnOnce(&mut Request) {
    |request| request.own = vec![TestCase::of_game(board.clone())]
}

/// The default part of the plan for these sizes.
fn boards(sizes: RangeInclusive<usize>) -> Vec<Board> {
    let game = Game::<Board>::within(sizes);
    let plan = game.plan(1).unwrap();
    (0..plan.default_length())
        .map(|at| plan.case(at).unwrap().unwrap().game::<Board>().clone())
        .collect()
}

#[test]
fn a_right_solution_passes_the_whole_default_plan() {
    let game = Game::<Puzzle>::new();
    let (plan, mut told) = (game.plan(1).unwrap(), Vec::new());
    let mut solution = |case: &TestCase| answer(case.game::<Puzzle>().solve()).into();
    let request = Request::new(String::new(), 1);
    let report =
        stress(&game, &*plan, &request, &mut solution, &mut |it| told.push([it.passed, it.total]))
            .unwrap();
    assert_eq!((report.verdict(), report.cases()), (Verdict::Pass, plan.default_length()));
    assert!(told.into_iter().eq((1..=report.cases()).map(|passed| [passed, report.cases()])));
}

#[test]
fn each_kind_of_failure_gets_its_verdict_and_a_smallest_case() {
    let kinds = [
        (Outcome::Value((-1).into()), Verdict::WrongAnswer),
        (Outcome::NoValue("None".into()), Verdict::WrongAnswer),
        (Outcome::Crash(Crash::new(Cause::StackOverflow, "")), Verdict::Crash),
        (Outcome::Timeout, Verdict::Timeout),
        (Outcome::Stalled, Verdict::Timeout),
        (Outcome::OutOfMemory, Verdict::Memory),
    ];
    for (outcome, verdict) in kinds {
        let solution = |board: &Board| {
            if board.size() >= 13 { outcome.clone() } else { answer(board.solve()) }
        };
        let shown = searched(solution).failure.unwrap().shown;
        assert_eq!((shown.verdict, &shown.run.outcome, shown.case.size()), (verdict, &outcome, 13));
    }
}

#[test]
fn a_hang_on_a_case_that_cannot_be_shrunk_is_shown_on_that_case() {
    let smallest = searched(|_: &Board| Outcome::Timeout).failure.unwrap().shown.case;
    let again = run(&Game::<Board>::new(), starting_with(smallest.game()), |_| Outcome::Timeout);
    assert!(again.failure.unwrap().shown.case == smallest);
}

#[test]
fn the_plan_keeps_to_its_sizes_and_goes_on_for_ever_after_the_users_cases() {
    let game = Game::<Board>::within(9..=11);
    let plan = game.plan(1).unwrap();
    assert!((0..1000).chain([u64::MAX]).all(|at| plan.admits(&plan.case(at).unwrap().unwrap())));
    let end = plan.default_length();
    let own = [9, 12]
        .map(|size| Options::seeded(3).size(size).generator::<Board>().unwrap().record(0).into());
    let stages = |positions| {
        let change = |it: &mut Request| {
            (it.own, it.selection) = (own.to_vec(), Selection::Exactly(positions))
        };
        run(&game, change, |board| answer(board.solve())).stages
    };
    assert_eq!(stages(0..2), [(Stage::Own, 1), (plan.stage(0), 1)]);
    assert_eq!(stages(end..end + 6), [(plan.stage(end - 1), 1), (Stage::More, 5)]);
}

#[test]
fn a_failure_is_left_as_it_is_where_shrinking_is_off() {
    let report = run(&Game::<Board>::within(20..=20), |it| it.may_shrink = false, |_| answer(1000));
    assert_eq!(report.failure.unwrap().shown.case.game::<Board>(), &boards(20..=20)[0]);
}

/// The failure of a solution that ends so on one large board, and on any other only in its first two runs.
fn with_unsteady_small_boards(
    on_large: impl Fn(RunOptions) -> Outcome,
    on_small: Outcome,
) -> (Verdict, usize) {
    struct WithOptions<F>(F);
    impl<F: FnMut(&Board, RunOptions) -> Outcome> Executor for WithOptions<F> {
        fn run(&mut self, case: &TestCase, options: RunOptions) -> anyhow::Result<Run> {
            Ok(self.0(case.game(), options).into())
        }
    }
    let large = Options::seeded(1).size(20).answer(5).generator::<Board>().unwrap().record(0).case;
    let mut runs = HashMap::new();
    let mut solution = WithOptions(|board: &Board, options| {
        let count = runs.entry(board.clone()).or_insert(0);
        *count += 1;
        match *count {
            _ if *board == large => on_large(options),
            ..=2 => on_small.clone(),
            _ => answer(board.solve()),
        }
    });
    let only_that = |request: &mut Request| {
        starting_with(&large)(request);
        request.selection = Selection::Exactly(0..1);
    };
    let shown =
        try_run(&Game::<Board>::new(), only_that, &mut solution).unwrap().failure.unwrap().shown;
    (shown.verdict, shown.case.size())
}

#[test]
fn a_shrunk_case_that_only_sometimes_fails_is_not_shown_as_a_firm_failure() {
    let wrong = Outcome::Value((-1).into());
    assert_eq!(
        with_unsteady_small_boards(|_| wrong.clone(), wrong.clone()),
        (Verdict::WrongAnswer, 20)
    );
    // Nor is it forgotten, where the first suspect only needed more time.
    let slow = |options: RunOptions| if options.is_isolated { answer(5) } else { Outcome::Timeout };
    assert_eq!(with_unsteady_small_boards(slow, Outcome::Timeout), (Verdict::Flaky, 4));
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_solution_that_is_wrong_at_only_one_size_is_caught() {
    fn at_each_size<C: Case>() {
        let game = Game::<C>::new();
        for size in C::SIZES {
            // Each run claims to take a second, so that no time is spent on explaining.
            let solution = |case: &C| Run {
                time: Duration::from_secs(1),
                ..answer(case.solve() + u32::from(case.size() == size)).into()
            };
            let report = run(&game, |it| it.may_shrink = false, solution);
            assert_eq!(report.failure.unwrap().shown.case.size(), size);
        }
    }
    at_each_size::<Board>();
    at_each_size::<Puzzle>();
}

#[test]
fn every_size_has_a_crowded_board_and_a_piece_with_the_highest_id_that_goes() {
    let boards = boards(Board::SIZES);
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
    let cells = |sizes| boards(sizes).iter().map(|board| board.size().pow(2)).sum::<usize>();
    assert!(cells(34..=48) >= cells(Board::SIZES));
    assert!(boards(7..=7).len() >= 2500);
}

/// Runs the search, and counts its claim again over the cases that the solution was really given.
fn assert_claims_are_true(
    solution: impl Fn(&Board) -> u32,
    need: &str,
    has_it: impl Fn(&Board) -> bool,
) {
    let mut given = HashSet::new();
    let report = searched(|board: &Board| {
        given.insert(board.clone());
        answer(solution(board))
    });
    let (failure, is_wrong) =
        (report.failure.unwrap(), |board: &&Board| solution(board) != board.oracle());
    let claim = &found(&failure, ClueKind::Circumstance)[0];
    assert!(claim["text"].to_string().contains(need), "{claim}");
    let (with, without): (Vec<&Board>, Vec<&Board>) = given.iter().partition(|board| has_it(board));
    let failed = with.iter().copied().filter(is_wrong).count();
    assert_eq!(
        ["with", "failed", "without"].map(|it| claim[it].clone()),
        [with.len(), failed, without.len()]
    );
    assert!(!without.iter().any(is_wrong) && is_wrong(&failure.shown.case.game()));
    let contrast = failure.explanation.contrast.unwrap().0.to_record::<Board>();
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

impl Executor for Clocked {
    fn run(&mut self, case: &TestCase, _: RunOptions) -> anyhow::Result<Run> {
        self.runs += 1;
        anyhow::ensure!(self.runs != self.last, "gone");
        Ok(answer(case.game::<Board>().solve().min(2)).into())
    }

    fn clock(&self) -> Duration {
        Duration::from_secs(4 * self.runs)
    }
}

#[test]
fn shrinking_keeps_to_its_time_budget_and_an_error_ends_the_search_at_any_step() {
    let large =
        Options::seeded(1).size(50).answer(150).generator::<Board>().unwrap().record(0).case;
    let game = Game::<Board>::new();
    let mut executor = Clocked { runs: 0, last: u64::MAX };
    let hurried = try_run(&game, starting_with(&large), &mut executor).unwrap().failure.unwrap();
    let patient = run(&game, starting_with(&large), |board| answer(board.solve().min(2)));
    assert!(hurried.shown.case.size() > patient.failure.unwrap().shown.case.size());

    for last in [1, 2, 10, executor.runs] {
        let error = try_run(&game, starting_with(&large), &mut Clocked { runs: 0, last }).err();
        assert_eq!(error.unwrap().to_string(), "gone");
    }
}

#[test]
fn ids_are_not_blamed_for_what_only_goes_with_them_and_a_rare_accident_is_no_claim() {
    // Generators number pieces at random, and the smallest boards in order, so gaps go with large boards.
    let report = searched(|board: &Board| answer(board.solve() + u32::from(board.size() > 4)));
    let claims = found(&report.failure.unwrap(), ClueKind::Circumstance);
    assert!(claims.len() == 1 && claims[0].to_string().contains("N = 5 or more"), "{claims:?}");

    // Which boards fail here has no pattern at all.
    let scrambled =
        |board: &Board| board.board().concat().iter().fold(7, |sum, &id| (sum * 31 + id) % 1009);
    let report =
        searched(|board: &Board| answer(board.solve() + u32::from(scrambled(board) % 5 == 0)));
    let why = report.failure.unwrap().explanation;
    let claims = [ClueKind::Circumstance, ClueKind::Resemblance, ClueKind::AnotherBug];
    assert!(!why.has_any(&claims), "{:?}", why.clues());
}
