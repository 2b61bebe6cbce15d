//! Where in its text a solution spends its time, from samples of its stack.
//!
//! The samples come from a short run of their own, so that taking them cannot cost a solution its
//! verdict. Loops are found by their keyword and their indentation, which serves every language.

use crate::model::Case;
use crate::stress::lab::Lab;
use crate::stress::{Executor, RunOptions};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

const SAMPLING_LIMIT: Duration = Duration::from_millis(1200);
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

fn samples<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    case: &C,
) -> Result<Vec<Vec<u32>>, E::Error> {
    if lab.executor.source().is_none() {
        return Ok(Vec::new());
    }
    let options =
        RunOptions { is_sampled: true, is_hasty: true, ..RunOptions::within(SAMPLING_LIMIT) };
    Ok(lab.executor.run(case, options)?.samples)
}

pub fn hot_spot<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    case: &C,
) -> Result<Option<Place>, E::Error> {
    Ok(hot_lines(&samples(lab, case)?))
}

pub fn endless_loop<C: Case, E: Executor<C>>(
    lab: &mut Lab<'_, C, E>,
    case: &C,
) -> Result<Option<Place>, E::Error> {
    let samples = samples(lab, case)?;
    // The early samples may be from before the loop.
    let late = &samples[samples.len() / 4..];
    let found = lab.executor.source().and_then(|source| loop_around(source, late));
    Ok(found.map(Place::Loop).or_else(|| hot_lines(late)))
}

/// The chain of calls that most samples share, from the outside in, or else the commonest line.
fn hot_lines(samples: &[Vec<u32>]) -> Option<Place> {
    let mut chain: Vec<(u32, usize)> = Vec::new();
    let mut stacks: Vec<&[u32]> = samples.iter().map(Vec::as_slice).collect();
    loop {
        let mut counts = BTreeMap::new();
        stacks
            .iter()
            .filter_map(|it| it.last())
            .for_each(|&line| *counts.entry(line).or_insert(0) += 1);
        let Some((line, count)) = counts.into_iter().max_by_key(|&(_, count)| count) else { break };
        let share = 100 * count / samples.len();
        if share < HOT && !chain.is_empty() {
            break;
        }
        if chain.iter().all(|&(known, _)| known != line) {
            chain.push((line, share));
        }
        stacks = stacks.into_iter().filter_map(|stack| stack.strip_suffix(&[line])).collect();
    }
    (!chain.is_empty()).then_some(Place::Lines(chain))
}

/// The innermost loop that every sample is in. A loop with no counter is likelier to be the endless one.
fn loop_around(source: &str, samples: &[Vec<u32>]) -> Option<RangeInclusive<u32>> {
    let lines: Vec<&str> = source.lines().collect();
    let depth_in = |span: &RangeInclusive<u32>, stack: &Vec<u32>| {
        stack.iter().rev().position(|line| span.contains(line))
    };
    let candidates = (0..lines.len()).filter_map(|at| {
        let (is_open_ended, span) = (loop_kind(lines[at])?, block_at(&lines, at));
        let depths: Option<Vec<usize>> =
            samples.iter().map(|stack| depth_in(&span, stack)).collect();
        Some(((is_open_ended, depths?.into_iter().min()?, at), span))
    });
    candidates.max_by_key(|(preference, _)| *preference).map(|(_, span)| span)
}

/// Whether the line starts a loop, and if so whether that loop lacks a counter.
fn loop_kind(line: &str) -> Option<bool> {
    let code = line.split(['#', '/']).next()?.trim();
    let has = |keyword| {
        code.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == keyword)
    };
    let packed = code.replace(' ', "");
    let is_open_ended = has("while") && !code.starts_with('}')
        || has("do")
        || packed.contains(";)")
        || packed == "for{";
    (is_open_ended || has("for")).then_some(is_open_ended)
}

/// The numbers of a line and of those that are indented under it, with any closing brace.
fn block_at(lines: &[&str], first: usize) -> RangeInclusive<u32> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut last = first;
    for (at, line) in
        lines.iter().enumerate().skip(first + 1).filter(|(_, line)| !line.trim().is_empty())
    {
        if indent(line) > indent(lines[first]) || line.trim() == "{" {
            last = at;
        } else {
            last = if line.trim_start().starts_with('}') && indent(line) == indent(lines[first]) {
                at
            } else {
                last
            };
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
