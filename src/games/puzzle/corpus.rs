//! What Puzzle Piece Filling supplies for its corpora.
//!
//! Each source has enough cases to reach its rarest features, and no more, since a build makes them
//! all.

use super::case::Side;
use super::shape::Class;
use super::{Puzzle, features};
use crate::corpus::export::KattisFiles;
use crate::games::corpus::{Goals, HasCorpus, Source};

impl HasCorpus for Puzzle {
    type Feature = features::Feature;

    const GOALS: Goals = Goals {
        sources: &[
            Source::new("mix", &[3, 4, 5], 1000),
            Source::new("sweep", &[34], 600),
            Source::new("disjoint", &[24, 44], 500),
            Source::new("uniform", &[50], 400).with(Some(70), Some(1)),
            Source::new("uniform", &[50], 400).with(Some(70), Some(2)),
            Source::new("intruder", &[30], 600),
            Source::new("edges", &[12, 32, 33, 49, 50], 300),
            Source::new("duplicates", &[34], 1500),
            Source::new("edges", &[6], 3000),
            Source::new("dense", &[50], 1500),
            Source::new("matching", &[50], 1).with(None, Some(1500)),
        ],
        arranged: &[
            Source::new("duplicates", &[6, 9, 14], 1000),
            Source::new("lookalike", &[9, 14], 500),
        ],
        fillers: &["uniform", "intruder", "dense"],
    };
    const KATTIS: KattisFiles = KattisFiles {
        statement: include_str!("kattis/problem.en.tex"),
        validator: include_str!("kattis/validate.cpp"),
        solution: include_str!("kattis/solution.cpp"),
    };

    fn all_features() -> Vec<Self::Feature> {
        features::all()
    }

    /// A key for each two neighbouring classes that have at most three holes and three pieces between them:
    /// the order in which a scan meets those, and whether the shapes are of one size.
    fn arrangements(&self) -> Vec<Vec<u8>> {
        let sides = Side::BOTH
            .map(|side| self.regions(side).iter().map(|it| it.shape.class()).collect::<Vec<_>>());
        let classes: Vec<Class> =
            Class::all().filter(|it| sides.iter().all(|side| side.contains(it))).collect();
        let key = |pair: &[Class]| {
            let [holes, pieces] = sides.each_ref().map(|side| {
                let places = side.iter().filter_map(|class| pair.iter().position(|it| it == class));
                places.map(|place| place as u8).collect::<Vec<u8>>()
            });
            let head = vec![holes.len() as u8, (pair[0].size() == pair[1].size()).into()];
            (holes.len().max(pieces.len()) <= 3).then(|| [head, holes, pieces].concat())
        };
        classes.windows(2).filter_map(key).collect()
    }

    fn features(&self) -> Vec<Self::Feature> {
        features::of(self)
    }
}
