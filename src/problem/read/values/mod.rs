//! The adapter for any problem: from values to cases.
//!
//! [`scan`] finds the values, apart from those in [`sentences`] and [`formulas`]. A record is a case by itself.
//! Any other has as its [`parts`] the next values, as many as there are parameters, and an answer that a
//! [label](super::labels), a [`table`] or its place marks.

mod formulas;
mod parts;
mod scan;
mod sentences;
mod table;
#[cfg(test)]
mod tests;

use super::error::ReadError;
use super::form::Form;
use super::names::Order;
use super::scanner::{Item, Prose, Scanner, last_line};
use super::text::{Decoded, Text};
use crate::messages::Message;
use parts::{Next, PartialCase, Role, has_blank_line};
use scan::{Data, FirstWord};
use std::collections::VecDeque;
use std::io::Read;
use table::Header;

/// A case as it was written, with each value as JSON without spaces. It may still have the wrong types.
pub struct Written {
    pub line: usize,
    pub arguments: Vec<String>,
    pub expected: Option<String>,
}

/// The cases of one input. It ends after the first error.
pub struct ValueReader<R> {
    scanner: Scanner<Decoded<R>, FirstWord>,
    ahead: VecDeque<Item<Data>>,
    /// Why the items have ended early.
    failure: Option<ReadError>,
    header: Option<Order>,
    table: Option<Header>,
    cases_read: usize,
    is_done: bool,
}

impl<R: Read> Iterator for ValueReader<R> {
    type Item = Result<Written, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        self.cases_read += 1;
        self.scanner.text.start_case();
        self.look_ahead();
        let line = self.ahead[0].place.line;
        let case = self.case().map_err(|error| error.in_case(self.cases_read)).transpose();
        self.is_done = !matches!(case, Some(Ok(_)));
        case.map(|it| it.map(|written| Written { line, ..written }))
    }
}

impl<R: Read> ValueReader<R> {
    pub fn new(input: R, form: Form) -> Self {
        Self {
            scanner: Scanner::new(Text::new(input), form),
            ahead: VecDeque::new(),
            failure: None,
            header: None,
            table: None,
            cases_read: 0,
            is_done: false,
        }
    }

    fn case(&mut self) -> Result<Option<Written>, ReadError> {
        if !matches!(self.ahead[0].data, Data::Value(_)) {
            let first_word = self.scanner.own.take().filter(|_| self.cases_read == 1);
            return match self.ahead.pop_front().map(|item| item.data) {
                Some(Data::Record(written)) => Ok(Some(written)),
                _ => self.failure.take().or(first_word).map_or(Ok(None), Err),
            };
        }
        let start = self.ahead[0].place;
        self.note_table().map_err(|cause| start.error(cause))?;
        let mut parts = PartialCase::default();
        while let Some(role) = self.role(&parts)?
            && let Some(Item { before, data: Data::Value(value), .. }) = self.ahead.pop_front()
        {
            parts.add(&self.scanner.form, role, before, value);
            self.look_ahead();
        }
        let (form, next) = (&self.scanner.form, &self.ahead[0]);
        // An error on a later line than a whole case is that of the next one.
        let is_whole = parts.is_full(form) && next.before.contains(&Prose::LineEnd);
        if let Some(error) = self.failure.take_if(|_| !is_whole && matches!(next.data, Data::End)) {
            return Err(error);
        }
        parts
            .finish(form, &next.before, &mut self.header)
            .map(Some)
            .map_err(|cause| start.error(cause))
    }

    /// The role of the next item, if it is a value of this case.
    fn role(&self, parts: &PartialCase) -> Result<Option<Role>, ReadError> {
        let Item { before, place, data: Data::Value(value) } = &self.ahead[0] else {
            return Ok(None);
        };
        let (form, next) = (&self.scanner.form, Next { before, value, following: &self.ahead[1] });
        let role = match &self.table {
            _ if matches!(table::header(form, before), Ok(Some(_))) => Ok(Role::NextCase),
            Some(table) => parts.role_in_table(form, table, &next),
            None => parts.role(form, &next),
        };
        // What could not be read is the likely cause of a short line.
        let failure =
            || self.failure.clone().filter(|_| !next.following.before.contains(&Prose::LineEnd));
        let role = role.map_err(|cause| failure().unwrap_or_else(|| place.error(cause)))?;
        Ok(Some(role).filter(|role| *role != Role::NextCase))
    }

    /// A value's role depends on what follows it, so two items are kept ready.
    fn look_ahead(&mut self) {
        while self.ahead.len() < 2
            && self.ahead.back().is_none_or(|it| matches!(it.data, Data::Value(_)))
        {
            let item = self.scanner.item(Scanner::step_to_value).unwrap_or_else(|error| {
                self.failure = Some(error);
                let (before, place) =
                    (std::mem::take(&mut self.scanner.prose), self.scanner.text.cursor.place);
                Item { before, place, data: Data::End }
            });
            self.ahead.push_back(item);
        }
    }

    /// A table lasts until a line with only words, or a blank line and then words.
    fn note_table(&mut self) -> Result<(), Message> {
        let before = &mut self.ahead[0].before;
        let above = &before[..before.len() - last_line(before).len()];
        let has_words = |prose: &[Prose]| prose.iter().any(|it| matches!(it, Prose::Word(_)));
        let is_in_table = self.table.is_some() && !has_words(above) && !has_blank_line(above);
        if let Some(table) = table::header(&self.scanner.form, before)? {
            self.header = Some(table.order.clone());
            self.table = Some(table);
            *before = vec![Prose::LineEnd];
        } else if has_words(before) && !is_in_table {
            (self.table, self.header) = (None, None);
        }
        Ok(())
    }
}
