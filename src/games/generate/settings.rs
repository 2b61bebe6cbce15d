//! A game's options as a user types them, in a flag or in a form. A bad value gets a message with the legal range.

use crate::games::model::{Case, Counts};
use crate::messages::{Message, message};
use std::ops::RangeInclusive;

/// `N` or `LO..HI`, both ends included. Without a value, every legal size.
pub fn sizes<C: Case>(text: Option<&str>) -> Result<RangeInclusive<usize>, Message> {
    let Some(text) = text else { return Ok(C::SIZES) };
    let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let size = |text: &str| text.parse().ok().filter(|size| C::SIZES.contains(size));
    let range =
        size(low).zip(size(high)).map(|(low, high)| low..=high).filter(|range| !range.is_empty());
    let problem = C::PROBLEM;
    let legal = crate::games::model::span(&C::SIZES);
    range.ok_or_else(|| message!("flag-sizes", problem, legal, given = format!("{text:?}")))
}

/// A negative or huge number is refused later like any that is too large, with the legal range.
pub fn counts(pieces: Option<&str>, answer: Option<&str>) -> Result<Counts, Message> {
    let count = |flag: &str, text: &str| match text.parse::<i128>() {
        Ok(number) => Ok(number.try_into().unwrap_or(usize::MAX)),
        Err(_) => Err(message!("flag-one-number", flag, given = format!("{text:?}"))),
    };
    Ok(Counts {
        pieces: pieces.map(|it| count("--pieces", it)).transpose()?,
        answer: answer.map(|it| count("--answer", it)).transpose()?,
    })
}
