//! A corpus's `manifest.json` as text.
//!
//! A manifest may have been edited or may come from a newer release, so its version is checked
//! before anything else, and it may name only files in its own folder.

use super::Order;
use crate::games::generate::manifest::{Listing, Manifest, Recipe};
use crate::games::model::{Case, Counts, Record};
use crate::messages::{Message, message};
use sha2::{Digest, Sha256};
use std::path::Path;

pub const FILE: &str = "manifest.json";
const LATEST_FORMAT: u64 = 2;

impl Manifest {
    pub fn new<C: Case>(order: &Order) -> Self {
        let Order { seed, count, sizes } = order;
        Self {
            problem: C::PROBLEM.into(),
            seed: *seed,
            count: Some(*count),
            n_range: (*sizes != C::SIZES).then(|| [*sizes.start(), *sizes.end()]),
            ..Self::default()
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(serde::Deserialize)]
        struct Version {
            format: u64,
        }
        let in_words = |error: serde_json::Error| message!("verbatim", text = error.to_string());
        let text = text(bytes);
        let Version { format } = serde_json::from_str(&text).map_err(in_words)?;
        if !(1..=LATEST_FORMAT).contains(&format) {
            return Err(message!("manifest-format", format, known = LATEST_FORMAT));
        }
        let manifest: Self = serde_json::from_str(&text).map_err(in_words)?;
        for Listing { file, .. } in &manifest.cases {
            if Path::new(file).file_name() != Some(file.as_ref()) || file.contains(char::is_control)
            {
                return Err(message!("manifest-file-name", name = format!("{file:?}")));
            }
        }
        Ok(manifest)
    }

    /// JSON with one case a line, so that a change to a corpus reads well as a diff.
    pub fn to_text(&self) -> serde_json::Result<String> {
        let cases: Vec<String> =
            self.cases.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
        let head = Self { format: LATEST_FORMAT, cases: Vec::new(), ..self.clone() };
        let head = serde_json::to_string(&head)?;
        Ok(format!("{}\n{}\n]}}\n", head.trim_end_matches("]}"), cases.join(",\n")))
    }
}

impl Listing {
    pub fn new(file: String, recipe: Option<Recipe>, sha256: String, purpose: String) -> Self {
        Self { file, recipe, source: None, sha256, seal: None, purpose, others: Default::default() }
    }

    /// Marks it as a build's own. A copy of the entry for another file or case breaks the seal.
    pub fn sealed(self) -> Self {
        Self { seal: Some(sha256(format!("{} {}", self.file, self.sha256))[..8].into()), ..self }
    }

    /// Whether it is sure that a build has selected the case, so that the next build may drop it.
    pub fn is_sealed(&self) -> bool {
        self.source.is_none() && self.seal == self.clone().sealed().seal
    }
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
}

/// A file's text as it was written, whatever byte order mark and line ends a checkout gave it.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}
