//! Which piece or hole of the failing case a solution miscounts.
//!
//! Each is taken out in turn. If the solution is then right, the two answers show what it had counted for
//! that one. An obstacle is left in, since taking it out changes what the others are worth.

use crate::games::geometry::grid::Cell;
use crate::games::model::Case;
use crate::games::model::parts::Item;
use crate::messages::{Message, message};
use crate::problem::{Experiments, Trial, Verdict};
use anyhow::Result;

/// A case with more items than this is not drawn, and has no single culprit.
const MOST_ITEMS: usize = 8;

/// The sentence, and the culprit's cells with the index of their grid.
type Culprit = (Message, Vec<(usize, Cell)>);

pub fn find<C: Case>(experiments: &mut dyn Experiments, shown: &Trial) -> Result<Option<Culprit>> {
    let case = shown.case.game::<C>();
    let parts = case.parts();
    let Some((actual, expected)) = shown.numbers().filter(|_| parts.items.len() <= MOST_ITEMS)
    else {
        return Ok(None);
    };
    if only_pair(case).is_some() {
        return Ok(None);
    }
    let mut suspects: Vec<(Item<C::Shape>, Message)> = Vec::new();
    let mut weaker = Vec::new();
    for (at, &item) in parts.items.iter().enumerate().filter(|&(at, _)| !case.is_an_obstacle(at)) {
        let Some(without) = C::assemble(&parts.without(at..at + 1)) else { continue };
        let Some(trial) = experiments.play(&without)? else { return Ok(None) };
        if trial.verdict != Verdict::Pass {
            continue;
        }
        let rest = i64::from(trial.case.game_answer());
        let (counted, worth) = (actual.saturating_sub(rest), expected - rest);
        let name = C::name_of(item);
        let sentence = match (counted, worth) {
            (0, 1..) => message!("culprit-missed", name, actual),
            // Its presence may as well have made the solution count another.
            (1.., 1..) => {
                weaker.push((item, message!("culprit-miscounted", name, counted, worth)));
                continue;
            }
            (_, 0) if counted == i64::from(C::worth(item)) => {
                message!("culprit-counted", name, rest)
            }
            _ => continue,
        };
        suspects.push((item, sentence));
    }

    if suspects.is_empty() {
        suspects = weaker;
    }
    // A hole and its piece are one culprit. Two on one grid leave it open which is meant.
    let grids: Vec<usize> = suspects.iter().map(|(item, _)| item.grid).collect();
    suspects.retain(|(item, _)| grids.iter().filter(|&&grid| grid == item.grid).count() == 1);
    Ok(suspects.into_iter().min_by_key(|(item, _)| item.grid).map(|(item, sentence)| {
        (sentence, item.placed.cells().map(|cell| (item.grid, cell)).collect())
    }))
}

/// Of one hole and one piece neither can be taken out, but the answer shows whether the solution has matched them.
/// It does not if another such pair is off by just as much for another reason.
pub fn of_only_pair<C: Case>(shown: &Trial, trials: &[Trial]) -> Option<Culprit> {
    let sentence = about_pair::<C>(shown)?;
    let error =
        |trial: &Trial| trial.numbers().map(|(actual, expected)| actual.saturating_sub(expected));
    let mut alike = trials
        .iter()
        .filter(|it| error(it) == error(shown) && only_pair(it.case.game::<C>()).is_some());
    alike.all(|trial| about_pair::<C>(trial).is_some()).then_some((sentence, Vec::new()))
}

fn only_pair<C: Case>(case: &C) -> Option<[Item<C::Shape>; 2]> {
    let mut pair: [Item<C::Shape>; 2] = case.parts().items.try_into().ok()?;
    pair.sort_by_key(|item| item.grid);
    (pair[0].grid != pair[1].grid).then_some(pair)
}

fn about_pair<C: Case>(trial: &Trial) -> Option<Message> {
    let (pair, (actual, expected)) = (only_pair(trial.case.game::<C>())?, trial.numbers()?);
    let [first, second] = pair.map(C::name_of);
    if actual == 0 {
        Some(message!("culprit-unmatched", first, second))
    } else if expected == 0 && pair.iter().all(|&item| i64::from(C::worth(item)) == actual) {
        Some(message!("culprit-mismatched", first, second))
    } else {
        None
    }
}
