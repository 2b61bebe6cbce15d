//! Getting a case its answer from the references, and deciding whether they can be trusted.

use super::Problem;
use super::budget::Scale;
use super::reference::{Answer, Patience, Reference};
use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::is_tiny;
use crate::stress::source::Input;
use std::cell::RefCell;
use std::time::Duration;

/// For the simplest case, on which a reference may first have to build a table.
const FIRST_LIMIT: Duration = Duration::from_secs(4);
/// Once the plan has passed, cases without an answer get the first of these each, and the second in all.
const LATE_LIMITS: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(2)];

/// What more time has done for the cases that had no answer.
#[derive(Default)]
pub struct Late {
    pub answered: Vec<Call>,
    /// Where a reference hangs or crashes.
    pub mistake: Option<Message>,
    /// The smallest case that is still without an answer.
    pub unfinished: Option<Call>,
}

impl<'a, E: From<Message>> Problem<'a, E> {
    pub fn with_own(mut self, mut own: Reference<'a, E>) -> Result<Self, E> {
        own.is_brute_force = true;
        own.line = self.generator.borrow().line_of("solution");
        self.try_out(&mut own)?;
        Ok(Self { own: Some(RefCell::new(own)), ..self })
    }

    pub fn with_other(mut self, mut other: Reference<'a, E>) -> Result<Self, E> {
        self.try_out(&mut other)?;
        Ok(Self { other: Some(RefCell::new(other)), ..self })
    }

    /// Learns the type of the answers. A reference that gets an example wrong would blame right solutions.
    fn try_out(&mut self, reference: &mut Reference<'_, E>) -> Result<(), E> {
        for (at, sample) in self.samples.iter().enumerate() {
            let patience = if at == 0 { Patience::Fixed(FIRST_LIMIT) } else { Patience::Little };
            if let Answer::Value(value, _) = reference.answer(sample, patience)? {
                self.types.add_result(&value);
            }
        }
        for (example, number) in self.examples.iter_mut().zip(1_u32..) {
            let expected = self.types.as_expected(example.clone().into_record().expected);
            example.expected = Some(expected.clone().into());
            match reference.answer(example, Patience::Full)? {
                Answer::Value(value, _) if !self.types.accepts(&value, Some(&expected), None) => {
                    let [actual, expected] = [value, expected].map(|it| shortened(&it.to_string()));
                    let name =
                        if reference.is_brute_force { "solution()" } else { &reference.file };
                    let what = message!("problem-example-differs", name, number, actual, expected);
                    return Err(self.generator.borrow().mistake_in("examples", what).into());
                }
                Answer::Failed(mistake) => self.distrust.get_mut().push(mistake),
                Answer::Value(..) | Answer::TooSlow(_) | Answer::TooLarge(_) => {}
            }
        }
        Ok(())
    }

    pub(super) fn references(&self) -> impl Iterator<Item = &RefCell<Reference<'a, E>>> {
        self.own.iter().chain(&self.other)
    }

    pub fn has_reference(&self) -> bool {
        self.references().next().is_some()
    }

    /// The case with the answer of the first reference that has one. A crash of the file's own is an error.
    pub fn answered(&self, call: Call, patience: Patience) -> Result<Call, E> {
        Ok(self.answered_unless_mistaken(call, patience)??)
    }

    pub(super) fn answered_unless_mistaken(
        &self,
        call: Call,
        patience: Patience,
    ) -> Result<Result<Call, Message>, E> {
        let call = Call { expected: None, rival: None, ..call };
        for reference in self.references() {
            let mut reference = reference.borrow_mut();
            match reference.answer(&call, patience)? {
                Answer::Value(value, cost) => {
                    let expected = Some(self.types.as_expected(value).into());
                    let rival = (!reference.is_brute_force).then(|| reference.file.clone());
                    return Ok(Ok(Call { expected, cost, rival, ..call }));
                }
                Answer::TooSlow(_) | Answer::TooLarge(_) => {}
                Answer::Failed(mistake) if reference.is_brute_force => return Ok(Err(mistake)),
                Answer::Failed(mistake) => {
                    if is_tiny(&call) && self.distrust.borrow().is_empty() {
                        self.distrust.borrow_mut().push(mistake.clone());
                    }
                    self.other_failure.borrow_mut().get_or_insert(mistake);
                }
            }
        }
        Ok(Ok(call))
    }

    /// For a case of the user's. The answer that came with it counts only if no reference has one.
    pub fn answered_or_as_given(&self, call: Call, patience: Patience) -> Result<Call, E> {
        let answered = self.answered(call.clone(), patience)?;
        let Some(answer) = &answered.expected else { return Ok(call) };
        if let Some(given) = call.expected.as_ref().filter(|it| !self.agrees(it, answer)) {
            let [given, answer] = [given, answer].map(|it| shortened(&it.to_string()));
            let remark = message!("given-answer-differs", case = call.in_short(), given, answer);
            self.disputes.borrow_mut().push(remark);
        }
        Ok(answered)
    }

    /// The largest cases that can be answered are worth most. So this goes up from the smallest in ever longer
    /// steps, and then fills in the gaps.
    pub(super) fn answer_late(&self, mut cases: Vec<Call>) -> Result<Late, E> {
        cases.sort_by_cached_key(|case| Scale::of(case).total());
        let last = cases.len().saturating_sub(1);
        let mut cases: Vec<(usize, Call)> = cases.into_iter().enumerate().collect();
        cases.sort_by_key(|&(at, _)| !((at + 1).is_power_of_two() || at == last));

        let [limit, mut time_left] = LATE_LIMITS;
        let mut late = Late::default();
        let mut too_slow: Vec<Scale> = Vec::new();
        for (_, case) in cases {
            let scale = Scale::of(&case);
            if time_left.is_zero() || too_slow.iter().any(|it| it.is_within(&scale)) {
                continue;
            }
            let case = match self.answered_unless_mistaken(case, Patience::Fixed(limit))? {
                Ok(case) => case,
                Err(mistake) => return Ok(Late { mistake: Some(mistake), ..late }),
            };
            if case.expected.is_some() {
                time_left = time_left.saturating_sub(case.cost);
                late.answered.push(case);
                continue;
            }
            time_left = time_left.saturating_sub(limit);
            too_slow.push(scale);
            if late.mistake.is_none() && is_tiny(&case) {
                late.mistake = self.hang(&case, Patience::Fixed(limit))?;
            }
            late.unfinished.get_or_insert(case);
        }
        Ok(late)
    }

    /// Where a reference hangs on a case, which it has had with this patience before.
    pub(super) fn hang(&self, case: &Call, patience: Patience) -> Result<Option<Message>, E> {
        for reference in self.references() {
            let mut reference = reference.borrow_mut();
            if let Answer::TooSlow(limit) = reference.answer(case, patience)?
                && let Some(hang) = reference.hang(case, limit)?
            {
                return Ok(Some(hang));
            }
        }
        Ok(None)
    }

    /// Why the last reference has no answer for a case.
    pub(super) fn why_unanswered(&self, case: &Call) -> Result<Option<Message>, E> {
        let Some(mut reference) = self.references().last().map(RefCell::borrow_mut) else {
            return Ok(None);
        };
        Ok(match reference.answer(case, Patience::Fixed(LATE_LIMITS[0]))? {
            Answer::Value(..) => None,
            Answer::TooSlow(limit) => Some(reference.whereabouts(case, limit)?),
            Answer::TooLarge(why) | Answer::Failed(why) => Some(why),
        })
    }
}
