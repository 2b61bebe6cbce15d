//! `manifest.json`: how to make each case of a corpus again, its hash, and what it is there for.
//!
//! The program embeds the manifests of `generated/`, not its cases, and makes the cases from their
//! recipes when `gen stress` or a grade needs them.

use super::Options;
use crate::games::model::{Case, Counts, Record, Refusal};
use crate::games::read::Reader;
use crate::messages::message;
use serde::{Deserialize, Serialize};

/// The optional fields are those of format 2.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u64,
    pub problem: String,
    pub seed: u64,
    /// How many cases were selected, before any were added or left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    /// The least and the greatest N, if the build was held to some sizes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n_range: Option<[usize; 2]>,
    /// The folder of the setter's solutions, from the corpus's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<String>,
    /// In seconds: what parts the accepted ones from the slow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<f64>,
    #[serde(flatten)]
    pub others: OtherFields,
    pub cases: Vec<Listing>,
}

/// Fields that a user has added, which stay when we rewrite the manifest.
type OtherFields = serde_json::Map<String, serde_json::Value>;

/// One case of a corpus.
#[derive(Clone, Serialize, Deserialize)]
pub struct Listing {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Recipe>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Provenance>,
    pub sha256: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seal: Option<String>,
    pub purpose: String,
    #[serde(flatten)]
    pub others: OtherFields,
}

/// Where a case that was not selected comes from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Provenance {
    /// The user added it, and only the user removes it.
    Own,
    /// A build found it for one of the user's solutions.
    Found,
}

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
    let manifest: Manifest = serde_json::from_str(text).expect("a test verifies this manifest");
    let recipes = manifest.cases.iter().filter_map(|listing| listing.recipe.as_ref());
    recipes
        .filter(|recipe| matches!(recipe, Recipe::Generated { .. }))
        .map(|recipe| recipe.make().expect("a test verifies these recipes"))
        .collect()
}
