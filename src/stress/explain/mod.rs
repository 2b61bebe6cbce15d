//! Finding out why a solution fails, by experiment.
//!
//! Some things can be learnt about any problem: the [`place`] where the time goes, its [`growth`] with the
//! size, and what the [`answers`] have in common. The rest comes from the problem's own
//! [`CaseSource::find_cause`]; for the games, that is `games/cause.rs`.
//!
//! A false lead costs a reader more than silence does, so each step says nothing unless it is sure.

pub(super) mod answers;
mod claims;
mod code;
mod growth;
mod large_answers;
mod loops;
mod place;

pub use answers::Pattern;
pub use claims::{AnotherBug, Circumstance, Contrast, Culprit, Explanation, Failures, Role};
pub use growth::{Growth, GrowthKind, is_tiny};
pub use place::{HotFunction, Place};

use super::experiments::Experiments;
use super::source::{CaseSource, Input};
use super::warning::listed;
use super::{Executor, Trial, Verdict, budgets};
use crate::messages::{Message, message};
use place::Samples;

pub fn explain<C: Input, S: CaseSource<C>, E: Executor<C>>(
    experiments: &mut Experiments<'_, C, S, E>,
    shown: &Trial<C>,
) -> Result<Explanation<C>, E::Error> {
    let case = &shown.record.case;
    let verdict = shown.verdict();
    // A slow solution fails because the case is large, so there is no other cause to look for.
    if growth::is_merely_slow(shown, experiments.trials(), experiments.options.time_limit) {
        let (growth, slow_enough) = growth::measure(experiments, case)?;
        let samples = Samples::take(experiments.executor, slow_enough.as_ref().unwrap_or(case))?;
        return Ok(Explanation {
            place: samples.hot_lines(),
            hot_function: samples.hot_function(growth.kind()),
            growth: Some(growth),
            has_rival: has_rival(shown, experiments.trials()),
            ..Explanation::default()
        });
    }

    let is_hang = match verdict {
        // A loop up to a large number looks just like one that never ends.
        Verdict::Timeout => !case.has_large_numbers(),
        Verdict::Memory => is_tiny(case),
        _ => false,
    };
    let place = if is_hang {
        Samples::take(experiments.executor, case)?.endless_loop(case)
    } else if verdict == Verdict::Timeout
        || (verdict == Verdict::Memory && shown.run.line.is_none())
    {
        Samples::take(experiments.executor, case)?.hot_lines()
    } else {
        None
    };

    experiments.set_budget(experiments.budgets_for_cause(shown).varied_cases);
    for other in experiments.source.varied(case).take(budgets::VARIED_CASES) {
        if experiments.is_out_of_time() {
            break;
        }
        experiments.run(&other)?;
    }
    let is_wrong_answer = verdict == Verdict::WrongAnswer;
    let has_rival = has_rival(shown, experiments.trials());
    let rule = |trials: &[Trial<C>]| answers::rule(trials, has_rival).filter(|_| is_wrong_answer);
    let mut explanation = match rule(experiments.trials()) {
        // A constant answer has no cause to look for.
        Some((_, Some(Pattern::Constant(_)))) => Explanation::default(),
        _ => S::find_cause(experiments, shown)?,
    };
    // More cases have run since. If one rule still gives all answers, only a diagnosis is no false lead.
    if let Some((sentence, pattern)) = rule(experiments.trials()) {
        let Explanation { diagnosis, fault, .. } = explanation;
        let fault = fault.filter(|_| diagnosis.is_some());
        explanation = Explanation {
            answers: Some(sentence),
            pattern,
            diagnosis,
            fault,
            ..Explanation::default()
        };
    }

    let trials = experiments.trials();
    if is_wrong_answer && explanation.answers.is_none() {
        explanation.answers = about_wrong_answers(shown, trials, has_rival);
        explanation.lean = answers::lean(trials);
    }
    let has_larger_stack = experiments.executor.capabilities().larger_stack;
    if explanation.diagnosis.is_none() && explanation.another_bug.is_none() {
        explanation.another_bug =
            other_verdict(trials, verdict, has_larger_stack, has_rival).map(AnotherBug);
    }
    Ok(Explanation { place, has_rival, ..explanation })
}

/// What the wrong answers have in common, where no rule gives them all.
fn about_wrong_answers<C: Input>(
    shown: &Trial<C>,
    trials: &[Trial<C>],
    has_rival: bool,
) -> Option<Message> {
    if let Some(overflow) = large_answers::overflow(shown, trials, has_rival) {
        return Some(overflow);
    }
    let impossible =
        answers::negative(trials, has_rival).or_else(|| answers::excess(shown, trials));
    let oddity =
        large_answers::threshold(trials, has_rival).or_else(|| answers::oddity(trials, has_rival));
    impossible
        .into_iter()
        .chain(oddity)
        .reduce(|first, second| message!("two-sentences", first, second))
}

/// A wrong answer by the problem's own reference settles who is wrong. A crash or a timeout does not.
fn has_rival<C: Input>(shown: &Trial<C>, trials: &[Trial<C>]) -> bool {
    let is_by_rival = |trial: &Trial<C>| trial.record.case.rival().is_some();
    if shown.verdict() == Verdict::WrongAnswer {
        is_by_rival(shown)
    } else {
        trials.iter().any(is_by_rival)
    }
}

/// That other cases fail in another way. The same bug may cause both, so the sentence does not say.
fn other_verdict<C: Input>(
    trials: &[Trial<C>],
    shown: Verdict,
    has_larger_stack: bool,
    has_rival: bool,
) -> Option<Message> {
    let is_other = |trial: &&Trial<C>| ![Verdict::Pass, shown].contains(&trial.verdict());
    // An experiment gets no larger stack, which a recursion as deep as a large number may need.
    let may_need_stack = |it: &&Trial<C>| {
        has_larger_stack && it.run.outcome.may_be_overflow() && it.record.case.has_large_numbers()
    };
    let mut others = trials.iter().filter(is_other).filter(|it| !may_need_stack(it)).peekable();
    let first = *others.peek()?;
    let is_alike =
        |it: &&Trial<C>| it.verdict() == first.verdict() && it.run.line == first.run.line;
    let count = others.filter(is_alike).count();
    Some(match (first.verdict(), first.run.line) {
        (Verdict::Crash, Some(line)) => {
            message!("also-crashes", count, lines = listed(&[line]), has_rival)
        }
        (Verdict::WrongAnswer, _) if has_rival => message!("also-differs", count),
        (verdict, _) => message!("also-verdict", count, verdict = verdict.to_string(), has_rival),
    })
}
