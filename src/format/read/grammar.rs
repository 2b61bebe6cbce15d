//! From tokens to items. One grammar covers every form:
//!
//! ```text
//! input  = { item | "[" input "]" }
//! item   = [ label ] ( value | row )
//! label  = words and marks on one line, such as `int[][] grid =` or `입력값 〉`
//! value  = number | word | string | "[" { value } "]" | "{" { key ":" value } "}"
//! row    = the numbers of one line
//! ```
//!
//! Braces serve as brackets, and commas are optional.

use super::error::{Mistake, Place, ReadError, Wanted};
use super::lexer::{Kind, Lexer, Token};
use std::collections::VecDeque;
use std::io::Read;

/// The most brackets that may be open at once. A real input has four.
pub const MAX_DEPTH: usize = 32;

/// The first words of the judge's lines that hold no input. After those of a result, anything may
/// follow, the solution's own output too, up to the next test.
const TEST_HEADING: &str = "테스트";
const RESULT_HEADINGS: [&str; 2] = ["실행", "출력"];
const INPUT_LABEL: &str = "입력값";
const TRACE_STARTS: [&str; 7] =
    ["Traceback", "File ", "Exception", "at ", "java.", "/solution", "terminate "];

pub enum Value {
    Integer(i64),
    /// Any other single token.
    Other(Box<Token>),
    List(Place, Vec<Value>),
    Object(Place, Vec<(String, Value)>),
}

pub enum Body {
    /// A list or an object.
    Value(Value),
    Row(Vec<i64>),
}

pub struct Item {
    /// The words of its label, in lower case.
    pub label: Vec<String>,
    pub place: Place,
    pub body: Body,
}

pub struct Parser<R> {
    lexer: Lexer<R>,
    ahead: VecDeque<Token>,
    /// The closing brackets of the open lists that hold whole items.
    wrappers: Vec<char>,
}

impl<R: Read> Parser<R> {
    pub fn new(input: R) -> Self {
        Self { lexer: Lexer::new(input), ahead: VecDeque::new(), wrappers: Vec::new() }
    }

    pub fn start_case(&mut self) {
        self.lexer.start_case();
    }

    /// The next item, or `None` at the end of the input.
    pub fn item(&mut self) -> Result<Option<Item>, ReadError> {
        let (mut label, mut label_start): (Vec<String>, Option<Token>) = (Vec::new(), None);
        loop {
            let token = self.take_unquoted()?;
            let body = match &token.kind {
                Kind::Open(_) if label_start.is_some() && self.skip_array_type()? => continue,
                &Kind::Open(closer) if self.opens_wrapper(closer)? => {
                    check_depth(self.wrappers.len(), &token)?;
                    self.wrappers.push(closer);
                    continue;
                }
                Kind::Open(_) => Body::Value(self.value(token.clone(), self.wrappers.len())?),
                &Kind::Integer(first) => Body::Row(self.row(first, token.place)?),
                Kind::Word(word) if label_start.is_none() && word == TEST_HEADING => {
                    self.skip_lines(token.place, is_tally)?;
                    continue;
                }
                Kind::Word(word)
                    if label_start.is_none() && RESULT_HEADINGS.contains(&word.as_str()) =>
                {
                    self.skip_result(token.place, word == RESULT_HEADINGS[1])?;
                    continue;
                }
                Kind::Word(word) | Kind::Quoted(word) => {
                    label.push(word.to_lowercase());
                    label_start.get_or_insert(token);
                    continue;
                }
                Kind::Mark(_) if label_start.is_some() => continue,
                Kind::Mark('(' | ')') => continue,
                Kind::OddNumber(_) => return Err(not_a_cell(&token)),
                Kind::Close(closer)
                    if label_start.is_none() && self.wrappers.last() == Some(closer) =>
                {
                    self.wrappers.pop();
                    continue;
                }
                Kind::End if label_start.is_none() => {
                    return self
                        .wrappers
                        .last()
                        .map_or(Ok(None), |closer| Err(token.instead_of(Wanted::Mark(*closer))));
                }
                _ => {
                    return Err(label_start.unwrap_or(token).instead_of(Wanted::Case));
                }
            };
            return Ok(Some(Item { label, place: token.place, body }));
        }
    }

    /// After `[` in a label: skips the rest of `[]`, `[4]`, `[4, 4]` or `[[Int]]` in a type.
    /// `grid = []` is no type.
    fn skip_array_type(&mut self) -> Result<bool, ReadError> {
        let length = match self.peek(0)?.clone() {
            Kind::Open(']') if *self.peek(1)? == Kind::Word("Int".into()) => 3,
            Kind::Integer(_) if matches!(self.peek(1)?, Kind::Integer(_)) => 2,
            Kind::Integer(_) => 1,
            _ => 0,
        };
        let is_type =
            *self.peek(length)? == Kind::Close(']') && *self.peek(length + 1)? != Kind::End;
        if is_type {
            self.ahead.drain(..=length);
        }
        Ok(is_type)
    }

    /// After an opening bracket: whether it holds records or grids, and not rows or cells.
    fn opens_wrapper(&mut self, closer: char) -> Result<bool, ReadError> {
        Ok(match *self.peek(0)? {
            Kind::Open(inner) => {
                matches!(self.peek(1)?, Kind::Open(_)) || inner == '}' && self.is_key(1)?
            }
            Kind::Close(_) => closer == ']',
            _ => false,
        })
    }

    /// After `[` in a list: whether it is the `[]` of a type, which a value follows without a comma.
    fn is_type_bracket(&mut self) -> Result<bool, ReadError> {
        Ok(*self.peek(0)? == Kind::Close(']')
            && matches!(self.peek(1)?, Kind::Open('}') | Kind::Word(_))
            && self.ahead[1].commas == 0)
    }

    fn is_key(&mut self, at: usize) -> Result<bool, ReadError> {
        Ok(matches!(self.peek(at)?, Kind::Quoted(_) | Kind::Word(_))
            && *self.peek(at + 1)? == Kind::Mark(':'))
    }

    fn value(&mut self, first: Token, depth: usize) -> Result<Value, ReadError> {
        let closer = match first.kind {
            Kind::Integer(number) => return Ok(Value::Integer(number)),
            Kind::OddNumber(_) | Kind::Word(_) | Kind::Quoted(_) => {
                return Ok(Value::Other(first.into()));
            }
            Kind::Open(closer) => closer,
            _ => return Err(first.instead_of(Wanted::Value)),
        };
        check_depth(depth, &first)?;
        let is_object = closer == '}' && self.is_key(0)?;
        let (mut values, mut fields) = (Vec::new(), Vec::new());
        loop {
            let token = self.take()?;
            check_commas(&token, usize::from(!values.is_empty() || is_object))?;
            match &token.kind {
                &Kind::Close(found) if found == closer => break,
                Kind::Close(_) | Kind::End => {
                    return Err(token.instead_of(Wanted::Closer(closer, first.place)));
                }
                Kind::Quoted(key) | Kind::Word(key) if is_object => {
                    let (colon, start) = (self.take()?, self.take()?);
                    if colon.kind != Kind::Mark(':') {
                        return Err(colon.instead_of(Wanted::Mark(':')));
                    }
                    fields.push((key.clone(), self.value(start, depth + 1)?));
                }
                _ if is_object => return Err(token.instead_of(Wanted::FieldName)),
                &Kind::Integer(number) => values.push(Value::Integer(number)),
                // The type before a row, as in `new int[] {0, 1}` `[]int{0, 1}` or `vector<int>{0, 1}`.
                Kind::Word(word) if is_type_word(word) => {}
                Kind::Mark('<' | '>') => {}
                Kind::Open(']') if self.is_type_bracket()? => drop(self.take()?),
                _ => values.push(self.value(token, depth + 1)?),
            }
        }
        Ok(if is_object {
            Value::Object(first.place, fields)
        } else {
            Value::List(first.place, values)
        })
    }

    fn row(&mut self, first: i64, start: Place) -> Result<Vec<i64>, ReadError> {
        let mut row = vec![first];
        loop {
            let token = self.take_unquoted()?;
            match token.kind {
                Kind::Integer(number) if token.place.line == start.line => row.push(number),
                Kind::OddNumber(_) | Kind::Word(_) | Kind::Quoted(_) | Kind::Mark('#')
                    if token.place.line == start.line =>
                {
                    return Err(not_a_cell(&token));
                }
                _ => {
                    self.ahead.push_front(token);
                    return Ok(row);
                }
            }
            check_commas(&token, 1)?;
        }
    }

    /// Skips the rest of this line, and each following line that is blank or passes the test.
    fn skip_lines(
        &mut self,
        start: Place,
        is_chatter: impl Fn(&str) -> bool,
    ) -> Result<(), ReadError> {
        self.ahead.retain(|token| token.place.line > start.line);
        if self.ahead.is_empty() { self.lexer.skip_lines(is_chatter) } else { Ok(()) }
    }

    fn skip_result(&mut self, start: Place, is_output: bool) -> Result<(), ReadError> {
        let is_next_test = |line: &str| match line.strip_prefix(TEST_HEADING).map(str::trim) {
            Some(rest) => rest.starts_with("결과") || rest.parse::<u32>().is_ok(),
            None => line.starts_with(INPUT_LABEL) && line.contains('〉'),
        };
        // A result is followed by a trace if the solution crashed, but also by whatever was pasted next.
        let is_trace = |line: &str| TRACE_STARTS.iter().any(|word| line.starts_with(word));
        let in_trace = std::cell::Cell::new(is_output);
        self.skip_lines(start, |line| {
            in_trace.set(in_trace.get() || is_trace(line));
            in_trace.get() && !is_next_test(line)
        })
    }

    fn peek(&mut self, at: usize) -> Result<&Kind, ReadError> {
        while self.ahead.len() <= at {
            self.ahead.push_back(self.lexer.token()?);
        }
        Ok(&self.ahead[at].kind)
    }

    /// Outside brackets, where a CSV file may have put every cell in quotes.
    fn take_unquoted(&mut self) -> Result<Token, ReadError> {
        let mut token = self.take()?;
        if let Kind::Quoted(text) = &token.kind
            && let Some(number) =
                text.parse::<i64>().ok().filter(|number| number.to_string() == *text)
        {
            token.kind = Kind::Integer(number);
        }
        Ok(token)
    }

    #[inline]
    fn take(&mut self) -> Result<Token, ReadError> {
        self.ahead.pop_front().map_or_else(|| self.lexer.token(), Ok)
    }
}

fn is_type_word(word: &str) -> bool {
    matches!(word, "new" | "int" | "vector")
}

/// The panel's last lines, such as `1개 중 0개 성공` and the advice after it.
fn is_tally(line: &str) -> bool {
    line.contains("개 성공") || line.starts_with("샘플 테스트") || line.starts_with("추가한 테스트")
}

fn check_depth(open: usize, bracket: &Token) -> Result<(), ReadError> {
    if open < MAX_DEPTH {
        return Ok(());
    }
    Err(bracket.place.error(Mistake::TooDeep))
}

#[inline]
fn check_commas(token: &Token, allowed: usize) -> Result<(), ReadError> {
    if token.commas <= allowed {
        return Ok(());
    }
    Err(token.place.error(Mistake::ExtraComma))
}

/// The error for a token that stands where a cell should.
pub fn not_a_cell(token: &Token) -> ReadError {
    match &token.kind {
        Kind::OddNumber(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            token.place.error(Mistake::JoinedCells(text.clone()))
        }
        _ => token.instead_of(Wanted::Number),
    }
}
