//! From bytes to tokens.
//!
//! Commas, spaces and comments are no tokens, since every form of input uses them differently. A
//! token only remembers how many commas came before it, so that a missing value is still noticed.

use super::error::{Found, Mistake, Place, ReadError, Wanted};
use std::io::{BufReader, Read};
use utf8_chars::BufReadCharsExt;

/// The most text that one case may take. The largest real one, pretty-printed, takes a tenth.
pub const MAX_CASE_BYTES: usize = 1 << 20;

const LIST_FUNCTIONS: [&str; 5] = ["Array", "arrayOf", "intArrayOf", "listOf", "mutableListOf"];

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// `[`, `{` or Kotlin's `arrayOf(`, with the bracket that must close it.
    Open(char),
    Close(char),
    Integer(i64),
    /// Begins like a number, but is no plain whole one.
    OddNumber(String),
    Word(String),
    Quoted(String),
    Mark(char),
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub place: Place,
    /// How many commas and semicolons lie between it and the token before.
    pub commas: usize,
}

impl Token {
    /// An error that says what should have stood here instead.
    pub fn instead_of(&self, wanted: Wanted) -> ReadError {
        let found = match self.kind.clone() {
            Kind::Open(']') => Found::Text("[".into()),
            Kind::Open(_) => Found::Text("{".into()),
            Kind::Integer(number) => Found::Number(number),
            Kind::Close(mark) | Kind::Mark(mark) => Found::Text(mark.into()),
            Kind::OddNumber(text) | Kind::Word(text) => Found::Text(text),
            Kind::Quoted(text) => Found::Quoted(text),
            Kind::End => Found::End,
        };
        self.place.error(Mistake::Unexpected(wanted, found))
    }
}

pub struct Lexer<R> {
    text: BufReader<R>,
    /// Read, but not yet consumed. It stands at `place`.
    ahead: Option<char>,
    /// Characters that were looked at and put back, in reverse.
    returned: Vec<char>,
    /// For each open parenthesis, whether it is that of a list.
    parentheses: Vec<bool>,
    place: Place,
    bytes_in_case: usize,
}

impl<R: Read> Lexer<R> {
    /// The text is UTF-8.
    pub fn new(text: R) -> Self {
        let place = Place { line: 1, column: 1 };
        Self {
            text: BufReader::new(text),
            ahead: None,
            returned: Vec::new(),
            parentheses: Vec::new(),
            place,
            bytes_in_case: 0,
        }
    }

    pub fn start_case(&mut self) {
        self.bytes_in_case = 0;
    }

    #[inline]
    pub fn token(&mut self) -> Result<Token, ReadError> {
        let mut commas = 0;
        loop {
            let place = self.place;
            let kind = match self.take()? {
                None => Kind::End,
                Some(',' | ';') => {
                    commas += 1;
                    continue;
                }
                Some(first @ ('0'..='9' | '-')) => self.number(first)?,
                Some('[') => Kind::Open(']'),
                Some('{') => Kind::Open('}'),
                Some(bracket @ (']' | '}')) => Kind::Close(bracket),
                Some(space)
                    if space.is_whitespace() || matches!(space, '\u{200b}' | '\u{feff}') =>
                {
                    continue;
                }
                Some(first @ ('#' | '`' | '/')) if self.starts_comment(first)? => {
                    self.skip_line()?;
                    continue;
                }
                Some(quote @ ('"' | '\'')) => Kind::Quoted(self.quoted(quote, place)?),
                Some(first) if first.is_alphabetic() || first == '_' => {
                    let word = self.word(first.into())?;
                    let is_list = LIST_FUNCTIONS.contains(&word.as_str());
                    if is_list && self.take_if(|next| next == '(')?.is_some() {
                        self.parentheses.push(true);
                        Kind::Open(']')
                    } else {
                        Kind::Word(word)
                    }
                }
                Some('(') => {
                    self.parentheses.push(false);
                    Kind::Mark('(')
                }
                Some(')') if self.parentheses.pop() == Some(true) => Kind::Close(']'),
                Some('\0') => return Err(place.error(Mistake::NulByte)),
                Some(mark) => Kind::Mark(mark),
            };
            return Ok(Token { kind, place, commas });
        }
    }

    /// Markdown's fences count as comments. A spreadsheet's `#N/A` does not, since it is a cell.
    fn starts_comment(&mut self, first: char) -> Result<bool, ReadError> {
        let next = self.peek()?;
        Ok(match first {
            '/' => next == Some('/'),
            '#' => !next.is_some_and(|next| next.is_ascii_uppercase()),
            _ => true,
        })
    }

    /// Skips the rest of this line, and each following line that is blank or passes the test.
    pub fn skip_lines(&mut self, is_chatter: impl Fn(&str) -> bool) -> Result<(), ReadError> {
        self.skip_line()?;
        while self.take()?.is_some() {
            let (start, mut line) = (self.place, String::new());
            while let Some(next) = self.take_if(|next| !matches!(next, '\n' | '\r'))? {
                line.push(if next.is_whitespace() { ' ' } else { next });
            }
            if !line.trim().is_empty() && !is_chatter(line.trim()) {
                self.returned.extend(self.ahead.take().into_iter().chain(line.chars().rev()));
                self.place = start;
                break;
            }
        }
        Ok(())
    }

    fn skip_line(&mut self) -> Result<(), ReadError> {
        while self.take_if(|next| !matches!(next, '\n' | '\r'))?.is_some() {}
        Ok(())
    }

    #[inline]
    fn number(&mut self, first: char) -> Result<Kind, ReadError> {
        let continues =
            |next: char| next.is_alphanumeric() || matches!(next, '.' | '_' | '-' | '+');
        if let Some(digit) = first.to_digit(10)
            && !self.peek()?.is_some_and(continues)
        {
            return Ok(Kind::Integer(digit.into()));
        }
        let mut text = String::from(first);
        while let Some(next) = self.take_if(continues)? {
            text.push(next);
        }
        // Spreadsheets and numpy write 1 as `1.0` or `1.`. A leading zero may be a row without spaces.
        let whole = match text.split_once('.') {
            Some((whole, "" | "0" | "00")) => whole,
            _ => &text,
        };
        let plain = whole.parse().ok().filter(|_| whole == "0" || !whole.starts_with('0'));
        Ok(plain.map_or(Kind::OddNumber(text), Kind::Integer))
    }

    fn word(&mut self, mut text: String) -> Result<String, ReadError> {
        while let Some(next) = self.take_if(|next| next.is_alphanumeric() || next == '_')? {
            text.push(next);
        }
        Ok(text)
    }

    /// The text up to the closing quote, with JSON's escapes undone where it has any.
    fn quoted(&mut self, quote: char, start: Place) -> Result<String, ReadError> {
        let (mut text, mut is_escaped) = (String::new(), false);
        loop {
            match self.take()? {
                None | Some('\n') => return Err(start.error(Mistake::OpenQuote)),
                Some(next) if next == quote && !is_escaped => break,
                Some(next) => {
                    is_escaped = next == '\\' && !is_escaped;
                    text.push(next);
                }
            }
        }
        Ok(serde_json::from_str(&format!("\"{text}\"")).unwrap_or(text))
    }

    #[inline]
    fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Result<Option<char>, ReadError> {
        if self.peek()?.is_some_and(is_wanted) { self.take() } else { Ok(None) }
    }

    /// Any line break comes out as `\n`.
    #[inline]
    fn take(&mut self) -> Result<Option<char>, ReadError> {
        let taken = self.peek()?;
        self.ahead = None;
        self.place.column += 1;
        if !matches!(taken, Some('\n' | '\r')) {
            return Ok(taken);
        }
        if taken == Some('\r') && self.peek()? == Some('\n') {
            self.ahead = None;
        }
        self.place = Place { line: self.place.line + 1, column: 1 };
        Ok(Some('\n'))
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<char>, ReadError> {
        self.ahead = self.ahead.or_else(|| self.returned.pop());
        if self.ahead.is_none() {
            let unreadable = |error: std::io::Error| Mistake::Unreadable(error.to_string());
            self.ahead =
                self.text.read_char().map_err(|error| self.place.error(unreadable(error)))?;
            self.bytes_in_case += self.ahead.map_or(0, char::len_utf8);
            if self.bytes_in_case > MAX_CASE_BYTES {
                return Err(self.place.error(Mistake::TooLong));
            }
        }
        Ok(self.ahead)
    }
}
