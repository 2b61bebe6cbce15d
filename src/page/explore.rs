//! A pasted or drawn case: whether it is valid, and the way to its answer.

use super::Answer;
use super::drawing::{Drawing, drawing};
use crate::format::read::{Flaw, ReadError, Reader};
use crate::messages::message;
use crate::model::picture::Step;
use crate::model::{Case, Record};
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Explored {
    Invalid { grids: Vec<Vec<Vec<i64>>>, broken: String },
    Valid { grids: Vec<Vec<Vec<i64>>>, notes: Vec<String>, steps: Vec<Step>, drawing: Drawing },
}

pub fn explore<C: Case>(text: &str) -> Answer<Explored> {
    let mut entries = Reader::<C, _>::of_utf8(text.as_bytes());
    let entry = entries.next().ok_or(message!("page-no-case"))??;
    let case = match entry.case {
        Ok(case) => case,
        Err(invalid) => {
            return Ok(Explored::Invalid { grids: entry.grids, broken: invalid.to_string() });
        }
    };
    let wrong_answer = Flaw::in_answer(&case, entry.expected)
        .map(|flaw| ReadError::flawed(entry.number, entry.line, flaw).to_string());
    let rest = entries.next().map(|next| match next {
        Ok(_) => message!("page-first-case").to_string(),
        Err(error) => error.to_string(),
    });
    Ok(Explored::Valid {
        grids: entry.grids,
        notes: wrong_answer.into_iter().chain(rest).collect(),
        steps: case.steps(),
        drawing: drawing(&Record::from_oracle(case)),
    })
}
