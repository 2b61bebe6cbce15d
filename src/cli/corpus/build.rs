//! `gen corpus build`: writes a small set of cases that catches every known fault, and with
//! `--solutions` every wrong solution of the user's too.

use super::jury::Jury;
use super::table;
use crate::cli::solution::RunFlags;
use crate::cli::{Status, note, progress, unless_pipe_closed};
use crate::corpus::Edition;
use crate::corpus::build::{Corpus, DEFAULT_COUNT, DEFAULT_SEED, MOST_CASES};
use crate::generate::manifest::Manifest;
use crate::generate::settings::number_in;
use crate::messages::{Message, message};
use crate::native::corpus::{Rewrite, submissions};
use crate::native::interrupt;
use crate::problems::{Listed, Task};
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
    #[arg(long, value_name = "N", default_value = "1", value_parser = edition, help = message!("help-build-edition"))]
    edition: Edition,
    #[arg(long, value_name = "DIR", help = message!("help-build-solutions"))]
    solutions: Option<PathBuf>,
    #[arg(long, requires = "solutions", help = message!("help-build-minimal"))]
    minimal: bool,
    #[arg(long, help = message!("help-build-json"))]
    json: bool,
    #[command(flatten)]
    run: RunFlags,
}

fn edition(text: &str) -> Result<Edition, Message> {
    let known = text.parse().ok().and_then(Edition::numbered);
    known.ok_or(message!("flag-whole-number", low = 1_u32, high = Edition::ALL.len()))
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let (entries, passed_over) =
            self.solutions.as_deref().map(submissions).transpose()?.unwrap_or_default();
        for path in &passed_over {
            note(message!("not-a-submission", path = path.as_path()));
        }
        interrupt::defer()?;
        let count = self.count as usize;
        let mut rewrite = Rewrite::replacing::<C>(&self.out)?;
        let corpus = Corpus::<C>::new(self.edition, self.seed, count)?;
        let is_complete = corpus.is_complete;
        let mut head = Manifest::new::<C>(self.edition, self.seed, count);

        let mut results = None;
        if let Some(folder) = &self.solutions {
            let jury = Jury {
                entries: &entries,
                flags: &self.run,
                seed: self.seed,
                is_minimal: self.minimal,
            };
            let table = jury.write(&mut rewrite, &self.out, corpus.into_picks().collect())?;
            let relative = pathdiff::diff_paths(folder.canonicalize()?, self.out.canonicalize()?);
            head.solutions =
                relative.map(|it| it.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"));
            head.time_limit = table.parting_limit();
            results = Some(table);
        } else {
            let bar = progress::bar(self.count);
            bar.set_message(message!("progress-cases").to_string());
            rewrite.add_picks(corpus.into_picks(), count, |done| bar.set_position(done as u64))?;
        }
        let manifest = rewrite.commit(head)?;

        let (cases, path) = (manifest.cases.len(), self.out.as_path());
        note(match self.minimal {
            true => message!("export-written", cases, path),
            false => message!("corpus-written", cases, path, is_complete),
        });
        let files: Vec<&str> = manifest.cases.iter().map(|listing| listing.file.as_str()).collect();
        if self.json {
            let report = json!({
                "problem": C::PROBLEM,
                "edition": self.edition.number(),
                "seed": self.seed,
                "cases": files,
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
