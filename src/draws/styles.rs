//! The ways in which one site's values can be drawn.

use super::Wish;
use crate::draws::random::Random;

#[derive(Clone, Copy)]
pub enum Style {
    /// Any rank from the first of these to the second.
    Ranks(usize, usize),
    /// One of so many simplest values.
    Simplest(usize),
    Always(Wish),
    Uniform,
    /// At or next to the ends of the range, or to 0.
    Ends,
    /// As many with one digit as with two or nine.
    AnyLength,
    /// Each draw is of another kind, and many repeat an earlier one.
    Mixed,
    /// Only so many different values.
    Few(usize),
    Rising,
    Falling,
    /// Runs of the lowest and the highest value, each twice as long as the last. This says which is first.
    Runs(bool),
}

impl Style {
    /// A style for the values of a small case.
    pub fn any(random: &mut Random) -> Self {
        match random.below(10) {
            0..=2 => Self::Simplest(random.pick(&[2, 3, 4, 6, 12, 30])),
            3 => Self::Uniform,
            4 => Self::Ends,
            5 | 6 => Self::AnyLength,
            7 => Self::Mixed,
            _ => Self::Few(random.between(1, 4)),
        }
    }
}

/// One site's wishes in one case.
pub struct Stream {
    style: Style,
    /// After so many draws the generator may be waiting for a value that the style never gives.
    styled_draws: usize,
    random: Random,
    earlier: Vec<Wish>,
    count: usize,
}

impl Stream {
    pub fn new(style: Style, styled_draws: usize, random: Random) -> Self {
        Self { style, styled_draws, random, earlier: Vec::new(), count: 0 }
    }

    pub fn next(&mut self) -> Wish {
        let number = self.count;
        self.count += 1;
        match self.style {
            Style::Uniform => Wish::Fraction(self.random.word()),
            _ if number >= self.styled_draws => {
                widening(&mut self.random, number - self.styled_draws)
            }
            style => self.in_style(style, number),
        }
    }

    fn in_style(&mut self, style: Style, number: usize) -> Wish {
        let random = &mut self.random;
        match style {
            Style::Ranks(low, high) => Wish::Rank(random.between(low, high) as u128),
            Style::Simplest(count) => Wish::Wrapped(random.below(count) as u64),
            Style::Always(wish) => wish,
            Style::Uniform => Wish::Fraction(random.word()),
            Style::Ends => {
                let steps = random.pick(&[0, 0, 1]);
                random.pick(&[
                    Wish::AboveLow(steps),
                    Wish::BelowHigh(steps),
                    Wish::BelowHigh(0),
                    Wish::Rank(steps.into()),
                ])
            }
            Style::AnyLength => {
                let bits = random.pick(&[3, 4, 5, 7, 7, 8, 10, 10, 14, 17, 24, 30, 40, 60]);
                Wish::Wrapped(random.word() >> (64 - bits))
            }
            Style::Rising => Wish::AboveLow(number as u64),
            Style::Falling => Wish::BelowHigh(number as u64),
            Style::Runs(is_low_first) if (number + 1).ilog2().is_multiple_of(2) == is_low_first => {
                Wish::AboveLow(0)
            }
            Style::Runs(_) => Wish::BelowHigh(0),
            Style::Few(count) if self.earlier.len() >= count => random.pick(&self.earlier),
            Style::Mixed if !self.earlier.is_empty() && random.one_in(3) => {
                random.pick(&self.earlier)
            }
            Style::Few(_) | Style::Mixed => {
                let kind = random.pick(&[
                    Style::Simplest(6),
                    Style::Uniform,
                    Style::Ends,
                    Style::AnyLength,
                ]);
                let wish = self.in_style(kind, number);
                self.earlier.push(wish);
                wish
            }
        }
    }
}

/// Small values at first, then ever larger ones, and at last any.
pub fn widening(random: &mut Random, draws: usize) -> Wish {
    match draws / 8 + 1 {
        bits @ ..30 => Wish::Wrapped(random.below(1 << bits) as u64),
        _ => Wish::Fraction(random.word()),
    }
}
