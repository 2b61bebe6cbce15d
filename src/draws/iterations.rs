//! Taking turns out of a generator's loops.
//!
//! A count such as `n` governs the sites that then draw `n` times, or `n - 1`, or a multiple of `n`. To take
//! one element out of a case, the count must drop by one just as that element's draws go.

use super::Draw;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Where several sites are governed, each is also tried alone, up to so many.
const MOST_SITES: usize = 4;

/// How a site's draws fall to the turns, if it draws several times in each.
#[derive(Clone, Copy)]
enum Layout {
    Rows,
    Columns,
    /// Both, as in a square grid.
    Square,
}

/// The loops that one count governs.
pub struct Loops<'a> {
    draws: &'a [Draw],
    count_at: usize,
    /// The draws up to the next count from the same site.
    scope: Range<usize>,
    pub turns: usize,
    /// How often each site draws in the scope.
    counts: BTreeMap<usize, usize>,
}

impl<'a> Loops<'a> {
    pub fn after(draws: &'a [Draw], count_at: usize) -> Self {
        let count = draws[count_at];
        let length =
            draws[count_at + 1..].iter().take_while(|draw| draw.site != count.site).count();
        let scope = count_at + 1..count_at + 1 + length;
        let mut counts = BTreeMap::new();
        for draw in &draws[scope.clone()] {
            *counts.entry(draw.site).or_insert(0) += 1;
        }
        Self { draws, count_at, scope, turns: count.value.try_into().unwrap_or(0), counts }
    }

    /// The draws without these turns, for each guess at what the count governs.
    pub fn without(&self, turns: Range<usize>) -> Vec<Vec<Draw>> {
        let is_governed =
            |count: usize| count.is_multiple_of(self.turns) || count + 1 == self.turns;
        let governed: Vec<usize> =
            self.counts.keys().copied().filter(|site| is_governed(self.counts[site])).collect();
        let is_grid = governed.iter().any(|site| self.counts[site] > self.turns);
        let layouts: &[Layout] = if is_grid {
            &[Layout::Rows, Layout::Columns, Layout::Square]
        } else {
            &[Layout::Rows]
        };

        let mut guesses = vec![governed.clone()];
        guesses.push(
            governed.iter().copied().filter(|site| self.counts[site] == self.turns).collect(),
        );
        guesses.extend(governed.iter().take(MOST_SITES).map(|&site| vec![site]));
        guesses.push(Vec::new());
        let mut candidates = Vec::new();
        for (sites, &layout) in
            guesses.iter().flat_map(|sites| layouts.iter().map(move |it| (sites, it)))
        {
            for renumbers in [false, true] {
                let candidate = self.candidate(sites, layout, &turns, renumbers);
                if !candidates.contains(&candidate) {
                    candidates.push(candidate);
                }
            }
        }
        candidates
    }

    /// With `renumbers`, values that may name a later turn, such as the nodes of an edge, move down with it.
    fn candidate(
        &self,
        governed: &[usize],
        layout: Layout,
        gone: &Range<usize>,
        renumbers: bool,
    ) -> Vec<Draw> {
        let scope = &self.draws[self.scope.clone()];
        let inner = self.inner_sites(governed);
        let too_high: BTreeSet<usize> =
            scope.iter().filter(|it| it.value > self.turns as i128).map(|it| it.site).collect();
        let mut kept = self.draws[..self.scope.start].to_vec();
        kept[self.count_at].rank = kept[self.count_at].rank.saturating_sub(gone.len() as u128);
        kept[self.count_at].value -= gone.len() as i128;

        let mut seen = BTreeMap::new();
        let mut is_turn_gone = false;
        for mut draw in scope.iter().copied() {
            if governed.contains(&draw.site) {
                let number = *seen.entry(draw.site).and_modify(|it| *it += 1).or_insert(0);
                let is_row_gone =
                    gone.contains(&(number / self.counts[&draw.site].div_ceil(self.turns)));
                let is_column_gone = gone.contains(&(number % self.turns));
                is_turn_gone = match layout {
                    Layout::Rows => is_row_gone,
                    Layout::Columns => is_column_gone,
                    Layout::Square => is_row_gone || is_column_gone,
                };
            } else if !inner.contains(&draw.site) {
                is_turn_gone = false;
            }
            if renumbers && !too_high.contains(&draw.site) && draw.rank >= gone.end as u128 {
                draw.rank -= gone.len() as u128;
            }
            if !is_turn_gone {
                kept.push(draw);
            }
        }
        kept.extend(&self.draws[self.scope.end..]);
        kept
    }

    /// The sites that draw between two draws of a governed one, and so belong to its turns.
    fn inner_sites(&self, governed: &[usize]) -> BTreeSet<usize> {
        let scope = &self.draws[self.scope.clone()];
        let between = |&site: &usize| {
            let is_own = |draw: &Draw| draw.site == site;
            &scope[scope.iter().position(is_own).unwrap_or(0)
                ..scope.iter().rposition(is_own).unwrap_or(0)]
        };
        governed.iter().flat_map(between).map(|draw| draw.site).collect()
    }
}
