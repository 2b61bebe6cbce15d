//! The target that asks the generators for anything.
//!
//! Most random options cannot be met. A refusal tests little, so the options are then relaxed step by
//! step, and every input ends in a case that is checked.

use super::parse::assert_reads_back;
use crate::games::generate::{Options, strategies};
use crate::games::model::{Case, Counts, Record};
use crate::games::{AnyGame, with_game};
use arbitrary::Unstructured;
use std::ops::RangeInclusive;

/// Any options give a valid case with the counts that were asked for, or a refusal.
pub fn generate(bytes: &[u8]) {
    checked_counts(bytes);
}

/// The exact counts of the case that was checked, if one was.
fn checked_counts(bytes: &[u8]) -> Option<Counts> {
    let (&first, rest) = bytes.split_first().unwrap_or((&0, &[]));
    let games = AnyGame::all();
    with_game!(games[usize::from(first) % games.len()], C => {
        // Unstructured pads short input with zeros, so no read fails.
        let mut order = Order::read::<C>(&mut Unstructured::new(rest)).ok()?;
        while !order.is_met::<C>() {
            order = order.relaxed::<C>()?;
        }
        Some(order.counts)
    })
}

/// Options, and the index of a case.
#[derive(Debug)]
struct Order {
    strategy: &'static str,
    sizes: RangeInclusive<usize>,
    counts: Counts,
    seed: u64,
    index: u64,
}

impl Order {
    /// Stored inputs rest on the order and the ranges of these reads.
    fn read<C: Case>(input: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let names: Vec<&str> = strategies::<C>().map(|(name, _)| name).collect();
        let in_mix = C::STRATEGIES.iter().filter(|it| it.weight > 0).count();
        let (first_names, later_names) = names.split_at(1 + in_mix);
        let strategy = *input.choose(first_names)?;
        let low = input.int_in_range(2..=51)?;
        let high = if input.arbitrary()? { input.int_in_range(low - 1..=51)? } else { low };
        let mut count = || -> arbitrary::Result<Option<usize>> {
            Ok(match input.int_in_range(0..=3)? {
                0 => None,
                1 => Some(input.int_in_range(0..=low * low / 4)?),
                2 => Some(input.int_in_range(0..=low * low)?),
                _ => Some(input.arbitrary()?),
            })
        };
        let counts = Counts { pieces: count()?, answer: count()? };
        let (seed, index) = input.arbitrary()?;
        // A strategy that is not in `mix` came later, and is named by a byte that old inputs lack.
        let later = usize::from(input.arbitrary::<u8>()?).checked_sub(1 << 7);
        let strategy = later.and_then(|it| later_names.get(it / 8)).map_or(strategy, |name| name);
        Ok(Self { strategy, sizes: low..=high, counts, seed, index })
    }

    /// Legal sizes first, and then ever smaller counts.
    fn relaxed<C: Case>(self) -> Option<Self> {
        let legal = |size: &usize| *size.clamp(C::SIZES.start(), C::SIZES.end());
        let low = legal(self.sizes.start());
        let high = legal(self.sizes.end());
        if self.sizes != (low..=high.max(low)) {
            return Some(Self { sizes: low..=high.max(low), ..self });
        }
        let lower = |count: Option<usize>| Some(count?.min(high * high) / 3).filter(|&it| it > 0);
        let counts = match self.counts {
            Counts { pieces: None, answer: None } => return None,
            Counts { pieces, answer } if pieces > answer => {
                Counts { pieces: lower(pieces), answer }
            }
            Counts { pieces, answer } => Counts { pieces, answer: lower(answer) },
        };
        Some(Self { counts, ..self })
    }

    /// Checks the case, unless the options are refused.
    fn is_met<C: Case>(&self) -> bool {
        let Self { strategy, ref sizes, counts, seed, index } = *self;
        let options = Options::seeded(seed).sizes(sizes.clone()).strategy(strategy).counts(counts);
        let Ok(generator) = options.generator::<C>() else { return false };

        let record = generator.record(index);
        let Record { case, expected, origin } = &record;
        assert!(sizes.contains(&case.size()), "wrong size from {self:?}");
        assert_eq!(*expected, case.oracle(), "wrong answer from {self:?}");
        assert!(counts.answer.is_none_or(|it| it == *expected as usize), "{self:?} missed");
        assert!(counts.pieces.is_none_or(|it| it == case.piece_count()), "{self:?} missed");
        let named = options.size(case.size()).strategy(origin.map_or(strategy, |it| it.strategy));
        let again = named.generator().map(|again| again.record(index));
        assert_eq!(again.as_ref(), Ok(&record), "not made again");
        super::assert_valid(case);
        // Reading three formats back would take half of the time, so few large cases are.
        if case.size() <= 12 || seed % 16 == 0 {
            assert_reads_back(&record);
        }
        true
    }
}

#[cfg(test)]
#[test]
fn every_input_checks_a_case_and_most_check_exact_counts() {
    let checked: Vec<Counts> =
        super::seeded_bytes(3000, 40).map(|bytes| checked_counts(&bytes).unwrap()).collect();
    // The toy problem, which gets a third of the inputs, has no exact counts.
    let exact = checked.iter().filter(|&&counts| counts != Counts::default()).count();
    assert!(exact > 2000 / 2, "{exact}");
}
