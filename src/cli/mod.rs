//! The command line: the only code that prints.

mod check;
mod completions;
mod corpus;
mod decode;
mod faults;
mod generate;
mod input;
mod ordered;
mod progress;
mod show;
mod solution;
mod solve;
mod strategies;
mod stress;
mod values;

use crate::corpus::subject::Subject;
use crate::format::text::harmless;
use crate::interrupt::Interrupted;
use crate::problem::Problem;
use crate::{Board, Case, Puzzle};
use clap::{Parser, Subcommand, ValueEnum};
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  gen block --n 50 --seed 7             one 50 x 50 board with its answer
  gen puzzle --n 3..8 --count 100       100 small cases
  gen stress block solution.py          the smallest board on which it fails
  gen solve block board.txt             the answer to a case of your own

Exit codes: 0 fine, 1 a finding, 2 the job could not be done.";

/// Test cases for the Programmers problems Block Game and Puzzle Piece Filling.
#[derive(Parser)]
#[command(name = "gen", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Generate Block Game boards
    Block(generate::Args),
    /// Generate Puzzle Piece Filling cases
    Puzzle(generate::Args),
    /// List a problem's strategies
    Strategies(For<strategies::Args>),
    /// Print the answer to each case
    Solve(For<solve::Args>),
    /// Validate each case, and its expected answer where it has one
    Check(For<check::Args>),
    /// Draw each case, and say why its answer is what it is
    Show(For<show::Args>),
    /// Hunt for a case on which a solution fails, and shrink it
    Stress(For<stress::Args>),
    /// Build, verify, grade and export sets of cases
    #[command(subcommand)]
    Corpus(corpus::Command),
    /// List the catalogue of plausible wrong solvers
    Faults(For<faults::Args>),
    /// Turn a fuzzer's artifacts into records
    Decode(For<decode::Args>),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

#[derive(Clone, Copy, ValueEnum)]
enum ProblemName {
    /// Block Game
    Block,
    /// Puzzle Piece Filling
    Puzzle,
}

/// How a command that did its job ended.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Fine,
    Finding,
}

impl Outcome {
    fn finding_if(is_finding: bool) -> Self {
        if is_finding { Self::Finding } else { Self::Fine }
    }
}

/// A command that works for any problem.
trait Job {
    fn run<C: Subject>(self) -> anyhow::Result<Outcome>;
}

impl ProblemName {
    /// The name of the problem whose solution takes this many grids.
    fn with_grids(count: usize) -> Option<&'static str> {
        let all = [(Board::PROBLEM, Board::GRID_NAMES), (Puzzle::PROBLEM, Puzzle::GRID_NAMES)];
        all.into_iter().find(|(_, grids)| grids.len() == count).map(|(name, _)| name)
    }

    fn run(self, job: impl Job) -> anyhow::Result<Outcome> {
        match self {
            Self::Block => job.run::<Board>(),
            Self::Puzzle => job.run::<Puzzle>(),
        }
    }
}

#[derive(clap::Args)]
struct For<A: clap::Args> {
    problem: ProblemName,
    #[command(flatten)]
    args: A,
}

impl<A: clap::Args + Job> For<A> {
    fn run(self) -> anyhow::Result<Outcome> {
        self.problem.run(self.args)
    }
}

/// Runs `gen` with the process's arguments.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Block(args) => ProblemName::Block.run(args),
        Command::Puzzle(args) => ProblemName::Puzzle.run(args),
        Command::Strategies(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Stress(command) => command.run(),
        Command::Corpus(command) => command.run(),
        Command::Faults(command) => command.run(),
        Command::Decode(command) => command.run(),
        Command::Completions(args) => args.run(),
    };
    match result {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::Finding) => ExitCode::from(1),
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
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
    let _ = writeln!(io::stderr(), "{}", harmless(&message.to_string()));
}
