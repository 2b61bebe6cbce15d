//! What `gen stress --json` prints. Programs read it, so fields are only ever added.

use super::job::{Finished, Job};
use super::subject::Subject;
use crate::stress::source::{Answered, Input};
use crate::stress::{Circumstance, Failure, Outcome, Pattern, Trial, Warning};
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use std::io::{self, Write};

#[derive(Serialize)]
struct Object {
    #[serde(flatten)]
    fields: Value,
    /// After a failure. It is apart from the others since it may be larger than any integer type.
    #[serde(skip_serializing_if = "Option::is_none")]
    actual: Option<Box<RawValue>>,
}

pub fn print<S: Subject>(job: &Job<'_, S>, finished: &Finished<S::Case>) -> io::Result<()> {
    let report = &finished.report;
    let stages = report.stages.iter().map(|(stage, cases)| json!({"stage": stage, "cases": cases}));
    let warning = |warning: &Warning| json!({"kind": warning.kind(), "text": warning.to_string()});
    let mut fields = json!({
        "verdict": report.verdict(),
        "cases": report.cases(),
        "seed": job.seed,
        "solution": job.name(),
        "last_failure": finished.last_failure,
        "stages": stages.collect::<Value>(),
        "warnings": report.warnings.iter().map(warning).collect::<Value>(),
    });
    if job.subject.file().is_some() {
        fields["compared"] = json!(report.compared());
        fields["unanswered"] = json!(report.coverage.unanswered());
        fields["remarks"] = json!(finished.remarks);
    }
    if let Some(why) = report.doubt.as_ref().or(report.reach.as_ref()) {
        fields[if report.doubt.is_some() { "detail" } else { "compared_up_to" }] = json!(why);
    }
    let mut actual = None;
    if let Some(failure) = &report.failure {
        add_failure(&mut fields, job, failure)?;
        fields["replay"] = json!(job.replay(finished, failure, None));
        actual = Some(RawValue::from_string(match &failure.run.outcome {
            Outcome::Answer(answer) => answer.to_string(),
            Outcome::HugeAnswer(answer) => answer.clone(),
            Outcome::Value(value) if job.subject.file().is_some() => value.to_string(),
            _ => "null".into(),
        })?);
    } else if let Some(Trial { record, run, .. }) = &report.slowest {
        let seconds = run.time.as_secs_f64();
        let size = record.case.size();
        fields["slowest"] =
            json!({"seconds": seconds, "n": size, "command": job.subject.origin(record)});
        if job.args.case.is_some() {
            fields["output"] = json!(run.output);
        }
    }
    writeln!(io::stdout(), "{}", serde_json::to_string(&Object { fields, actual })?)
}

/// For one of several solutions that cannot be run.
pub fn print_error<S: Subject>(job: &Job<'_, S>, error: &anyhow::Error) -> io::Result<()> {
    let fields =
        json!({"verdict": "error", "solution": job.name(), "detail": format!("{error:#}")});
    writeln!(io::stdout(), "{fields}")
}

fn add_failure<S: Subject>(
    fields: &mut Value,
    job: &Job<'_, S>,
    failure: &Failure<S::Case>,
) -> serde_json::Result<()> {
    let record = |record: &Answered<S::Case>| job.subject.record(record).parse::<Value>();
    let circumstance = |it: &Circumstance| json!({"text": it.to_string(), "with": it.with, "failed": it.failed, "without": it.without});
    let why = &failure.explanation;
    fields["case"] = record(&failure.record)?;
    if let Some(rival) = failure.rival() {
        fields["against"] = rival.into();
    }
    fields["diagnosis"] = json!(why.diagnosis);
    fields["detail"] = json!(failure.actual(job.args.run.limits()));
    fields["line"] = json!(failure.run.line);
    fields["calls"] = json!(failure.run.calls);
    fields["pattern"] = json!(why.pattern.as_ref().map(pattern));
    fields["output"] = json!(failure.run.output);
    fields["original"] = record(&failure.original)?;
    fields["contrast"] = match &why.contrast {
        Some(contrast) => {
            json!({"case": record(&contrast.record)?, "change": contrast.to_string()})
        }
        None => Value::Null,
    };
    fields["circumstances"] = why.circumstances.iter().map(circumstance).collect();
    fields["another_bug"] = json!(why.another_bug.as_ref().map(ToString::to_string));
    fields["resembles"] = json!(why.resembles);
    fields["lines"] = json!(why.place.as_ref().map(|it| [*it.lines().start(), *it.lines().end()]));
    fields["growth"] = json!(why.growth.as_ref().map(|growth| {
        let times =
            growth.times.iter().map(|(n, time)| json!({"n": n, "seconds": time.as_secs_f64()}));
        json!({
            "kind": growth.kind(),
            "exponent": growth.exponent(),
            "times": times.collect::<Value>(),
            "finished": growth.finished,
            "wrong": growth.wrong,
        })
    }));
    fields["reasons"] = json!(failure.reasons());
    Ok(())
}

fn pattern(pattern: &Pattern) -> Value {
    let (kind, value) = match pattern {
        Pattern::Constant(Outcome::Answer(answer)) => ("constant", json!(answer)),
        Pattern::Constant(Outcome::Value(value)) => ("constant", value.clone()),
        Pattern::Constant(other) => ("constant", json!(other.returned_text())),
        Pattern::Offset(offset) => ("offset", json!(offset)),
        Pattern::Factor(factor) => ("factor", json!(factor)),
    };
    json!({"kind": kind, "value": value})
}
