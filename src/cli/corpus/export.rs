//! `gen corpus export`: writes a corpus in the layout of another tool.

use crate::cli::input::read_cases;
use crate::cli::{Status, note};
use crate::corpus::export::{Export, Target};
use crate::messages::message;
use crate::native::corpus::export;
use crate::problems::{Listed, Task};
use clap::builder::PossibleValue;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = message!("help-export-examples"))]
pub struct Args {
    #[arg(value_name = "DIR", help = message!("help-export-folder"))]
    pub folder: PathBuf,
    #[arg(long, value_enum, help = message!("help-export-to"))]
    to: Target,
    #[arg(long, value_name = "PATH", help = message!("help-export-out"))]
    out: PathBuf,
}

impl clap::ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Oj, Self::Kattis, Self::Cph, Self::Fuzz]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Oj => PossibleValue::new("oj").help(message!("help-export-oj")),
            Self::Kattis => PossibleValue::new("kattis").help(message!("help-export-kattis")),
            Self::Cph => PossibleValue::new("cph").help(message!("help-export-cph")),
            Self::Fuzz => PossibleValue::new("fuzz").help(message!("help-export-fuzz")),
        })
    }
}

impl Task for Args {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        let mut cases = Vec::new();
        let tally = read_cases::<C>(&[self.folder], |found| {
            cases.push((found.path.into(), found.case));
            Ok(())
        })?;
        if tally.has_flaws() {
            note(message!("export-refused"));
            return Ok(Status::Finding);
        }
        let cases = Export::new(cases);
        export(&cases, self.to, &self.out)?;
        note(message!("export-written", cases = cases.count(), path = self.out.as_path()));
        Ok(Status::Fine)
    }
}
