//! The cases that `gen PROBLEM` prints, from a form with the same settings.

use super::Answer;
use super::drawing::{Drawing, drawing};
use crate::games::format::Format;
use crate::games::generate::Options;
use crate::games::generate::settings::{counts, sizes};
use crate::games::model::Case;
use crate::messages::{Message, message};
use crate::problem::settings::{number_in, positions};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The page holds them all as one text.
const MOST_CASES: u64 = 1000;
/// In bytes. While the user types, only so much is made.
const PREVIEW: usize = 20_000;

/// Each field is as it was typed, and one that was left empty is absent.
#[derive(Deserialize)]
pub struct Form {
    n: Option<String>,
    seed: Option<String>,
    strategy: String,
    pieces: Option<String>,
    answer: Option<String>,
    count: Option<String>,
    start: Option<String>,
    format: Format,
    /// The position of the case to draw.
    shown: u64,
    /// Whether the whole text is wanted, to be copied or saved.
    #[serde(default)]
    whole: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Generated {
    text: String,
    count: usize,
    shown: usize,
    drawing: Drawing,
}

/// The number in a field, which has the name of a flag.
pub fn number(name: &str, text: Option<&str>, legal: RangeInclusive<u64>) -> Result<u64, Message> {
    let refusal = |why| message!("about-file", file = name, text = why);
    number_in(legal)(text.unwrap_or_default()).map_err(refusal)
}

impl Form {
    pub fn generate<C: Case>(&self) -> Answer<Generated> {
        let seed = number("--seed", self.seed.as_deref(), 0..=u64::MAX)?;
        let count = number("--count", self.count.as_deref().or(Some("1")), 1..=MOST_CASES)?;
        let start = number("--start", self.start.as_deref().or(Some("0")), 0..=u64::MAX)?;
        let generator = Options::seeded(seed)
            .sizes(sizes::<C>(self.n.as_deref())?)
            .strategy(&self.strategy)
            .counts(counts(self.pieces.as_deref(), self.answer.as_deref())?)
            .generator::<C>()?;

        let mut text = Vec::new();
        for record in positions(start, count)?.map(|index| generator.record(index)) {
            if text.len() > PREVIEW && !self.whole {
                text.extend("…".bytes());
                break;
            }
            self.format.write(&mut text, &record);
        }
        let shown = self.shown.min(count - 1);
        Ok(Generated {
            text: String::from_utf8(text)?,
            count: count as usize,
            shown: shown as usize,
            drawing: drawing(&generator.record(start + shown)),
        })
    }
}
