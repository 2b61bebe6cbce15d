//! Which of a case's grids is which.
//!
//! They come in the judge's order, unless names plainly say otherwise: a name that is bound to a grid,
//! a name beside each grid, or a header over their columns. A name that hints at another order without
//! saying so makes the case ambiguous.

use super::scanner::Prose;
use crate::messages::{Message, message};
use crate::model::Case;
use std::ops::Range;

/// For each grid as it was written, its position among the judge's arguments.
pub type Order = Vec<usize>;

/// What the prose around one grid says about it.
#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// As in `name = [[...]]` or `name: [[...]]`.
    Bound(usize),
    /// The name is one of the last two words before it, or the first after it on its line.
    Beside(usize),
    Mentioned(usize),
    Unnamed,
}

/// `gaps` are the prose before each grid, and then that after the last. `header` is the order of the
/// columns of the table that we are in, which lasts from case to case.
pub fn order<C: Case>(gaps: &[&[Prose]], header: &mut Option<Order>) -> Result<Order, Message> {
    let usual: Order = (0..C::GRID_NAMES.len()).collect();
    if usual.len() == 1 {
        return Ok(usual);
    }
    let labels: Vec<Label> = gaps.windows(2).map(|pair| label::<C>(pair[0], pair[1])).collect();
    if whole_lines(gaps[0]).any(|line| words(line).next().is_some()) {
        *header = None;
    }
    if labels.iter().any(|label| matches!(label, Label::Bound(_))) {
        return bound_order::<C>(&labels, gaps);
    }
    let named: Order = labels.iter().filter_map(|label| label.name()).collect();
    let is_each_named = is_permutation(&named, usual.len());
    if is_each_named && labels.iter().all(|label| matches!(label, Label::Beside(_))) {
        return Ok(named);
    }
    if let Some(order) = header_in::<C>(gaps[0])? {
        *header = Some(order);
    }
    if let Some(order) = header {
        return Ok(order.clone());
    }
    let is_misplaced =
        |(at, label): (usize, &Label)| matches!(label, Label::Beside(it) if *it != at);
    if labels.iter().enumerate().any(is_misplaced) || is_each_named && named != usual {
        return Err(ambiguous::<C>());
    }
    Ok(usual)
}

/// The first name that is left over by the grids that this prose stands before.
pub fn first_lacking<C: Case>(gaps: &[Vec<Prose>]) -> usize {
    let labels: Vec<Label> = gaps.iter().map(|gap| label::<C>(gap, &[])).collect();
    let mut unbound = (0..C::GRID_NAMES.len()).filter(|&it| !labels.contains(&Label::Bound(it)));
    let taken = labels.iter().filter(|label| !matches!(label, Label::Bound(_))).count();
    unbound.nth(taken).unwrap_or(0)
}

/// The name that is bound to the grid after this prose.
pub fn bound<C: Case>(before: &[Prose]) -> Option<usize> {
    let Label::Bound(name) = label::<C>(before, &[]) else { return None };
    Some(name)
}

impl Label {
    fn name(self) -> Option<usize> {
        match self {
            Self::Bound(name) | Self::Beside(name) | Self::Mentioned(name) => Some(name),
            Self::Unnamed => None,
        }
    }
}

pub fn missing<C: Case>(grid: usize) -> Message {
    let names = Message::all_of(C::GRID_NAMES.iter().map(|&text| message!("verbatim", text)));
    message!("read-missing-grid", name = C::GRID_NAMES[grid], problem = C::PROBLEM, names)
}

fn ambiguous<C: Case>() -> Message {
    message!("read-ambiguous-order", first = C::GRID_NAMES[0], names = C::GRID_NAMES.join(", "))
}

/// The grids that are not bound take the names that are left.
fn bound_order<C: Case>(labels: &[Label], gaps: &[&[Prose]]) -> Result<Order, Message> {
    let mut left: Order =
        (0..labels.len()).filter(|&it| !labels.contains(&Label::Bound(it))).collect();
    let mut order = Order::new();
    for (at, label) in labels.iter().enumerate() {
        match *label {
            Label::Bound(name) if order.contains(&name) => {
                let missing = missing::<C>(left[0]);
                return Err(message!("read-repeated-grid", name = C::GRID_NAMES[name], missing));
            }
            Label::Bound(name) => order.push(name),
            _ => {
                // Without a word of its own, it is one more grid in the list of the name before it.
                let is_bare = at > 0 && words(gaps[at]).next().is_none();
                let is_in_list = at > 0 && opens_list(gaps[at - 1]);
                if is_bare && is_in_list {
                    return Err(ambiguous::<C>());
                }
                order.push(left.remove(0));
            }
        }
    }
    Ok(order)
}

fn opens_list(before: &[Prose]) -> bool {
    let last = before.iter().rfind(|it| !matches!(it, Prose::LineEnd | Prose::Mark('\t')));
    matches!(last, Some(Prose::Mark('[' | '{' | '(')))
}

fn label<C: Case>(before: &[Prose], after: &[Prose]) -> Label {
    let mut lines: Vec<&[Prose]> = before.split(|it| *it == Prose::LineEnd).collect();
    // The rest of the line of the grid before belongs to that grid.
    if lines.len() > 1 && !introduces(lines[0]) {
        lines.remove(0);
    }
    let is_on_same_line = lines.last().is_some_and(|line| words(line).next().is_some());
    lines.retain(|line| words(line).next().is_some());
    if let Some(line) = lines.last()
        && (is_on_same_line || introduces(line))
        && let Some(name) = bound_name::<C>(line)
    {
        return Label::Bound(name);
    }
    if let Some(end) =
        after.iter().position(|it| *it == Prose::LineEnd).filter(|&it| !introduces(&after[..it]))
        && let Some(name) = only_name::<C>(&after[..end])
        && words(&after[..end]).next().and_then(name_of::<C>).is_some()
    {
        return Label::Beside(name);
    }
    let Some(at) = lines.iter().rposition(|line| words(line).any(|it| name_of::<C>(it).is_some()))
    else {
        return Label::Unnamed;
    };
    let is_last = at + 2 >= lines.len()
        && !lines[at].contains(&Prose::Mark('='))
        && words(lines[at]).rev().take(2).any(|it| name_of::<C>(it).is_some());
    match only_name::<C>(lines[at]) {
        Some(name) if is_last => Label::Beside(name),
        Some(name) => Label::Mentioned(name),
        None => Label::Unnamed,
    }
}

/// Whether a line ends so that the next one carries it on.
fn introduces(line: &[Prose]) -> bool {
    let has_words = line.iter().any(|it| matches!(it, Prose::Word(_)));
    has_words && matches!(line.last(), Some(Prose::Mark(mark)) if "=:〉([{]\\".contains(*mark))
}

/// The one name to the left of an assignment, or a name with a colon and no word just before it.
fn bound_name<C: Case>(line: &[Prose]) -> Option<usize> {
    let statement = line.rsplit(|it| *it == Prose::Mark(';')).next()?;
    if let Some(target) = statement.rsplit(|it| *it == Prose::Mark('=')).nth(1) {
        return only_name::<C>(target.rsplit(|it| *it == Prose::Mark('(')).next()?);
    }
    let colon = statement.iter().rposition(|it| matches!(it, Prose::Mark(':' | '〉')))?;
    let clause =
        statement[..colon].rsplit(|it| matches!(it, Prose::Mark(',' | ':' | '{' | '('))).next()?;
    let is_alone = words(clause).count() == 1 && words(&statement[colon..]).next().is_none();
    if is_alone && only_name::<C>(&statement[..colon]).is_some() {
        only_name::<C>(clause)
    } else {
        None
    }
}

/// The order that the last names before a case give, if they are all of them.
fn header_in<C: Case>(before: &[Prose]) -> Result<Option<Order>, Message> {
    let count = C::GRID_NAMES.len();
    let named = |(at, prose): (usize, &Prose)| Some((at, name_of::<C>(text_of(prose)?)?));
    let names: Vec<(usize, usize)> = before.iter().enumerate().filter_map(named).collect();
    let (places, order): (Vec<usize>, Order) =
        names[names.len().saturating_sub(count)..].iter().copied().unzip();
    if !is_permutation(&order, count) {
        return Ok(None);
    }
    let span = places[0]..places[count - 1] + 1;
    let are_adjacent = words(&before[span.clone()]).count() == count;
    if !are_adjacent && !order.is_sorted() && before[span.clone()].contains(&Prose::LineEnd) {
        return Ok(None);
    }
    let line = line_around(before, span.clone());
    let is_near = words(&before[line.end..]).count() <= 1;
    let line = &before[line];
    let has = |marks: &str| marks.chars().any(|mark| line.contains(&Prose::Mark(mark)));
    let is_bare_list = words(line).count() <= count + 1 && words(&before[span]).all(str::is_ascii);
    let is_plain = are_adjacent && !has("(") && (has("|\t=") || is_bare_list);
    match (is_plain, is_near) {
        (true, _) if !order.is_sorted() => Ok(Some(order)),
        (_, true) if order.is_sorted() => Ok(Some(order)),
        (_, true) => Err(ambiguous::<C>()),
        (_, false) => Ok(None),
    }
}

fn line_around(prose: &[Prose], span: Range<usize>) -> Range<usize> {
    let is_end = |it: &Prose| *it == Prose::LineEnd;
    let start = prose[..span.start].iter().rposition(is_end).map_or(0, |at| at + 1);
    let end = prose[span.end..].iter().position(is_end).map_or(prose.len(), |at| span.end + at);
    start..end
}

/// The lines that hold no part of a grid.
fn whole_lines(gap: &[Prose]) -> impl Iterator<Item = &[Prose]> {
    let mut lines = gap.split(|it| *it == Prose::LineEnd);
    lines.next();
    lines.next_back();
    lines
}

fn is_permutation(order: &[usize], count: usize) -> bool {
    order.len() == count && (0..count).all(|name| order.contains(&name))
}

fn text_of(prose: &Prose) -> Option<&str> {
    match prose {
        Prose::Word(word) | Prose::Remark(word) => Some(word),
        _ => None,
    }
}

pub fn words(prose: &[Prose]) -> impl DoubleEndedIterator<Item = &str> {
    prose.iter().filter_map(text_of)
}

fn only_name<C: Case>(prose: &[Prose]) -> Option<usize> {
    let mut names = words(prose).filter_map(name_of::<C>);
    let first = names.next()?;
    names.all(|other| other == first).then_some(first)
}

/// The grid that a word names, also as a part of `myGrid2` or with a Korean particle after it.
fn name_of<C: Case>(word: &str) -> Option<usize> {
    let mut spaced = String::new();
    for (symbol, before) in word.chars().zip(" ".chars().chain(word.chars())) {
        if !symbol.is_ascii_alphabetic() || symbol.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        if symbol.is_ascii_alphabetic() {
            spaced.push(symbol.to_ascii_lowercase());
        }
    }
    let has = |name: &str| match name.is_ascii() {
        true => spaced.split(' ').any(|part| part == name || part.strip_suffix('s') == Some(name)),
        false => word.contains(name),
    };
    let is_named = |&grid: &usize| {
        let others = C::GRID_WORDS.get(grid).copied().unwrap_or_default();
        has(C::GRID_NAMES[grid]) || others.iter().any(|name| has(name))
    };
    let grids: Vec<usize> = (0..C::GRID_NAMES.len()).filter(is_named).collect();
    if let [only] = grids[..] { Some(only) } else { None }
}
