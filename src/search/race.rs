//! Finding the shapes that cost a solution most, while they are still cheap to run.
//!
//! Many shapes are timed at a middle size. The slowest of them, and some variants of those, go on to a larger size.
//! So those whose time grows fastest lead in the end, and only they are run at the full size.

use super::climb::height;
use super::{Executor, RunOptions, budgets};
use crate::draws::random::Random;
use crate::draws::recipe::FULL;
use crate::problem::{Cases, Effort, Plan, Problem, TestCase, Verdict};
use anyhow::Result;
use std::cell::Cell;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

/// For each round: its share of the time, the fewest that run, and the most in the shortest race.
const ROUNDS: [(f64, usize, usize); 3] = [(0.55, 35, 96), (0.25, 5, 15), (0.2, 2, 4)];
/// A time above this is no noise, and the rounds after it would be slow.
pub const CLEAR: Duration = Duration::from_millis(40);
/// A leader that takes so many times as long as that of the last round may well time out.
const STEEP: u32 = 8;
/// A plainer shape must keep this share of the time.
const NEARLY: f64 = 0.75;
/// The cases of a second race are so many times smaller.
const SMALLER: usize = 16;
const FOR_PLAINER: Duration = Duration::from_millis(700);

pub struct Race<'a, 'plan> {
    pub problem: &'a dyn Problem,
    pub plan: &'plan dyn Plan,
    pub executor: &'a mut dyn Executor,
    pub options: RunOptions,
}

pub struct Leaders<'a> {
    /// At the full size. Before them comes a case that has failed on the way.
    pub cases: Cases<'a>,
    pub may_time_out: bool,
}

struct Timed {
    case: TestCase,
    time: Duration,
    height: f64,
}

impl<'plan> Race<'_, 'plan> {
    pub fn run(&mut self, slow: Option<&TestCase>, time: Duration) -> Result<Leaders<'plan>> {
        let (plan, time) = (self.plan, time.max(budgets::RACE));
        let (mut failed, mut leaders, mut runners_up) = (None, Vec::new(), Vec::new());
        // The leader's times in the last two rounds.
        let mut times = [Duration::ZERO; 2];
        for (size, (share, fewest, most)) in plan.middle_sizes().into_iter().zip(ROUNDS) {
            let field = if leaders.is_empty() {
                plan.contenders(size, slow)
            } else {
                next_field(plan, &leaders, size)
            };
            let most = (most as f64 * time.div_duration_f64(budgets::RACE)) as usize;
            let mut timed =
                self.round(Box::new(field.take(most)), fewest, time.mul_f64(share), &mut failed)?;
            timed.sort_by_key(|it| std::cmp::Reverse(it.time));
            let Some(first) = timed.first() else { break };
            (times, leaders) = ([times[1], first.time], in_order(&timed));
            let close = timed[1..].iter().filter(|it| it.time >= (first.time / 2).max(CLEAR / 8));
            runners_up.splice(0..0, close.map(|it| it.case.clone()));
            if first.time >= CLEAR || failed.is_some() {
                break;
            }
        }
        let may_time_out = times[1] >= CLEAR / 2 && times[1] / STEEP >= times[0];
        // A case that has overrun but cannot grow may yet pass, and it has kept the later shapes from running.
        if times[1] == Duration::MAX && leaders[0].size() < plan.middle_sizes()[0] / 2 {
            let (share, fewest, most) = ROUNDS[0];
            let field = Box::new(plan.contenders(leaders[0].size() / SMALLER, None).take(most));
            let timed = self.round(field, fewest, time.mul_f64(share), &mut failed)?;
            let slowest = timed.into_iter().max_by_key(|it| it.time);
            if let Some(Timed { case, time, .. }) = slowest.filter(|it| it.time >= CLEAR) {
                leaders.insert(0, case);
                times[1] = time;
            }
        }
        if may_time_out {
            leaders[0] = self.plainest(leaders[0].clone(), times[1])?;
        }
        let at_full_size = move |it| plan.resized(&it, FULL, Effort::Little).transpose();
        // A shape may lose its sting at the full size, as rising values do once their range makes them repeat.
        runners_up.retain(|_| may_time_out);
        let leaders = leaders.into_iter().take(2).chain(runners_up).filter_map(at_full_size);
        Ok(Leaders { cases: Box::new(failed.map(Ok).into_iter().chain(leaders)), may_time_out })
    }

    fn round(
        &mut self,
        field: Cases<'_>,
        fewest: usize,
        time: Duration,
        failed: &mut Option<TestCase>,
    ) -> Result<Vec<Timed>> {
        let (start, is_late) = (self.executor.clock(), Cell::new(false));
        let (mut timed, mut seen, mut ending) = (Vec::new(), HashSet::new(), Ok(()));
        let mut cases = field
            .enumerate()
            .take_while(|&(at, _)| at < fewest || !is_late.get())
            .map_while(|(_, case)| case.map_err(|error| ending = Err(error)).ok())
            .filter(|case| seen.insert(case.clone()));
        let options = self.options.hasty(budgets::RACE_LIMIT);
        self.executor.run_each(self.problem, &mut cases, options, &mut |trial, now| {
            is_late.set(now > start + time);
            let is_overrun = trial.verdict.is_overrun();
            if !is_overrun && trial.verdict != Verdict::Pass {
                failed.get_or_insert(trial.case.clone());
            }
            timed.push(Timed {
                time: if is_overrun { Duration::MAX } else { trial.run.time },
                height: trial.run.outcome.value().map_or(0.0, |it| height(&it).abs()),
                case: trial.case,
            });
            let is_enough = timed.len() >= fewest || now > start + 3 * time;
            let is_over = is_overrun || is_late.get() && is_enough;
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        ending.map(|()| timed)
    }

    /// A case that is about as slow, and whose shape is as plain as that allows.
    fn plainest(&mut self, mut best: TestCase, mut time: Duration) -> Result<TestCase> {
        if self.plan.plainer(&best).next().is_none() {
            return Ok(best);
        }
        // Several runs must fit in the time.
        for _ in 0..3 {
            if time > 2 * CLEAR
                && let Some(half) = self.plan.resized(&best, best.size() / 2, Effort::Known)?
            {
                (time, best) = (self.time_of(&half)?, half);
            }
        }
        let deadline = self.executor.clock() + FOR_PLAINER;
        let (mut plainer, mut tried) = (self.plan.plainer(&best), HashSet::from([best.clone()]));
        while (CLEAR / 8..budgets::RACE_LIMIT).contains(&time)
            && self.executor.clock() < deadline
            && let Some(case) = plainer.next().transpose()?
        {
            if tried.insert(case.clone()) && self.time_of(&case)? >= time.mul_f64(NEARLY) {
                (plainer, best) = (self.plan.plainer(&case), case);
            }
        }
        Ok(best)
    }

    fn time_of(&mut self, case: &TestCase) -> Result<Duration> {
        Ok(self.executor.run(case, self.options.hasty(budgets::RACE_LIMIT))?.time)
    }
}

/// By their times, but with the largest answer second, since that is where an overflow is likeliest.
fn in_order(timed: &[Timed]) -> Vec<TestCase> {
    let mut cases = Vec::from_iter(timed.iter().map(|it| it.case.clone()));
    if let Some(at) =
        (1..timed.len()).rev().max_by(|&a, &b| timed[a].height.total_cmp(&timed[b].height))
    {
        cases[1..=at].rotate_right(1);
    }
    cases
}

/// The leaders at a larger size. Every third case is a variant of one of the first two.
fn next_field<'a>(plan: &'a dyn Plan, leaders: &[TestCase], size: usize) -> Cases<'a> {
    let (mut random, mut best) = (Random::new(0, size as u64, 0, "race"), Vec::new());
    let (mut leaders, mut turn) = (Vec::from(leaders).into_iter(), 0);
    let mut next = move || {
        turn += 1;
        if let Some(parent) = best.get(turn / 3 % 2).filter(|_| turn % 3 == 0 || leaders.len() == 0)
            && let variant @ Some(_) = plan.variant(parent, &mut random)?
        {
            return Ok(variant);
        }
        let Some(leader) = leaders.next() else { return Ok(None) };
        let case = plan.resized(&leader, size, Effort::IfQuick)?.unwrap_or(leader);
        best.extend((best.len() < 2).then(|| case.clone()));
        Ok(Some(case))
    };
    Box::new(std::iter::from_fn(move || next().transpose()))
}
