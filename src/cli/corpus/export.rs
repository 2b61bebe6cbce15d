//! `gen corpus export`: writes a corpus in the layout of another tool.

use super::package::has_objections;
use crate::cli::input::read_cases;
use crate::cli::{ForProblem, Status, note};
use crate::corpus::export::{Export, Target};
use crate::games::generate::manifest::Manifest;
use crate::games::read::Reader;
use crate::games::{AnyProblem, Listed, Task};
use crate::messages::message;
use crate::native::case_files::case_files;
use crate::native::corpus::{
    Submission, as_programs, export, has_manifest, read_manifest, submissions,
};
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most};
use crate::native::interrupt;
use crate::stress::drivers::Signature;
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
    problem: Option<AnyProblem>,
    #[arg(long, value_name = "DIR", help = message!("help-export-solutions"))]
    solutions: Option<PathBuf>,
}

impl Args {
    /// The problem that the flag or the manifest names, or else the only one whose rules a first case meets.
    pub fn problem(&self) -> anyhow::Result<AnyProblem> {
        if let Some(problem) = self.problem {
            return Ok(problem);
        } else if has_manifest(&self.folder)? {
            return super::problem_of(&self.folder);
        }
        let path = self.folder.as_path();
        let files = case_files(&self.folder)?;
        let first = files.first().context(message!("no-case-files", path))?;
        let text = read_at_most(first, LARGEST_IN_CORPUS)
            .context(message!("cannot-read", path = first))?;
        let fitting: Vec<_> =
            AnyProblem::all().iter().filter(|it| it.run(StartsValid(&text))).collect();
        let [&problem] = fitting[..] else { bail!(message!("export-which-problem", path)) };
        Ok(problem)
    }

    /// The setter's solutions and time limit, which a build may have noted in the manifest.
    fn add_solutions<C: Listed>(&self, export: &mut Export<C>) -> anyhow::Result<Vec<Submission>> {
        let manifest =
            has_manifest(&self.folder)?.then(|| read_manifest(&self.folder)).transpose()?;
        let Manifest { solutions, time_limit, .. } = manifest.unwrap_or_default();
        export.time_limit = time_limit;
        let Some(folder) = self.solutions.clone().or(solutions.map(|it| self.folder.join(it)))
        else {
            return Ok(Vec::new());
        };
        let (entries, _) = submissions(&folder).context(message!("export-solutions"))?;
        export.submissions = as_programs(&entries, &Signature::of::<C>())?;
        Ok(entries)
    }
}

struct StartsValid<'a>(&'a [u8]);

impl Task for StartsValid<'_> {
    type Output = bool;

    fn run<C: Listed>(self) -> bool {
        Reader::<C, _>::new(self.0)
            .next()
            .is_some_and(|entry| entry.is_ok_and(|it| it.case.is_ok()))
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

impl ForProblem for Args {
    fn on_game<C: Listed>(self) -> anyhow::Result<Status> {
        let mut cases = Vec::new();
        let tally = read_cases::<C>(std::slice::from_ref(&self.folder), |found| {
            cases.push((found.path.into(), found.case));
            Ok(())
        })?;
        if tally.has_flaws() {
            note(message!("export-refused"));
            return Ok(Status::Finding);
        }
        let mut cases = Export::new(cases);
        let solutions =
            if self.to.is_package() { self.add_solutions(&mut cases)? } else { Vec::new() };
        interrupt::defer()?;
        export(&cases, self.to, &self.out)?;
        note(message!("export-written", cases = cases.count(), path = &self.out));
        Ok(Status::finding_if(has_objections(&cases, self.to, &solutions)?))
    }
}
