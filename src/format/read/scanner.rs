//! From characters to data and prose.
//!
//! Data is a record, a grid in brackets, or one row. All else is prose, which is kept as words, numbers
//! and marks, since it may name a grid or give an answer. What fails to be data is an error once it is
//! as large as a small grid, or is a record or a grid of JSON that the input's end has cut off. Otherwise
//! it may be code or a date, and is only a [doubt](Scanner::doubt).

use super::error::{Found, Place, ReadError};
use super::literal::{Literal, is_opener};
use super::text::{Text, is_in_word, words_in};
use super::{FEWEST_CELLS, Rows, Written, panel, record};
use crate::messages::message;
use crate::model::Case;
use std::io::Read;

/// So many numbers in a run are a row even with words around them.
const SHORTEST_ROW_IN_PROSE: usize = 3;

/// How many brackets open before the first number.
const ROW_DEPTH: usize = 1;
const GRID_DEPTH: usize = 2;

#[derive(Clone, PartialEq)]
pub enum Prose {
    Word(String),
    /// A word of a comment.
    Remark(String),
    Number(i64),
    Mark(char),
    LineEnd,
}

pub enum Data {
    Record(Written),
    Grid(Rows),
    /// Several rows with no bracket around them. The scanner gives them one by one.
    Rows(Rows),
    Row {
        cells: Vec<i64>,
        is_among_words: bool,
    },
    End,
}

/// Data, and the prose before it.
pub struct Item {
    pub before: Vec<Prose>,
    pub place: Place,
    pub data: Data,
}

pub struct Scanner<R> {
    pub text: Text<R>,
    prose: Vec<Prose>,
    line_has_words: bool,
    is_in_panel: bool,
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

impl<R: Read> Scanner<R> {
    pub fn new(text: Text<R>) -> Self {
        Self {
            text,
            prose: vec![Prose::LineEnd],
            line_has_words: false,
            is_in_panel: false,
            last_joined: None,
            commented_cells: 0,
            commented_grids: Vec::new(),
            doubt: None,
            first_prose: None,
            spoilt_cell: None,
            last_word: None,
        }
    }

    pub fn next<C: Case>(&mut self) -> Result<Item, ReadError> {
        loop {
            self.text.forget();
            let place = self.text.cursor.place;
            // An input that has failed seems to end too early, so its failure is the true cause.
            let step = self.step::<C>(place).map_err(|it| self.text.failure.take().unwrap_or(it));
            if let Some(data) = step? {
                return Ok(Item { before: std::mem::take(&mut self.prose), place, data });
            }
        }
    }

    /// Takes data, or else a little prose.
    fn step<C: Case>(&mut self, place: Place) -> Result<Option<Data>, ReadError> {
        let Some(next) = self.text.peek() else {
            self.prose.push(Prose::LineEnd);
            return self.text.failure.take().map_or(Ok(Some(Data::End)), Err);
        };
        if self.is_at_cell() {
            return self.numbers(place);
        } else if is_opener(next) {
            let start = self.text.cursor;
            if let Some(data) = self.literal::<C>(place)? {
                return Ok(Some(data));
            }
            self.text.cursor = start;
        } else if self.text.is_at_comment() {
            self.comment(place);
            return Ok(None);
        } else if self.first_prose.is_none() && !next.is_whitespace() && !"]})".contains(next) {
            let found = self.text.look_ahead(Text::found);
            self.first_prose = Some(place.unexpected(message!("wanted-case"), found));
        }
        if is_in_word(next) {
            self.word(place);
            return Ok(None);
        }
        self.text.take();
        match next {
            // The judge's labels would be lost, and with them the line between its input and its output.
            char::REPLACEMENT_CHARACTER => return Err(place.error(message!("read-not-utf8"))),
            '\n' => {
                self.line_has_words = false;
                self.prose.push(Prose::LineEnd);
            }
            // The language after a fence of Markdown is no label.
            '`' if place.column >= 3
                && self.prose.ends_with(&[Prose::Mark('`'), Prose::Mark('`')]) =>
            {
                self.text.take_while(|next| next.is_ascii_lowercase() || next == '+');
            }
            _ if next.is_whitespace() && next != '\t' => {}
            _ => self.prose.push(Prose::Mark(next)),
        }
        Ok(None)
    }

    fn literal<C: Case>(&mut self, place: Place) -> Result<Option<Data>, ReadError> {
        let is_brace = self.text.peek() == Some('{');
        let is_json = self.text.peek() == Some('[') && self.text.peek_second() == Some('[');
        let may_be_cut_off =
            self.text.peek() == Some('[') || is_brace && self.text.peek_second() == Some('"');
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
            0 if is_brace => match literal.object(C::GRID_NAMES) {
                Ok(fields) if record::is_record::<C>(&fields) => {
                    return Ok(Some(Data::Record(record::read::<C>(place, fields)?)));
                }
                Ok(fields) if fields.is_empty() => return Ok(None),
                Ok(fields) => {
                    self.doubt = self.doubt.take().or(record::read::<C>(place, fields).err());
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
        self.doubt.get_or_insert(failure);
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
                self.last_word = Some((place, word.clone()));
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
            && let Some((place, word)) = self.last_word.take()
        {
            let error = place.unexpected(message!("wanted-number"), Found::Text(word));
            self.spoilt_cell = Some((place.line, error));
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
            self.last_joined.is_some_and(|(last, above)| last == length && line <= above + 2);
        let mut is_row = length >= SHORTEST_ROW_IN_PROSE && !self.line_has_words;
        if is_row && !is_second && !digits.starts_with('0') {
            self.text.take_while(char::is_whitespace);
            is_row = self.digits_to_line_end().len() == length;
        }
        self.text.cursor = if is_row { end } else { start };
        self.last_joined = is_row.then_some((length, line));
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
            self.doubt.get_or_insert(error.clone());
            self.spoilt_cell = Some((place.line, error));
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

    fn word(&mut self, place: Place) {
        let word = self.text.word();
        self.last_word = Some((place, word.clone()));
        let starts_line = !std::mem::replace(&mut self.line_has_words, true);
        self.commented_cells = 0;
        self.is_in_panel |= word == panel::INPUT_LABEL;
        if self.is_in_panel && starts_line {
            panel::skip_output(&mut self.text, &word);
        }
        self.prose.push(Prose::Word(word));
    }

    fn comment(&mut self, place: Place) {
        let line = self.text.rest_of_line();
        let (numbers, words): (Vec<&str>, Vec<&str>) =
            words_in(&line).partition(|it| it.parse::<u8>().is_ok());
        let before = self.commented_cells;
        self.commented_cells =
            if numbers.len() < SHORTEST_ROW_IN_PROSE { 0 } else { before + numbers.len() };
        if before < FEWEST_CELLS && self.commented_cells >= FEWEST_CELLS {
            self.commented_grids.push(place.line);
        }
        self.prose.extend(words.into_iter().map(|word| Prose::Remark(word.into())));
    }
}

fn is_separator(symbol: char) -> bool {
    symbol != '\n' && (symbol.is_whitespace() || ",;|│\"'".contains(symbol))
}
