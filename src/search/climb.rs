//! The small cases that are worth changing: the slowest, and those with the largest, smallest and rarest answers.

use crate::draws::random::Random;
use crate::problem::{TestCase, Trial};
use serde_json::Value;
use std::collections::BTreeMap;
use std::time::Duration;

const LARGEST_KEPT: usize = 300;
/// So many of the latest cases are kept for each kind of answer.
const KEPT_PER_KIND: usize = 4;

/// What any mutant costs, beyond the reference's time and the solution's.
const OVERHEAD: Duration = Duration::from_micros(500);

/// A case, with the solution's time on it.
type Champion = (TestCase, Duration);

#[derive(Default)]
pub struct Champions {
    /// A kind that is rare gets as many turns as a common one.
    by_kind: BTreeMap<i32, Vec<Champion>>,
    /// The slowest, and those with the lowest answer, the highest, and the highest for its size, each with its score.
    extremes: [Option<(f64, Champion)>; 4],
    /// About how much time the mutants of each extreme have had, and those of all the kinds.
    spent: [Duration; 5],
}

/// Their shares of that time.
const SHARES: [u32; 5] = [1, 1, 2, 2, 3];

/// One number for any answer.
pub fn height(answer: &Value) -> f64 {
    match answer {
        Value::Array(items) => items.iter().map(|it| 1.0 + height(it)).sum(),
        Value::String(text) => text.len() as f64,
        other => other.as_f64().unwrap_or(f64::from(*other == true)),
    }
}

impl Champions {
    pub fn note(&mut self, Trial { case, run, .. }: &Trial) {
        if case.size() > LARGEST_KEPT || case.origin.is_none() {
            return;
        }
        let height = case.expected().map(height);
        let for_its_size = height.map(|it| it / (1.0 + case.size() as f64).powi(3));
        let scores = [Some(run.time.as_secs_f64()), height.map(|it| -it), height, for_its_size];
        for (extreme, score) in self.extremes.iter_mut().zip(scores) {
            if let Some(score) = score.filter(|&it| extreme.as_ref().is_none_or(|best| it > best.0))
            {
                *extreme = Some((score, (case.clone(), run.time)));
            }
        }
        let Some(height) = height else { return };
        // Small answers are each a kind of their own, and larger ones go by their order of magnitude.
        let kind = height.signum() * (height.abs().min(8.0) + height.abs().max(1.0).log2());
        let kept = self.by_kind.entry(kind as i32).or_default();
        kept.insert(0, (case.clone(), run.time));
        kept.truncate(KEPT_PER_KIND);
    }

    pub fn pick(&mut self, random: &mut Random) -> Option<TestCase> {
        let turn = (0..SHARES.len()).min_by_key(|&at| self.spent[at] / SHARES[at])?;
        let (case, time) = match self.extremes.get(turn) {
            Some(extreme) => &extreme.as_ref()?.1,
            None => {
                let kept = self.by_kind.values().nth(random.below(self.by_kind.len()))?;
                &kept[random.below(kept.len())]
            }
        };
        self.spent[turn] += OVERHEAD + case.cost + *time;
        Some(case.clone())
    }
}
