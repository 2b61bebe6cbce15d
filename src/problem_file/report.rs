//! What a report says about a problem file's case, on the command line and on the page.

use super::Problem;
use crate::messages::escape::visible;
use crate::messages::{Message, message};
use crate::stress::call::Call;
use crate::stress::drivers::{Kind, Scalar};
use crate::stress::source::Input;
use crate::stress::{Failure, Report};

/// A case whose arguments take more characters than this is not shown.
const LONGEST_SHOWN: usize = 1000;
/// If one case in so many has no answer, the reference is slow on small cases too.
const MANY_UNANSWERED: u64 = 10;

impl<E: From<Message>> Problem<'_, E> {
    /// Each argument by name, with integer grids as grids.
    pub fn drawing(&self, failure: &Failure<Call>) -> String {
        let case = &failure.record.case;
        if is_long(case) {
            return format!("{}\n", message!("report-call-too-large", size = case.size()));
        }
        let mut text = String::new();
        for (at, name) in self.parameters.iter().enumerate() {
            let literal = &case.arguments[at];
            text += &match as_grid(literal, case.kinds[at]) {
                Some(rows) => format!("{name}:\n{rows}"),
                None => format!("{name}: {}\n", visible(literal)),
            };
        }
        text
    }

    /// Which answers were not compared, and whose the others were.
    pub(super) fn remarks(&self, report: &Report<Call>, advice: Message) -> Vec<Message> {
        let unanswered = report.coverage.unanswered();
        let mut remarks = Vec::new();
        if unanswered > 0 && report.failure.is_none() {
            remarks.push(message!("report-unanswered", unanswered));
            remarks.extend(
                self.references().last().and_then(|it| it.borrow().first_too_large.clone()),
            );
            if unanswered * MANY_UNANSWERED > report.cases() && self.other.is_none() {
                remarks.push(advice);
            }
        }
        if let (Some(other), None) = (&self.other, &report.failure) {
            let name = &other.borrow().file;
            remarks.push(if self.own.is_some() {
                message!("against-second", name)
            } else {
                message!("against-only", name)
            });
        }
        let failure = self.other_failure.borrow().clone();
        remarks.extend(failure.map(|first| message!("against-fails", first)));
        remarks
    }
}

/// Whether the case or its answer is too long to copy from a report.
pub fn is_large(failure: &Failure<Call>) -> bool {
    is_long(&failure.record.case) || failure.record.expected.to_string().len() > LONGEST_SHOWN
}

fn is_long(case: &Call) -> bool {
    case.arguments.iter().map(String::len).sum::<usize>() > LONGEST_SHOWN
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
