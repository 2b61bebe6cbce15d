//! What a failure needs.
//!
//! A condition is needed if every failing case meets it, and sharp if most cases that meet it fail. A
//! guess from a few failures is often an accident, so each is put to fresh cases that are made to refute
//! it: changes of failing cases that lack just that condition.
//!
//! With two bugs, only vague conditions are common to all failures. So the theory may also set aside the
//! cases with one condition that the shown case lacks, if that makes the rest much sharper.

use super::evidence::{Condition, Evidence, Row};
use crate::generate::edits;
use crate::messages::{Message, message};
use crate::model::Case;
use crate::random::Random;
use crate::stress::Executor;
use crate::stress::lab::Lab;
use crate::stress::plan::generators;
use std::cmp::Reverse;
use std::fmt;

/// How many cases are drawn from the strategies, at the shown N and a few above.
const FRESH_PROBES: usize = 400;
const SIZES_ABOVE: usize = 4;
/// How often the theory is put to the test, and with how many cases for each of its conditions.
const ROUNDS: usize = 4;
const REFUTERS: usize = 40;
const DRAWS_PER_REFUTER: usize = 10;
/// Larger cases cost more to make, so they get fewer probes in proportion.
const CHEAP_CELLS: usize = 100;

/// Fewer probes than this on either side show nothing, and fewer failures than the next number little.
pub const FEWEST: usize = 5;
const MANY: usize = 20;
const MOST_CLAIMS: usize = 3;
/// How much sharper a theory must get by setting a second bug aside.
const SECOND_BUG_GAIN: f64 = 0.2;

/// Something that a failure needs, and the probes that show it. `Display` says it with its counts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Circumstance {
    /// How many probes had it.
    pub with: usize,
    /// How many of those failed.
    pub failed: usize,
    /// How many probes lacked it. The solution was right on all of them.
    pub without: usize,
    need: Message,
    /// What the probes had that are left out of these counts, since they meet another bug.
    set_aside: Option<Message>,
}

impl fmt::Display for Circumstance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (need, &Self { with, failed, without, .. }) = (self.need.clone(), self);
        let claim = message!("circumstance", need, with, failed, without);
        match self.set_aside.clone() {
            Some(other) => message!("circumstance-aside", claim, other).fmt(out),
            None => claim.fmt(out),
        }
    }
}

/// The conditions that the shown failure needs, the sharpest first, and that of a second bug.
#[derive(Default)]
pub struct Theory {
    needs: Vec<Condition>,
    other: Option<Condition>,
}

/// Runs probes, and returns all that is known after them.
pub fn gather<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    shown: &C,
) -> Result<Evidence, E::Error> {
    let random = &mut Random::new(0, 0, 0, "probes");
    let thrift = (shown.size().pow(2) / CHEAP_CELLS).max(1);
    let sizes = shown.size()..=(shown.size() + SIZES_ABOVE).min(*C::SIZES.end());
    let strategies = generators::<C>(0, sizes);
    let mut fresh =
        strategies.iter().cycle().zip(0..).map(|(strategy, index)| strategy.record(index).case);
    let mut evidence =
        Evidence::about(shown, lab.verdict, fresh.clone().take(FRESH_PROBES / ROUNDS / thrift));
    // Fresh cases and refuters take turns, so that a slow solution's budget gives some of each.
    for _ in 0..ROUNDS {
        for case in fresh.by_ref().take(FRESH_PROBES / ROUNDS / thrift) {
            lab.try_case(&case)?;
        }
        evidence.catch_up(lab.trials());
        let theory = best_theory(&evidence);
        let failures = evidence.rows.iter().filter(|row| row.has_failed && !theory.sets_aside(row));
        let failures: Vec<usize> = failures.map(|row| row.trial).collect();
        for need in &theory.needs {
            let mut wanted = REFUTERS.div_ceil(thrift);
            for _ in 0..wanted * DRAWS_PER_REFUTER {
                if wanted == 0 || lab.is_spent() {
                    break;
                }
                let failing = if random.one_in(2) {
                    shown
                } else {
                    &lab.trials()[random.pick(&failures)].record.case
                };
                if let Some(case) =
                    changed(random, failing).filter(|it| !need.holds(&evidence.values_of(it)))
                {
                    lab.try_case(&case)?;
                    wanted -= 1;
                }
            }
        }
    }
    evidence.catch_up(lab.trials());
    Ok(evidence)
}

fn changed<C: Case>(random: &mut Random, case: &C) -> Option<C> {
    let mut parts = case.parts();
    match random.below(8) {
        0 | 1 => {
            let side = random.between(case.size() - 1, case.size() + SIZES_ABOVE);
            edits::resize(random, &mut parts, side.clamp(*C::SIZES.start(), *C::SIZES.end()));
        }
        2 => random.pick(&edits::sweeping::<C>())(random, &mut parts),
        3 => C::reshape(random, &mut parts.items, parts.side),
        _ => random.pick(&edits::local::<C>())(random, &mut parts),
    }
    edits::mend(parts)
}

pub fn best_theory(evidence: &Evidence) -> Theory {
    let alone = Theory::setting_aside(None, evidence);
    let failures = || evidence.rows.iter().filter(|row| row.has_failed);
    let mut best = (alone.sharpness(evidence) + SECOND_BUG_GAIN, alone);
    let has_room = best.0 < 1.0;
    for other in evidence.lacked_by_shown().filter(|_| has_room) {
        let aside = failures().filter(|row| other.holds(&row.values)).count();
        if aside >= FEWEST && failures().count() - aside >= FEWEST {
            let theory = Theory::setting_aside(Some(other), evidence);
            let sharpness = theory.sharpness(evidence);
            if sharpness > best.0 && theory.second_bug(evidence).is_some() {
                best = (sharpness, theory);
            }
        }
    }
    best.1
}

impl Theory {
    fn setting_aside(other: Option<Condition>, evidence: &Evidence) -> Self {
        let mut theory = Self { needs: Vec::new(), other };
        let rows: Vec<&Row> = evidence.rows.iter().filter(|row| !theory.sets_aside(row)).collect();
        let mut candidates = Vec::new();
        for column in 0..evidence.shown.len() {
            let least =
                rows.iter().filter(|row| row.has_failed).map(|row| row.values[column]).min();
            let need = Condition { column, least: least.unwrap_or(0) };
            let with = rows.iter().filter(|row| need.holds(&row.values)).count();
            if need.least > 0 && rows.len() - with >= FEWEST {
                candidates.push((with, need));
            }
        }
        // All of them hold for every failure, so the one that the fewest cases meet is the sharpest. A few
        // failures share much by accident, so among equals the most ordinary condition is the safest.
        let is_thin = rows.iter().filter(|row| row.has_failed).count() < MANY;
        let ordinary = |need: Condition| Reverse(is_thin.then(|| evidence.commonness[need.column]));
        candidates.sort_by_key(|&(with, need)| (with, ordinary(need)));
        let mut unexplained: Vec<&Row> = rows.into_iter().filter(|row| !row.has_failed).collect();
        for (_, need) in candidates {
            // A further condition must account for a good part of the passes that are left.
            let before = unexplained.len();
            let lacking = unexplained.iter().filter(|row| !need.holds(&row.values)).count();
            let is_useful = theory.needs.is_empty() || lacking >= FEWEST && lacking >= before / 4;
            if is_useful && theory.needs.len() < MOST_CLAIMS {
                unexplained.retain(|row| need.holds(&row.values));
                theory.needs.push(need);
            }
        }
        theory
    }

    pub fn sets_aside(&self, row: &Row) -> bool {
        self.other.is_some_and(|other| other.holds(&row.values))
    }

    /// The share of failures among the cases that the theory lets fail.
    fn sharpness(&self, evidence: &Evidence) -> f64 {
        let may_fail =
            |row: &&Row| self.sets_aside(row) || self.needs.iter().all(|it| it.holds(&row.values));
        let failures = evidence.rows.iter().filter(|row| row.has_failed).count();
        failures as f64 / evidence.rows.iter().filter(may_fail).count().max(1) as f64
    }

    /// The position of the sharpest need that a case lacks.
    pub fn first_lacking(&self, values: &[u16]) -> Option<usize> {
        self.needs.iter().position(|need| !need.holds(values))
    }

    pub fn need(&self, position: usize, evidence: &Evidence) -> Option<Message> {
        self.needs.get(position).map(|&need| evidence.words(need))
    }

    pub fn claims(&self, evidence: &Evidence) -> Vec<Circumstance> {
        self.needs.iter().map(|&need| counted(need, self.other, evidence)).collect()
    }

    /// What the failures have that lack the sharpest need, with its counts.
    pub fn second_bug(&self, evidence: &Evidence) -> Option<Message> {
        let Circumstance { need, with, failed, .. } =
            counted(self.other?, Some(*self.needs.first()?), evidence);
        (failed >= FEWEST).then(|| message!("another-bug", need, with, failed))
    }
}

fn counted(need: Condition, set_aside: Option<Condition>, evidence: &Evidence) -> Circumstance {
    let rows =
        evidence.rows.iter().filter(|row| !set_aside.is_some_and(|it| it.holds(&row.values)));
    let (with, without): (Vec<&Row>, Vec<&Row>) = rows.partition(|row| need.holds(&row.values));
    Circumstance {
        with: with.len(),
        failed: with.iter().filter(|row| row.has_failed).count(),
        without: without.len(),
        need: evidence.words(need),
        set_aside: set_aside.map(|other| evidence.words(other)),
    }
}
