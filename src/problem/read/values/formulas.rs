//! A value that is only a part of what was meant, as in `- 5`, `10**9` or `range(5)`.

use super::scan::{FirstWord, Value};
use crate::messages::escape::quote;
use crate::messages::message;
use crate::problem::read::error::ReadError;
use crate::problem::read::labels::{self, Label};
use crate::problem::read::scanner::Prose::{self, Mark, Word};
use crate::problem::read::scanner::{Scanner, last_line};
use crate::problem::read::text::{Cursor, Text};
use std::io::Read;

const OPERATORS: &str = "*^+/<×%&≤≥-−–－";

impl<R: Read> Scanner<R, FirstWord> {
    /// For a value that has just been taken from `start`.
    pub fn refuse_formula(&mut self, value: &Value, start: Cursor) -> Result<(), ReadError> {
        let operators = if value.json.starts_with(['[', '"']) { "*+" } else { OPERATORS };
        let is_attached = start.previous.is_some_and(|it| it.is_ascii_graphic());
        let is_known = |word: &str| self.form.name_of(word).is_some() || Label::of(word).is_some();
        let part_before = match last_line(&self.prose) {
            // Markdown has bold text and bullets.
            [.., Mark('*'), Mark('*')] => None,
            [Mark('*')] if self.prose.len() > 1 => None,
            [.., Mark(mark)] | [.., Mark(mark), Mark('(')] if operators.contains(*mark) => {
                Some(mark.to_string())
            }
            [.., Mark(mark @ ('.' | '~' | '!' | '@' | '$'))] if is_attached => {
                Some(mark.to_string())
            }
            [.., Word(word)] if is_attached && value.json.starts_with('"') => Some(word.clone()),
            [.., Word(word), Mark(',')] if !is_known(word) => Some(format!("{word}, ")),
            [before @ .., Mark('(')] => {
                callee(before).filter(|it| !takes_values(it, value)).map(|it| format!("{it}("))
            }
            _ => None,
        };
        if part_before.is_none() && !self.text.look_ahead(goes_on) {
            return Ok(());
        }
        self.text.cursor = start;
        let text = quote(&(part_before.unwrap_or_default() + &self.text.rest_of_line()));
        Err(start.place.error(message!("read-call-formula", text)))
    }
}

/// The word before a bracket, past any `<...>`.
fn callee(mut before: &[Prose]) -> Option<&str> {
    if before.last() == Some(&Mark('>')) {
        before = before.split(|it| *it == Mark('<')).next()?;
    }
    let Word(word) = before.last()? else { return None };
    word.starts_with(|it: char| it.is_ascii_alphabetic()).then_some(word)
}

/// Whether a function leaves a value as it is.
fn takes_values(function: &str, value: &Value) -> bool {
    let lower = function.to_lowercase();
    let is_copy =
        value.json.starts_with('[') && ["array", "list"].iter().any(|it| lower.ends_with(it));
    let is_test = ["test", "check", "case"].iter().any(|it| lower.contains(it));
    is_copy || is_test || labels::is_solution(function) || Label::of(function).is_some()
}

/// Whether an operator or a method comes after a value.
fn goes_on(text: &mut Text<impl Read>) -> bool {
    match (text.peek(), text.peek_second()) {
        (Some('"' | '\''), _) => return true,
        (Some('.' | ':'), Some(next)) if next.is_ascii_alphanumeric() => {
            text.take();
            return !text.word().starts_with("to");
        }
        _ => text.skip_while(|next| next == ' ' || next == '\u{a0}'),
    }
    if text.is_at_comment() || text.is_at_number() {
        return false;
    }
    let operator = text.take_while(|next| OPERATORS.contains(next));
    text.skip_while(|next| next == ' ' || next == '\u{a0}');
    let is_operand = |next: char| next.is_ascii_alphanumeric() || "[(\"'".contains(next);
    !matches!(&*operator, "" | "<-") && text.peek().is_some_and(is_operand)
}
