//! `gen stress` on several solutions: a row for each, as soon as it is done.
//!
//! A file that cannot be run is a row like any other, and costs no other file its result.

use super::job::{Finished, Job};
use super::json;
use super::last_failure::LastFailure;
use super::report::{BAD, style_of};
use super::subject::Subject;
use crate::cli::{Status, unless_pipe_closed};
use crate::games::format::terminal::padded;
use crate::messages::escape::escape_controls;
use crate::messages::message;
use crate::native::interrupt::Interrupted;
use crate::stress::listed;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Wide enough for the usual verdicts and for a time, in both languages.
const VERDICT_WIDTH: usize = 13;
const TIME_WIDTH: usize = 9;

pub fn run<S: Subject>(jobs: Vec<Job<'_, S>>) -> anyhow::Result<Status> {
    let is_json = jobs.iter().any(|job| job.args.json);
    let heads = [
        message!("table-file"),
        message!("table-verdict"),
        message!("table-slowest"),
        message!("table-reason"),
    ];
    let heads = heads.map(|it| it.to_string());
    let width = jobs.iter().map(|job| job.name().width()).fold(heads[0].width(), usize::max);
    if !is_json {
        unless_pipe_closed(write_row(width, &heads, anstyle::Style::new(), &[]))?;
    }

    let mut statuses = Vec::new();
    for job in &jobs {
        let result = match job.run() {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            result => result,
        };
        statuses.push(result.as_ref().map_or(Status::Finding, Finished::status));
        unless_pipe_closed(match &result {
            Ok(finished) if is_json => json::print(job, finished),
            Err(error) if is_json => json::print_error(job, error),
            Ok(finished) => write_result(width, job, finished),
            Err(error) => write_error(width, job, error),
        })?;
        if let Ok(finished) = &result {
            job.keep(finished)?;
        }
    }
    let worst =
        [Status::Finding, Status::Inconclusive].into_iter().find(|it| statuses.contains(it));
    Ok(worst.unwrap_or(Status::Fine))
}

fn write_result<S: Subject>(
    width: usize,
    job: &Job<'_, S>,
    finished: &Finished<S::Case>,
) -> io::Result<()> {
    let report = &finished.report;
    let runs =
        report.slowest.iter().map(|it| &it.run).chain(report.failure.iter().map(|it| &it.run));
    let slowest = runs.map(|run| run.time).max().unwrap_or_default();
    let mut reason = String::new();
    let mut command = None;
    if let Some(failure) = &report.failure {
        reason = failure.gist(job.args.run.limits());
        command = Some(match finished.last_failure {
            Some(LastFailure::Remains) => {
                job.replay(finished, failure, job.case_file(failure).as_deref())
            }
            _ => job.repeat(),
        });
    } else if let Some(warning) = report.warnings.first() {
        let text = warning.to_string();
        let first_sentence = text.split(". ").next().unwrap_or_default();
        reason = message!("report-warning", text = first_sentence).to_string();
        command = Some(job.repeat());
    }
    let reach = report.reach.clone().map(|reach| message!("table-up-to", reach));
    let seconds = message!("table-seconds", seconds = slowest);
    let cells = [job.name(), report.verdict_in_words(), seconds.to_string(), reason];
    let remarks = report
        .doubt
        .iter()
        .chain(&reach)
        .chain(&finished.remarks)
        .map(|it| escape_controls(&it.to_string()));
    let mut more: Vec<String> = remarks.map(|it| it.replace('\n', "\n    ")).collect();
    if finished.last_failure == Some(LastFailure::Fixed) {
        more.push(message!("last-failure-fixed").to_string());
    }
    more.extend(command);
    write_row(width, &cells, style_of(report.verdict()), &more)
}

/// The first line says what went wrong, and a compiler's first error is the most telling of the rest.
fn write_error<S: Subject>(
    width: usize,
    job: &Job<'_, S>,
    error: &anyhow::Error,
) -> io::Result<()> {
    let text = format!("{error:#}");
    let mut lines = text.lines();
    let first = lines.next().unwrap_or_default();
    // Python names the place on a line of its own.
    let place =
        lines.clone().find_map(|line| line.split_once("\", line ")).map(|(_, number)| number);
    let place =
        place.and_then(|it| it.parse::<u32>().ok()).map(|it| format!(" ({})", listed(&[it])));
    let detail = lines.find(|line| line.to_lowercase().contains("error")).unwrap_or_default();
    let reason = format!("{first} {}{}", detail.trim(), place.unwrap_or_default());
    let cells = [job.name(), message!("table-error").to_string(), String::new(), reason];
    write_row(width, &cells, BAD, &[job.repeat()])
}

fn write_row(
    width: usize,
    cells: &[String; 4],
    style: anstyle::Style,
    more: &[String],
) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    let [file, verdict, time, reason] = cells;
    let rest = format!("{} {}", padded(time, TIME_WIDTH), escape_controls(reason));
    let verdict = padded(verdict, VERDICT_WIDTH);
    writeln!(out, "{}  {style}{verdict}{style:#} {}", padded(file, width), rest.trim_end())?;
    more.iter().try_for_each(|line| writeln!(out, "    {line}"))
}
