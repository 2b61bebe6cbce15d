//! Trying each small part of a game by itself, such as each shape.

use crate::games::format::terminal;
use crate::games::model::Case;
use crate::games::model::clues::Sweep;
use crate::messages::{Message, message};
use crate::problem::{ClueKind, Experiments, Explanation, Trial, Verdict};
use anyhow::Result;

/// If more than a third of the parts fail, or more than this many, the mistake is not in the parts.
const MOST_DRAWN: usize = 8;

/// A sweep, and the drawings of the few parts on which the solution is wrong.
pub struct Swept<C> {
    sweep: Sweep<C>,
    wrong: Vec<String>,
}

impl<C: Case> Swept<C> {
    /// Whether every failure that its sentence speaks of has one of the wrong parts.
    pub fn stands(&self, trials: &[Trial]) -> bool {
        trials.iter().filter(|trial| trial.verdict != Verdict::Pass).all(|trial| {
            let parts = (self.sweep.parts_in)(trial.case.game::<C>());
            parts.is_empty() || parts.iter().any(|part| self.wrong.contains(part))
        })
    }

    pub fn add_to(&self, explanation: &mut Explanation) {
        let sentence = Message::new(C::MESSAGES, format!("sweep-{}", self.sweep.name));
        let gist = sentence.with("wrong", self.wrong.len()).with("total", self.sweep.parts.len());
        let drawing = terminal::shapes(self.wrong.iter().map(String::as_str));
        let drawn = message!("drawn", sentence = gist.clone(), drawing);
        explanation.add(ClueKind::WrongParts, drawn).gist = gist;
    }
}

/// The first sweep that accounts for the shown case.
pub fn wrong_parts<C: Case>(
    experiments: &mut dyn Experiments,
    shown: &C,
) -> Result<Option<Swept<C>>> {
    if experiments.is_out_of_time() {
        return Ok(None);
    }
    for sweep in C::sweeps().into_iter().filter(|sweep| !(sweep.parts_in)(shown).is_empty()) {
        let swept = Swept { wrong: run(experiments, &sweep)?, sweep };
        if swept.stands(experiments.trials()) {
            return Ok(Some(swept));
        }
    }
    Ok(None)
}

/// The drawings of the parts that fail. There is none if they are many, or if a part fails on only some of its
/// cases, which means that something else decides.
fn run<C: Case>(experiments: &mut dyn Experiments, sweep: &Sweep<C>) -> Result<Vec<String>> {
    let few = sweep.parts.len().div_ceil(3).min(MOST_DRAWN);
    let mut wrong = Vec::new();
    for part in &sweep.parts {
        let mut failed = 0;
        for case in &part.cases {
            let Some(trial) = experiments.play(case)? else { return Ok(Vec::new()) };
            failed += usize::from(trial.verdict != Verdict::Pass);
        }
        if failed == part.cases.len() && wrong.len() < few {
            wrong.push(part.drawing.clone());
        } else if failed > 0 {
            return Ok(Vec::new());
        }
    }
    Ok(wrong)
}
