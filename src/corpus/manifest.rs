//! `manifest.json`: how to make each case of a corpus again, its hash, and what it is there for.

use super::subject::Subject;
use crate::strategy::Counts;
use crate::{Case, Options, Record};
use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::path::Path;

pub const FILE: &str = "manifest.json";
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u64,
    pub problem: String,
    pub seed: u64,
    pub cases: Vec<Listing>,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub file: String,
    pub recipe: Recipe,
    pub sha256: String,
    pub purpose: String,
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

impl Manifest {
    pub fn new<C: Case>(seed: u64, cases: Vec<Listing>) -> Self {
        Self { format: FORMAT, problem: C::PROBLEM.into(), seed, cases }
    }

    /// The manifest of the corpus that is committed in `generated/`.
    pub fn embedded<C: Subject>() -> anyhow::Result<Self> {
        Self::parse(C::DEFAULT_MANIFEST)
    }

    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(FILE);
        let manifest =
            std::fs::read(&path).map_err(Into::into).and_then(|bytes| Self::parse(&text(&bytes)));
        manifest.with_context(|| format!("cannot read {}", path.display()))
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        let Version { format } = serde_json::from_str(text)?;
        ensure!(
            format == FORMAT,
            "it has format {format}, and this gen reads format {FORMAT}; a newer gen may read it"
        );
        let manifest: Self = serde_json::from_str(text)?;
        for Listing { file, .. } in &manifest.cases {
            let is_plain = Path::new(file).file_name() == Some(file.as_ref())
                && !file.contains(char::is_control);
            ensure!(is_plain, "{file:?} is not the name of a file in the corpus");
        }
        Ok(manifest)
    }

    pub fn records<C: Subject>(&self) -> anyhow::Result<Vec<Record<C>>> {
        self.cases.iter().map(|listing| listing.recipe.make()).collect()
    }

    /// JSON with one case a line, so that a change to a corpus reads well as a diff.
    pub fn to_text(&self) -> serde_json::Result<String> {
        let cases: Vec<String> =
            self.cases.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
        let head = serde_json::to_string(&Self {
            problem: self.problem.clone(),
            cases: Vec::new(),
            ..*self
        })?;
        Ok(format!("{}\n{}\n]}}\n", head.trim_end_matches("]}"), cases.join(",\n")))
    }
}

impl Recipe {
    /// The recipe of a generated record.
    pub fn of<C: Case>(record: &Record<C>) -> Option<Self> {
        let origin = record.origin?;
        let (n, Counts { pieces, answer }) = (record.case.size(), origin.counts);
        Some(Self::Generated {
            n,
            seed: origin.seed,
            index: origin.index,
            strategy: origin.strategy.into(),
            pieces,
            answer,
        })
    }

    pub fn make<C: Subject>(&self) -> anyhow::Result<Record<C>> {
        match *self {
            Self::Example { example } => examples()
                .nth(example.wrapping_sub(1))
                .with_context(|| format!("there is no example {example}")),
            Self::Generated { n, seed, index, ref strategy, pieces, answer } => {
                let options = Options::seeded(seed)
                    .size(n)
                    .strategy(strategy)
                    .counts(Counts { pieces, answer });
                Ok(options.generator()?.record(index))
            }
        }
    }
}

/// The statement's examples.
pub fn examples<C: Subject>() -> impl Iterator<Item = Record<C>> {
    crate::read(C::EXAMPLES.as_bytes()).flatten().map(Record::of)
}

/// A file's text as it was written, whatever byte order mark and line ends a checkout gave it.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}

pub fn sha256(text: impl AsRef<[u8]>) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
