//! What is data in a game's text: a record, a grid in brackets, or one row.
//!
//! What fails to be data is an error once it is as large as a small grid, or is a record or a grid of JSON
//! that the input's end has cut off. Otherwise it may be code or a date, and is only a [doubt](Cells::doubt).

use super::{FEWEST_CELLS, Rows, WrittenGrids};
use crate::messages::message;
use crate::problem::read::error::{Found, Place, ReadError};
use crate::problem::read::form::Form;
use crate::problem::read::literal::{Literal, is_opener};
use crate::problem::read::record::Object;
use crate::problem::read::scanner::{self, Prose, Scanner};
use crate::problem::read::text::{Text, is_in_word, words_in};
use std::io::Read;

/// So many numbers in a run are a row even with words around them.
const SHORTEST_ROW_IN_PROSE: usize = 3;

/// How many brackets open before the first number.
const ROW_DEPTH: usize = 1;
const GRID_DEPTH: usize = 2;

pub type Item = scanner::Item<Data>;

pub enum Data {
    Record(WrittenGrids),
    Grid(Rows),
    /// Several rows with no bracket around them. The scanner gives them one by one.
    Rows(Rows),
    Row {
        cells: Vec<i64>,
        is_among_words: bool,
    },
    End,
}

/// What the scanner keeps in mind for a game.
#[derive(Default)]
pub struct Cells {
    /// The length and the line of the last row without spaces.
    last_joined: Option<(usize, usize)>,
    /// The numbers in the present run of comment lines.
    commented_cells: usize,
    /// The lines on which a comment seems to hold a grid.
    pub commented_grids: Vec<usize>,
    /// The first thing that was nearly data, and the first prose. Either explains an input without a case.
    pub doubt: Option<ReadError>,
    pub first_prose: Option<ReadError>,
    /// The latest word that has stood where a cell might, with its line. It explains a grid with a row too few.
    pub spoilt_cell: Option<(usize, ReadError)>,
    last_word: Option<(Place, String)>,
}

impl<R: Read> Scanner<R, Cells> {
    pub fn next(&mut self) -> Result<Item, ReadError> {
        self.item(Self::step)
    }

    /// Takes data, or else a little prose.
    fn step(&mut self, place: Place) -> Result<Option<Data>, ReadError> {
        let Some(next) = self.text.peek() else { return self.end(Data::End) };
        if self.is_at_cell() {
            return self.numbers(place);
        } else if is_opener(next) {
            let start = self.text.cursor;
            if let Some(data) = self.literal()? {
                return Ok(Some(data));
            }
            self.text.cursor = start;
        } else if self.text.is_at_comment() {
            self.count_commented_cells(place);
        } else if self.own.first_prose.is_none() && !next.is_whitespace() && !"]})".contains(next) {
            let found = self.text.look_ahead(Text::found);
            self.own.first_prose = Some(place.unexpected(message!("wanted-case"), found));
        }
        self.take_prose()?;
        if is_in_word(next)
            && let Some(Prose::Word(word)) = self.prose.last()
        {
            self.own.last_word = Some((place, word.clone()));
            self.own.commented_cells = 0;
        }
        Ok(None)
    }

    fn literal(&mut self) -> Result<Option<Data>, ReadError> {
        let is_brace = self.text.peek() == Some('{');
        let is_json = self.text.peek() == Some('[') && self.text.peek_second() == Some('[');
        let may_be_cut_off =
            self.text.peek() == Some('[') || is_brace && self.text.peek_second() == Some('"');
        let grid = |literal: &mut Literal<R>, key: &str| {
            let is_grid =
                self.form.names().any(|it| it == key) && literal.text.peek().is_some_and(is_opener);
            is_grid.then(|| literal.grid())
        };
        let mut literal = Literal::new(&mut self.text);
        let failure = match literal.depth_of_first_number()? {
            ROW_DEPTH => {
                let cells = literal.row().ok().filter(|cells| cells.len() > 1);
                return Ok(cells.map(|cells| self.row(cells)));
            }
            GRID_DEPTH => match literal.grid() {
                // As in `rows.push({0, 1, 0})` or `f(g(0))`.
                Ok(mut rows) if rows.len() == 1 && !is_json => {
                    return Ok(rows.pop().filter(|row| row.len() > 1).map(|row| self.row(row)));
                }
                Ok(rows) => return Ok(Some(Data::Grid(rows))),
                Err(failure) => failure,
            },
            0 if is_brace => match Object::read(&mut literal, grid) {
                Ok(record) if record.is_meant(&self.form) => {
                    return Ok(Some(Data::Record(written(record, &self.form)?)));
                }
                Ok(record) if record.keys().next().is_none() => return Ok(None),
                Ok(record) => {
                    self.own.doubt = self.own.doubt.take().or(written(record, &self.form).err());
                    return Ok(None);
                }
                Err(failure) => failure,
            },
            _ => return Ok(None),
        };
        let Literal { cells, is_too_deep, may_be_code, .. } = literal;
        let is_cut_off = may_be_cut_off && self.text.peek().is_none();
        // An object in source code may hold any expression, and a block is no object at all.
        if may_be_code && !is_cut_off {
            return Ok(None);
        } else if cells >= FEWEST_CELLS || is_too_deep || is_cut_off {
            return Err(failure);
        }
        self.own.doubt.get_or_insert(failure);
        Ok(None)
    }

    /// A run of numbers, with spaces, commas, bars or quotes between them.
    fn numbers(&mut self, place: Place) -> Result<Option<Data>, ReadError> {
        if let Some(row) = self.joined_row() {
            return Ok(Some(row));
        }
        let first = match self.cell() {
            Ok(first) => first,
            // Such as `3번` or `0.05ms`.
            Err(word) => {
                self.line_has_words = true;
                self.own.last_word = Some((place, word.clone()));
                self.prose.push(Prose::Word(word));
                return Ok(None);
            }
        };
        let after_first = self.text.cursor;
        // `2.` is a cell for numpy, but alone it numbers a paragraph.
        let is_ordinal = self.text.previous() == Some('.');
        let mut cells = vec![first];
        let mut gap = None;
        loop {
            let end = self.text.cursor;
            let commas = self.text.take_while(is_separator).matches([',', ';']).count();
            let place = self.text.cursor.place;
            let Some(Ok(cell)) = self.is_at_cell().then(|| self.cell()) else {
                self.text.cursor = end;
                break;
            };
            if commas > 1 {
                gap.get_or_insert(place.error(message!("read-extra-comma")));
            }
            cells.push(cell);
        }
        if cells.len() > 1 && !self.line_has_words {
            self.doubt_what_follows();
        } else if cells.len() > 1
            && let Some((place, word)) = self.own.last_word.take()
        {
            let error = place.unexpected(message!("wanted-number"), Found::Text(word));
            self.own.spoilt_cell = Some((place.line, error));
        }
        if cells.len() >= SHORTEST_ROW_IN_PROSE || cells.len() > 1 && !self.is_among_words() {
            return gap.map_or(Ok(Some(self.row(cells))), Err);
        }
        self.text.cursor = after_first;
        self.prose.push(if is_ordinal {
            Prose::Word(format!("{first}."))
        } else {
            Prose::Number(first)
        });
        Ok(None)
    }

    /// People draw an empty cell as a dot between spaces.
    fn is_at_cell(&mut self) -> bool {
        let is_dot = self.text.peek() == Some('.')
            && self.text.previous().is_none_or(char::is_whitespace)
            && self.text.peek_second().is_none_or(char::is_whitespace);
        is_dot || self.text.is_at_number()
    }

    fn cell(&mut self) -> Result<i64, String> {
        self.text.take_if(|next| next == '.').map_or_else(|| self.text.number(), |_| Ok(0))
    }

    /// Lines of nothing but digits are rows without spaces, if two in turn are equally long.
    fn joined_row(&mut self) -> Option<Data> {
        let start = self.text.cursor;
        let digits = self.digits_to_line_end();
        let end = self.text.cursor;
        let length = digits.len();
        let line = start.place.line;
        let is_second =
            self.own.last_joined.is_some_and(|(last, above)| last == length && line <= above + 2);
        let mut is_row = length >= SHORTEST_ROW_IN_PROSE && !self.line_has_words;
        if is_row && !is_second && !digits.starts_with('0') {
            self.text.take_while(char::is_whitespace);
            is_row = self.digits_to_line_end().len() == length;
        }
        self.text.cursor = if is_row { end } else { start };
        self.own.last_joined = is_row.then_some((length, line));
        is_row.then(|| self.row(digits.bytes().map(|digit| (digit - b'0').into()).collect()))
    }

    /// Empty if anything else comes before the end of the line.
    fn digits_to_line_end(&mut self) -> String {
        let digits = self.text.take_while(|next| next.is_ascii_digit());
        self.text.take_while(is_separator);
        if matches!(self.text.peek(), None | Some('\n')) { digits } else { String::new() }
    }

    /// A line that starts as a row may go on with a cell that is spoilt.
    fn doubt_what_follows(&mut self) {
        let end = self.text.cursor;
        self.text.take_while(is_separator);
        let place = self.text.cursor.place;
        if self.text.peek().is_some_and(|next| next == '#' || is_in_word(next)) {
            let error = place.unexpected(message!("wanted-number"), self.text.found());
            self.own.doubt.get_or_insert(error.clone());
            self.own.spoilt_cell = Some((place.line, error));
        }
        self.text.cursor = end;
    }

    fn row(&mut self, cells: Vec<i64>) -> Data {
        Data::Row { cells, is_among_words: self.is_among_words() }
    }

    /// Whether a word stands earlier on this line, or comes next.
    fn is_among_words(&mut self) -> bool {
        self.line_has_words
            || self.text.look_ahead(|text| {
                text.take_while(is_separator);
                text.peek().is_some_and(is_in_word)
            })
    }

    fn count_commented_cells(&mut self, place: Place) {
        let line = self.text.look_ahead(Text::rest_of_line);
        let numbers = words_in(&line).filter(|it| it.parse::<u8>().is_ok()).count();
        let before = self.own.commented_cells;
        self.own.commented_cells =
            if numbers < SHORTEST_ROW_IN_PROSE { 0 } else { before + numbers };
        if before < FEWEST_CELLS && self.own.commented_cells >= FEWEST_CELLS {
            self.own.commented_grids.push(place.line);
        }
    }
}

fn written(mut record: Object<Rows>, form: &Form) -> Result<WrittenGrids, ReadError> {
    let grids = record.arguments(form)?;
    let stated_sizes = Vec::from_iter(record.number("n")?);
    Ok(WrittenGrids { grids, stated_sizes, expected: record.number("expected")? })
}

fn is_separator(symbol: char) -> bool {
    symbol != '\n' && (symbol.is_whitespace() || ",;|│\"'".contains(symbol))
}
