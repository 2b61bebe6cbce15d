//! The checks behind the fuzz targets.
//!
//! Each target in `fuzz/fuzz_targets` is one call of a function here, which panics on a finding. They
//! are plain Rust, so `cargo test` runs them too, without a fuzzer.

use crate::format::bytes::SMALL_SIZES;
use crate::format::read::Reader;
use crate::format::{json, plain};
use crate::generate::{Options, strategies};
use crate::geometry::grid::Grid;
use crate::model::{Behaviour, Case, Counts, Record};
use crate::problems::{AnyProblem, Listed, Task};
use crate::shrink::shrink_until;
use arbitrary::Unstructured;
use std::ops::ControlFlow;
use std::sync::LazyLock;

/// A catalogued fault to stand in for the solver, which shows that the fuzzer can find it.
static FAULT: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("BOARDGEN_FAULT").ok());

/// The solver agrees with the oracle, and gives each equivalent case the same answer.
pub fn differential<C: Case>(case: &C) {
    let expected = case.oracle();
    let actual = match FAULT.as_deref() {
        None => Behaviour::Answers(case.solve()),
        Some(name) => {
            let fault = C::FAULTS.iter().find(|fault| fault.name == name);
            (fault.expect("BOARDGEN_FAULT names no fault; `gen faults` lists them").run)(case)
        }
    };
    assert_eq!(actual, Behaviour::Answers(expected), "solver and oracle differ on\n{case:?}");
    for (change, equivalent) in case.equivalent_cases() {
        assert_eq!(equivalent.solve(), expected, "{change} changes the answer of\n{case:?}");
    }
}

/// Whether a fuzzer should mutate the case further. The oracle takes a thousand times longer on
/// the largest cases, so they are checked whenever they come up, but not kept.
pub fn is_worth_keeping<C: Case>(case: &C) -> bool {
    case.size() < C::SIZES.start() + SMALL_SIZES
}

/// Any options give a valid case with the counts that were asked for, or a refusal.
pub fn generate(bytes: &[u8]) {
    let mut input = Unstructured::new(bytes);
    let problem = AnyProblem::all()[usize::from(input.arbitrary() == Ok(true))];
    // Unstructured pads short input with zeros, so no read fails.
    let _ = problem.run(Generate(input));
}

struct Generate<'a>(Unstructured<'a>);

impl Task for Generate<'_> {
    type Output = arbitrary::Result<()>;

    fn run<C: Listed>(mut self) -> Self::Output {
        generate_for::<C>(&mut self.0)
    }
}

fn generate_for<C: Case>(input: &mut Unstructured<'_>) -> arbitrary::Result<()> {
    let strategy = input.choose_iter(strategies::<C>().collect::<Vec<_>>())?.0;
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
    let options = Options::seeded(seed).sizes(low..=high).strategy(strategy).counts(counts);
    let Ok(generator) = options.generator::<C>() else { return Ok(()) };

    let record = generator.record(index);
    let Record { case, expected, origin } = &record;
    assert!((low..=high).contains(&case.size()), "wrong size from {options:?}");
    assert_eq!(*expected, case.oracle(), "wrong answer from {options:?}");
    assert!(
        counts.answer.is_none_or(|answer| answer == *expected as usize),
        "answer missed by {options:?}"
    );
    assert!(
        counts.pieces.is_none_or(|pieces| pieces == case.piece_count()),
        "pieces missed by {options:?}"
    );
    let named =
        options.size(case.size()).strategy(origin.map_or(strategy, |origin| origin.strategy));
    assert_eq!(
        named.generator().map(|again| again.record(index)).as_ref(),
        Ok(&record),
        "not made again"
    );
    assert_reads_back(&record);
    Ok(())
}

/// Whatever fails, each step of shrinking is a valid case, and the last one that fails is the result.
pub fn shrink(bytes: &[u8]) {
    if let [rule, case @ ..] = bytes {
        AnyProblem::all()[usize::from(rule / 128)].run(Shrink { case, rule: rule % 128 });
    }
}

struct Shrink<'a> {
    case: &'a [u8],
    rule: u8,
}

impl Task for Shrink<'_> {
    type Output = ();

    fn run<C: Listed>(self) {
        shrink_for(C::decode(self.case), self.rule);
    }
}

/// The failure is a catalogued fault's, or past the catalogue an erratic one.
fn shrink_for<C: Case>(case: C, rule: u8) {
    let checksum = |case: &C| case.encode().iter().map(|&byte| usize::from(byte)).sum::<usize>();
    let fails = |candidate: &C| match C::FAULTS.get(usize::from(rule)) {
        Some(fault) => fault.is_caught_by(candidate),
        None => {
            checksum(candidate) % usize::from(rule % 8 + 1)
                == checksum(&case) % usize::from(rule % 8 + 1)
        }
    };
    let (mut last, mut trials) = (case.clone(), 0..if fails(&case) { 300 } else { 0 });
    let result = shrink_until(case.clone(), &mut |candidate| {
        if trials.next().is_none() {
            return ControlFlow::Break(());
        }
        let rows = |grid: &Grid| {
            grid.rows().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect()
        };
        assert_eq!(
            C::from_grids(&candidate.grids().iter().map(rows).collect::<Vec<_>>()).as_ref(),
            Ok(candidate)
        );
        assert!(
            candidate.size() <= last.size() && *candidate != last,
            "no step from\n{last:?}\nto\n{candidate:?}"
        );
        let still_fails = fails(candidate);
        if still_fails {
            last = candidate.clone();
        }
        ControlFlow::Continue(still_fails)
    });
    assert_eq!(result, last);
}

/// Any bytes give cases or an error, and each valid case is written so that it reads back the same.
pub fn parse(bytes: &[u8]) {
    for problem in AnyProblem::all() {
        problem.run(Parse(bytes));
    }
}

struct Parse<'a>(&'a [u8]);

impl Task for Parse<'_> {
    type Output = ();

    fn run<C: Listed>(self) {
        parse_as::<C>(self.0);
    }
}

fn parse_as<C: Case>(bytes: &[u8]) {
    for entry in Reader::<C, _>::new(bytes) {
        match entry.map(|entry| entry.case) {
            Ok(Ok(case)) => assert_reads_back(&Record::of(case)),
            Ok(Err(invalid)) => assert_printable(&invalid.to_string()),
            Err(error) => assert_printable(&error.to_string()),
        }
    }
}

fn assert_printable(message: &str) {
    assert!(!message.chars().any(char::is_control), "{message:?} could drive a terminal");
}

/// Reading runs the validator, so this also shows that the case is valid.
fn assert_reads_back<C: Case>(record: &Record<C>) {
    let mut texts = [const { Vec::new() }; 3];
    json::write(&mut texts[0], record);
    plain::write_args(&mut texts[1], record.case.grids(), record.expected);
    plain::write_text(&mut texts[2], record.case.grids());
    let answer = Some(i64::from(record.expected));
    for (text, answer) in texts.iter().zip([answer, answer, None]) {
        let read: Vec<_> = Reader::new(&text[..])
            .map(|entry| entry.map(|entry| (entry.case, entry.expected)))
            .collect();
        assert_eq!(read, [Ok((Ok(record.case.clone()), answer))]);
    }
    assert_eq!(C::decode(&record.case.encode()), record.case, "a fuzzer cannot express this case");
}
