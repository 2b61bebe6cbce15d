//! What Block Game supplies for its corpora.
//!
//! Each source has enough cases to reach its rarest features, and no more, since a build makes them
//! all.

use super::survey::Survey;
use super::{Board, features};
use crate::corpus::export::KattisFiles;
use crate::games::corpus::{Goals, HasCorpus, Source};

impl HasCorpus for Board {
    type Feature = features::Feature;

    const GOALS: Goals = Goals {
        sources: &[
            Source::new("mix", &[4, 5, 6], 1200),
            Source::new("held", &[50], 4000),
            Source::new("held", &[50], 3000).with(Some(29), Some(1)),
            Source::new("held", &[50], 3000).with(Some(30), Some(2)),
            Source::new("held", &[50], 3000).with(Some(31), Some(3)),
            Source::new("held", &[50], 3000).with(Some(32), Some(4)),
            Source::new("cycle", &[50], 300).with(Some(45), Some(5)),
            Source::new("dense", &[50], 30).with(Some(200), Some(6)),
            Source::new("edges", &[8, 16, 32, 33, 49, 50], 500).with(None, Some(1)),
            Source::new("edges", &[32, 33, 49, 50], 300).with(Some(22), Some(2)),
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
        arranged: &[Source::new("groups", &[50], 8000), Source::new("groups", &[5, 6], 500)],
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

    /// For each two or three pieces that block only each other: which are fixed and which blocks which,
    /// once in reading order and once in the order of their ids.
    fn arrangements(&self) -> Vec<Vec<u8>> {
        let pieces = Survey::of(self).pieces;
        let is_blocked = |at: usize, by: usize| pieces[at].obstacles.contains(&by);
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for at in 0..pieces.len() {
            let is_linked = |&other: &usize| is_blocked(at, other) || is_blocked(other, at);
            let joined = groups.extract_if(.., |group| group.iter().any(is_linked)).flatten();
            let mut group: Vec<usize> = joined.chain([at]).collect();
            group.sort_unstable();
            groups.push(group);
        }
        groups.retain(|group| (2..=3).contains(&group.len()));
        // Where at most one piece could go, no solver has an order to get wrong.
        groups.retain(|group| group.iter().filter(|&&at| pieces[at].is_removable()).count() > 1);
        let key = |group: &[usize], is_by_id: bool| {
            let describe = |&at: &usize| {
                let bits =
                    group.iter().fold(0, |bits, &by| 2 * bits + u8::from(is_blocked(at, by)));
                [pieces[at].is_removable().into(), bits]
            };
            group.iter().flat_map(describe).chain([is_by_id.into()]).collect()
        };
        let mut keys = Vec::new();
        for mut group in groups {
            keys.push(key(&group, false));
            group.sort_by_key(|&at| pieces[at].id);
            keys.push(key(&group, true));
        }
        keys
    }

    fn features(&self) -> Vec<Self::Feature> {
        features::of(self)
    }
}
