//! A pasted or drawn case: whether it is valid, and the way to its answer.

use super::Answer;
use super::drawing::{Drawing, drawing};
use crate::games::geometry::grid::Cell;
use crate::games::model::picture::Step;
use crate::games::model::{Case, Record};
use crate::games::read::Reader;
use crate::messages::message;
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explored {
    grids: Vec<Vec<Vec<i64>>>,
    /// Whether the text has nothing after this case, so that a drawing may replace it.
    is_alone: bool,
    notes: Vec<String>,
    validity: Validity,
}

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Validity {
    Invalid { broken: String, place: Option<(&'static str, Cell)> },
    Valid { steps: Vec<Step>, drawing: Drawing },
}

pub fn explore<C: Case>(text: &str) -> Answer<Explored> {
    let mut entries = Reader::<C, _>::of_utf8(text.as_bytes());
    let entry = entries.next().ok_or(message!("page-no-case"))??;
    let wrong_answer = entry.wrong_answer().map(|it| it.to_string());
    let rest = entries.next().map(|next| match next {
        Ok(_) => message!("page-first-case").to_string(),
        Err(error) => error.to_string(),
    });
    let validity = match entry.case {
        Ok(case) => {
            Validity::Valid { steps: case.steps(), drawing: drawing(&Record::from_oracle(case)) }
        }
        Err(invalid) => Validity::Invalid { broken: invalid.to_string(), place: invalid.place() },
    };
    Ok(Explored {
        grids: entry.grids,
        is_alone: rest.is_none(),
        notes: wrong_answer.into_iter().chain(rest).collect(),
        validity,
    })
}
