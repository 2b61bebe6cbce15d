//! Running a plan's cases until one fails.
//!
//! No case is run twice. Trials are judged in the plan's order, however many the executor runs at once, so the result
//! does not depend on the number of cores.
//!
//! Most cases take milliseconds, so they run under a short limit, and a hang is noticed at once. A case
//! that does not pass is only a suspect. If [confirming](super::confirm) clears it, the search goes on.

use super::confirm::{Finding, Investigation};
use super::lab::Lab;
use super::request::thinned;
use super::{
    Executor, Failure, LastFailure, Progress, Report, Request, RunOptions, Selection, Step,
    Warning, budgets,
};
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use crate::problem::{
    Effort, Experiments, Kind, Plan, Problem, Scalar, Stage, TestCase, Trial, Verdict,
};
use anyhow::Result;
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;
use std::time::Duration;

/// Looks for a case on which the solution fails, and confirms, shrinks and explains it.
pub fn stress(
    problem: &dyn Problem,
    plan: &dyn Plan,
    request: &Request,
    executor: &mut dyn Executor,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report> {
    let mut search = |request: &Request, effort| {
        let mut report = Report::new(request);
        let mut own = Vec::new();
        for case in request.own.iter().filter(|case| plan.admits(case)) {
            own.push(answered(problem, case, effort, &mut report.remarks)?);
        }
        let cases = &Cases { problem, plan, own };
        let tally =
            Tally { report, passed: Vec::new(), unanswered: HashMap::new(), total: 0, progress };
        Search { cases, request, executor, tally, has_had_timeout: false, most_cases: u64::MAX }
            .run()
    };
    let mut last_failure = None;
    if let Some(case) = request.last_failure.clone().filter(|case| plan.admits(case)) {
        let again = Request { own: vec![case], selection: Selection::Given, ..request.clone() };
        let report = search(&again, Effort::Fixed(budgets::CHECKING))?;
        if report.failure.is_some() {
            return Ok(Report { last_failure: Some(LastFailure::Remains), ..report });
        }
        last_failure = (report.coverage.compared() > 0).then_some(LastFailure::Fixed);
    }
    let effort = if request.selection == Selection::Given { Effort::Full } else { Effort::Little };
    Ok(Report { last_failure, ..search(request, effort)? })
}

/// For a case of the user's. The answer that came with it counts only if the problem has none.
fn answered(
    problem: &dyn Problem,
    case: &TestCase,
    effort: Effort,
    remarks: &mut Vec<Message>,
) -> Result<TestCase> {
    let is_check = effort == Effort::Full && case.expected().is_some();
    let effort = if is_check { Effort::Fixed(budgets::CHECKING) } else { effort };
    let answered = problem.answer(case.clone(), effort)?;
    let Some(answer) = answered.expected() else { return Ok(case.clone()) };
    if let Some(given) = case.expected().filter(|given| !problem.accepts(&answered, given, None)) {
        let [given, answer] = [given, answer].map(|it| shortened(&it.to_string()));
        remarks.push(message!("given-answer-differs", case = case.in_short(), given, answer));
    }
    Ok(answered)
}

/// The user's cases, and then the plan's.
struct Cases<'a> {
    problem: &'a dyn Problem,
    plan: &'a dyn Plan,
    own: Vec<TestCase>,
}

impl Cases<'_> {
    fn in_plan(&self, position: u64) -> Option<u64> {
        position.checked_sub(self.own.len() as u64)
    }

    fn default_length(&self) -> u64 {
        self.own.len() as u64 + self.plan.default_length()
    }

    fn stage(&self, position: u64) -> Stage {
        self.in_plan(position).map_or(Stage::Own, |at| self.plan.stage(at))
    }

    fn case(&self, position: u64) -> Result<Option<TestCase>> {
        match self.in_plan(position) {
            Some(at) => self.plan.case(at),
            None => Ok(Some(self.own[position as usize].clone())),
        }
    }

    /// The case at a position and, if that has no answer, its replacement. There is none once the plan has ended.
    fn at(&self, position: u64) -> Result<Vec<TestCase>> {
        let mut cases = Vec::from_iter(self.case(position)?);
        if let Some(case) = cases.first().filter(|case| case.expected().is_none()) {
            cases.extend(self.plan.replacement(self.stage(position), case)?);
        }
        Ok(cases)
    }

    fn costliest(&self, positions: impl Iterator<Item = u64>) -> Option<u64> {
        let in_plan = positions.filter_map(|position| self.in_plan(position));
        let listed = Vec::from_iter(in_plan.take_while(|&at| at < self.plan.default_length()));
        Some(self.own.len() as u64 + self.plan.costliest(&listed)?)
    }
}

/// How far a search has come.
struct Tally<'a> {
    report: Report,
    /// The first trials that have passed, each with its position.
    passed: Vec<(u64, Trial)>,
    /// The first of them that had no answer to compare with.
    unanswered: HashMap<TestCase, u64>,
    total: u64,
    progress: &'a mut dyn FnMut(Progress),
}

impl Tally<'_> {
    fn tell(&mut self, step: Step) {
        (self.progress)(Progress { step, passed: self.report.cases(), total: self.total });
    }

    fn pass(&mut self, stage: Stage, position: u64, trial: Trial) {
        self.report.count(stage, &trial.case);
        self.tell(Step::Running(stage));
        if self.report.slowest.as_ref().is_none_or(|slowest| slowest.run.time <= trial.run.time) {
            self.report.slowest = Some(trial.clone());
        }
        if trial.case.expected().is_none() && self.unanswered.len() < budgets::PASSES_KEPT {
            self.unanswered.insert(trial.case.clone(), position);
        }
        if self.passed.len() < budgets::PASSES_KEPT {
            self.passed.push((position, trial));
        }
    }
}

struct Search<'a> {
    cases: &'a Cases<'a>,
    request: &'a Request,
    executor: &'a mut dyn Executor,
    tally: Tally<'a>,
    has_had_timeout: bool,
    /// No new case is run once so many have been.
    most_cases: u64,
}

impl Search<'_> {
    fn run(mut self) -> Result<Report> {
        let failure = self.first_failure()?;
        let Self {
            cases: Cases { problem, .. },
            request,
            executor,
            tally: Tally { mut report, .. },
            ..
        } = self;
        report.warnings.splice(0..0, executor.warnings());
        if matches!(problem.signature().result, Kind::Of(Scalar::Float, _)) {
            report.warnings.retain(|warning| !matches!(warning, Warning::ReturnType(_)));
        }
        if failure.is_none() {
            // This one only casts doubt on a failure.
            report.warnings.retain(|warning| *warning != Warning::NarrowLong);
            if let Some(Trial { case, run, .. }) = &report.slowest
                && run.time > request.limits.time() / 2
            {
                report.warnings.push(Warning::Slow(case.size(), run.time));
            }
        }
        report.coverage.has_failed = failure.is_some();
        let text =
            executor.code().filter(|_| request.selection != Selection::Given).map(|it| &*it.source);
        let mut conclusion = problem.conclude(&report.coverage, text)?;
        report.remarks.append(&mut conclusion.remarks);
        Ok(Report { failure, doubt: conclusion.doubt, reach: conclusion.reach, ..report })
    }

    fn first_failure(&mut self) -> Result<Option<Failure>> {
        let cases = self.cases;
        let (listed, range) = match self.request.selection {
            Selection::Default => (Vec::new(), 0..cases.default_length()),
            Selection::Given => (Vec::new(), 0..cases.own.len() as u64),
            Selection::Exactly(ref range) => (Vec::new(), range.clone()),
            Selection::Count(count) if count >= cases.default_length() => (Vec::new(), 0..count),
            Selection::Count(count) => {
                let stages = Vec::from_iter((0..cases.default_length()).map(|at| cases.stage(at)));
                (thinned(&stages, count as usize), 0..0)
            }
        };
        self.tally.total = listed.len() as u64 + (range.end - range.start);
        let mut failure =
            self.failure_among(listed.into_iter().chain(range), &|at| cases.at(at))?;
        // Cases beyond those make up for repeats. A small problem may still lack so many.
        if let (None, &Selection::Count(count)) = (&failure, &self.request.selection) {
            let start = count.max(cases.default_length());
            self.most_cases = count;
            failure = self.failure_among(start..start.saturating_add(count), &|at| cases.at(at))?;
            self.most_cases = u64::MAX;
        }
        if failure.is_some() {
            return Ok(failure);
        }
        let positions = std::mem::take(&mut self.tally.unanswered);
        let mut unanswered = Vec::from_iter(positions.keys().cloned());
        unanswered.sort_by_cached_key(|case| positions[case]);
        for case in cases.problem.answer_late(unanswered)? {
            let at = positions[&case];
            if let failure @ Some(_) = self.failure_among(at..=at, &|_| Ok(vec![case.clone()]))? {
                return Ok(failure);
            }
        }
        if self.executor.skips_code() { self.failure_as_written() } else { Ok(None) }
    }

    /// The cases end at the first position for which `cases_at` has none.
    fn failure_among(
        &mut self,
        positions: impl Iterator<Item = u64> + Clone,
        cases_at: &dyn Fn(u64) -> Result<Vec<TestCase>>,
    ) -> Result<Option<Failure>> {
        let left_from = |start| positions.clone().skip_while(move |&position| position < start);
        let mut start = 0;
        loop {
            // Cases are made ahead of their turn, so an error in making one counts only if no earlier one fails.
            let mut ending = Ok(());
            let made = left_from(start).map_while(|position| {
                let cases = cases_at(position).map_err(|error| ending = Err(error)).ok()?;
                (!cases.is_empty()).then(|| cases.into_iter().map(move |case| (position, case)))
            });
            let Some((position, suspect)) = self.next_suspect(made.flatten())? else {
                return ending.map(|()| None);
            };
            start = position;
            let is_timeout = suspect.verdict == Verdict::Timeout;
            // Only the first timeout leads to the costliest case, which is too slow to run for each.
            let is_first_timeout =
                is_timeout && !std::mem::replace(&mut self.has_had_timeout, true);
            let cases = self.cases;
            let costliest = is_first_timeout.then(|| cases.costliest(left_from(start))).flatten();
            let finding = self.investigate(|it| match is_timeout {
                true => it.after_timeout(position, suspect.case, costliest, &|at| cases.case(at)),
                false => it.after_other_failure(position, suspect),
            })?;
            match finding {
                Finding::Failed(mut failure) => {
                    let examples = cases.problem.examples();
                    failure.example = examples.iter().position(|it| *it == failure.original);
                    self.tally.report.count(cases.stage(failure.position), &failure.original);
                    return Ok(Some(*failure));
                }
                Finding::Cleared(trial) => self.tally.pass(cases.stage(position), position, *trial),
            }
        }
    }

    /// Runs the cases that are new under the short limit, and returns the first that does not pass.
    fn next_suspect(
        &mut self,
        made: impl Iterator<Item = (u64, TestCase)>,
    ) -> Result<Option<(u64, Trial)>> {
        let Self { cases, request, executor, tally, .. } = self;
        let longest = tally.report.slowest.as_ref().map_or(Duration::ZERO, |it| it.run.time);
        let short_limit = budgets::SHORT_LIMIT.max(longest * budgets::SHORT_LIMIT_MARGIN);
        let options = RunOptions {
            is_detailed: request.selection == Selection::Given,
            ..RunOptions::within(short_limit.min(request.limits.time()))
        };
        // The executor takes cases ahead of their turn, and those count only once they have passed.
        let mut taken = tally.report.coverage.clone();
        let under_way = RefCell::new(VecDeque::new());
        let mut room = self.most_cases.saturating_sub(tally.report.cases());
        let mut made = made.fuse();
        let mut suspect = None;
        let mut has_paused = true;
        while suspect.is_none() && std::mem::take(&mut has_paused) {
            let mut new_cases = std::iter::from_fn(|| {
                for _ in 0..budgets::REPEATS_IN_A_ROW {
                    let (position, case) = (room > 0).then(|| made.next())??;
                    if taken.add(&case) {
                        room -= 1;
                        under_way.borrow_mut().push_back(position);
                        return Some(case);
                    }
                }
                has_paused = true;
                None
            });
            executor.run_each(cases.problem, &mut new_cases, options, &mut |trial| {
                let position = under_way.borrow_mut().pop_front().unwrap_or_default();
                if !trial.has_passed() {
                    suspect = Some((position, trial));
                    return ControlFlow::Break(());
                }
                tally.pass(cases.stage(position), position, trial);
                ControlFlow::Continue(())
            })?;
        }
        Ok(suspect)
    }

    /// Runs the cases that have passed again, with nothing of the file skipped. Some from all over come first, in
    /// case the time runs out.
    fn failure_as_written(&mut self) -> Result<Option<Failure>> {
        let mut passed =
            Vec::from_iter(std::mem::take(&mut self.tally.passed).into_iter().enumerate());
        passed.sort_by_key(|(at, (_, trial))| (trial.run.time > budgets::QUICK_PASS, at % 64));
        let mut warning = None;
        let failure = self.investigate(|investigation| {
            investigation.lab.set_budget(budgets::AS_WRITTEN);
            for (count, (_, (position, trial))) in passed.iter().enumerate() {
                if investigation.lab.is_out_of_time() {
                    warning = Some(Warning::TrialCallsSlow(count));
                    break;
                } else if let failure @ Some(_) =
                    investigation.as_written(*position, &trial.case)?
                {
                    return Ok(failure);
                }
            }
            Ok(None)
        });
        self.tally.report.warnings.extend(warning);
        failure
    }

    fn investigate<T>(&mut self, work: impl FnOnce(&mut Investigation<'_>) -> T) -> T {
        let passed = Vec::from_iter(self.tally.passed.iter().map(|(_, trial)| trial.clone()));
        let options = RunOptions::within(self.request.limits.time());
        work(&mut Investigation {
            lab: Lab::new(self.cases.problem, self.cases.plan, self.executor, options, &passed),
            may_shrink: self.request.may_shrink && self.request.selection != Selection::Given,
            suspects_timeout: false,
            tell: &mut |step| self.tally.tell(step),
        })
    }
}
