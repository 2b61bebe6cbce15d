//! From characters to data and prose.
//!
//! An adapter says what is data. All else is prose, which is kept as words and marks, since it may name an
//! argument or give an answer.

use super::error::{Place, ReadError};
use super::form::Form;
use super::panel;
use super::text::{Text, is_in_word, words_in};
use crate::messages::message;
use std::io::Read;

#[derive(Clone, PartialEq)]
pub enum Prose {
    Word(String),
    /// A word of a comment.
    Remark(String),
    /// In a game, where one number alone is no data.
    Number(i64),
    Mark(char),
    LineEnd,
}

/// Data, and the prose before it.
pub struct Item<D> {
    pub before: Vec<Prose>,
    pub place: Place,
    pub data: D,
}

pub struct Scanner<R, A> {
    pub text: Text<R>,
    pub form: Form,
    /// What has come since the last data.
    pub prose: Vec<Prose>,
    pub line_has_words: bool,
    is_in_panel: bool,
    /// The adapter's own state.
    pub own: A,
}

impl<R: Read, A: Default> Scanner<R, A> {
    pub fn new(text: Text<R>, form: Form) -> Self {
        let prose = vec![Prose::LineEnd];
        Self { text, form, prose, line_has_words: false, is_in_panel: false, own: A::default() }
    }

    /// Repeats `step`, which takes data or else a little prose, until it has taken data.
    pub fn item<D>(
        &mut self,
        step: fn(&mut Self, Place) -> Result<Option<D>, ReadError>,
    ) -> Result<Item<D>, ReadError> {
        loop {
            self.text.forget();
            let place = self.text.cursor.place;
            // An input that has failed seems to end too early, so its failure is the true cause.
            let data = step(self, place).map_err(|it| self.text.failure.take().unwrap_or(it))?;
            if let Some(data) = data {
                return Ok(Item { before: std::mem::take(&mut self.prose), place, data });
            }
        }
    }

    /// The last step.
    pub fn end<D>(&mut self, end: D) -> Result<Option<D>, ReadError> {
        self.text.failure.take().map_or(Ok(()), Err)?;
        self.prose.push(Prose::LineEnd);
        Ok(Some(end))
    }

    /// Takes a comment, a word or a mark.
    pub fn take_prose(&mut self) -> Result<(), ReadError> {
        let place = self.text.cursor.place;
        if self.text.is_at_comment() {
            let line = self.text.rest_of_line();
            let words = words_in(&line).filter(|it| it.parse::<u8>().is_err());
            self.prose.extend(words.map(|word| Prose::Remark(word.into())));
            return Ok(());
        } else if self.text.peek().is_some_and(is_in_word) {
            self.take_word();
            return Ok(());
        }
        let Some(next) = self.text.take() else { return Ok(()) };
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
        Ok(())
    }

    fn take_word(&mut self) {
        let word = self.text.word();
        let starts_line = !std::mem::replace(&mut self.line_has_words, true);
        self.is_in_panel |= word == panel::INPUT_LABEL;
        if self.is_in_panel && starts_line {
            panel::skip_output(&mut self.text, &word);
        }
        self.prose.push(Prose::Word(word));
    }
}

/// What stands on the line of the data after this prose.
pub fn last_line(prose: &[Prose]) -> &[Prose] {
    // This is asked at every word, so a very long line must not be searched whole.
    let near = &prose[prose.len().saturating_sub(200)..];
    near.rsplit(|it| *it == Prose::LineEnd).next().unwrap_or_default()
}
