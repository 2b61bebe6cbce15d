//! What is in brackets, as JSON and the judge's languages write it.
//!
//! ```text
//! value  = scalar | [ type ] "[" { value } "]"
//! object = "{" { key ":" value } "}"
//! ```
//!
//! Braces and parentheses serve as brackets, commas are optional, and a type is anything like
//! `new int[]` or `intArrayOf`. A value becomes JSON, which takes far less memory than a tree, and a game's
//! grid becomes rows. The adapter decides what a failure means.

use super::error::{Found, Place, ReadError};
use super::scalar;
use super::text::{Text, is_in_word};
use crate::messages::escape::quote;
use crate::messages::{Message, message};
use std::io::Read;

/// The most brackets that may be open at once. A real input has four.
const MAX_DEPTH: usize = 32;
/// In bytes. An endless list must be refused even where the memory ends before the limit does.
const ROOM_FOR_NUMBER: usize = 64;
/// In characters. This keeps a long line of words from being searched again at each of them.
const LONGEST_TYPE: usize = 200;

pub struct Literal<'a, R> {
    pub text: &'a mut Text<R>,
    /// Whether to refuse what may be a formula, such as `[0; 5]`, `[3 -1, 2]` or `[range(5)]`. A grid is square, so
    /// there such a mistake shows anyway.
    is_strict: bool,
    /// Whether a list has had items of different kinds.
    pub is_mixed: bool,
    /// How many cells have been read.
    pub cells: usize,
    pub is_too_deep: bool,
    /// Whether an object has failed at something that has no place in JSON, but may have one in code.
    pub may_be_code: bool,
}

impl<'a, R: Read> Literal<'a, R> {
    pub fn new(text: &'a mut Text<R>) -> Self {
        Self {
            text,
            is_strict: false,
            is_mixed: false,
            cells: 0,
            is_too_deep: false,
            may_be_code: false,
        }
    }

    pub fn strict(text: &'a mut Text<R>) -> Self {
        Self { is_strict: true, ..Self::new(text) }
    }

    /// Takes any value, and returns it as JSON without spaces.
    pub fn json(&mut self) -> Result<String, ReadError> {
        let mut json = String::new();
        self.write(&mut json, 1)?;
        Ok(json)
    }

    fn write(&mut self, json: &mut String, depth: usize) -> Result<(), ReadError> {
        self.skip_type();
        if !self.text.peek().is_some_and(is_opener) {
            return scalar::write(self.text, json);
        }
        self.check_depth(depth, self.text.cursor.place)?;
        json.push('[');
        let first = json.len();
        self.list(|literal| {
            if json.try_reserve(ROOM_FOR_NUMBER).is_err() {
                return Err(literal.text.cursor.place.error(message!("read-too-large")));
            } else if json.len() > first {
                json.push(',');
            }
            let start = json.len();
            literal.write(json, depth + 1)?;
            literal.is_mixed |=
                scalar::first_in(&json[start..]) != scalar::first_in(&json[first..]);
            Ok(())
        })?;
        json.push(']');
        Ok(())
    }

    /// Whether a list starts here, and no block of code or remark in brackets. It takes nothing.
    pub fn is_at_list(&mut self) -> Result<bool, ReadError> {
        let start = self.text.cursor;
        self.skip_type();
        let openers = self.take_openers()?;
        let is_list = match (openers.last(), self.text.peek()) {
            (None, _) => false,
            (Some('['), None) | (_, Some(']' | '}' | ')')) => true,
            (Some('['), Some(next)) if !next.is_alphabetic() && next != '.' => true,
            (opener, _) => {
                scalar::is_next(self.text) && (opener != Some(&'{') || self.key().is_err())
            }
        };
        self.text.cursor = start;
        Ok(is_list)
    }

    /// It takes nothing.
    pub fn is_at_object(&mut self) -> bool {
        let start = self.text.cursor;
        let is_open = self.text.take() == Some('{');
        self.skip_separators();
        let is_object = is_open && self.key().is_ok();
        self.text.cursor = start;
        is_object
    }

    /// How many brackets open before a number does, or 0 if something else comes. It takes nothing.
    pub fn depth_of_first_number(&mut self) -> Result<usize, ReadError> {
        let start = self.text.cursor;
        let depth = self.take_openers()?.len();
        let depth = if self.text.is_at_number() { depth } else { 0 };
        self.text.cursor = start;
        Ok(depth)
    }

    fn take_openers(&mut self) -> Result<Vec<char>, ReadError> {
        let (place, mut openers) = (self.text.cursor.place, Vec::new());
        while let Some(opener) = self.text.take_if(is_opener) {
            openers.push(opener);
            self.check_depth(openers.len(), place)?;
            self.skip_separators();
            self.skip_type();
        }
        Ok(openers)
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
        let mut usual_commas = None;
        loop {
            let commas = self.skip_separators();
            if commas > usize::from(!items.is_empty()) {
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
            if self.is_strict && !items.is_empty() && *usual_commas.get_or_insert(commas) != commas
            {
                return Err(self.text.cursor.place.error(message!("read-some-commas")));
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
                Some(',') => commas += 1,
                Some(';') if !self.is_strict => commas += 1,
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

    pub fn skip_comment(&mut self) -> bool {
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
        let is_in_type = |next: char| is_in_word(next) || ".:<>! \u{a0}".contains(next);
        while self.text.cursor.place.column < start.place.column + LONGEST_TYPE {
            if self.text.take_if(is_in_type).is_some() {
                continue;
            }
            // The brackets of `[]int` and of `new int[4]` hold no cells.
            let may_have_length = self.text.previous().is_some_and(char::is_alphabetic);
            let bracket = self.text.cursor;
            let is_open = self.text.take_if(|next| next == '[').is_some();
            let is_rank = self.is_strict && self.text.peek() == Some(',');
            self.text.skip_while(|next| {
                may_have_length && next.is_ascii_digit() || is_rank && next == ','
            });
            if !is_open || self.text.take_if(|next| next == ']').is_none() {
                self.text.cursor = bracket;
                break;
            }
        }
        let opener = self.text.peek().filter(|&next| is_opener(next));
        let is_type = |opener| {
            !self.is_strict || makes_list(self.text.since(start).unwrap_or_default(), opener)
        };
        if !opener.is_some_and(is_type) {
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

/// Whether this text before a bracket makes a list of just the items in it, as `vector<int>(5)` does not.
fn makes_list(text: &str, opener: char) -> bool {
    let is_new = text.starts_with("new");
    let text = text.trim_start_matches("new").trim();
    let name = text.split(['<', '[']).next().unwrap_or_default().trim_end().replace("::", ".");
    let function = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let is_constructor = match opener {
        '(' if function.ends_with("of") => !["valueof", "sizeof", "indexof"].contains(&&*function),
        '(' => function == "aslist" || function.starts_with("empty"),
        '{' => {
            is_new
                || text.ends_with(['>', ']']) && !name.is_empty()
                || text.starts_with('[') && text.ends_with(char::is_alphanumeric)
        }
        _ => false,
    };
    is_constructor && !name.contains([' ', '\u{a0}', ':'])
}

/// The error for what starts like a number, and is no plain whole one.
fn not_a_cell(place: Place, text: String) -> ReadError {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return place.error(message!("read-joined-cells", text = quote(&text)));
    }
    place.unexpected(message!("wanted-number"), Found::Text(text))
}
