//! The header of a table whose last column, or any other, holds the answers.

use crate::messages::Message;
use crate::problem::read::form::Form;
use crate::problem::read::labels::Label;
use crate::problem::read::names::{self, Order, words};
use crate::problem::read::scanner::Prose;

pub struct Header {
    pub order: Order,
    /// The column of the answers.
    pub answer: usize,
    /// Some browsers copy each cell to a line of its own.
    pub has_rows: bool,
}

/// The table whose header ends this prose. Columns that are all named otherwise than the parameters are in the
/// judge's order.
pub fn header(form: &Form, before: &[Prose]) -> Result<Option<Header>, Message> {
    // The first line is that of the value before.
    let mut lines: Vec<&[Prose]> = before.split(|it| *it == Prose::LineEnd).skip(1).collect();
    let row = lines.pop().filter(|row| words(row).next().is_some()).unwrap_or_default();
    // A row that starts with a parameter's name gives just that one.
    if matches!(Vec::from_iter(words(row))[..], [only] if form.name_of(only).is_some()) {
        return Ok(None);
    }
    lines.retain(|line| words(line).next().is_some());
    let Some(last) = lines.last() else { return Ok(None) };
    let has_rows = words(last).count() > 1;
    let header =
        lines[lines.len().saturating_sub(if has_rows { 1 } else { form.arity() + 1 })..].concat();
    let header = without_types(form, &header);
    if header.iter().chain(row).any(|it| matches!(it, Prose::Mark('=' | ':' | '(' | '{' | '〉'))) {
        return Ok(None);
    }
    let is_answer =
        |word: &str| form.name_of(word).is_none() && (Label::of(word).is_some() || word == "값");
    let mut columns: Vec<&str> = words(&header).collect();
    columns.dedup_by(|a, b| is_answer(a) && is_answer(b));
    let answer = columns.iter().position(|it| is_answer(it));
    let is_answer_last = answer == Some(columns.len() - 1);
    let cells = header.split(|it| matches!(it, Prose::Mark('\t' | '|' | ',' | ';')));
    let cells = cells.filter(|cell| words(cell).next().is_some()).count();
    let is_ruled = has_rows && cells > 1 && cells >= columns.len();
    columns.retain(|it| !is_answer(it));
    let order: Order = columns.iter().filter_map(|it| form.name_of(it)).collect();
    let unknown = columns.iter().find(|it| form.name_of(it).is_none());
    let table = |order, answer| Header { order, answer, has_rows };
    let usual = (0..form.arity()).collect();
    match unknown {
        _ if !is_ruled && words(row).next().is_some() => Ok(None),
        None if names::is_permutation(&order, form.arity()) => {
            Ok(answer.map(|it| table(order, it)))
        }
        _ if !is_ruled => Ok(None),
        Some(_) if order.is_empty() && is_answer_last => Ok(Some(table(usual, form.arity()))),
        Some(_) if order.is_empty() => Ok(answer.map(|it| table(usual, it))),
        Some(name) => Err(names::unknown(form, name)),
        None => {
            Err(names::missing(form, (0..form.arity()).find(|it| !order.contains(it)).unwrap_or(0)))
        }
    }
}

/// The judge's form for adding a test has each name with its type, as in `times(int[])`.
fn without_types(form: &Form, header: &[Prose]) -> Vec<Prose> {
    let mut kept = Vec::new();
    for part in header.split_inclusive(|it| *it == Prose::Mark(')')) {
        let is_after_name = |&at: &usize| {
            words(&part[..at]).next_back().is_some_and(|it| form.name_of(it).is_some())
        };
        let open = part.iter().position(|it| *it == Prose::Mark('(')).filter(is_after_name);
        kept.extend_from_slice(&part[..open.unwrap_or(part.len())]);
    }
    kept
}
