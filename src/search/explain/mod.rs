//! Finding out why a solution fails, by experiment.
//!
//! Some things can be learnt about any problem: the [`place`] where the time goes, its [`growth`] with the
//! size, and what the [`answers`] have in common. The rest comes from the problem's own
//! [`explain`](crate::problem::Problem::explain).
//!
//! A false lead costs a reader more than silence does, so each step says nothing unless it is sure.

mod answers;
mod growth;
mod large_answers;
mod loops;
mod place;
mod shape;
mod shown;

pub use shown::about_shown;

use super::lab::Lab;
use super::{budgets, overflow};
use crate::messages::{Message, listed, message};
use crate::problem::{ClueKind, Experiments, Explanation, TestCase, Trial, Verdict};
use anyhow::Result;
use growth::GrowthKind;
use place::{BusyPlace, Samples};
use std::time::Duration;

/// `original` is the case that the shown one was shrunk from.
pub fn explain(lab: &mut Lab<'_>, shown: &Trial, original: &TestCase) -> Result<Explanation> {
    let Trial { case, verdict, run } = shown;
    // A slow solution fails because the case is large, so there is no other cause to look for.
    if growth::is_merely_slow(shown, lab.trials(), lab.options.time_limit) {
        let mut explanation = Explanation::default();
        // Shrinking leaves a case uneven, so its parts would not show the growth.
        let (growth, slow_enough) = growth::measure(lab, original)?;
        let samples = Samples::take(lab.executor, slow_enough.as_ref().unwrap_or(case))?;
        if let Some(place) = samples.hot_lines() {
            place.add_to(&mut explanation, shown);
        }
        explanation.extend(ClueKind::Place, samples.hot_function(growth.kind()));
        match &slow_enough {
            Some(case) => explanation.extend(ClueKind::Shape, shape::that_is_slow(lab, case)?),
            None => overflow::explain(lab, shown, &mut explanation)?,
        }
        growth.add_to(&mut explanation, lab.trials(), is_neutral(shown, lab.trials()));
        return Ok(explanation);
    }

    let is_hang = match verdict {
        // A loop up to a large number looks just like one that never ends.
        Verdict::Timeout => !case.has_large_numbers(),
        Verdict::Memory => case.is_tiny(),
        _ => false,
    };
    let is_busy =
        *verdict == Verdict::Timeout || (*verdict == Verdict::Memory && run.line.is_none());
    let mut samples =
        if is_hang || is_busy { Some(Samples::take(lab.executor, case)?) } else { None };
    let mut explanation = by_experiment(lab, shown)?;
    if let Some(samples) = &mut samples
        && let Some(place) = if is_hang { samples.endless_loop(case) } else { samples.hot_lines() }
    {
        let is_in_lines = matches!(place, BusyPlace::Lines(_));
        place.add_to(&mut explanation, shown);
        if is_in_lines && *verdict == Verdict::Timeout {
            explanation.extend(ClueKind::Place, samples.hot_function(GrowthKind::Unknown));
        }
    }
    overflow::explain(lab, shown, &mut explanation)?;
    Ok(explanation)
}

fn by_experiment(lab: &mut Lab<'_>, shown: &Trial) -> Result<Explanation> {
    let is_costly = shown.verdict.is_overrun() || lab.is_too_slow(shown);
    lab.set_budget(if is_costly { Duration::ZERO } else { budgets::VARIED });
    lab.run_varied(&shown.case, usize::MAX)?;
    let is_wrong_answer = shown.verdict == Verdict::WrongAnswer;
    let is_neutral = is_neutral(shown, lab.trials());
    let rule = |trials: &[Trial]| answers::rule(trials, is_neutral).filter(|_| is_wrong_answer);
    let mut explanation = match rule(lab.trials()) {
        // A constant answer has no cause to look for.
        Some((_, data)) if data["kind"] == "constant" => Explanation::default(),
        _ => lab.problem.explain(lab, shown)?,
    };

    // More cases have run since. If one rule still gives all answers, only a diagnosis is no false lead.
    let trials = lab.trials();
    if let Some((sentence, data)) = rule(trials) {
        explanation = explanation.only(ClueKind::Diagnosis);
        explanation.add(ClueKind::Answers, sentence).data = data;
    } else if is_wrong_answer {
        explanation.extend(ClueKind::Answers, about_wrong_answers(shown, trials, is_neutral));
        // This says little, so it is left out beside what says more.
        use ClueKind::{Answers, Culprit, Diagnosis, Resemblance};
        if !explanation.has_any(&[Answers, Diagnosis, Resemblance, Culprit]) {
            explanation.extend(ClueKind::Lean, answers::lean(trials, is_neutral));
        }
    }
    if !explanation.has_any(&[ClueKind::Diagnosis, ClueKind::AnotherBug]) {
        let has_larger_stack = lab.executor.capabilities().larger_stack;
        let other = other_verdict(trials, shown.verdict, has_larger_stack, is_neutral);
        explanation.extend(ClueKind::AnotherBug, other);
    }
    Ok(explanation)
}

/// What the wrong answers have in common, where no rule gives them all.
fn about_wrong_answers(shown: &Trial, trials: &[Trial], is_neutral: bool) -> Option<Message> {
    if let Some(overflow) = large_answers::overflow(shown, trials, is_neutral) {
        return Some(overflow);
    }
    let impossible =
        answers::negative(trials, is_neutral).or_else(|| answers::excess(shown, trials));
    let oddity = large_answers::threshold(trials, is_neutral)
        .or_else(|| answers::oddity(trials, is_neutral));
    impossible
        .into_iter()
        .chain(oddity)
        .reduce(|first, second| message!("two-sentences", first, second))
}

/// A wrong answer by the problem's own reference settles who is wrong. A crash or a timeout does not.
fn is_neutral(shown: &Trial, trials: &[Trial]) -> bool {
    let is_by_against = |trial: &Trial| trial.case.against.is_some();
    if shown.verdict == Verdict::WrongAnswer {
        is_by_against(shown)
    } else {
        trials.iter().any(is_by_against)
    }
}

/// That other cases fail in another way. The same bug may cause both, so the sentence does not say.
fn other_verdict(
    trials: &[Trial],
    shown: Verdict,
    has_larger_stack: bool,
    is_neutral: bool,
) -> Option<Message> {
    let is_other = |trial: &&Trial| ![Verdict::Pass, shown].contains(&trial.verdict);
    // An experiment gets no larger stack, which a recursion as deep as a large number may need.
    let may_need_stack = |it: &&Trial| {
        has_larger_stack && it.run.outcome.may_be_stack_overflow() && it.case.has_large_numbers()
    };
    let mut others = trials.iter().filter(is_other).filter(|it| !may_need_stack(it)).peekable();
    let first = *others.peek()?;
    let is_alike = |it: &&Trial| it.verdict == first.verdict && it.run.line == first.run.line;
    let count = others.filter(is_alike).count();
    Some(match (first.verdict, first.run.line) {
        (Verdict::Crash, Some(line)) => {
            message!("also-crashes", count, lines = listed(&[line]), is_neutral)
        }
        (Verdict::WrongAnswer, _) if is_neutral => message!("also-differs", count),
        (verdict, _) => message!("also-verdict", count, verdict = verdict.to_string(), is_neutral),
    })
}
