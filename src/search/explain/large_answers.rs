//! What can be said of a solution that goes wrong where the answer is large.

use super::answers::{FEWEST_TRIALS, first_difference};
use crate::messages::{Message, message};
use crate::problem::{Trial, Verdict};

/// The size of a smaller answer mostly just goes with the size of its case.
const LEAST_LARGE: u64 = 1 << 15;

/// That the shown answer is what 32 bits keep of the expected one. The other solution's may as well be the one that is cut.
pub fn overflow(shown: &Trial, trials: &[Trial], is_neutral: bool) -> Option<Message> {
    let pair = |trial: &Trial| {
        let (_, [actual, expected]) =
            first_difference(&*trial.run.outcome.value()?, trial.case.expected()?)?;
        Some((actual.as_i64()?, expected.as_i64()?))
    };
    let (actual, expected) = pair(shown)?;
    let is_swapped = is_neutral && is_cut(expected, actual);
    let ordered = |(a, b)| if is_swapped { (b, a) } else { (a, b) };
    let wrong = trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
    let others: Vec<(i64, i64)> = wrong.filter_map(pair).map(ordered).collect();
    let (cut, whole) = ordered((actual, expected));
    is_overflow(cut, whole, &others).then(|| message!("answers-overflow", cut, whole, is_neutral))
}

fn is_cut(cut: i64, whole: i64) -> bool {
    let has_32_bits = i32::try_from(cut).is_ok() || u32::try_from(cut).is_ok();
    has_32_bits && i32::try_from(whole).is_err() && cut as u32 == whole as u32
}

/// `wrong` has every wrong number with the right one.
fn is_overflow(cut: i64, whole: i64, wrong: &[(i64, i64)]) -> bool {
    let (alike, unlike): (Vec<_>, Vec<_>) =
        wrong.iter().copied().partition(|&(a, b)| a as u32 == b as u32);
    // A solution that gives up returns 0 or -1, which are also the low bits of 2^k and 2^k - 1.
    let has_evidence = alike.iter().any(|(actual, _)| ![0, -1].contains(actual));
    let refutes =
        |&(actual, expected): &(i64, i64)| actual == cut || i32::try_from(expected).is_ok();
    is_cut(cut, whole) && has_evidence && !unlike.iter().any(refutes)
}

/// That every wrong answer is on a case whose answer is large. It does not say why.
pub fn threshold(trials: &[Trial], is_neutral: bool) -> Option<Message> {
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    let mut is_signed = false;
    for trial in
        trials.iter().filter(|it| it.case.expected().is_some() && it.run.outcome.has_returned())
    {
        let expected = trial.case.expected_number()?;
        is_signed |= expected < 0;
        let list = if trial.verdict == Verdict::Pass { &mut right } else { &mut wrong };
        list.push(expected.unsigned_abs());
    }
    let least = *wrong.iter().min()?;
    let without = right.iter().filter(|&&size| size < least).count();
    let (failed, with) = (wrong.len(), wrong.len() + right.len() - without);
    let is_sharp = least >= LEAST_LARGE && failed == with && failed >= FEWEST_TRIALS;
    (without >= FEWEST_TRIALS && (is_sharp || i32::try_from(least).is_err()))
        .then(|| message!("answers-large", least, failed, with, without, is_signed, is_neutral))
}

#[cfg(test)]
#[test]
fn an_overflow_needs_evidence_that_no_run_refutes() {
    const WORD: i64 = 1 << 32;
    for (wrong, is_so) in [
        (&[(5, WORD + 5)][..], true),
        (&[(-WORD / 2, WORD / 2), (7, 3 * WORD)], true),
        (&[(0, WORD), (1, WORD + 1)], true),
        (&[(0, WORD), (0, 2 * WORD)], false),
        (&[(-1, WORD - 1), (-1, 2 * WORD - 1)], false),
        (&[(5, WORD + 5), (5, WORD + 6)], false),
        (&[(5, WORD + 5), (3, 4)], false),
        (&[(2 * WORD, 3 * WORD), (1, WORD + 1)], false),
    ] {
        assert_eq!(is_overflow(wrong[0].0, wrong[0].1, wrong), is_so, "{wrong:?}");
    }
}
