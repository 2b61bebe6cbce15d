//! The limits that statements give, each with the words for a case that breaks it.
//!
//! A `name` is an argument as code would write it, such as `n` or `edges[i][0]`, so it suits any language.

use crate::messages::escape::shortened;
use crate::messages::{Message, message};
use std::borrow::Borrow;
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

/// Fails with the first limit that a case breaks.
pub type Validity = Result<(), Message>;
type Range = RangeInclusive<i64>;

pub fn value(name: &str, value: i64, range: Range) -> Validity {
    values(name, [value], range)
}

pub fn values(name: &str, all: impl IntoIterator<Item: Borrow<i64>>, range: Range) -> Validity {
    within(message!("verbatim", text = name), &mut all.into_iter().map(|it| *it.borrow()), range)
}

/// For the value at one place in each row. Every row must be that long.
pub fn column(name: &str, rows: &[impl AsRef<[i64]>], at: usize, range: Range) -> Validity {
    values(&format!("{name}[i][{at}]"), rows.iter().map(|row| row.as_ref()[at]), range)
}

pub fn length(name: &str, length: usize, range: Range) -> Validity {
    lengths(name, [length], range)
}

pub fn lengths(name: &str, all: impl IntoIterator<Item = usize>, range: Range) -> Validity {
    within(message!("limit-length", name), &mut all.into_iter().map(|it| it as i64), range)
}

/// For a list that must be as long as another.
pub fn same_length(name: &str, own: usize, other: usize) -> Validity {
    length(name, own, other as i64..=other as i64)
}

/// For rows that are equally long, be they lists or strings.
pub fn grid<T>(name: &str, rows: &[impl AsRef<[T]>], height: Range, width: Range) -> Validity {
    let widths = || rows.iter().map(|row| row.as_ref().len());
    length(name, rows.len(), height)?;
    lengths(&format!("{name}[i]"), widths(), width)?;
    if widths().min() == widths().max() { Ok(()) } else { Err(message!("limit-ragged", name)) }
}

pub fn word(name: &str, word: &str, length: Range, letters: &str) -> Validity {
    words(name, [word], length, letters)
}

pub fn words(
    name: &str,
    all: impl IntoIterator<Item: AsRef<str>, IntoIter: Clone>,
    length: Range,
    letters: &str,
) -> Validity {
    let all = all.into_iter();
    self::letters(name, all.clone(), letters)?;
    lengths(name, all.map(|word| word.as_ref().len()), length)
}

pub fn letters(name: &str, all: impl IntoIterator<Item: AsRef<str>>, letters: &str) -> Validity {
    let stray = |word: &str| word.chars().find(|&it| !letters.contains(it));
    match all.into_iter().find_map(|word| stray(word.as_ref())) {
        Some(letter) => {
            Err(message!("limit-letters", name, letters, letter = format!("{letter:?}")))
        }
        None => Ok(()),
    }
}

pub fn distinct<T: Hash + Eq + Debug>(name: &str, all: impl IntoIterator<Item = T>) -> Validity {
    let mut seen = HashSet::new();
    match all.into_iter().find_map(|it| seen.replace(it)) {
        Some(twice) => {
            Err(message!("limit-distinct", name, value = shortened(&format!("{twice:?}"))))
        }
        None => Ok(()),
    }
}

/// What `parse` makes of each text. `form` shows what it takes, such as `HH:MM`.
pub fn parsed<'a, T>(
    name: &str,
    texts: impl IntoIterator<Item = &'a String>,
    form: &str,
    parse: impl Fn(&'a str) -> Option<T>,
) -> Result<Vec<T>, Message> {
    let refusal = |text| message!("limit-form", name, form, text = shortened(&format!("{text:?}")));
    texts.into_iter().map(|text| parse(text).ok_or_else(|| refusal(text))).collect()
}

/// For any other rule, with a sentence in each language that says what must be so.
pub fn holds(is_so: bool, english: &'static str, korean: &'static str) -> Validity {
    if is_so { Ok(()) } else { Err(Message::in_both([english, korean])) }
}

fn within(what: Message, values: &mut dyn Iterator<Item = i64>, range: Range) -> Validity {
    let ends = |[least, most]: [i64; 2], it: i64| [least.min(it), most.max(it)];
    let Some(first) = values.next() else { return Ok(()) };
    let ends = values.fold([first; 2], ends);
    #[cfg(test)]
    super::tests::note_reach(&what, ends, &range);
    let Some(value) = ends.into_iter().find(|it| !range.contains(it)) else { return Ok(()) };
    let (low, high) = range.into_inner();
    Err(message!("limit-range", what, low, high, value, is_fixed = low == high))
}
