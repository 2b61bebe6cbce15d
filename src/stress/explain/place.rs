//! Where in its text a solution spends its time, from samples of its stack.
//!
//! The samples come from a short run of their own, so that taking them cannot cost a solution its
//! verdict. Loops are found by their keyword and their indentation, which serves every language.

use crate::stress::source::Input;
use crate::stress::{Executor, RunOptions, budgets};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// In percent of the samples: what makes a line hot.
const HOT: usize = 50;

/// Where a solution was busy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Every late sample lay within the loop on these lines, or in what that loop calls.
    Loop(RangeInclusive<u32>),
    /// Lines, each with the percentage of the samples that were in it or in what it calls. Each line
    /// calls the next.
    Lines(Vec<(u32, usize)>),
}

impl Place {
    /// The lines to look at first.
    pub fn lines(&self) -> RangeInclusive<u32> {
        match self {
            Self::Loop(lines) => lines.clone(),
            Self::Lines(lines) => lines.first().map_or(0..=0, |&(line, _)| line..=line),
        }
    }
}

/// The solution's lines on the stack at one moment, the innermost first.
type Sample = Vec<u32>;

/// Of two loops that hold every sample, the later kind is likelier to be the endless one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LoopKind {
    Counted,
    OpenEnded,
}

/// Where a solution that does finish spends its time or its memory.
pub fn hot_spot<C: Input, E: Executor<C>>(
    executor: &mut E,
    case: &C,
) -> Result<Option<Place>, E::Error> {
    Ok(hot_lines(&sample(executor, case)?))
}

/// The loop that a solution never leaves, or else its busiest lines.
pub fn endless_loop<C: Input, E: Executor<C>>(
    executor: &mut E,
    case: &C,
) -> Result<Option<Place>, E::Error> {
    let samples = sample(executor, case)?;
    // The early samples may be from before the loop.
    let late = &samples[samples.len() / 4..];
    let lines = executor.source().and_then(|source| loop_around(source, late));
    Ok(lines.map(Place::Loop).or_else(|| hot_lines(late)))
}

fn sample<C: Input, E: Executor<C>>(executor: &mut E, case: &C) -> Result<Vec<Sample>, E::Error> {
    if !executor.capabilities().samples {
        return Ok(Vec::new());
    }
    let options =
        RunOptions { is_sampled: true, is_hasty: true, ..RunOptions::within(budgets::SAMPLING) };
    Ok(executor.run(case, options)?.samples)
}

/// The chain of calls that most samples share, from the outside in, or else the commonest line.
fn hot_lines(samples: &[Sample]) -> Option<Place> {
    let mut chain: Vec<(u32, usize)> = Vec::new();
    let mut stacks: Vec<&[u32]> = samples.iter().map(Vec::as_slice).collect();
    while let Some((line, count)) = commonest_outermost_line(&stacks) {
        let share = 100 * count / samples.len();
        if share < HOT && !chain.is_empty() {
            break;
        }
        // A recursion comes through one line many times.
        if chain.iter().all(|&(known, _)| known != line) {
            chain.push((line, share));
        }
        stacks = stacks.into_iter().filter_map(|stack| stack.strip_suffix(&[line])).collect();
    }
    (!chain.is_empty()).then_some(Place::Lines(chain))
}

fn commonest_outermost_line(stacks: &[&[u32]]) -> Option<(u32, usize)> {
    let mut counts = BTreeMap::new();
    for &line in stacks.iter().filter_map(|stack| stack.last()) {
        *counts.entry(line).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count)
}

/// Of the loops that hold every sample, an open-ended one if there is any, and of those the innermost.
fn loop_around(source: &str, samples: &[Sample]) -> Option<RangeInclusive<u32>> {
    let lines: Vec<&str> = source.lines().collect();
    let mut loops = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let Some(kind) = loop_kind(line) else { continue };
        let span = block_at(&lines, at);
        if let Some(depth) = call_depth(&span, samples) {
            loops.push(((kind, depth, at), span));
        }
    }
    loops.into_iter().max_by_key(|(preference, _)| *preference).map(|(_, span)| span)
}

/// How many calls lie outside these lines at least. `None` unless every sample is in them.
fn call_depth(span: &RangeInclusive<u32>, samples: &[Sample]) -> Option<usize> {
    let depth_in = |sample: &Sample| sample.iter().rev().position(|line| span.contains(line));
    let depths: Vec<usize> = samples.iter().map(depth_in).collect::<Option<_>>()?;
    depths.into_iter().min()
}

/// `None` unless the line starts a loop.
fn loop_kind(line: &str) -> Option<LoopKind> {
    let code = line.split(['#', '/']).next()?.trim();
    let words: Vec<&str> = code.split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    let packed = code.replace(' ', "");
    let starts_while = words.contains(&"while") && !code.starts_with('}');
    // These are `for (;;)` and Go's `for {`.
    let is_bare_for = packed.contains(";)") || packed == "for{";
    if starts_while || words.contains(&"do") || is_bare_for {
        return Some(LoopKind::OpenEnded);
    }
    words.contains(&"for").then_some(LoopKind::Counted)
}

/// The numbers of a line and of those that are indented under it, with any closing brace.
fn block_at(lines: &[&str], first: usize) -> RangeInclusive<u32> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let own_indent = indent(lines[first]);
    let mut last = first;
    for (at, line) in lines.iter().enumerate().skip(first + 1) {
        let code = line.trim();
        if code.is_empty() {
            continue;
        }
        let is_inside = indent(line) > own_indent || code == "{";
        if is_inside || indent(line) == own_indent && code.starts_with('}') {
            last = at;
        }
        if !is_inside {
            break;
        }
    }
    first as u32 + 1..=last as u32 + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
int helper() {
  for (int i = 0; i < 9; i++)
    work();
}
int solution() {
  while (more())
  {
    for (int j = 0; j < 9; j++) {
      helper();
    }

  }
  return 0; // while
}";

    #[test]
    fn an_open_ended_loop_wins_over_the_counted_ones_inside_it() {
        assert_eq!(loop_around(SOURCE, &[vec![3, 9], vec![2, 9]]), Some(6..=12));
        assert_eq!(loop_around(SOURCE, &[vec![3], vec![2]]), Some(2..=3));
        assert_eq!(loop_around(SOURCE, &[vec![3, 9], vec![13]]), None);
        assert_eq!(loop_around(SOURCE, &[]), None);
    }

    #[test]
    fn the_hot_lines_follow_the_calls_while_most_samples_do() {
        let samples = [vec![1, 3, 9], vec![2, 3, 9], vec![4, 3, 9], vec![6]];
        assert_eq!(hot_lines(&samples), Some(Place::Lines(vec![(9, 75), (3, 75)])));
    }
}
