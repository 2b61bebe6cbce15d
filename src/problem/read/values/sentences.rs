//! The values in sentences, headings and comments.
//!
//! Any number may be an argument, so one that numbers an example must be told from one that is data. What is
//! plainly neither is an error.

use super::scan::FirstWord;
use crate::messages::escape::quote;
use crate::messages::message;
use crate::problem::read::error::ReadError;
use crate::problem::read::labels::{Label, is_heading, is_input, last_words};
use crate::problem::read::literal::Literal;
use crate::problem::read::names::words;
use crate::problem::read::scanner::Prose::{Mark, Word};
use crate::problem::read::scanner::{Scanner, last_line};
use crate::problem::read::text::{Text, is_in_word};
use crate::problem::read::{panel, scalar};
use std::io::Read;

/// After these, `10` does not mean 10.
const KOREAN_POWERS: [char; 5] = ['십', '백', '천', '만', '억'];

impl<R: Read> Scanner<R, FirstWord> {
    /// Whether the number or boolean that comes next is prose.
    pub fn is_in_sentence(&mut self) -> Result<bool, ReadError> {
        let start = self.text.cursor;
        let word = self.text.word();
        let mark = self.text.peek();
        let ends_word = self.text.peek_second().is_some_and(|it| it.is_whitespace() || it == '*');
        let is_numbering = matches!(mark, Some(':' | '.' | ')')) && ends_word;
        self.text.skip_while(|it| it != '\n' && (it.is_whitespace() || ",.):".contains(it)));
        let is_before_number = self.text.is_at_number();
        let goes_on = self.text.peek().is_some_and(|it| is_in_word(it) || "[{(\"'-".contains(it));
        let ends_line = matches!(self.text.take(), None | Some('\n'));
        let is_above_value = ends_line && scalar::is_next(&mut self.text);
        self.text.cursor = start;

        let line = last_line(&self.prose);
        let follows_value = line.len() == self.prose.len();
        let lead = last_words(line).next().unwrap_or_default();
        let is_named = self.form.name_of(lead).is_some();
        let is_introduced = is_named || Label::after(&self.form, line).is_some();
        let unit = word.trim_start_matches(|it: char| it.is_ascii_digit());
        let unclear =
            || Err(start.place.error(message!("read-unclear-value", text = quote(&word))));
        if is_introduced && unit.starts_with(KOREAN_POWERS) {
            return unclear();
        } else if !unit.is_ascii() {
            return Ok(!is_introduced);
        } else if ["st", "nd", "rd", "th"].contains(&unit) || line.last() == Some(&Mark('#')) {
            return Ok(true);
        } else if !matches!(line.last(), Some(Word(_))) {
            let starts_line = !follows_value && words(line).next().is_none();
            return Ok(starts_line && is_numbering && (goes_on || mark == Some(':')));
        }
        let is_statement = lead == "return" && mark == Some(';');
        let is_in_heading = !is_named && words(line).any(is_heading) && (ends_line || is_numbering);
        if mark == Some(':') || is_statement || is_in_heading {
            Ok(true)
        } else if is_introduced || is_input(lead) && !is_above_value {
            Ok(false)
        } else if is_before_number || follows_value || is_input(lead) {
            unclear()
        } else {
            Ok(true)
        }
    }

    /// Moves on to the value in `solution(3, 5)  # 8` or `// expected: 8`.
    pub fn answer_in_comment(&mut self) {
        let (start, line) = (self.text.cursor, last_line(&self.prose));
        let follows_call = line.len() == self.prose.len() && line.contains(&Mark(')'));
        self.text.skip_while(|next| "#/ ".contains(next));
        let is_labelled = Label::of(&self.text.look_ahead(Text::word)).is_some();
        self.text.skip_while(|next| is_labelled && next.is_alphabetic());
        self.text.skip_while(|next| " :=>→".contains(next));
        let value = self.text.cursor;
        let is_answer = (is_labelled || follows_call)
            && self.value().is_ok()
            && self.text.rest_of_line().trim().is_empty();
        if is_answer {
            self.prose.extend([Word("result".into()), Mark(':')]);
        }
        self.text.cursor = if is_answer { value } else { start };
    }

    /// Takes a little prose, or all of a comment, an address, an explanation or a trace.
    pub fn other_prose(&mut self) -> Result<(), ReadError> {
        if self.text.peek() == Some('/') && self.text.peek_second() == Some('*') {
            Literal::strict(&mut self.text).skip_comment();
            return Ok(());
        } else if !self.text.peek().is_some_and(is_in_word) {
            return self.take_prose();
        }
        let no_value = |text: &mut Text<R>| {
            text.cursor.place.unexpected(message!("wanted-value"), text.found())
        };
        if self.is_at_bare_answer() {
            return Err(no_value(&mut self.text));
        }
        self.own.get_or_insert_with(|| self.text.look_ahead(no_value));
        let starts_line = !self.line_has_words;
        self.take_prose()?;
        match words(last_line(&self.prose)).next_back() {
            Some("http" | "https") => self.text.skip_while(|next| !next.is_whitespace()),
            Some("Explanation" | "Constraints" | "설명" | "제한사항" | "실행") if starts_line => {
                panel::skip_paragraph(&mut self.text)
            }
            Some("설명") => panel::skip_korean(&mut self.text),
            _ => {}
        }
        Ok(())
    }

    /// As in `Output: YES`, but not in `expected: Int = 8`.
    fn is_at_bare_answer(&mut self) -> bool {
        let line = last_line(&self.prose);
        matches!(line, [.., Mark(':' | '〉' | '>')] | [.., Mark(':' | '〉' | '>'), Mark('\t')])
            && Label::after(&self.form, line) > Some(Label::Own)
            && self.text.look_ahead(|text| {
                text.skip_while(|next| !"=({:\n".contains(next));
                matches!(text.peek(), None | Some('\n'))
            })
    }
}
