//! Trying each small part of a game by itself, such as each shape.

use super::GameExperiments;
use crate::format::terminal;
use crate::messages::{Message, message};
use crate::model::Case;
use crate::model::clues::Sweep;
use crate::stress::{Executor, Verdict};

/// If more than a third of the parts fail, or more than this many, the mistake is not in the parts.
const MOST_DRAWN: usize = 8;

/// A sentence and a drawing, if the solution is wrong on a few parts and right on the rest.
pub fn wrong_parts<C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    shown: &C,
) -> Result<Option<Message>, E::Error> {
    if experiments.is_out_of_time() {
        return Ok(None);
    }
    let items = |case: &C| case.parts().items.len();
    for sweep in C::sweeps() {
        // If one of its cases failed, shrinking would have come down to as few items.
        if items(shown) > items(&sweep.parts[0].cases[0]) {
            continue;
        }
        let wrong = run(experiments, &sweep)?;
        if !wrong.is_empty() {
            let sentence = Message::new(C::MESSAGES, format!("sweep-{}", sweep.name));
            let sentence = sentence.with("wrong", wrong.len()).with("total", sweep.parts.len());
            return Ok(Some(message!("drawn", sentence, drawing = terminal::shapes(wrong))));
        }
    }
    Ok(None)
}

/// The drawings of the parts that fail. There is none if they are many, or if a part fails on only some of its
/// cases, which means that something else decides.
fn run<'a, C: Case, E: Executor<C>>(
    experiments: &mut GameExperiments<'_, C, E>,
    sweep: &'a Sweep<C>,
) -> Result<Vec<&'a str>, E::Error> {
    let few = sweep.parts.len().div_ceil(3).min(MOST_DRAWN);
    let mut wrong = Vec::new();
    for part in &sweep.parts {
        let mut failed = 0;
        for case in &part.cases {
            let Some(trial) = experiments.run(case)? else { return Ok(Vec::new()) };
            failed += usize::from(trial.verdict() != Verdict::Pass);
        }
        if failed == part.cases.len() && wrong.len() < few {
            wrong.push(part.drawing.as_str());
        } else if failed > 0 {
            return Ok(Vec::new());
        }
    }
    Ok(wrong)
}
