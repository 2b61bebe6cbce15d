//! How a manifest says to make a case again.
//!
//! The program embeds the manifests of `generated/`, not its cases, and makes the cases from their
//! recipes when `gen stress` or a grade needs them.

use super::Options;
use crate::games::model::{Case, Counts, Record, Refusal};
use crate::games::read::Reader;
use crate::messages::message;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Recipe {
    /// One of the statement's examples, from 1.
    Example { example: usize },
    Generated {
        n: usize,
        seed: u64,
        index: u64,
        strategy: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        pieces: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        answer: Option<usize>,
    },
}

impl Recipe {
    /// The recipe of a generated record.
    pub fn of<C: Case>(record: &Record<C>) -> Option<Self> {
        let origin = record.origin?;
        let Counts { pieces, answer } = origin.counts;
        Some(Self::Generated {
            n: record.case.size(),
            seed: origin.seed,
            index: origin.index,
            strategy: origin.strategy.into(),
            pieces,
            answer,
        })
    }

    pub fn make<C: Case>(&self) -> Result<Record<C>, Refusal> {
        match *self {
            Self::Example { example } => example
                .checked_sub(1)
                .and_then(|before| examples().nth(before))
                .ok_or(Refusal(message!("refuse-example", number = example))),
            Self::Generated { n, seed, index, ref strategy, pieces, answer } => {
                let options = Options::seeded(seed).size(n).strategy(strategy);
                Ok(options.counts(Counts { pieces, answer }).generator()?.record(index))
            }
        }
    }
}

/// The statement's examples.
pub fn examples<C: Case>() -> impl Iterator<Item = Record<C>> {
    let cases = Reader::of_utf8(C::EXAMPLES.as_bytes()).map(|entry| entry.ok()?.case.ok());
    cases.map(|case| Record::of(case.expect("the examples are valid")))
}

/// The cases of the problem's corpus in `generated/`, without the examples, the smallest first.
pub fn default_corpus<C: Case>() -> Vec<Record<C>> {
    let Some(text) = C::DEFAULT_MANIFEST else { return Vec::new() };
    let manifest: Value = text.parse().expect("a test verifies this manifest");
    let listings = manifest["cases"].as_array().into_iter().flatten();
    let recipes = listings.filter_map(|listing| Recipe::deserialize(&listing["recipe"]).ok());
    recipes
        .filter(|recipe| matches!(recipe, Recipe::Generated { .. }))
        .map(|recipe| recipe.make().expect("a test verifies these recipes"))
        .collect()
}
