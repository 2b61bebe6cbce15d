//! What a search in which nothing has failed may claim.

use super::answers::Late;
use super::{Patience, Problem};
use crate::messages::{Message, message};
use crate::stress::coverage::Coverage;
use crate::stress::drivers::{Extent, Kind, Scalar};

/// So few answers are no evidence, if as many cases have had none.
const FEWEST_COMPARED: u64 = 8;

impl<E: From<Message>> Problem<'_, E> {
    /// Why there is no verdict, if there is none. The `advice` says how to get more answers.
    pub(super) fn doubt(
        &self,
        coverage: &Coverage,
        late: &Late,
        advice: Message,
    ) -> Result<Option<Message>, E> {
        let mut mistake = self.distrust.borrow().first().or(late.mistake.as_ref()).cloned();
        for example in &self.examples {
            if mistake.is_none() {
                mistake = self.hang(example, Patience::Full)?;
            }
        }
        if let Some(mistake) = mistake {
            return Ok(Some(message!("doubt-mistake", mistake)));
        }
        let (compared, unanswered) = (coverage.compared.count(), coverage.unanswered());
        let what = if compared < FEWEST_COMPARED && compared <= unanswered && unanswered > 0 {
            message!("doubt-too-few", compared, cases = compared + unanswered)
        } else if unanswered > 0 && !coverage.has_varied_answers() {
            message!("doubt-one-answer", unanswered)
        } else {
            return Ok(None);
        };
        let why = late.unfinished.as_ref().map(|case| self.why_unanswered(case)).transpose()?;
        let sentences = [Some(what), why.flatten(), Some(advice)].into_iter().flatten();
        Ok(sentences.reduce(|first, second| message!("two-lines", first, second)))
    }

    /// For each argument in which the compared cases fall short of the `limits`, how far they have come.
    pub(super) fn reach(&self, compared: &[Extent], limits: &[Extent]) -> Option<Message> {
        // A random draw seldom meets the very end of a long range.
        let is_short = |most: u64, limit: u64| most < limit - limit / 100;
        let kinds = self.signature().parameters;
        let mut parts = Vec::new();
        for (at, (most, limit)) in compared.iter().zip(limits).enumerate() {
            let name = &self.parameters[at];
            let is_text = matches!(kinds[at], Kind::Of(Scalar::String, _));
            if is_short(most.size as u64, limit.size as u64) {
                parts.push(message!(
                    "reach-size",
                    name,
                    most = most.size,
                    limit = limit.size,
                    is_text
                ));
            }
            if is_short(most.largest, limit.largest) && !is_text {
                let is_one = matches!(kinds[at], Kind::Of(_, 0));
                parts.push(message!(
                    "reach-value",
                    name,
                    most = most.largest,
                    limit = limit.largest,
                    is_one
                ));
            }
        }
        (!parts.is_empty()).then(|| Message::all_of(parts))
    }
}
