//! A problem file's cases, as a search takes them.
//!
//! The problem file may fail at any time. The plan then keeps the error and gives no case, and
//! [`FilePlan::conclude`] returns that error in place of the search's report.

use super::answers::Late;
use super::contrast::nearest_pass;
use super::{Patience, Problem};
use crate::draws::shrink::shrink;
use crate::draws::smaller::{STEPS, Smaller};
use crate::draws::steer::{GROWING, LARGEST, SMALL, Steered, TINY};
use crate::draws::{Tape, Trace};
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::experiments::Experiments;
use crate::stress::source::{Answered, Candidate, CaseSource, Input};
use crate::stress::{Executor, Explanation, Report, Run, Stage, Trial, Warning};
use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

const STAND_IN_SIZES: [usize; 4] = [500, 3000, 20_000, 100_000];
/// So many cases without an answer are kept for another try.
const MOST_UNANSWERED: usize = 3000;
/// The position of the case whose every draw is the highest.
const HIGHEST: u64 = TINY + SMALL + GROWING + 1;

pub struct FilePlan<'a, 'references, E> {
    pub problem: &'a Problem<'references, E>,
    seed: u64,
    /// The user's cases, and then the examples.
    listed: Vec<Call>,
    own_count: usize,
    /// Why the case at a position could not be made. Cases are made ahead of their turn, so this counts only if
    /// no earlier one fails.
    ending: RefCell<Option<E>>,
    /// What has gone wrong in shrinking or explaining.
    error: RefCell<Option<E>>,
    /// Where the file's own reference has crashed. The plan ends at such a case.
    mistake: RefCell<Option<Message>>,
    /// The cases without an answer, by position, and what more time has then done for them.
    unanswered: RefCell<BTreeMap<u64, Call>>,
    late: OnceCell<Late>,
}

/// Why shrinking has ended early.
enum Stop<E> {
    Executor(E),
    /// The time is up, or the problem file has failed.
    GaveUp,
}

impl<'a, 'references, E: From<Message>> FilePlan<'a, 'references, E> {
    pub fn new(problem: &'a Problem<'references, E>, seed: u64, own: Vec<Call>) -> Self {
        let own_count = own.len();
        let listed = [own, problem.examples.clone()].concat();
        Self {
            problem,
            seed,
            listed,
            own_count,
            ending: RefCell::new(None),
            error: RefCell::new(None),
            mistake: RefCell::new(None),
            unanswered: RefCell::default(),
            late: OnceCell::new(),
        }
    }

    /// Finishes the report of a search over this plan, and returns what else it must say. The `advice` says how
    /// to get more answers.
    pub fn conclude(&self, report: &mut Report<Call>, advice: Message) -> Result<Vec<Message>, E> {
        match (self.error.take(), self.ending.take(), &report.failure) {
            (Some(error), ..) | (_, Some(error), None) => return Err(error),
            _ => {}
        }
        if self.problem.types.has_float_result() {
            report.warnings.retain(|warning| !matches!(warning, Warning::ReturnType(_)));
        }
        let mistake = self.mistake.take();
        let mut remarks = self.problem.disputes.borrow().clone();
        if report.failure.is_some() {
            remarks.extend(mistake);
        } else if let Some(mistake) = mistake {
            report.doubt = Some(message!("doubt-mistake", mistake));
        } else {
            let late = self.late.get_or_init(Late::default);
            report.doubt = self.problem.doubt(&report.coverage, late, advice.clone())?;
            report.reach = if report.doubt.is_none() { self.reach(report)? } else { None };
        }
        if report.doubt.is_none() {
            remarks.extend(self.problem.remarks(report, advice));
        }
        Ok(remarks)
    }

    /// A search of only some cases has not seen the limits, which the largest case with the largest values shows.
    fn reach(&self, report: &Report<Call>) -> Result<Option<Message>, E> {
        let mut limits = report.coverage.run.extents.clone();
        if report.coverage.unanswered() == 0 {
            return Ok(None);
        } else if !report.stages.contains(&(Stage::Large, LARGEST)) {
            let largest = self.made(&mut self.problem.steering.tape(self.seed, HIGHEST), None)?;
            limits.iter_mut().zip(largest.extents.iter()).for_each(|(it, own)| *it = it.max(*own));
        }
        let compared = &report.coverage.compared;
        let is_within = |call: &Call| {
            call.extents.iter().zip(&compared.extents).all(|(own, most)| own.max(*most) == *most)
        };
        let has_gaps =
            self.unanswered.borrow().values().any(|it| is_within(it) && !compared.has(it));
        let reach = self.problem.reach(&compared.extents, &limits);
        Ok(reach.map(|reach| if has_gaps { message!("reach-gaps", reach) } else { reach }))
    }

    /// `None` once anything has gone wrong.
    fn attempt<T>(&self, work: impl FnOnce() -> Result<T, E>) -> Option<T> {
        if self.error.borrow().is_some() {
            return None;
        }
        work().map_err(|error| self.error.replace(Some(error))).ok()
    }

    fn made(&self, tape: &mut dyn Tape, position: Option<u64>) -> Result<Call, E> {
        let (call, _) = self.problem.generator.borrow_mut().steered(tape, false)?;
        Ok(Call { position, ..call })
    }

    /// `None` if the reference has crashed on the case.
    fn answered(&self, call: Call, patience: Patience) -> Result<Option<Call>, E> {
        let answered = self.problem.answered_unless_mistaken(call, patience)?;
        Ok(answered.map_err(|mistake| self.mistake.replace(Some(mistake))).ok())
    }

    fn generated(&self, position: u64) -> Result<Option<Call>, E> {
        let call =
            self.made(&mut self.problem.steering.tape(self.seed, position), Some(position))?;
        self.answered(call, Patience::Little)
    }

    fn traced(&self, tape: &mut dyn Tape) -> Option<(Call, Trace)> {
        let (call, draws) =
            self.attempt(|| self.problem.generator.borrow_mut().steered(tape, true))?;
        let size = call.size();
        Some((call, Trace { draws, size }))
    }

    /// A case on the way from the `failing` one to a smaller one, with its answer.
    fn candidate(&self, call: Call, trace: &Trace, failing: &Call) -> Option<Call> {
        let call = Call { position: failing.position, draws: Some(trace.draws[..].into()), ..call };
        self.attempt(|| self.answered(call, Patience::Like(failing.cost)))?
    }

    /// Cases from which to shrink instead, if one of them fails too. A large case is slow to trace, and an
    /// example or a case of the user's has no draws at all.
    fn stand_ins(&self, failing: &Call) -> Vec<Steered<'a>> {
        let steering = &self.problem.steering;
        match failing.position {
            Some(position) => {
                let sizes = STAND_IN_SIZES.into_iter().filter(|&size| 2 * size < failing.size());
                sizes.map(|size| steering.tape_of_size(self.seed, position, size)).collect()
            }
            None if failing.draws.is_some() => Vec::new(),
            None => (0..TINY + SMALL).map(|position| steering.tape(self.seed, position)).collect(),
        }
    }

    /// `None` for a case that the generator did not make.
    fn trace_of(&self, call: &Call) -> Option<Trace> {
        match &call.draws {
            Some(draws) => Some(Trace { draws: draws.to_vec(), size: call.size() }),
            None => {
                Some(self.traced(&mut self.problem.steering.tape(self.seed, call.position?))?.1)
            }
        }
    }
}

impl<F: From<Message>> CaseSource<Call> for FilePlan<'_, '_, F> {
    fn default_length(&self) -> u64 {
        self.listed.len() as u64 + TINY + SMALL + GROWING + LARGEST
    }

    fn record(&self, position: u64) -> Option<Answered<Call>> {
        let call = match position.checked_sub(self.listed.len() as u64) {
            None => Ok(Some(self.listed[position as usize].clone())),
            Some(_) if self.error.borrow().is_some() => return None,
            Some(position) => self.generated(position),
        };
        let call = call.map_err(|error| self.ending.replace(Some(error))).ok()??;
        let mut unanswered = self.unanswered.borrow_mut();
        if call.expected.is_none() && unanswered.len() < MOST_UNANSWERED {
            unanswered.insert(position, call.clone());
        }
        Some(call.into_record())
    }

    fn replacement(&self, position: u64, case: &Call) -> Option<Answered<Call>> {
        let is_small = matches!(self.stage(position), Stage::Smallest | Stage::Small | Stage::More);
        let position = case.position.filter(|_| is_small && case.expected.is_none())?;
        let steering = &self.problem.steering;
        STEPS.into_iter().find_map(|step| {
            let tape = steering.tape(self.seed, position);
            let (call, trace) =
                self.traced(&mut Smaller::new(tape, |it| steering.is_size(it), step))?;
            self.candidate(call, &trace, case)
                .filter(|it| it.expected.is_some())
                .map(Call::into_record)
        })
    }

    fn late_answers(&self) -> Vec<(u64, Answered<Call>)> {
        let unanswered = self.unanswered.borrow();
        let positions: HashMap<&Call, u64> =
            unanswered.iter().rev().map(|(&at, it)| (it, at)).collect();
        let late = self.late.get_or_init(|| {
            let firsts = unanswered.iter().filter(|&(at, call)| positions[call] == *at);
            let cases = firsts.map(|(_, call)| call.clone()).collect();
            self.attempt(|| self.problem.answer_late(cases)).unwrap_or_default()
        });
        late.answered.iter().map(|call| (positions[call], call.clone().into_record())).collect()
    }

    fn stage(&self, position: u64) -> Stage {
        let lengths = [
            (Stage::Own, self.own_count as u64),
            (Stage::Examples, self.problem.examples.len() as u64),
            (Stage::Smallest, TINY),
            (Stage::Small, SMALL),
            (Stage::Growing, GROWING),
            (Stage::Large, LARGEST),
        ];
        let mut end = 0;
        let holding = lengths.into_iter().find(|(_, length)| {
            end += length;
            position < end
        });
        holding.map_or(Stage::More, |(stage, _)| stage)
    }

    fn answer(&self, case: Call) -> Answered<Call> {
        case.into_record()
    }

    fn judge(&self, record: Answered<Call>, run: Run) -> Trial<Call> {
        let (expected, declared) = (record.case.expected.clone(), run.declared);
        let types = &self.problem.types;
        Trial::judged(record, run, |actual| types.accepts(actual, expected.as_deref(), declared))
    }

    fn shrink<E>(
        &self,
        failing: Call,
        mut fails: impl FnMut(&Call) -> Result<Candidate, E>,
    ) -> Result<Call, E> {
        let mut best = failing;
        let mut start = None;
        for mut tape in self.stand_ins(&best) {
            let Some((call, trace)) = self.traced(&mut tape) else { break };
            let Some(call) = self.candidate(call, &trace, &best) else { break };
            match fails(&call)? {
                Candidate::Accepted => {
                    start = Some(trace);
                    best = if call.size() <= best.size() { call } else { best };
                    break;
                }
                Candidate::Rejected => {}
                Candidate::OutOfTime => break,
            }
        }
        let Some(start) = start.or_else(|| self.trace_of(&best)) else { return Ok(best) };

        let is_size = |site| self.problem.steering.is_size(site);
        let stop = shrink(start, is_size, |tape, to_beat| {
            let (call, trace) = self.traced(tape).ok_or(Stop::GaveUp)?;
            if !trace.is_simpler_than(to_beat) {
                return Ok(None);
            }
            let call = self.candidate(call, &trace, &best).ok_or(Stop::GaveUp)?;
            match fails(&call).map_err(Stop::Executor)? {
                Candidate::Accepted if call.size() <= best.size() => best = call,
                Candidate::Accepted => {}
                Candidate::Rejected => return Ok(None),
                Candidate::OutOfTime => return Err(Stop::GaveUp),
            }
            Ok(Some(trace))
        });
        if let Err(Stop::Executor(error)) = stop { Err(error) } else { Ok(best) }
    }

    fn varied(&self, _: &Call) -> impl Iterator<Item = Call> {
        (TINY..).map_while(|position| self.attempt(|| self.generated(position))?)
    }

    fn costliest(&self, positions: impl Iterator<Item = u64> + Clone) -> Option<u64> {
        let mut listed = positions.take_while(|&position| position < self.default_length());
        listed.find(|&position| self.stage(position) == Stage::Large)
    }

    fn cut_down(&self, case: &Call, size: usize) -> Option<Call> {
        let position = case.position?;
        let mut tape = self.problem.steering.tape_of_size(self.seed, position, size);
        self.attempt(|| {
            self.answered(self.made(&mut tape, Some(position))?, Patience::Like(Duration::ZERO))
        })?
    }

    fn example_number(&self, case: &Call) -> Option<usize> {
        Some(1 + self.problem.examples.iter().position(|example| example == case)?)
    }

    fn find_cause<E: Executor<Call>>(
        experiments: &mut Experiments<'_, Call, Self, E>,
        shown: &Trial<Call>,
    ) -> Result<Explanation<Call>, E::Error> {
        let names = &experiments.source.problem.parameters;
        let contrast = nearest_pass(experiments.trials(), &shown.record.case, names);
        Ok(Explanation { contrast, ..Explanation::default() })
    }
}
