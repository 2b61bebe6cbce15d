//! The command line: the only code that prints.
//!
//! Each command is one file with its flags and its work. It
//! returns a [`Status`] if it did its job and an error if it could
//! not, and [`main`] turns both into an exit code.

mod check;
mod columns;
mod completions;
mod corpus;
mod decode;
mod draw;
mod generate;
mod input;
mod language;
mod lists;
mod new;
mod problem;
mod problems;
mod progress;
mod show;
mod solution;
mod solve;
mod stress;
mod values;

use crate::games::with_game;
use crate::messages::escape::escape_controls;
use crate::messages::{Language, message};
use crate::native::interrupt::Interrupted;
use crate::problem::Verdict;
use clap::{Parser, Subcommand};
use problem::{For, Generate};
use std::io::{self, Write};
use std::process::ExitCode;

/// What a shell reports for a process that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// `gen NUMBER` and `gen FILE.py` are read as this hidden command with that problem.
const DRAWN_COMMAND: &str = "draw";

#[derive(Parser)]
#[command(name = "gen", version, about = message!("help-gen"), after_help = message!("help-gen-examples"))]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    // `language::parse` has read this already.
    #[arg(long, global = true, value_enum, help = message!("help-gen-lang"))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Generate(Generate),
    #[command(name = DRAWN_COMMAND, hide = true, about = message!("help-file"))]
    Draw(For<draw::Args>),
    #[command(about = message!("help-gen-strategies"))]
    Strategies(For<lists::Args>),
    #[command(about = message!("help-gen-solve"))]
    Solve(For<solve::Args>),
    #[command(about = message!("help-gen-check"))]
    Check(For<check::Args>),
    #[command(about = message!("help-gen-show"))]
    Show(For<show::Args>),
    #[command(about = message!("help-gen-stress"))]
    Stress(Box<stress::Args>),
    #[command(about = message!("help-gen-problems"))]
    Problems(problems::Args),
    #[command(about = message!("help-gen-new"))]
    New(new::Args),
    #[command(subcommand, about = message!("help-gen-corpus"))]
    Corpus(corpus::Command),
    #[command(about = message!("help-gen-faults"))]
    Faults(For<lists::Args>),
    #[command(about = message!("help-gen-decode"))]
    Decode(For<decode::Args>),
    #[command(about = message!("help-gen-completions"))]
    Completions(completions::Args),
}

/// How a command that did its job ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Fine,
    Finding,
    /// It could not tell whether there is one.
    Inconclusive,
}

impl Status {
    fn finding_if(is_finding: bool) -> Self {
        if is_finding { Self::Finding } else { Self::Fine }
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Pass => Self::Fine,
            Verdict::Inconclusive => Self::Inconclusive,
            _ => Self::Finding,
        }
    }
}

/// Runs `gen` with the process's arguments.
pub fn main() -> ExitCode {
    if let Some(code) = crate::native::run_if_keeper() {
        return code;
    }
    let cli = match language::parse() {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    match run(cli.command) {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Finding) => ExitCode::from(1),
        Ok(Status::Inconclusive) => ExitCode::from(2),
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => ExitCode::from(INTERRUPTED),
        Err(error) => {
            note(message!("error", cause = format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Generate(Generate(it)) => with_game!(it.problem.game()?, C => it.args.run::<C>()),
        Command::Draw(it) => it.args.run(&it.problem),
        Command::Strategies(it) => with_game!(it.problem.game()?, C => lists::strategies::<C>()),
        Command::Solve(it) => it.args.run(&it.problem),
        Command::Check(it) => it.args.run(&it.problem),
        Command::Show(it) => it.args.run(&it.problem),
        Command::Stress(args) => args.run(),
        Command::Problems(args) => args.run(),
        Command::New(args) => args.run(),
        Command::Corpus(command) => command.run(),
        Command::Faults(it) => lists::faults(&it.problem),
        Command::Decode(it) => with_game!(it.problem.game()?, C => it.args.run::<C>()),
        Command::Completions(args) => args.run(),
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// For output after which the exit code must still tell of a finding.
fn unless_pipe_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if is_broken_pipe(&error) { Ok(()) } else { Err(error) })
}

/// Writes a line to standard error. A closed one is no reason to stop.
fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", escape_controls(&message.to_string()));
}
