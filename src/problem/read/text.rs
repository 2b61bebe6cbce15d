//! The characters of an input, with a cursor that can go back.
//!
//! The scanner tries a bracket as a grid and goes back if it is none. An input that fails or grows too
//! long simply ends here, and [`Text::failure`] then says why.

use super::error::{Found, Place, ReadError};
use super::scalar;
use crate::messages::{Message, message};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{ErrorKind, Read};
use unicode_normalization::UnicodeNormalization;

/// The most text that one case may take. The largest one of a game, pretty-printed, takes a tenth.
const CASE_MEBIBYTES: usize = 1;
/// A value may take so many more. That holds 5 million numbers of any size.
const VALUE_MEBIBYTES: usize = 120;
const CHUNK_BYTES: usize = 8 << 10;

#[derive(Clone, Copy)]
pub struct Cursor {
    at: usize,
    pub previous: Option<char>,
    pub place: Place,
}

pub struct Text<R> {
    input: R,
    /// What has been read and not forgotten, as it was written.
    bytes: Vec<u8>,
    pub cursor: Cursor,
    /// Joins the letters of Hangul that has been decomposed.
    compose: fn(String) -> String,
    /// Where in `bytes` the case would be too long.
    limit: usize,
    mebibytes: usize,
    is_over: bool,
    pub failure: Option<ReadError>,
}

pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

impl<R: Read> Text<Decoded<R>> {
    /// The input is UTF-8, or UTF-16 where a byte order mark says so.
    pub fn new(input: R) -> Self {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { compose: |text| text.nfc().collect(), ..Text::of_utf8(input) }
    }
}

impl<R: Read> Text<R> {
    /// For text whose Hangul is composed. This spares the web page the tables for decoding and composing.
    pub fn of_utf8(input: R) -> Self {
        Self {
            input,
            bytes: Vec::new(),
            cursor: Cursor { at: 0, previous: None, place: Place { line: 1, column: 1 } },
            compose: |text| text,
            limit: 0,
            mebibytes: CASE_MEBIBYTES,
            is_over: false,
            failure: None,
        }
    }

    pub fn start_case(&mut self) {
        self.limit = self.cursor.at + (CASE_MEBIBYTES << 20);
    }

    /// Lets `read` take a large value, which does not count towards the limit for the rest of the case.
    pub fn with_room<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let (start, limit) = (self.cursor.at, self.limit);
        if start < limit {
            (self.limit, self.mebibytes) = (start + (VALUE_MEBIBYTES << 20), VALUE_MEBIBYTES);
        }
        let value = read(self);
        (self.limit, self.mebibytes) = (limit + self.cursor.at - start, CASE_MEBIBYTES);
        value
    }

    /// What has been taken since then, exactly as it was written. `None` if that is not UTF-8.
    pub fn since(&self, start: Cursor) -> Option<&str> {
        str::from_utf8(&self.bytes[start.at..self.cursor.at]).ok()
    }

    /// Frees what lies behind the cursor. No earlier cursor may be used after this.
    pub fn forget(&mut self) {
        if self.cursor.at > self.bytes.len() / 2 {
            self.bytes.drain(..self.cursor.at);
            self.limit = self.limit.saturating_sub(self.cursor.at);
            self.cursor.at = 0;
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
        self.cursor.previous
    }

    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        Some(self.char_at(self.cursor.at)?.0)
    }

    #[inline]
    pub fn peek_second(&mut self) -> Option<char> {
        let (_, length) = self.char_at(self.cursor.at)?;
        Some(self.char_at(self.cursor.at + length)?.0)
    }

    #[inline]
    pub fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let (next, length) = self.char_at(self.cursor.at).filter(|&(next, _)| is_wanted(next))?;
        let Cursor { at, previous, place } = &mut self.cursor;
        *at += length;
        *previous = Some(next);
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

    #[inline]
    pub fn skip_while(&mut self, is_wanted: impl Fn(char) -> bool) {
        while self.take_if(&is_wanted).is_some() {}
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
        let first = if self.peek() == Some('-') { self.peek_second() } else { self.peek() };
        first.is_some_and(|first| first.is_ascii_digit())
    }

    /// What starts like a number: a whole one, or else its text.
    #[inline]
    pub fn number(&mut self) -> Result<i64, String> {
        let continues = |next: char| is_in_word(next) || matches!(next, '.' | '-' | '+');
        if !self.peek_second().is_some_and(continues)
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
            Some('/') => self.peek_second() == Some('/') && self.previous() != Some(':'),
            Some('#') => {
                let is_label = |next: char| next.is_ascii_uppercase() || next.is_ascii_digit();
                !self.peek_second().is_some_and(is_label) && self.previous() != Some('C')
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
            Some(next @ ('"' | '\'')) => {
                scalar::string(self).map_or(Found::Text(next.into()), Found::Quoted)
            }
            Some(next) => {
                self.take();
                Found::Text(next.into())
            }
        }
    }

    /// A character and its length in bytes.
    #[inline]
    fn char_at(&mut self, at: usize) -> Option<(char, usize)> {
        match self.bytes.get(at) {
            Some(&byte @ b' '..=b'~') => Some((byte.into(), 1)),
            _ => self.rare_char_at(at),
        }
    }

    /// Every line ends in `\n`, and what has no width is a space.
    #[inline(never)]
    fn rare_char_at(&mut self, at: usize) -> Option<(char, usize)> {
        let first = self.byte_at(at)?;
        let length = first.leading_ones().max(1) as usize;
        self.byte_at(at + length - 1);
        let chunk = self.bytes[at..self.bytes.len().min(at + length)].utf8_chunks().next()?;
        match chunk.valid().chars().next() {
            None => Some((char::REPLACEMENT_CHARACTER, chunk.invalid().len())),
            Some('\0') => self.fail(message!("read-nul-byte")),
            Some('\r') => Some(('\n', 1 + usize::from(self.byte_at(at + 1) == Some(b'\n')))),
            Some('\u{200b}' | '\u{feff}') => Some((' ', length)),
            Some(next) => Some((next, length)),
        }
    }

    fn byte_at(&mut self, at: usize) -> Option<u8> {
        while self.bytes.len() <= at && !self.is_over {
            if self.bytes.len() >= self.limit {
                return self.fail(message!("read-too-long", mebibytes = self.mebibytes));
            } else if self.bytes.try_reserve(CHUNK_BYTES).is_err() {
                return self.fail(message!("read-too-large"));
            }
            let mut chunk = [0; CHUNK_BYTES];
            match self.input.read(&mut chunk) {
                Ok(0) => self.is_over = true,
                Ok(length) => self.bytes.extend(&chunk[..length]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return self.fail(message!("read-unreadable", cause = error.to_string()));
                }
            }
        }
        self.bytes.get(at).copied()
    }

    fn fail<T>(&mut self, cause: Message) -> Option<T> {
        self.failure.get_or_insert(self.cursor.place.error(cause));
        self.is_over = true;
        None
    }
}

pub fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it| !is_in_word(it)).filter(|word| !word.is_empty())
}
