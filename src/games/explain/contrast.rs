//! The nearest case on which the solution is right.
//!
//! Taking a piece away nearly always helps, and shows nothing. The best contrast lacks what the failure
//! needs and keeps as much else as it can, so that the one difference is the cause.

use super::changes::{self, Change, ChangeKind};
use super::evidence::Evidence;
use super::theory::Theory;
use crate::games::Game;
use crate::games::model::facts::Topic;
use crate::games::model::{Case, Record};
use crate::messages::message;
use crate::problem::{ClueKind, Experiments, Explanation, TestCase, Trial, Verdict};
use anyhow::Result;

// A change is as far from the failing case as the number of facts that it alters, plus these.
/// For each step down the list of [`ChangeKind`]s.
const COST_OF_A_COARSER_KIND: usize = 2;
const COST_OF_ANOTHER_ANSWER: usize = 6;

/// How poor a contrast is. An earlier field weighs more than all later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// Any solution may be right where there is nothing to count.
    counts_nothing: bool,
    is_lucky: bool,
    is_no_move: bool,
    cost: usize,
}

/// A change that the solution gets right, and the answer after it.
pub type Passing<C> = (Change<C>, u32);

pub fn passing_changes<C: Case>(
    game: &Game<C>,
    experiments: &mut dyn Experiments,
    shown: &Trial,
) -> Result<Vec<Passing<C>>> {
    let mut changes = changes::all(shown.case.game::<C>());
    changes.retain(|change| change.case.piece_count() > 0);
    // Where each failure is costly, the changes that alter the answer go first, as the likeliest to pass.
    if shown.verdict.is_overrun() {
        changes
            .sort_by_cached_key(|change| (game.solver)(&change.case) == shown.case.game_answer());
    }
    let mut passing = Vec::new();
    for change in changes {
        if let Some(trial) = experiments.play(&change.case)?
            && trial.verdict == Verdict::Pass
        {
            passing.push((change, trial.case.game_answer()));
        }
    }
    Ok(passing)
}

/// Adds the contrast, and the sentence about any move that helps although it changes nothing else.
pub fn add_nearest<C: Case>(
    explanation: &mut Explanation,
    passing: Vec<Passing<C>>,
    shown: &TestCase,
    theory: Option<Theory>,
    evidence: &Evidence,
) {
    let conditions = theory.map_or(Vec::new(), Theory::conditions);
    let topic = |column: usize| evidence.columns[column].topic;
    let blames_an_edge = conditions.iter().any(|it| topic(it.column) == Topic::Edges);
    let mut ranked = Vec::new();
    for (change, answer) in passing {
        let values = evidence.values_of(&change.case);
        let topics: Vec<Topic> =
            evidence.differences(&evidence.shown, &values).map(topic).collect();
        // A case that passes although the theory holds does so by luck.
        let is_lucky = theory.is_some_and(|theory| theory.holds(&values));
        let is_first_move = !explanation.has_any(&[ClueKind::Move])
            && change.kind == ChangeKind::Shift
            && !is_lucky
            && topics.iter().all(|it| matches!(it, Topic::Edges | Topic::Places));
        // Only a tested theory can say that it is the edge that matters. A later `with` overrides an earlier one.
        let words =
            if blames_an_edge { change.words } else { change.words.with("leaves_edge", false) };
        let sentence = message!("contrast", change = words, is_only_moved = is_first_move);
        if is_first_move {
            explanation.add(ClueKind::Move, sentence.clone());
        }
        let mut cost = topics.len() + COST_OF_A_COARSER_KIND * change.kind as usize;
        if answer != shown.game_answer() {
            cost += COST_OF_ANOTHER_ANSWER;
        }
        let distance =
            Distance { counts_nothing: answer == 0, is_lucky, is_no_move: !is_first_move, cost };
        ranked.push((distance, change.case, sentence));
    }
    if let Some((distance, case, sentence)) =
        ranked.into_iter().min_by_key(|(distance, ..)| *distance)
    {
        explanation.extend(ClueKind::Contrast, distance.is_no_move.then(|| sentence.clone()));
        explanation.contrast = Some((Record::from_oracle(case).into(), sentence));
    }
}
