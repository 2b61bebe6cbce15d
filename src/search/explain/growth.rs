//! How the time of a slow solution grows with N.
//!
//! The case that timed out is cut down to ever larger parts of itself, so that all the cases that are
//! timed are equally crowded.

use crate::messages::{Message, message};
use crate::problem::{ClueKind, Effort, Explanation, Outcome, TestCase, Trial, Verdict};
use crate::search::lab::Lab;
use crate::search::{RunOptions, budgets};
use anyhow::Result;
use serde_json::json;
use std::time::Duration;

/// How many of the times a sentence names.
const MOST_LISTED: usize = 3;
/// An endless loop shrinks to a small case. Above this size a timeout is slowness, even if other cases are quick.
const LARGEST_HANG: usize = 1000;
/// A run that is this many times quicker than the limit cannot be a step towards it.
const FAR_QUICKER: u32 = 100;

/// The first size that is timed. Each next one is a sixth larger, and from the second of these on, a half.
const FIRST_SIZE: usize = 4;
const COARSE_FROM: usize = 200;
/// Shorter times are mostly noise.
const SHORTEST_TIME: Duration = Duration::from_millis(1);
/// A law of growth must predict the last time from the others to within this factor.
const TOLERANCE: f64 = 1.6;
/// Nested loops hardly make a higher power than this. A time that grows faster is taken to be exponential.
const HIGHEST_POWER: f64 = 7.5;

/// The times of a solution on cases of growing size.
#[derive(Default)]
pub struct Growth {
    /// Each N with its time, from the smallest.
    times: Vec<(usize, Duration)>,
    /// The N of a part of the case on which it was stopped, and after how long.
    stopped: Option<(usize, Duration)>,
    /// Whether the time has reached its limit in so few steps that hardly any could be measured.
    has_exploded: bool,
}

/// The law that the times follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GrowthKind {
    /// A power of N.
    Polynomial,
    /// Each step of N multiplies the time.
    Exponential,
    /// The times are too few or too uneven to tell.
    Unknown,
}

impl Growth {
    /// Which law the times follow.
    pub fn kind(&self) -> GrowthKind {
        if self.has_exploded {
            return GrowthKind::Exponential;
        }
        let [earlier @ .., (size, time)] = &self.times[..] else { return GrowthKind::Unknown };
        let (Some(power), Some(&(last_size, last_time))) = (exponent(earlier), earlier.last())
        else {
            return GrowthKind::Unknown;
        };
        let predicted = (*size as f64 / last_size as f64).powf(power);
        let error = time.div_duration_f64(last_time) / predicted;
        // An exponential time looks like an ever higher power, so the later half shows it best. That is
        // at least two steps, since one alone may be noise.
        let late = &self.times[(earlier.len() / 2).min(earlier.len() - 2)..];
        let late_power = exponent(late).unwrap_or(power);
        let spans_enough = 2 * size >= 3 * earlier[0].0;
        if late_power > HIGHEST_POWER {
            GrowthKind::Exponential
        } else if (1.0 / TOLERANCE..TOLERANCE).contains(&error)
            && power <= HIGHEST_POWER
            && spans_enough
        {
            GrowthKind::Polynomial
        } else {
            GrowthKind::Unknown
        }
    }

    /// Says how the time grows, and whether the answers of the `trials` that have finished were right.
    pub fn add_to(&self, explanation: &mut Explanation, trials: &[Trial], is_neutral: bool) {
        let timed = |&(size, seconds): &(usize, Duration)| message!("time-at-size", size, seconds);
        // The last time matters most, so the steps are counted back from it.
        let step = (self.times.len() / MOST_LISTED).max(1);
        let times = Message::all_of(
            self.times.iter().rev().step_by(step).take(MOST_LISTED).rev().map(timed),
        );
        let pace = match (self.kind(), exponent(&self.times)) {
            _ if self.times.is_empty() => None,
            (GrowthKind::Polynomial, Some(exponent)) => {
                Some(message!("reason-power", exponent = format!("{exponent:.0}"), times))
            }
            (GrowthKind::Exponential, _) => Some(message!("reason-exponential", times)),
            _ => Some(message!("reason-times", times)),
        };
        let stopped = self.stopped.map(|(size, time)| {
            message!("reason-stopped", size, seconds = time.as_secs_f64().to_string())
        });
        let finished = trials
            .iter()
            .filter(|it| it.run.outcome.has_returned() && it.case.expected().is_some());
        let (finished, wrong) =
            (finished.clone().count(), finished.filter(|it| !it.has_passed()).count());
        let answers =
            (finished > 0).then(|| message!("reason-answers", finished, wrong, is_neutral));
        let times =
            self.times.iter().map(|(n, time)| json!({"n": n, "seconds": time.as_secs_f64()}));
        let data = json!({
            "kind": self.kind(),
            "exponent": exponent(&self.times),
            "times": Vec::from_iter(times),
            "finished": finished,
            "wrong": wrong,
        });
        for sentence in [pace, stopped, answers].into_iter().flatten() {
            explanation.add(ClueKind::Growth, sentence).data = data.clone();
        }
    }
}

/// The k of a time that grows as N^k, from the first and the last of the times.
fn exponent(times: &[(usize, Duration)]) -> Option<f64> {
    let [(small, short), .., (large, long)] = *times else { return None };
    Some(long.div_duration_f64(short).ln() / (large as f64 / small as f64).ln())
}

/// Whether each of the last two steps is too steep for a power. One alone may be a case on which it hangs.
fn explodes(times: &[(usize, Duration)]) -> bool {
    let is_steep = |step: &[(usize, Duration)]| exponent(step).is_some_and(|it| it > HIGHEST_POWER);
    times.len() >= 3 && times[times.len() - 3..].windows(2).all(is_steep)
}

/// Whether the failure is a timeout that looks like too much work, and not like a loop that never ends.
pub fn is_merely_slow(shown: &Trial, trials: &[Trial], limit: Duration) -> bool {
    let case = &shown.case;
    let is_as_large_but_quick = |trial: &Trial| {
        let other = &trial.case;
        trial.verdict == Verdict::Pass
            && trial.run.time < limit / FAR_QUICKER
            && other.size() + 1 >= case.size()
            && other.item_count() >= case.item_count()
    };
    shown.run.outcome == Outcome::Timeout
        && !case.has_tiny_size()
        && (case.size() > LARGEST_HANG || !trials.iter().any(is_as_large_but_quick))
}

/// The growth, and a case that finishes but takes long enough to be sampled, if one was found.
pub fn measure(lab: &mut Lab<'_>, slow: &TestCase) -> Result<(Growth, Option<TestCase>)> {
    let options = RunOptions::within(budgets::GROWTH_LIMIT.min(lab.options.time_limit));
    let sizes = std::iter::successors(Some(FIRST_SIZE), |&size| {
        Some(size + (size / if size < COARSE_FROM { 6 } else { 2 }).max(1))
    });
    let mut times = Vec::new();
    let mut slow_enough = None;
    let mut stopped = None;
    for size in sizes.take_while(|&size| size < slow.size()) {
        let Some(case) = lab.plan.resized(slow, size, Effort::Like(Duration::ZERO))? else {
            continue;
        };
        let run = lab.executor.run(&case, options)?;
        if run.outcome == Outcome::Timeout {
            stopped = Some((case.size(), options.time_limit));
        }
        if !run.outcome.has_returned() {
            break;
        }
        let time = run.time;
        lab.add(Trial::judged(lab.problem, case.clone(), run));
        if times.last().is_none_or(|&(last, _)| last < case.size()) {
            times.push((case.size(), time));
        }
        if time >= budgets::GROWTH_LONG_ENOUGH {
            slow_enough = Some(case);
            break;
        }
    }
    // A short time is known only to be at most the shortest, and a stopped run to be at least its limit.
    let bounds = times.iter().map(|&(size, time)| (size, time.max(SHORTEST_TIME))).chain(stopped);
    let has_exploded = stopped.is_some() && explodes(&bounds.collect::<Vec<_>>());
    times.retain(|&(_, time)| time >= SHORTEST_TIME);
    Ok((Growth { times, stopped, has_exploded }, slow_enough))
}

#[cfg(test)]
#[test]
fn a_power_is_given_only_if_it_predicts_the_last_time() {
    let kind = |seconds: fn(f64) -> f64, sizes: &[usize]| {
        let times = sizes.iter().map(|&n| (n, Duration::from_secs_f64(seconds(n as f64))));
        Growth { times: times.collect(), ..Growth::default() }.kind()
    };
    let sizes = [12, 14, 16, 18, 21, 24];
    assert_eq!(kind(|n| n.powi(6) / 1e9, &sizes), GrowthKind::Polynomial);
    assert_eq!(kind(|n| 1.6_f64.powf(n) / 1e5, &sizes), GrowthKind::Exponential);
    assert_eq!(kind(|n| if n < 24.0 { n * n } else { n * n * 3.0 }, &sizes), GrowthKind::Unknown);
    assert_eq!(kind(|n| n * n, &sizes[..2]), GrowthKind::Unknown);
    assert_eq!(kind(|n| if n < 16.0 { n } else { 4.0 * n }, &sizes[..3]), GrowthKind::Unknown);
}

#[cfg(test)]
#[test]
fn two_steep_steps_are_an_explosion_and_one_is_not() {
    let steps = |times: [u64; 3]| {
        let times = [21, 24, 28].into_iter().zip(times.map(Duration::from_millis));
        explodes(&times.collect::<Vec<_>>())
    };
    assert!(steps([1, 25, 2000]) && !steps([3, 7, 2000]));
}
