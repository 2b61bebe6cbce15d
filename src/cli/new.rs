//! `gen new`: prints a problem file to fill in.

use super::Status;
use super::input::text_or_file;
use crate::messages::message;
use crate::native::solution::{Runner, Solution};
use crate::native::{BuildOptions, code_of, interrupt};
use crate::problem::read::{Form, ValueReader};
use crate::problem::{Extent, Kind, Signature, TestCase, Values};
use crate::problem_file::template;
use crate::search::drivers::{Declared, Uncallable};
use crate::search::{Executor, Limits, RunOptions};
use anyhow::{Context, Result};
use serde_json::Value;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = message!("help-new-examples"))]
pub struct Args {
    #[arg(help = message!("help-new-solution"))]
    solution: PathBuf,
    #[arg(long, value_name = "TEXT", help = message!("help-new-table"))]
    examples: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let functions = code_of(&self.solution)?.structure.functions;
        let solution =
            functions.into_iter().find(|it| it.name == "solution" && !it.parameters.is_empty());
        let names =
            solution.context(message!("no-solution-function", path = &self.solution))?.parameters;
        let unknown = Kind::Empty(0);
        let mut signature = Signature {
            parameters: vec![unknown; names.len()],
            result: unknown,
            names,
            game: None,
            reads_input: false,
        };
        let examples = self.examples(&signature)?;
        for row in &examples {
            for (kind, value) in signature.parameters.iter_mut().zip(row) {
                *kind = kind.with(Kind::of(value, &mut Extent::default()).unwrap_or(Kind::Mixed));
            }
        }
        if examples.is_empty()
            && let Some(declared) = self.declared(&signature)
        {
            let kinds = declared.parameters.iter().map(|it| it.map_or(unknown, Kind::from));
            signature.parameters.iter_mut().zip(kinds).for_each(|(kind, own)| *kind = own);
        }
        write!(io::stdout(), "{}", template(&signature, &examples))?;
        Ok(Status::Fine)
    }

    /// Each has the arguments and then the answer.
    fn examples(&self, signature: &Signature) -> Result<Vec<Vec<Value>>> {
        let text: Box<dyn Read> = match &self.examples {
            Some(text) => Box::new(io::Cursor::new(text_or_file(text)?)),
            None if io::stdin().is_terminal() => return Ok(Vec::new()),
            None => Box::new(io::stdin()),
        };
        let mut rows = Vec::new();
        for written in ValueReader::new(text, Form::of(signature)) {
            let written = written?;
            let answer =
                written.expected.context(message!("new-no-answer", line = written.line))?;
            let row = written.arguments.iter().chain([&answer]).map(|it| it.parse());
            rows.push(row.collect::<Result<_, _>>()?);
        }
        Ok(rows)
    }

    /// Only a run tells the types, whatever else becomes of it. An unfinished file that does not build has none.
    fn declared(&self, signature: &Signature) -> Option<Declared> {
        interrupt::defer().ok()?;
        let options = BuildOptions::plain(signature.clone(), Limits::JUDGE.bytes());
        let solution = Solution::from_file(&self.solution, &options).ok()?;
        let mut runner = Runner::new(&solution, 1);
        let zeros = Values::new(&vec![0.into(); signature.names.len()]).ok()?;
        match runner.run(&TestCase::new(zeros), RunOptions::within(Duration::from_millis(100))) {
            Ok(_) => runner.declared().cloned(),
            Err(error) => error.downcast::<Uncallable>().ok()?.declared,
        }
    }
}
