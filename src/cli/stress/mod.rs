//! `gen stress`: hunts for a case on which a solution fails.
//!
//! The search itself is [`crate::stress`]. The problem is a [`subject`]. A [`job`] builds one solution and runs the search on it. One
//! solution gets a [`report`], and several get a [`table`].

mod file;
mod game;
mod job;
mod json;
mod last_failure;
mod report;
mod subject;
mod table;

use super::solution::RunFlags;
use super::values::fresh_seed;
use super::{ForProblem, Status, unless_pipe_closed};
use crate::games::Listed;
use crate::games::generate::settings::number_in;
use crate::messages::message;
use crate::native::case_files::files_below;
use crate::native::problem_file::Opening;
use crate::native::{interrupt, is_solution, repro};
use anyhow::{bail, ensure};
use file::File;
use game::Game;
use job::{Job, Target};
use std::path::{Path, PathBuf};
use subject::Subject;

#[derive(clap::Args)]
#[command(after_help = message!("help-stress-examples"), allow_negative_numbers = true)]
pub struct Args {
    #[arg(required_unless_present = "cmd", conflicts_with = "cmd", help = message!("help-stress-solution"))]
    solution: Vec<PathBuf>,
    #[arg(long, value_name = "'PROGRAM ARGS'", help = message!("help-stress-cmd"))]
    cmd: Option<String>,
    #[arg(long, value_name = "FILE", help = message!("help-stress-against"))]
    against: Option<PathBuf>,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = message!("help-stress-seed"))]
    seed: Option<u64>,
    #[arg(long, value_name = "K", value_parser = number_in(1..=u64::MAX), help = message!("help-stress-count"))]
    count: Option<u64>,
    #[arg(long, value_name = "I", value_parser = number_in(0..=u64::MAX), help = message!("help-stress-start"))]
    start: Option<u64>,
    #[arg(long, value_name = "N|LO..HI", help = message!("help-stress-n"))]
    n: Option<String>,
    #[arg(long, value_name = "DIR", help = message!("help-stress-corpus"))]
    corpus: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["count", "start", "n", "corpus"], help = message!("help-stress-case"))]
    case: Option<String>,
    #[arg(long, value_name = "DIR", help = message!("help-stress-save"))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "cmd", help = message!("help-stress-repro"))]
    repro: Option<PathBuf>,
    #[arg(long, help = message!("help-stress-json"))]
    json: bool,
    #[command(flatten)]
    run: RunFlags,
}

impl ForProblem for Args {
    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        self.stress(&Game::<C>::new(&self, seed)?, seed)
    }

    fn on_file(self, path: &Path) -> anyhow::Result<Status> {
        ensure!(self.n.is_none(), message!("needs-a-game", what = "--n"));
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let memory = self.run.limits().megabytes << 20;
        let opening = Opening {
            path,
            against: self.against.as_deref(),
            time_limit: self.run.time_limit(),
            memory,
        };
        interrupt::defer()?;
        opening.with(|problem| self.stress(&File::new(&self, path, problem, seed)?, seed))
    }
}

impl Args {
    fn stress(&self, subject: &impl Subject, seed: u64) -> anyhow::Result<Status> {
        let job = |target| Job { args: self, subject, seed, target };
        let only = match (&self.cmd, &self.solution[..]) {
            (Some(line), _) => Some(Target::Command(line)),
            (None, [path]) if !path.is_dir() => Some(Target::File(path)),
            _ => None,
        };
        if let Some(path) = &self.repro {
            let Some(Target::File(solution)) = only else { bail!(message!("repro-of-several")) };
            repro::check_place(path, solution)?;
        }
        interrupt::defer()?;
        let Some(target) = only else {
            let files = self.files(subject)?;
            return table::run(files.iter().map(|path| job(Target::File(path))).collect());
        };

        let job = job(target);
        let finished = job.run()?;
        let written =
            if self.json { json::print(&job, &finished) } else { report::print(&job, &finished) };
        unless_pipe_closed(written)?;
        job.keep(&finished)?;
        Ok(finished.status())
    }

    /// The solutions that were named, and those in and below the folders that were.
    fn files(&self, subject: &impl Subject) -> anyhow::Result<Vec<PathBuf>> {
        // A problem file and its reference often lie among the solutions.
        let own = subject.file().into_iter().chain(self.against.as_deref());
        let own: Vec<PathBuf> = own.filter_map(|path| path.canonicalize().ok()).collect();
        let is_own = |file: &Path| file.canonicalize().is_ok_and(|it| own.contains(&it));
        let is_wanted = |file: &Path| is_solution(file) && !is_own(file);
        let mut files = Vec::new();
        for path in &self.solution {
            let found =
                if path.is_dir() { files_below(path, is_wanted)? } else { vec![path.clone()] };
            ensure!(!found.is_empty(), message!("no-solution-files", path));
            files.extend(found);
        }
        Ok(files)
    }
}
