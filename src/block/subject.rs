//! What Block Game supplies for its corpora.

use super::{Board, features};
use crate::corpus::subject::{KattisFiles, Source, Subject};

impl Subject for Board {
    type Feature = features::Feature;

    const TITLE: &'static str = "Block Game";
    const EXAMPLES: &'static str = include_str!("examples.jsonl");
    const DEFAULT_MANIFEST: &'static str = include_str!("../../generated/block/manifest.json");
    const SOURCES: &'static [Source] = &[
        Source::new("mix", &[4, 5, 6], 1200),
        Source::new("held", &[50], 12_000),
        Source::new("near-miss", &[50], 3000),
        Source::new("edges", &[8, 16, 32, 33, 49, 50], 1000),
        Source::new("cycle", &[50], 500),
        Source::new("chain", &[50], 3000),
        Source::new("boulders", &[50], 100),
        Source::new("dense", &[50], 50),
        Source::new("uniform", &[4, 50], 1).with(Some(0), None),
        Source::new("dense", &[4], 1).with(Some(4), None),
        Source::new("removable", &[4], 1).with(Some(3), None),
        Source::new("dense", &[50], 4).with(Some(200), Some(0)),
        Source::new("removable", &[30, 50], 4).with(Some(200), None),
    ];
    const FILLERS: &'static [&'static str] = &["dense", "boulders", "chain"];
    const SMALLEST_STRIDE: usize = 1;
    const KATTIS: KattisFiles = KattisFiles {
        statement: include_str!("kattis/problem.en.tex"),
        validator: include_str!("kattis/validate.cpp"),
        solution: include_str!("kattis/solution.cpp"),
    };

    fn all_features() -> Vec<Self::Feature> {
        features::all()
    }

    fn features(&self) -> Vec<Self::Feature> {
        features::of(self)
    }
}
