//! Code as it was written against release 20c353a, which names the search's types in generic code.

use boardgen::stress::{
    Executor, Explanation, Failure, Plan, Report, Run, RunOptions, Search, Trial, Verdict,
};
use boardgen::{Board, Case, Puzzle, Record};
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// This has no bound on its parameter.
struct Kept<C>(Vec<Record<C>>);

impl<C: Case> Executor<C> for Kept<C> {
    type Error = ();

    fn run(&mut self, case: &C, _: RunOptions) -> Result<Run, ()> {
        Ok(case.solve().min(1).into())
    }

    fn run_each(
        &mut self,
        records: impl Iterator<Item = Record<C>>,
        options: RunOptions,
        mut take: impl FnMut(Trial<C>) -> ControlFlow<()>,
    ) -> Result<(), ()> {
        for record in records {
            self.0.push(record.clone());
            let run = self.run(&record.case, options)?;
            if take(Trial { record, run }).is_break() {
                break;
            }
        }
        Ok(())
    }
}

fn expected_of_first_failure<C: Case>() -> u32 {
    let plan: Box<Plan<C>> = Box::new(Plan::new(1, C::SIZES, Vec::new()).unwrap());
    let search: Search<'_, C> = Search::new(&plan);
    let mut executor = Kept(Vec::new());
    let report: Report<C> = search.run(&mut executor).unwrap();
    let Failure { record, run, original, explanation, .. } = report.failure.unwrap();
    assert_eq!(executor.0.last(), Some(&original));
    assert_eq!(run.outcome.verdict(record.expected), Verdict::WrongAnswer);
    assert!(C::SIZES.contains(&record.case.size()));
    assert!(explanation.contrast.unwrap().record.expected <= 1);
    record.expected
}

#[test]
fn a_generic_executor_still_builds_and_finds_its_failure() {
    fn crosses_threads_and_panics<T: Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    crosses_threads_and_panics::<(
        Plan<Board>,
        Search<'_, Board>,
        Report<Board>,
        Explanation<Puzzle>,
    )>();
    assert_eq!(
        [expected_of_first_failure::<Board>(), expected_of_first_failure::<Puzzle>()],
        [2, 2]
    );
}
