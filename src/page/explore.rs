//! A pasted or drawn case: whether it is valid, and the way to its answer.

use super::Answer;
use super::drawing::drawing;
use crate::format::read::{Flaw, ReadError, Reader};
use crate::messages::message;
use crate::model::{Case, Record};
use serde_json::json;

pub fn explore<C: Case>(text: &str) -> Answer {
    let mut entries = Reader::<C, _>::of_utf8(text.as_bytes());
    let entry = entries.next().ok_or(message!("page-no-case"))??;
    let case = match entry.case {
        Ok(case) => case,
        Err(invalid) => return Ok(json!({"grids": entry.grids, "broken": invalid.to_string()})),
    };
    let wrong_answer = Flaw::in_answer(&case, entry.expected)
        .map(|flaw| ReadError::flawed(entry.number, entry.line, flaw).to_string());
    let rest = entries.next().map(|next| match next {
        Ok(_) => message!("page-first-case").to_string(),
        Err(error) => error.to_string(),
    });
    Ok(json!({
        "grids": entry.grids,
        "notes": Vec::from_iter(wrong_answer.into_iter().chain(rest)),
        "steps": case.steps(),
        "drawing": drawing(&Record::from_oracle(case)),
    }))
}
