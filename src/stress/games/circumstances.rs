//! Running the cases that show what a failure needs.
//!
//! A [`Theory`] from a few failures is often an accident. So each of its conditions is put to cases that
//! are made to refute it: changes of failing cases that lack just that condition. If one of them fails too,
//! the next round's theory no longer has the condition.

use super::GameExperiments;
use super::evidence::{Condition, Evidence};
use super::plan::generators;
use super::theory::Theory;
use crate::generate::edits;
use crate::model::Case;
use crate::random::Random;
use crate::stress::{Executor, budgets};

/// The cases have the shown N, or one that is up to this much larger.
const SIZES_ABOVE: usize = 4;

/// Runs the cases, and returns all that is known after them.
pub fn probe<C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    shown: &C,
) -> Result<Evidence, E::Error> {
    let cost = (shown.size().pow(2) / budgets::CELLS_FOR_ALL_PROBES).max(1);
    let fresh_per_round = budgets::FRESH_PER_ROUND / cost;
    let counterexamples = budgets::COUNTEREXAMPLES.div_ceil(cost);

    let largest = (shown.size() + SIZES_ABOVE).min(*C::SIZES.end());
    let generators = generators::<C>(0, shown.size()..=largest);
    let mut fresh = generators.iter().cycle().zip(0..).map(|(it, index)| it.record(index).case);
    let mut evidence =
        Evidence::about(shown, experiments.verdict(), fresh.clone().take(fresh_per_round));
    let mut random = Random::new(0, 0, 0, "probes");

    // The two kinds of case take turns, so that a slow solution's budget gives some of each.
    for _ in 0..budgets::ROUNDS {
        for case in fresh.by_ref().take(fresh_per_round) {
            experiments.run(&case)?;
        }
        evidence.catch_up(experiments.trials());
        let theory = Theory::best(&evidence);
        let failures = theory.rows(&evidence).filter(|row| row.has_failed);
        let mut refuter = Refuter {
            random: &mut random,
            evidence: &evidence,
            shown,
            failures: failures.map(|row| row.trial).collect(),
        };
        for &need in theory.needs() {
            refuter.try_to_refute(experiments, need, counterexamples)?;
        }
    }
    evidence.catch_up(experiments.trials());
    Ok(evidence)
}

struct Refuter<'a, C> {
    random: &'a mut Random,
    evidence: &'a Evidence,
    shown: &'a C,
    /// The indices of the trials that have failed as the shown case did.
    failures: Vec<usize>,
}

impl<C: Case> Refuter<'_, C> {
    /// Runs up to `count` changes of failing cases that lack the condition.
    fn try_to_refute<E: Executor<C>>(
        &mut self,
        experiments: &mut GameExperiments<'_, C, E>,
        need: Condition,
        count: usize,
    ) -> Result<(), E::Error> {
        let mut tried = 0;
        for _ in 0..count * budgets::DRAWS_PER_COUNTEREXAMPLE {
            if tried == count || experiments.is_out_of_time() {
                break;
            }
            let failing = if self.random.one_in(2) {
                self.shown
            } else {
                &experiments.trials()[self.random.pick(&self.failures)].record.case
            };
            if let Some(case) = changed(self.random, failing)
                && !need.holds(&self.evidence.values_of(&case))
            {
                experiments.run(&case)?;
                tried += 1;
            }
        }
        Ok(())
    }
}

/// Of 8 changes, 2 resize, 1 edits the whole case, 1 gives it new shapes, and 4 edit one item.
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
