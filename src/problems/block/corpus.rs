//! What Block Game supplies for its corpora.
//!
//! Each source has enough cases to reach its rarest features, and no more, since a build makes them
//! all.

use super::{Board, features};
use crate::corpus::{CorpusProblem, Edition, KattisFiles, Source};

impl CorpusProblem for Board {
    type Feature = features::Feature;

    const EDITION: Edition = Edition {
        faults: &[
            "one-scan",
            "two-scans",
            "id-order",
            "three-rounds",
            "counts-rounds",
            "stops-at-blocked",
            "cycle-goes",
            "forgets-fixed",
            "dead-columns",
            "never-erases",
            "keeps-upright",
            "keeps-top",
            "keeps-black",
            "ignores-above",
            "looks-one-up",
            "ignores-holes",
            "first-hole-only",
            "either-hole",
            "looks-below",
            "misses-top-row",
            "misses-last-row",
            "misses-last-column",
            "misses-first-column",
            "misses-t",
            "flat-only",
            "any-shape",
            "merges-touching",
            "misses-id-200",
            "stops-at-id-gap",
            "signed-ids",
            "32-bit-rows",
            "past-right-edge",
            "short-array",
            "empty-board",
            "loops-on-blocked",
        ],
        sources: &[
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
        ],
        fillers: &["dense", "boulders", "chain"],
    };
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
