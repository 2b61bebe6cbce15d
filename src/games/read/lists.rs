//! Cases that are written as one list for each name, as in `first = [A, B]` and `second = [C, D]`.

use super::cells::{Cells, Data, Item};
use super::rows::Grids;
use crate::games::model::Case;
use crate::problem::read::error::ReadError;
use crate::problem::read::names;
use crate::problem::read::scanner::{Prose, Scanner};
use std::collections::VecDeque;
use std::io::Read;

/// A longer run of grids after a name is taken as so many cases.
const LONGEST_LIST: usize = 50;

/// The items of [`Grids`], with such lists turned into one case after another.
pub struct Lists<R> {
    pub grids: Grids<R>,
    ahead: VecDeque<Result<Item, ReadError>>,
}

impl<R: Read> Lists<R> {
    pub fn new(scanner: Scanner<R, Cells>) -> Self {
        Self { grids: Grids::new(scanner), ahead: VecDeque::new() }
    }

    pub fn next<C: Case>(&mut self) -> Result<Item, ReadError> {
        if C::GRID_NAMES.len() > 1
            && let Some((names, length)) = self.lists_ahead::<C>()
        {
            self.interleave::<C>(&names, length);
        }
        self.ahead.pop_front().unwrap_or_else(|| self.grids.next::<C>())
    }

    /// Their names and their length, if one list for each name comes next.
    fn lists_ahead<C: Case>(&mut self) -> Option<(Vec<usize>, usize)> {
        let mut names = vec![self.name_at::<C>(0)?];
        let length =
            (1..=LONGEST_LIST).find(|&at| !self.is_bare_at::<C>(at)).filter(|&it| it > 1)?;
        for list in 1..C::GRID_NAMES.len() {
            let start = list * length;
            names.push(self.name_at::<C>(start).filter(|name| !names.contains(name))?);
            let end = (start + 1..=start + length).find(|&at| !self.is_bare_at::<C>(at));
            if end != Some(start + length) {
                return None;
            }
        }
        Some((names, length))
    }

    fn interleave<C: Case>(&mut self, names: &[usize], length: usize) {
        let mut items: Vec<_> =
            self.ahead.drain(..names.len() * length).flatten().zip(0..).collect();
        items.sort_by_key(|&(_, at)| at % length);
        for (item, at) in items.into_iter().rev() {
            let name = Prose::Word(C::GRID_NAMES[names[at / length]].into());
            self.ahead.push_front(Ok(Item { before: vec![name, Prose::Mark('=')], ..item }));
        }
    }

    fn name_at<C: Case>(&mut self, at: usize) -> Option<usize> {
        self.before_grid_at::<C>(at)?;
        names::bound(&self.grids.scanner.form, &self.ahead[at].as_ref().ok()?.before)
    }

    fn is_bare_at<C: Case>(&mut self, at: usize) -> bool {
        self.before_grid_at::<C>(at).is_some_and(|before| names::words(before).next().is_none())
    }

    /// Every item before that position must be a grid.
    fn before_grid_at<C: Case>(&mut self, at: usize) -> Option<&[Prose]> {
        if self.ahead.len() == at {
            self.ahead.push_back(self.grids.next::<C>());
        }
        match &self.ahead[at] {
            Ok(Item { before, data: Data::Grid(_) | Data::Rows(_), .. }) => Some(before),
            _ => None,
        }
    }
}
