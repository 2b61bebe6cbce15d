//! Which positions of a plan a search runs.

use super::Stage;
use super::source::{CaseSource, Input};
use std::ops::Range;

#[derive(Clone)]
pub enum Selection {
    /// The plan's default part, whose length takes time to learn.
    Default,
    Exactly(Range<u64>),
    /// So many, from all over the default part or else beyond it.
    Count(u64),
}

impl Selection {
    pub fn positions<C: Input, S: CaseSource<C>>(
        &self,
        source: &S,
    ) -> impl Iterator<Item = u64> + Clone + use<C, S> {
        let (listed, range) = match *self {
            Self::Default => (Vec::new(), 0..source.default_length()),
            Self::Exactly(ref range) => (Vec::new(), range.clone()),
            Self::Count(count) if count >= source.default_length() => (Vec::new(), 0..count),
            Self::Count(count) => {
                let stages = (0..source.default_length()).map(|position| source.stage(position));
                (thinned(&Vec::from_iter(stages), count as usize), 0..0)
            }
        };
        listed.into_iter().chain(range)
    }

    /// Where to make up for repeats, and how many different cases to run in all. A small problem may lack so many.
    pub fn reserve<C: Input>(&self, source: &impl CaseSource<C>) -> Option<(Range<u64>, u64)> {
        let Self::Count(count) = *self else { return None };
        let start = count.max(source.default_length());
        Some((start..start.saturating_add(count), count))
    }
}

/// The user's cases and the examples are kept whole. Every other stage keeps one case, and its share of the rest.
fn thinned(stages: &[Stage], count: usize) -> Vec<u64> {
    let kept = stages.iter().take_while(|it| matches!(it, Stage::Own | Stage::Examples)).count();
    let mut positions = Vec::from_iter(0..kept);
    let mut stages_left = stages[kept..].chunk_by(PartialEq::eq).count();
    let mut start = kept;
    for stage in stages[kept..].chunk_by(PartialEq::eq) {
        let spare = count.saturating_sub(positions.len() + stages_left);
        let share = 1 + spare * (stage.len() - 1) / (stages.len() - start - stages_left).max(1);
        positions.extend((0..share).map(|at| start + (2 * at + 1) * stage.len() / (2 * share)));
        start += stage.len();
        stages_left -= 1;
    }
    positions.into_iter().take(count).map(|position| position as u64).collect()
}

#[cfg(test)]
#[test]
fn a_count_thins_every_stage_and_drops_none() {
    use Stage::{Examples, Fresh, Large, Sizes, Smallest};
    let lengths = [(Examples, 2), (Smallest, 150), (Fresh, 70), (Sizes, 1), (Large, 9)];
    let stages: Vec<Stage> =
        lengths.iter().flat_map(|&(stage, length)| vec![stage; length]).collect();
    for count in 1..stages.len() {
        let positions = thinned(&stages, count);
        assert!(positions.len() == count && positions.is_sorted_by(|a, b| a < b), "{count}");
        let mut reached: Vec<Stage> = positions.iter().map(|&at| stages[at as usize]).collect();
        reached.dedup();
        assert_eq!(reached.len(), count.saturating_sub(1).clamp(1, 5), "{count}");
    }
}
