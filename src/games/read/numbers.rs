//! The numbers in the prose around a case that are its N or its answer.
//!
//! A number that is missed costs only a check, while a wrong one blames a right case. So only a number
//! that plainly belongs to the case counts.

use crate::problem::read::labels::{EXPECTED, JOINING_MARKS, OUTPUT};
use crate::problem::read::scanner::Prose;

/// How many lines after a case are searched for its answer.
const LINES_SEARCHED: usize = 3;

/// The number on the last line before a grid, if that has nothing else but perhaps `N =`.
pub fn size(before: &[Prose]) -> Option<i64> {
    // The first line is that of the grid before.
    let lines: Vec<&[Prose]> = lines(before).skip(1).collect();
    let line = lines.into_iter().rfind(|line| !content(line).is_empty())?;
    match content(line)[..] {
        [&Prose::Number(size)] if is_bare(line) => Some(size),
        [Prose::Word(name), &Prose::Number(size)] if name.eq_ignore_ascii_case("n") => Some(size),
        _ => None,
    }
}

/// Whether the first case has an answer before it. Then so have the others, and
/// what follows one case belongs to the next.
pub fn leads(before: &[Prose]) -> bool {
    let lines: Vec<&[Prose]> = lines(before).filter(|line| !content(line).is_empty()).collect();
    let last = lines[lines.len().saturating_sub(LINES_SEARCHED)..].join(&Prose::LineEnd);
    labelled(&last, &EXPECTED).is_some()
}

/// The answer in the prose after a case.
pub fn answer(after: &[Prose]) -> Option<GivenAnswer> {
    let mut lines: Vec<(usize, &[Prose])> = lines(after).enumerate().collect();
    // The line on which the next grid starts belongs to that.
    if lines.len() > 1 {
        lines.pop();
    }
    lines.retain(|(_, line)| !content(line).is_empty());
    lines.truncate(LINES_SEARCHED);
    let &(number, first) = lines.first()?;
    let near = lines.iter().map(|(_, line)| *line).collect::<Vec<_>>().join(&Prose::LineEnd);
    if let Some((_, answer)) = labelled(&near, &EXPECTED) {
        return Some(GivenAnswer::Labelled(answer));
    }
    if let [&Prose::Number(answer)] = content(first)[..] {
        let joins =
            |it: &Prose| !matches!(it, Prose::Mark(mark) if !",;:|\t\"'`)]}=->→".contains(*mark));
        return match number {
            0 => first.iter().all(joins).then_some(GivenAnswer::Beside(answer)),
            _ => is_bare(first).then_some(GivenAnswer::OnItsOwnLine(answer)),
        };
    }
    // Such a label may be about a wrong solution, so it counts only right after the case.
    let (at, answer) = labelled(&near, &OUTPUT)?;
    let is_first_word = content(&near[..at]).is_empty();
    let is_declared = at < first.len() && near[at + 1] == Prose::Mark('=');
    let is_statement = matches!(near[at + 1..], [Prose::Number(_), Prose::Mark(';'), ..]);
    (is_declared || is_first_word && !is_statement).then_some(GivenAnswer::Labelled(answer))
}

#[derive(Clone, Copy)]
pub enum GivenAnswer {
    Labelled(i64),
    /// It is on the case's last line.
    Beside(i64),
    /// It may also be the N or the number of the next case.
    OnItsOwnLine(i64),
}

/// The position of the first of these labels that a number follows, and that number.
fn labelled(prose: &[Prose], labels: &[&str]) -> Option<(usize, i64)> {
    let is_among = |prose: &Prose, labels: &[&str]| matches!(prose, Prose::Word(word) if labels.contains(&word.to_lowercase().as_str()));
    let joins = |it: &&Prose| match it {
        Prose::Mark(mark) => JOINING_MARKS.contains(*mark),
        _ => **it == Prose::LineEnd || is_among(it, &OUTPUT),
    };
    (0..prose.len()).filter(|&at| is_among(&prose[at], labels)).find_map(|at| {
        match prose[at + 1..].iter().find(|it| !joins(it))? {
            &Prose::Number(number) => Some((at, number)),
            _ => None,
        }
    })
}

fn lines(prose: &[Prose]) -> impl DoubleEndedIterator<Item = &[Prose]> {
    prose.split(|it| *it == Prose::LineEnd)
}

/// Its words and numbers.
fn content(prose: &[Prose]) -> Vec<&Prose> {
    prose.iter().filter(|it| matches!(it, Prose::Word(_) | Prose::Number(_))).collect()
}

/// Whether it has no marks but those of a CSV file.
fn is_bare(line: &[Prose]) -> bool {
    line.iter().all(|it| !matches!(it, Prose::Mark(mark) if !",;\t\"".contains(*mark)))
}
