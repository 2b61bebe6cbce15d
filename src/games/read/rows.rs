//! Gathering loose rows into grids, and passing over the lists that are no grids.

use super::cells::{Cells, Data, Item};
use super::{FEWEST_CELLS, Rows};
use crate::games::model::Case;
use crate::problem::read::error::{Place, ReadError};
use crate::problem::read::names::{self, words};
use crate::problem::read::scanner::{Prose, Scanner};
use std::io::Read;

/// A scanner's items, with no [`Data::Row`] among them.
pub struct Grids<R> {
    pub scanner: Scanner<R, Cells>,
    /// The next one is last.
    ahead: Vec<Result<Item, ReadError>>,
    /// How many grids have been cut from the present run of rows.
    cut: usize,
}

/// Rows that follow one another.
struct Run {
    rows: Rows,
    /// The grid whose name is bound to the first row.
    name: Option<usize>,
    /// Whether the last row has words on its line.
    is_among_words: bool,
    /// The fewest line ends between two of its rows. A text may be double spaced.
    spacing: Option<usize>,
}

impl<R: Read> Grids<R> {
    pub fn new(scanner: Scanner<R, Cells>) -> Self {
        Self { scanner, ahead: Vec::new(), cut: 0 }
    }

    pub fn next<C: Case>(&mut self) -> Result<Item, ReadError> {
        let mut before = Vec::new();
        loop {
            let mut item = self.ahead.pop().unwrap_or_else(|| self.scanner.next())?;
            let own_prose = before.len()..;
            before.append(&mut item.before);
            let data = match item.data {
                Data::Row { cells, is_among_words } => {
                    let run = Run {
                        rows: vec![cells],
                        name: names::bound(&self.scanner.form, &before[own_prose]),
                        is_among_words,
                        spacing: None,
                    };
                    let rows = folded::<C>(without_indices(self.gather::<C>(run)?));
                    Data::Rows(self.first_of_side_by_side::<C>(rows, item.place))
                }
                whole => whole,
            };
            match data {
                // It stays as a word, so that its label is not taken for that of the next grid.
                Data::Grid(rows) | Data::Rows(rows) if !is_grid::<C>(&rows, &before) => {
                    before.push(Prose::Word(String::new()));
                }
                Data::Rows(rows) if let Some(error) = self.spoilt_cell_in(&rows, item.place) => {
                    return Err(error);
                }
                data => return Ok(Item { before, place: item.place, data }),
            }
        }
    }

    /// Where rows are no square, a word in or next to them is the likely cause.
    fn spoilt_cell_in(&self, rows: &Rows, start: Place) -> Option<ReadError> {
        let (line, error) = self.scanner.own.spoilt_cell.as_ref()?;
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        let is_near = (start.line - 1..=start.line + rows.len()).contains(line);
        (is_near && !is_square).then(|| error.clone())
    }

    /// Rows that are exactly as wide as all grids of a case hold them all. The others then come next.
    fn first_of_side_by_side<C: Case>(&mut self, mut rows: Rows, place: Place) -> Rows {
        let side = rows.len();
        if C::SIZES.contains(&side)
            && rows.iter().all(|row| row.len() == side * C::GRID_NAMES.len())
        {
            for grid in (1..C::GRID_NAMES.len()).rev() {
                let right = rows.iter_mut().map(|row| row.split_off(grid * side)).collect();
                self.ahead.push(Ok(Item { before: Vec::new(), place, data: Data::Rows(right) }));
            }
        }
        rows
    }

    fn gather<C: Case>(&mut self, mut run: Run) -> Result<Rows, ReadError> {
        let cut = std::mem::take(&mut self.cut);
        loop {
            let item = match self.scanner.next() {
                Err(error) if !run.is_square() => return Err(error),
                // An error after a whole grid is that of the next one.
                item => item,
            };
            if let Ok(Item { before, data: Data::Row { cells, is_among_words }, .. }) = &item
                && let Some(spacing) = run.spacing_before(before, cells, *is_among_words)
                && run
                    .name
                    .zip(names::bound(&self.scanner.form, before))
                    .is_none_or(|(own, next)| own == next)
            {
                // The grids of one case need nothing between them.
                if run.is_square() && cut + 1 < C::GRID_NAMES.len() {
                    self.cut = cut + 1;
                } else {
                    run.rows.push(cells.clone());
                    run.is_among_words = *is_among_words;
                    run.spacing = Some(run.spacing.map_or(spacing, |least| least.min(spacing)));
                    continue;
                }
            }
            self.ahead.push(item);
            return Ok(run.rows);
        }
    }
}

impl Run {
    fn is_square(&self) -> bool {
        let width = self.rows[0].len();
        self.rows.len() >= width || self.rows.len() + 1 == width && has_row_numbers(&self.rows)
    }

    /// How many line ends come before the next row, if it belongs to this run.
    fn spacing_before(
        &self,
        between: &[Prose],
        next: &[i64],
        is_among_words: bool,
    ) -> Option<usize> {
        let lines: Vec<&[Prose]> = between.split(|it| *it == Prose::LineEnd).collect();
        let spacing = lines.len() - 1;
        let is_close = spacing <= self.spacing.unwrap_or(1);
        let whole_lines = lines.get(1..spacing).unwrap_or_default().concat();
        if whole_lines.iter().any(|it| matches!(it, Prose::Word(_) | Prose::Number(_))) {
            return None;
        }
        let is_steps = |row: &[i64], is_among_words| is_among_words && has_negative(row);
        if is_steps(&self.rows[0], self.is_among_words) || is_steps(next, is_among_words) {
            return None;
        }
        let width = self.rows[0].len();
        let starts_a_sentence = is_among_words && !self.is_among_words;
        if self.is_square() && !is_close || self.rows.len() >= width && starts_a_sentence {
            return None;
        }
        // A row of another width makes a ragged grid, unless it is part of a sentence, or a header such as
        // `4 4` or the numbers of the columns.
        let is_header = self.rows.len() == 1 && (width == 2 || counts_up(&self.rows[0]));
        let is_ragged = is_close && !is_among_words && !self.is_among_words && !is_header;
        (next.len() == width || is_ragged).then_some(spacing)
    }
}

/// C lets a whole grid be written as one list.
fn folded<C: Case>(rows: Rows) -> Rows {
    let side = rows[0].len().isqrt();
    let is_flat =
        rows.len() == 1 && side * side == rows[0].len() && side > 2 && rows[0].contains(&0);
    if is_flat && C::SIZES.contains(&side) {
        rows[0].chunks(side).map(Vec::from).collect()
    } else {
        rows
    }
}

/// Drops the numbers of the rows or of the columns, if only that leaves a square.
fn without_indices(mut rows: Rows) -> Rows {
    let width = rows[0].len();
    if rows.len() == width + 1 && counts_up(&rows[0]) {
        rows.remove(0);
    } else if rows.len() + 1 == width && has_row_numbers(&rows) {
        rows = rows.iter().map(|row| row[1..].to_vec()).collect();
    }
    rows
}

fn has_negative(row: &[i64]) -> bool {
    row.iter().any(|&cell| cell < 0)
}

fn has_row_numbers(rows: &Rows) -> bool {
    counts_up(&rows.iter().map(|row| row[0]).collect::<Vec<_>>())
}

/// Whether these are at least three numbers in turn, from 0 or from 1.
fn counts_up(numbers: &[i64]) -> bool {
    matches!(numbers, [0 | 1, _, _, ..])
        && numbers.iter().zip(numbers[0]..).all(|(&it, due)| it == due)
}

/// Code is full of short lists, of pairs and of steps such as `[0, 1, 0, -1]`. Anything else is meant as
/// a grid, and the problem's rules will say what is wrong with it.
fn is_grid<C: Case>(rows: &Rows, before: &[Prose]) -> bool {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    match rows.len() {
        height if height == width => {
            width > 2 || C::SIZES.contains(&width) || words(before).next().is_none()
        }
        1 => width >= FEWEST_CELLS && !rows[0].is_sorted_by(|a, b| a < b),
        2 => width > 2 && !rows.iter().any(|row| has_negative(row)),
        _ => width > 2,
    }
}
