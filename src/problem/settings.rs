//! The numbers that choose cases, as a user types them in a flag or in a form.

use crate::messages::{Message, message};
use std::ops::{Range, RangeInclusive};

/// A parser for a whole number in a range.
pub fn number_in(legal: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Message> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| legal.contains(number));
        number
            .ok_or_else(|| message!("flag-whole-number", low = *legal.start(), high = *legal.end()))
    }
}

/// The indices that `--start` and `--count` name.
pub fn positions(start: u64, count: u64) -> Result<Range<u64>, Message> {
    let end = start
        .checked_add(count)
        .ok_or_else(|| message!("flag-start", count, most = u64::MAX - count))?;
    Ok(start..end)
}
