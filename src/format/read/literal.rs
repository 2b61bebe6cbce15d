//! Rows, grids and records in brackets, as JSON and the judge's languages write them.
//!
//! ```text
//! row    = [ type ] "[" { number } "]"
//! grid   = [ type ] "[" { row } "]"
//! record = "{" { key ":" value } "}"
//! ```
//!
//! Braces and parentheses serve as brackets, commas are optional, and a type is anything like
//! `new int[]` or `intArrayOf`. This parser is strict: the scanner decides what a failure means.

use super::error::{Found, Place, ReadError};
use super::text::{Text, is_in_word};
use crate::messages::escape::quote;
use crate::messages::{Message, message};
use std::io::Read;

/// The most brackets that may be open at once. A real input has four.
const MAX_DEPTH: usize = 32;

pub struct Literal<'a, R> {
    pub text: &'a mut Text<R>,
    /// How many cells have been read.
    pub cells: usize,
    pub is_too_deep: bool,
    /// Whether an object has failed at something that has no place in JSON, but may have one in code.
    pub may_be_code: bool,
}

impl<'a, R: Read> Literal<'a, R> {
    pub fn new(text: &'a mut Text<R>) -> Self {
        Self { text, cells: 0, is_too_deep: false, may_be_code: false }
    }

    /// How many brackets open before a number does, or 0 if something else comes. It takes nothing.
    pub fn depth_of_first_number(&mut self) -> Result<usize, ReadError> {
        let start = self.text.cursor;
        let mut depth = 0;
        while self.text.take_if(is_opener).is_some() {
            depth += 1;
            self.check_depth(depth, start.place)?;
            self.skip_separators();
            self.skip_type();
        }
        let depth = if self.text.is_at_number() { depth } else { 0 };
        self.text.cursor = start;
        Ok(depth)
    }

    pub fn row(&mut self) -> Result<Vec<i64>, ReadError> {
        self.list(Self::cell)
    }

    pub fn grid(&mut self) -> Result<Vec<Vec<i64>>, ReadError> {
        self.list(|literal| {
            literal.skip_type();
            literal.row()
        })
    }

    /// Takes a key and its colon.
    pub fn key(&mut self) -> Result<String, ReadError> {
        let place = self.text.cursor.place;
        let found = self.text.found();
        self.skip_separators();
        match (found, self.text.take_if(|next| next == ':')) {
            (Found::Text(key) | Found::Quoted(key), Some(_)) => {
                self.skip_separators();
                Ok(key)
            }
            (found, _) => {
                self.may_be_code = true;
                Err(place.unexpected(message!("wanted-field-name"), found))
            }
        }
    }

    /// Takes any value, of which a list or an object is not kept.
    pub fn pass_over(&mut self, depth: usize) -> Result<Found, ReadError> {
        let Some(opener) = self.text.peek().filter(|&next| is_opener(next)) else {
            return Ok(self.text.found());
        };
        self.check_depth(depth + 1, self.text.cursor.place)?;
        self.list(|literal| literal.pass_over(depth + 1).map(drop))?;
        Ok(if opener == '{' { Found::Object } else { Found::List })
    }

    #[inline]
    fn cell(&mut self) -> Result<i64, ReadError> {
        let place = self.text.cursor.place;
        if !self.text.is_at_number() {
            return Err(self.instead_of(message!("wanted-number")));
        }
        self.cells += 1;
        self.text.number().map_err(|text| not_a_cell(place, text))
    }

    pub fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T, ReadError>,
    ) -> Result<Vec<T>, ReadError> {
        let start = self.text.cursor.place;
        let closer = match self.text.take_if(is_opener) {
            Some('[') => ']',
            Some('{') => '}',
            Some(_) => ')',
            None => return Err(self.instead_of(message!("wanted-row"))),
        };
        let mut items = Vec::new();
        loop {
            if self.skip_separators() > usize::from(!items.is_empty()) {
                return Err(self.text.cursor.place.error(message!("read-extra-comma")));
            }
            if self.text.take_if(|next| next == closer).is_some() {
                return Ok(items);
            }
            if matches!(self.text.peek(), None | Some(']' | '}' | ')')) {
                let wanted =
                    message!("wanted-closer", mark = closer.to_string(), place = start.message());
                return Err(self.instead_of(wanted));
            }
            items.push(item(self)?);
        }
    }

    /// Passes over spaces, comments, commas, and the prompt of a shell at the start of a line. It
    /// returns how many commas there were.
    #[inline]
    fn skip_separators(&mut self) -> usize {
        let mut commas = 0;
        loop {
            match self.text.peek() {
                Some(',' | ';') => commas += 1,
                Some('\n') => {
                    self.text.take();
                    self.text.take_while(|next| matches!(next, '.' | '>'));
                    continue;
                }
                Some(next) if next.is_whitespace() || next == '\\' => {}
                Some('#' | '/') => {
                    if !self.skip_comment() {
                        return commas;
                    }
                    continue;
                }
                _ => return commas,
            }
            self.text.take();
        }
    }

    fn skip_comment(&mut self) -> bool {
        match (self.text.peek(), self.text.peek_second()) {
            (Some('#'), next) if next.is_some_and(|next| next.is_ascii_uppercase()) => {
                return false;
            }
            (Some('#'), _) | (_, Some('/')) => drop(self.text.rest_of_line()),
            (_, Some('*')) => {
                while self.text.take().is_some_and(|it| it != '*' || self.text.peek() != Some('/'))
                {
                }
                self.text.take();
            }
            _ => return false,
        }
        true
    }

    /// Takes nothing unless a bracket follows.
    fn skip_type(&mut self) {
        if self.text.is_at_number() {
            return;
        }
        let start = self.text.cursor;
        loop {
            let is_in_type = |next: char| is_in_word(next) || ".:<>! \u{a0}".contains(next);
            self.text.take_while(is_in_type);
            // The brackets of `[]int` and of `new int[4]` hold no cells.
            let may_have_length = self.text.previous().is_some_and(char::is_alphabetic);
            let bracket = self.text.cursor;
            let is_open = self.text.take_if(|next| next == '[').is_some();
            self.text.take_while(|next| may_have_length && next.is_ascii_digit());
            if !is_open || self.text.take_if(|next| next == ']').is_none() {
                self.text.cursor = bracket;
                break;
            }
        }
        if !self.text.peek().is_some_and(is_opener) {
            self.text.cursor = start;
        }
    }

    fn check_depth(&mut self, open: usize, place: Place) -> Result<(), ReadError> {
        self.is_too_deep = open > MAX_DEPTH;
        if self.is_too_deep {
            Err(place.error(message!("read-too-deep", most = MAX_DEPTH)))
        } else {
            Ok(())
        }
    }

    fn instead_of(&mut self, wanted: Message) -> ReadError {
        self.text.cursor.place.unexpected(wanted, self.text.found())
    }
}

pub fn is_opener(symbol: char) -> bool {
    matches!(symbol, '[' | '{' | '(')
}

/// The error for what starts like a number, and is no plain whole one.
fn not_a_cell(place: Place, text: String) -> ReadError {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return place.error(message!("read-joined-cells", text = quote(&text)));
    }
    place.unexpected(message!("wanted-number"), Found::Text(text))
}
