//! `gen corpus export`: writes a corpus in the layout of another tool.

use super::package::has_objections;
use crate::cli::input::{Answers, Inputs};
use crate::cli::{Status, note};
use crate::corpus::export::{About, Export, Target};
use crate::corpus::manifest::Manifest;
use crate::games::corpus::HasCorpus;
use crate::games::read::Reader;
use crate::games::{AnyGame, Game, with_game};
use crate::messages::{Language, message};
use crate::native::case_files::case_files;
use crate::native::corpus::{
    Submission, as_programs, export, has_manifest, read_manifest, submissions,
};
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most};
use crate::native::interrupt;
use crate::problem::Problem;
use anyhow::{Context, bail};
use clap::builder::PossibleValue;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-export-examples"))]
pub struct Args {
    #[arg(value_name = "DIR", help = message!("help-export-folder"))]
    folder: PathBuf,
    #[arg(long, value_enum, help = message!("help-export-to"))]
    to: Target,
    #[arg(long, value_name = "PATH", help = message!("help-export-out"))]
    out: PathBuf,
    #[arg(long, value_enum, help = message!("help-export-problem"))]
    problem: Option<AnyGame>,
    #[arg(long, value_name = "DIR", help = message!("help-export-solutions"))]
    solutions: Option<PathBuf>,
}

impl Args {
    /// The problem that the flag or the manifest names, or else the only one whose rules a first case meets.
    pub fn problem(&self) -> anyhow::Result<AnyGame> {
        if let Some(problem) = self.problem {
            return Ok(problem);
        } else if has_manifest(&self.folder)? {
            return super::game_of(&self.folder);
        }
        let path = self.folder.as_path();
        let files = case_files(&self.folder)?;
        let first = files.first().context(message!("no-case-files", path))?;
        let text = read_at_most(first, LARGEST_IN_CORPUS)
            .context(message!("cannot-read", path = first))?;
        let starts_valid = |game: &&AnyGame| with_game!(game, C => Reader::<C, _>::new(&text[..]).next().is_some_and(|it| it.is_ok_and(|it| it.case.is_ok())));
        let fitting = Vec::from_iter(AnyGame::all().iter().filter(starts_valid));
        let [&problem] = fitting[..] else { bail!(message!("export-which-problem", path)) };
        Ok(problem)
    }

    /// The setter's solutions and time limit, which a build may have noted in the manifest.
    fn add_solutions(
        &self,
        problem: &dyn Problem,
        export: &mut Export,
    ) -> anyhow::Result<Vec<Submission>> {
        let manifest =
            has_manifest(&self.folder)?.then(|| read_manifest(&self.folder)).transpose()?;
        let Manifest { solutions, time_limit, .. } = manifest.unwrap_or_default();
        export.time_limit = time_limit;
        let Some(folder) = self.solutions.clone().or(solutions.map(|it| self.folder.join(it)))
        else {
            return Ok(Vec::new());
        };
        let (entries, _) = submissions(&folder).context(message!("export-solutions"))?;
        export.submissions = as_programs(&entries, &problem.signature())?;
        Ok(entries)
    }
}

impl clap::ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Oj, Self::Kattis, Self::Kattis2025, Self::Cph, Self::Fuzz]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Oj => PossibleValue::new("oj").help(message!("help-export-oj")),
            Self::Kattis => PossibleValue::new("kattis").help(message!("help-export-kattis")),
            Self::Kattis2025 => {
                PossibleValue::new("kattis-2025").help(message!("help-export-kattis-2025"))
            }
            Self::Cph => PossibleValue::new("cph").help(message!("help-export-cph")),
            Self::Fuzz => PossibleValue::new("fuzz").help(message!("help-export-fuzz")),
        })
    }
}

impl Args {
    pub fn run<C: HasCorpus>(self) -> anyhow::Result<Status> {
        let mut cases = Vec::new();
        let game = Game::<C>::new();
        let tally =
            Inputs::of(std::slice::from_ref(&self.folder)).read(&game, Answers::All, |found| {
                cases.push((found.path.into(), found.case));
                Ok(())
            })?;
        if tally.has_flaws() {
            note(message!("export-refused"));
            return Ok(Status::Finding);
        }
        let about = About {
            name: C::PROBLEM,
            title: C::MESSAGES.line(Language::English, "title"),
            examples: game.examples(),
            kattis: C::KATTIS,
            encode: |case| case.game::<C>().encode(),
        };
        let mut cases = Export::new(about, cases);
        let solutions =
            if self.to.is_package() { self.add_solutions(&game, &mut cases)? } else { Vec::new() };
        interrupt::defer()?;
        export(&cases, self.to, &self.out)?;
        note(message!("export-written", cases = cases.count(), path = &self.out));
        Ok(Status::finding_if(has_objections(&game, &cases, self.to, &solutions)?))
    }
}
