//! What `gen stress --json` prints. Programs read it, so fields are only ever added.

use super::job::Job;
use super::report::hint;
use crate::problem::{ClueKind, Outcome, TestCase, Trial};
use crate::search::{Failure, Report};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(serde::Serialize)]
struct Object {
    #[serde(flatten)]
    fields: Value,
    /// After a failure, these are apart from the others, since an answer may be larger than any integer type, and a
    /// case may have a million values.
    #[serde(flatten)]
    as_written: BTreeMap<&'static str, Box<RawValue>>,
}

pub fn print(job: &Job<'_>, report: &Report) -> io::Result<()> {
    let stages = report.stages.iter().map(|(stage, cases)| json!({"stage": stage, "cases": cases}));
    let warnings =
        report.warnings.iter().map(|it| json!({"kind": it.kind(), "text": it.to_string()}));
    let remarks =
        report.fixed().into_iter().chain(report.remarks.clone()).chain(report.about_slowest());
    let mut fields = json!({
        "verdict": report.verdict(),
        "headline": report.headline(),
        "problem": job.problem.name(),
        "cases": report.cases(),
        "compared": report.coverage.compared(),
        "unanswered": report.coverage.unanswered(),
        "seed": job.seed,
        "solution": job.name(),
        "last_failure": report.last_failure,
        "stages": Vec::from_iter(stages),
        "warnings": Vec::from_iter(warnings),
        "remarks": Vec::from_iter(remarks),
    });
    if let Some(why) = report.doubt.as_ref().or(report.reach.as_ref()) {
        fields[if report.doubt.is_some() { "detail" } else { "compared_up_to" }] = json!(why);
    }
    let mut as_written = BTreeMap::new();
    if let Some(failure) = &report.failure {
        add_failure(&mut fields, job, failure)?;
        fields["replay"] = json!(job.replay(report, failure, None));
        let actual = match &failure.shown.run.outcome {
            Outcome::Huge(answer) => answer.clone(),
            // A game's answer is a whole number or null.
            other if job.problem.signature().game.is_some() => json!(other.number()).to_string(),
            other => json!(other.value()).to_string(),
        };
        let [case, original] =
            [&failure.shown.case, &failure.original].map(|it| job.problem.record(it));
        for (name, text) in [("actual", actual), ("case", case), ("original", original)] {
            as_written.insert(name, RawValue::from_string(text)?);
        }
    } else if let Some(Trial { case, run, .. }) = &report.slowest {
        fields["slowest"] =
            json!({"seconds": run.time.as_secs_f64(), "n": case.size(), "command": case.command()});
        if report.is_of_given_cases() {
            fields["output"] = json!(run.output);
        }
    }
    writeln!(io::stdout(), "{}", serde_json::to_string(&Object { fields, as_written })?)
}

/// For one of several solutions that cannot be run.
pub fn print_error(job: &Job<'_>, error: &anyhow::Error) -> io::Result<()> {
    let fields =
        json!({"verdict": "error", "solution": job.name(), "detail": format!("{error:#}")});
    writeln!(io::stdout(), "{fields}")
}

fn add_failure(fields: &mut Value, job: &Job<'_>, failure: &Failure) -> serde_json::Result<()> {
    let Failure { shown: Trial { case, run, .. }, explanation: why, .. } = failure;
    let record = |case: &TestCase| job.problem.record(case).parse::<Value>();
    let data = |kind| Vec::from_iter(why.of_kind(kind).map(|clue| &clue.data));
    let clues = why.clues().iter().map(|clue| json!({"kind": clue.kind, "text": clue.sentence}));
    let contrast = why
        .contrast
        .as_ref()
        .map(|(case, change)| record(case).map(|it| json!({"case": it, "change": change})));
    let more = json!({
        "detail": failure.actual(job.args.run.limits()),
        "output": run.output,
        "line": run.line.or(failure.lines().map(|it| *it.start())),
        "lines": why.lines.as_ref().map(|it| [it.start(), it.end()]),
        "calls": run.calls,
        "clues": Vec::from_iter(clues),
        "reasons": why.sentences()[0],
        "hint": hint(&run.outcome),
        "picture": job.problem.drawing(case, why, false),
        "contrast": contrast.transpose()?,
        "diagnosis": data(ClueKind::Diagnosis).first(),
        "resembles": data(ClueKind::Resemblance),
        "pattern": data(ClueKind::Answers).first(),
        "circumstances": data(ClueKind::Circumstance),
        "growth": data(ClueKind::Growth).first(),
        "another_bug": why.of_kind(ClueKind::AnotherBug).next().map(|clue| &clue.sentence),
    });
    let against = failure.against().map(|against| ("against".into(), against.into()));
    if let (Value::Object(fields), Value::Object(more)) = (fields, more) {
        fields.extend(more.into_iter().chain(against));
    }
    Ok(())
}
