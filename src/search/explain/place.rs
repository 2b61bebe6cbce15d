//! Where in its text a solution spends its time, from samples of its stack.
//!
//! The samples come from a short run of their own, so that taking them cannot cost a solution its verdict.

use super::growth::GrowthKind;
use super::loops::{Course, course};
use crate::messages::{Message, listed, message};
use crate::problem::{ClueKind, Explanation, TestCase, Trial, Verdict};
use crate::search::code::{Lines, Structure, holds};
use crate::search::{Executor, RunOptions};
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// In percent of the samples: a line that has the first is followed into what it calls. Where no line has,
/// those that have the second share the time.
const HOT: usize = 70;
const WARM: usize = 15;
/// A function that has this percentage takes most of the time.
const MOST: usize = 60;
const MANY_SAMPLES: usize = 50;
/// How many calls a sentence follows.
const MOST_CALLS: usize = 2;

/// Where a solution was busy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BusyPlace {
    /// Every late sample lay within the loop on these lines, or in what that loop calls.
    Loop(Lines),
    /// Every late sample lay within both of these loops, so either may be the one that never ends.
    NestedLoops {
        /// It holds the other, or calls the function that does.
        outer: Lines,
        /// It may only be started again and again.
        inner: Lines,
    },
    /// The busiest lines at each depth of calls, each with the percentage of the samples that were in it or in what
    /// it calls. Only the last depth may have several, which share the time.
    Lines(Vec<Vec<(u32, usize)>>),
}

impl BusyPlace {
    pub fn add_to(self, explanation: &mut Explanation, shown: &Trial) {
        let hot = |&(line, share): &(u32, usize)| message!("hot-line", line, share);
        let (lines, sentence) = match &self {
            Self::Loop(lines) | Self::NestedLoops { outer: lines, .. } => {
                let [first, last] = *lines;
                (first..=last, message!("reason-loop", first, last, is_one_line = first == last))
            }
            Self::Lines(depths) => {
                let call = |caller, callee| message!("hot-call", caller, callee);
                let all = |shares: &Vec<_>| Message::all_of(shares.iter().map(hot));
                let lines =
                    depths[1..].iter().take(MOST_CALLS).map(all).fold(all(&depths[0]), call);
                let (first, is_memory) = (depths[0][0].0, shown.verdict == Verdict::Memory);
                (first..=first, message!("reason-hot-lines", lines, is_memory))
            }
        };
        explanation.lines = Some(lines);
        let is_loop = matches!(self, Self::Loop(_) | Self::NestedLoops { .. });
        explanation.add(if is_loop { ClueKind::Loop } else { ClueKind::Place }, sentence);
        if let Self::NestedLoops { inner, .. } = self {
            explanation.add(ClueKind::Loop, message!("reason-inner-loop", line = inner[0]));
        }
    }
}

/// The solution's lines on the stack at one moment, the innermost first.
type Sample = Vec<u32>;

pub struct Samples {
    structure: Structure,
    stacks: Vec<Sample>,
}

impl Samples {
    pub fn take(executor: &mut dyn Executor, case: &TestCase) -> Result<Self> {
        let can_sample = executor.capabilities().samples;
        let stacks = if can_sample {
            executor.run(case, RunOptions::sampled())?.samples
        } else {
            Vec::new()
        };
        Ok(Self {
            structure: executor.code().map(|it| it.structure.clone()).unwrap_or_default(),
            stacks,
        })
    }

    /// The loop that the solution never seems to leave on this case, or else its busiest lines.
    pub fn endless_loop(&mut self, case: &TestCase) -> Option<BusyPlace> {
        // The early samples may be from before the loop.
        self.stacks.drain(..self.stacks.len() / 4);
        let would_show_turns = case.is_tiny() && self.stacks.len() >= MANY_SAMPLES;
        endless(&loops_around(&self.structure, &self.stacks), would_show_turns)
            .or_else(|| self.hot_lines())
    }

    /// The chain of calls that most samples share, from the outside in, and then the lines that share the time there.
    pub fn hot_lines(&self) -> Option<BusyPlace> {
        let mut chain: Vec<Vec<(u32, usize)>> = Vec::new();
        let mut stacks: Vec<&[u32]> = self.stacks.iter().map(Vec::as_slice).collect();
        let mut shares = outermost_lines(&stacks, self.stacks.len());
        while let Some(&(line, share)) = shares.first().filter(|&&(_, share)| share >= HOT) {
            // A recursion comes through one line many times.
            if chain.iter().all(|known| known[0].0 != line) {
                chain.push(vec![(line, share)]);
            }
            stacks = stacks.into_iter().filter_map(|stack| stack.strip_suffix(&[line])).collect();
            shares = outermost_lines(&stacks, self.stacks.len());
        }
        shares.retain(|&(line, share)| share >= WARM && chain.iter().all(|it| it[0].0 != line));
        chain.extend((!shares.is_empty()).then_some(shares));
        (!chain.is_empty()).then_some(BusyPlace::Lines(chain))
    }

    /// The innermost function that most samples are in, other than `solution`. Unless the time grows as a power, a recursion comes
    /// first.
    pub fn hot_function(&self, growth: GrowthKind) -> Option<Message> {
        let structure = &self.structure;
        let with_function = |&line: &u32| Some((line, structure.function_around(line)?));
        let functions: BTreeMap<u32, &str> =
            self.stacks.iter().flatten().filter_map(with_function).collect();
        let is_in = |line: &u32, name: &str| functions.get(line) == Some(&name);
        let is_running = |stack: &Sample, name: &str| stack.iter().any(|it| is_in(it, name));
        let is_recurring = |stack: &Sample, name: &str| {
            structure.calls_of(name).any(|line| is_in(&line, name) && stack.contains(&line))
        };
        let innermost = |test: &dyn Fn(&Sample, &str) -> bool| {
            let count = |name: &str| self.stacks.iter().filter(|stack| test(stack, name)).count();
            let names = functions.values().copied().filter(|&name| name != "solution");
            let hot = names.filter(|name| 100 * count(name) >= MOST * self.stacks.len());
            let depth =
                |name| self.stacks.iter().find_map(|it| it.iter().position(|it| is_in(it, name)));
            hot.min_by_key(|&name| (count(name), depth(name)))
        };
        let recursion =
            if growth == GrowthKind::Polynomial { None } else { innermost(&is_recurring) };
        let name = recursion.or_else(|| innermost(&is_running))?;
        let mut calls_in_loops = Vec::from_iter(structure.calls_of(name));
        calls_in_loops.retain(|&line| structure.loops.iter().any(|it| it.repeats(name, line)));
        calls_in_loops.retain(|&line| structure.function_around(line) != Some(name));
        calls_in_loops.dedup();
        // A flood fill is a recursion too, but is slow only because a loop starts it so often.
        let is_repeated = !calls_in_loops.is_empty() && growth != GrowthKind::Exponential;
        Some(if recursion.is_some() && !is_repeated {
            message!("hot-recursion", name)
        } else if calls_in_loops.is_empty() {
            message!("hot-function", name)
        } else {
            message!("hot-function-in-loops", name, lines = listed(&calls_in_loops))
        })
    }
}

/// Each with its percentage of `total`, the commonest first.
fn outermost_lines(stacks: &[&[u32]], total: usize) -> Vec<(u32, usize)> {
    let mut counts = BTreeMap::new();
    for &line in stacks.iter().filter_map(|stack| stack.last()) {
        *counts.entry(line).or_insert(0) += 1;
    }
    let mut shares: Vec<_> =
        counts.into_iter().map(|(line, count)| (line, 100 * count / total)).collect();
    shares.sort_by_key(|&(_, share)| Reverse(share));
    shares
}

/// The loops that hold every sample, from the outermost to the innermost.
fn loops_around(structure: &Structure, samples: &[Sample]) -> Vec<(Lines, Course)> {
    let mut holding = Vec::from_iter(&structure.loops);
    holding.retain(|it| call_depth(it.lines, samples).is_some());
    holding.sort_by_key(|it| call_depth(it.lines, samples));
    holding.into_iter().map(|it| (it.lines, course(it))).collect()
}

/// Which of those does not end.
fn endless(loops: &[(Lines, Course)], would_show_turns: bool) -> Option<BusyPlace> {
    let may_hang = |it: &(_, Course)| it.1 != Course::Ends;
    let stuck = loops.iter().rposition(|it| it.1 == Course::Stuck);
    let first = stuck.or_else(|| loops.iter().position(may_hang))?;
    let last = loops.iter().rposition(may_hang)?;
    let [(outer, _), (inner, innermost)] = [loops[first], loops[last]];
    // On a tiny case, a loop of short turns that ends leaves so much time to the outer one that samples show it.
    let never_turns = would_show_turns && innermost == Course::MayStall;
    Some(if first == last || never_turns {
        BusyPlace::Loop(inner)
    } else {
        BusyPlace::NestedLoops { outer, inner }
    })
}

/// How many calls lie outside these lines at least. `None` unless every sample is in them.
fn call_depth(span: Lines, samples: &[Sample]) -> Option<usize> {
    let depth_in = |sample: &Sample| sample.iter().rev().position(|&line| holds(span, line));
    let depths: Vec<usize> = samples.iter().map(depth_in).collect::<Option<_>>()?;
    depths.into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    /// `solution` calls `helper` on line 9, inside two loops, and on line 13. The loop of `helper` is given.
    fn samples(head: &str, statement: &str, stacks: &[&[u32]]) -> Samples {
        let function = |name, lines| json!({"name": name, "parameters": [], "lines": lines});
        let a_loop =
            |lines, head, body| json!({"lines": lines, "head": head, "statements": [body]});
        let structure = serde_json::from_value(json!({
            "functions": [function("helper", [1, 4]), function("solution", [5, 14])],
            "loops": [a_loop([2, 3], head, statement), a_loop([6, 12], "while (more())", ""), a_loop([8, 10], "for j in a", "")],
            "calls": [["helper", 4], ["helper", 9], ["helper", 13]],
        }));
        Samples {
            structure: structure.unwrap(),
            stacks: stacks.iter().map(|it| it.to_vec()).collect(),
        }
    }

    #[test]
    fn a_loop_is_blamed_if_it_is_never_left_and_the_inner_if_it_is_stuck_or_no_turn_around_it_ends()
    {
        let place = |statement, stacks, is_sure| {
            let Samples { structure, stacks } = samples("while (i < 9)", statement, stacks);
            endless(&loops_around(&structure, &stacks), is_sure)
        };
        assert_eq!(place("work()", &[&[3, 9], &[8]], false), Some(BusyPlace::Loop([6, 12])));
        assert_eq!([place("", &[&[8], &[13]], false), place("", &[], false)], [None, None]);
        let (inner, both) =
            (BusyPlace::Loop([2, 3]), BusyPlace::NestedLoops { outer: [6, 12], inner: [2, 3] });
        let inside: &[&[u32]] = &[&[3, 9], &[2, 9]];
        assert_eq!(place("work()", inside, true), Some(both.clone()));
        assert_eq!(place("if (x) i++", inside, false), Some(both));
        assert_eq!(place("if (x) i++", inside, true), Some(inner.clone()));
        assert_eq!(place("x = 1", inside, false), Some(inner));
    }

    #[test]
    fn the_hot_lines_follow_the_calls_while_most_samples_do() {
        let chain = samples("", "", &[&[1, 3, 9], &[2, 3, 9], &[2, 3, 9], &[6]]);
        let depths = vec![vec![(9, 75)], vec![(3, 75)], vec![(2, 50), (1, 25)]];
        assert_eq!(chain.hot_lines(), Some(BusyPlace::Lines(depths)));
        let shared = samples("", "", &[&[2, 13], &[3, 9]]);
        assert_eq!(shared.hot_lines(), Some(BusyPlace::Lines(vec![vec![(9, 50), (13, 50)]])));
        let in_loops = message!("hot-function-in-loops", name = "helper", lines = listed(&[9]));
        assert_eq!(shared.hot_function(GrowthKind::Unknown), Some(in_loops.clone()));
        assert_eq!(shared.hot_function(GrowthKind::Exponential), Some(in_loops.clone()));
        let deep = samples("", "", &[&[4, 4, 13]]);
        assert_eq!(
            deep.hot_function(GrowthKind::Exponential),
            Some(message!("hot-recursion", name = "helper"))
        );
        assert_eq!(deep.hot_function(GrowthKind::Polynomial), Some(in_loops));
    }
}
