//! What Puzzle Piece Filling supplies for its corpora.

use super::{Puzzle, features};
use crate::corpus::subject::{KattisFiles, Source, Subject};

impl Subject for Puzzle {
    type Feature = features::Feature;

    const TITLE: &'static str = "Puzzle Piece Filling";
    const EXAMPLES: &'static str = include_str!("examples.jsonl");
    const DEFAULT_MANIFEST: &'static str = include_str!("../../generated/puzzle/manifest.json");
    const SOURCES: &'static [Source] = &[
        Source::new("mix", &[3, 4, 5], 1000),
        Source::new("sweep", &[34], 600),
        Source::new("disjoint", &[24, 44], 500),
        Source::new("intruder", &[30], 600),
        Source::new("edges", &[12, 32, 33, 49, 50], 300),
        Source::new("duplicates", &[34], 1500),
        Source::new("edges", &[6], 3000),
        Source::new("dense", &[50], 1500),
        Source::new("matching", &[50], 1).with(None, Some(1500)),
    ];
    const FILLERS: &'static [&'static str] = &["uniform", "intruder", "dense"];
    const SMALLEST_STRIDE: usize = 151;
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
