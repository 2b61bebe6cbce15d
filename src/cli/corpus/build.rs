//! `gen corpus build`: writes a small set of cases that catches every known fault, and with
//! `--solutions` every wrong solution of the user's too.

use super::jury::Jury;
use super::{list, table};
use crate::cli::solution::RunFlags;
use crate::cli::{Status, note, progress, unless_pipe_closed};
use crate::games::Game;
use crate::games::corpus::CorpusOptions;
use crate::games::corpus::HasCorpus;
use crate::games::corpus::build::{Corpus, DEFAULT_COUNT, DEFAULT_SEED, MOST_CASES, Missed, Pick};
use crate::games::generate::settings::sizes;
use crate::games::model::Case;
use crate::messages::message;
use crate::native::corpus::{Rewrite, submissions};
use crate::native::interrupt;
use crate::problem::settings::number_in;
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-build-examples"))]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = message!("help-build-out"))]
    out: PathBuf,
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED, value_parser = number_in(0..=u64::MAX), help = message!("help-build-seed"))]
    seed: u64,
    #[arg(long, value_name = "K", default_value_t = DEFAULT_COUNT, value_parser = number_in(1..=MOST_CASES), help = message!("help-build-count"))]
    count: u64,
    #[arg(long, value_name = "N|LO..HI", help = message!("help-build-n"))]
    n: Option<String>,
    #[arg(long, value_name = "DIR", help = message!("help-build-solutions"))]
    solutions: Option<PathBuf>,
    #[arg(long, requires = "solutions", help = message!("help-build-minimal"))]
    minimal: bool,
    #[arg(long, help = message!("help-build-json"))]
    json: bool,
    #[command(flatten)]
    run: RunFlags,
}

impl Args {
    pub fn run<C: HasCorpus>(self) -> anyhow::Result<Status> {
        let (entries, passed_over) =
            self.solutions.as_deref().map(submissions).transpose()?.unwrap_or_default();
        for path in &passed_over {
            note(message!("not-a-submission", path));
        }
        let count = self.count as usize;
        let order = CorpusOptions { seed: self.seed, count, sizes: sizes::<C>(self.n.as_deref())? };
        interrupt::defer()?;
        let mut rewrite = Rewrite::replacing(&self.out, C::PROBLEM)?;
        let corpus = Corpus::<C>::new(&order)?;
        let Corpus { is_complete, needed, .. } = corpus;
        let mut head = order.manifest::<C>();
        let missed = corpus.missed.clone();

        let game = Game::<C>::within(order.sizes.clone());
        let mut results = None;
        if let Some(folder) = &self.solutions {
            let jury = Jury {
                entries: &entries,
                flags: &self.run,
                order: &order,
                is_minimal: self.minimal,
            };
            let table =
                jury.write(&game, &mut rewrite, &self.out, corpus.into_picks().collect())?;
            let relative = pathdiff::diff_paths(folder.canonicalize()?, self.out.canonicalize()?);
            head.solutions =
                relative.map(|it| it.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
            head.time_limit = table.parting_limit();
            results = Some(table);
        } else {
            let bar = progress::bar(self.count);
            bar.set_message(message!("progress-cases").to_string());
            let file = |pick: Pick<C>, number| pick.file(number, count);
            rewrite.add_picks(corpus.into_picks(), file, count, |done| {
                bar.set_position(done as u64)
            })?;
        }
        let manifest = rewrite.commit(head)?;

        let (cases, path) = (manifest.cases.len(), self.out.as_path());
        if self.minimal || self.n.is_some() && !missed.is_empty() {
            note(message!("export-written", cases, path));
            note_missed::<C>(&missed);
        } else {
            note(message!("corpus-written", cases, path, is_complete));
        }
        if self.n.is_some() && !self.minimal && needed > count {
            note(message!("corpus-needs-count", needed));
        }
        let unsealed = manifest.cases.iter().filter(|it| it.source.is_none() && !it.is_sealed());
        if let count @ 1.. = unsealed.count() {
            note(message!("corpus-kept-unsealed", count));
        }
        let files: Vec<&str> = manifest.cases.iter().map(|listing| listing.file.as_str()).collect();
        if self.json {
            let report = json!({
                "problem": C::PROBLEM,
                "seed": self.seed,
                "cases": files,
                "missed": missed,
                "solutions": results.as_ref().map_or(json!([]), table::json),
                "time_limit": manifest.time_limit,
            });
            unless_pipe_closed(writeln!(io::stdout(), "{report}"))?;
        } else if let Some(table) = &results {
            unless_pipe_closed(table::write(&mut io::stdout().lock(), table, &files))?;
        }
        Ok(Status::finding_if(
            results.is_some_and(|it| !it.rows.iter().all(|row| row.gets_its_verdict())),
        ))
    }
}

fn note_missed<C: Case>(missed: &Missed) {
    if !missed.faults.is_empty() {
        note(message!("corpus-missed-faults"));
    }
    for fault in C::FAULTS.iter().filter(|fault| missed.faults.contains(&fault.name)) {
        note(format!("  {}: {}", fault.name, fault.description()));
    }
    if !missed.features.is_empty() {
        note(message!("corpus-missed-features"));
    }
    for (kind, count) in &missed.features {
        note(format!("{count:>6}  {}", list::kind_in_words::<C>(kind)));
    }
}
