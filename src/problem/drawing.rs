//! A case of plain values as a report shows it.

use super::{Kind, Scalar, TestCase};
use crate::messages::escape::{escape_controls, visible};
use crate::messages::message;

/// Arguments or an answer that take more characters than this are not shown.
const LONGEST_SHOWN: usize = 1000;

/// Each argument by name, with integer grids as grids.
pub fn of_values(case: &TestCase, names: &[String]) -> String {
    if has_long_arguments(case) {
        return format!("{}\n", message!("report-call-too-large", size = case.size()));
    }
    if case.is_of_program() {
        return format!(
            "{}\n{}",
            message!("report-input"),
            escape_controls(&case.standard_input())
        );
    }
    let mut text = String::new();
    for ((name, literal), &kind) in names.iter().zip(case.arguments()).zip(case.kinds()) {
        text += &match as_grid(&literal, kind) {
            Some(rows) => format!("{name}:\n{rows}"),
            None => format!("{name}: {}\n", visible(&literal)),
        };
    }
    text
}

/// Whether the case or its answer is too long to copy from a report.
pub fn is_long(case: &TestCase) -> bool {
    has_long_arguments(case)
        || case.expected().is_some_and(|it| it.to_string().len() > LONGEST_SHOWN)
}

fn has_long_arguments(case: &TestCase) -> bool {
    case.arguments().iter().map(String::len).sum::<usize>() > LONGEST_SHOWN
}

/// `None` for anything but several rows of integers that are equally long.
fn as_grid(literal: &str, kind: Kind) -> Option<String> {
    let rows: Vec<Vec<i64>> = serde_json::from_str(literal).ok()?;
    let is_of_integers = matches!(kind, Kind::Of(Scalar::Int | Scalar::Long, 2));
    if !is_of_integers || rows.len() < 2 || rows.iter().any(|row| row.len() != rows[0].len()) {
        return None;
    }
    let width = rows.iter().flatten().map(|it| it.to_string().len()).max()?;
    let lines = rows.iter().enumerate().map(|(number, row)| {
        let cells: String = row.iter().map(|it| format!(" {it:>width$}")).collect();
        format!("{number:>4}|{cells}\n")
    });
    Some(lines.collect())
}
