//! The characters of an input, with a cursor that can go back.
//!
//! The scanner tries a bracket as a grid and goes back if it is none. An input that fails or grows too
//! long simply ends here, and [`Text::failure`] then says why.

use super::error::{Found, Place, ReadError};
use crate::messages::{Message, message};
use std::io::{BufReader, Read};
use utf8_chars::BufReadCharsExt;

/// The most text that one case may take. The largest real one, pretty-printed, takes a tenth.
const MAX_CASE_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Cursor {
    at: usize,
    pub place: Place,
}

pub struct Text<R> {
    input: BufReader<R>,
    /// What has been read and not forgotten. Every line ends in `\n`.
    chars: Vec<char>,
    pub cursor: Cursor,
    /// Joins the letters of Hangul that has been decomposed.
    pub compose: fn(String) -> String,
    is_after_return: bool,
    bytes_in_case: usize,
    pub failure: Option<ReadError>,
}

impl<R: Read> Text<R> {
    /// The input is UTF-8.
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(input),
            chars: Vec::new(),
            cursor: Cursor { at: 0, place: Place { line: 1, column: 1 } },
            compose: |text| text,
            is_after_return: false,
            bytes_in_case: 0,
            failure: None,
        }
    }

    pub fn start_case(&mut self) {
        self.bytes_in_case = 0;
    }

    /// Frees what lies behind the cursor, but for one character. No earlier cursor may be used after this.
    pub fn forget(&mut self) {
        if self.cursor.at > self.chars.len() / 2 {
            self.chars.drain(..self.cursor.at - 1);
            self.cursor.at = 1;
        }
    }

    /// What `look` finds. The cursor then goes back.
    pub fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.cursor;
        let found = look(self);
        self.cursor = start;
        found
    }

    pub fn previous(&self) -> Option<char> {
        Some(self.chars[self.cursor.at.checked_sub(1)?])
    }

    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        self.peek_at(0)
    }

    #[inline]
    pub fn peek_at(&mut self, offset: usize) -> Option<char> {
        while self.chars.len() <= self.cursor.at + offset {
            self.read_one()?;
        }
        Some(self.chars[self.cursor.at + offset])
    }

    #[inline]
    pub fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let next = self.peek().filter(|&next| is_wanted(next))?;
        let Cursor { at, place } = &mut self.cursor;
        *at += 1;
        place.column += 1;
        if next == '\n' {
            *place = Place { line: place.line + 1, column: 1 };
        }
        Some(next)
    }

    pub fn take(&mut self) -> Option<char> {
        self.take_if(|_| true)
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> String {
        std::iter::from_fn(|| self.take_if(&is_wanted)).collect()
    }

    /// Up to the end of the line, with Hangul composed.
    pub fn rest_of_line(&mut self) -> String {
        (self.compose)(self.take_while(|next| next != '\n'))
    }

    /// Letters, digits and underscores, with Hangul composed.
    pub fn word(&mut self) -> String {
        (self.compose)(self.take_while(is_in_word))
    }

    #[inline]
    pub fn is_at_number(&mut self) -> bool {
        let offset = usize::from(self.peek() == Some('-'));
        self.peek_at(offset).is_some_and(|next| next.is_ascii_digit())
    }

    /// What starts like a number: a whole one, or else its text.
    #[inline]
    pub fn number(&mut self) -> Result<i64, String> {
        let continues = |next: char| is_in_word(next) || matches!(next, '.' | '-' | '+');
        if !self.peek_at(1).is_some_and(continues)
            && let Some(digit) = self.take_if(|next| next.is_ascii_digit())
        {
            return Ok(digit as i64 - '0' as i64);
        }
        let text = self.take_while(continues);
        // Spreadsheets and numpy write 1 as `1.0` or `1.`. A leading zero may be a row without spaces.
        let whole = match text.split_once('.') {
            Some((whole, "" | "0" | "00")) => whole,
            _ => &text,
        };
        match whole.parse() {
            Ok(number) if whole == "0" || !whole.starts_with('0') => Ok(number),
            _ => Err(text),
        }
    }

    /// A spreadsheet's `#N/A`, `case #1`, `C#` and `https://` start none.
    pub fn is_at_comment(&mut self) -> bool {
        match self.peek() {
            Some('/') => self.peek_at(1) == Some('/') && self.previous() != Some(':'),
            Some('#') => {
                let is_label = |next: char| next.is_ascii_uppercase() || next.is_ascii_digit();
                !self.peek_at(1).is_some_and(is_label) && self.previous() != Some('C')
            }
            _ => false,
        }
    }

    /// Takes the next word, number, string or mark, for an error to show.
    pub fn found(&mut self) -> Found {
        if self.is_at_number() {
            return self.number().map_or_else(Found::Text, Found::Number);
        }
        match self.peek() {
            None => Found::End,
            Some(next) if is_in_word(next) => Found::Text(self.word()),
            Some(next) => {
                self.take();
                self.rest_of_string(next).map_or(Found::Text(next.into()), Found::Quoted)
            }
        }
    }

    /// After a quote: the text up to its twin on the same line, with JSON's escapes undone.
    fn rest_of_string(&mut self, quote: char) -> Option<String> {
        if !matches!(quote, '"' | '\'') {
            return None;
        }
        let mut text = String::new();
        loop {
            match self.take_if(|next| next != '\n')? {
                next if next == quote => break,
                '\\' => text.extend(['\\', self.take()?]),
                next => text.push(next),
            }
        }
        Some(serde_json::from_str(&format!("\"{text}\"")).unwrap_or(text))
    }

    fn read_one(&mut self) -> Option<()> {
        if self.failure.is_some() {
            return None;
        }
        let next = match self.input.read_char() {
            Ok(next) => next?,
            Err(error) => return self.fail(message!("read-unreadable", cause = error.to_string())),
        };
        self.bytes_in_case += next.len_utf8();
        let is_after_return = std::mem::replace(&mut self.is_after_return, next == '\r');
        match next {
            _ if self.bytes_in_case > MAX_CASE_BYTES => {
                return self.fail(message!("read-too-long"));
            }
            '\0' => return self.fail(message!("read-nul-byte")),
            '\n' if is_after_return => {}
            '\r' => self.chars.push('\n'),
            '\u{200b}' | '\u{feff}' => self.chars.push(' '),
            _ => self.chars.push(next),
        }
        Some(())
    }

    fn fail(&mut self, cause: Message) -> Option<()> {
        self.failure = Some(self.cursor.place.error(cause));
        None
    }
}

pub fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it| !is_in_word(it)).filter(|word| !word.is_empty())
}
