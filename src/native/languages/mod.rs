//! The judge's languages, one file each.
//!
//! A language says which tools it needs, and turns a user's source into a [`Launch`]: the command
//! that starts its driver from `../drivers`. Everything else is the same for all of them. A new
//! language is a file here, a driver, and a line in [`ALL`].

mod build;
mod c;
mod c_family;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod prepare;
mod python;
mod repro;
mod structure;
mod syntax;
mod text;
mod tool;

pub use prepare::{
    as_program, as_repro, can_check_overflows, code_of, is_same_language, is_solution, prepare,
};
pub use python::generator;
pub use repro::ReproCall;
pub use tool::with_limit_hint;

use super::os::CommandLine;
use crate::messages::Message;
use crate::problem::{Outcome, Signature, Spelling};
use crate::search::{Code, Warning};
use std::path::{Path, PathBuf};
use syntax::Syntax;
use tool::{Probe, Tool};

static ALL: &[Language] = &[
    c::LANGUAGE,
    cpp::LANGUAGE,
    csharp::LANGUAGE,
    go::LANGUAGE,
    java::LANGUAGE,
    javascript::LANGUAGE,
    kotlin::LANGUAGE,
    python::LANGUAGE,
];

struct Language {
    name: &'static str,
    extensions: &'static [&'static str],
    grammar: fn() -> tree_sitter::Language,
    /// The programs that can build or run it, the preferred first.
    tools: &'static [&'static str],
    /// The environment variable that chooses another.
    variable: &'static str,
    probe: Probe,
    /// Given the name of the system's package manager.
    how_to_install: fn(&str) -> Message,
    /// From a file's stem and text: the name and the text of a whole program for another judge, which
    /// reads a game's `text` format, or else a line of JSON for each argument.
    as_program: fn(&str, &Syntax<'_>, &Signature) -> (String, String),
    /// From a file's text and the name of the class to prefer: the same with a `main` that makes the call.
    as_repro: fn(&Syntax<'_>, &str, &ReproCall) -> String,
    /// From a whole program and the path of a file in quotes: the same that reads that file as its input.
    with_input: fn(&Syntax<'_>, &str) -> String,
    /// What starts a comment that ends with its line.
    comment: &'static str,
    /// Whether it heeds [`BuildOptions::arithmetic`].
    can_check_overflows: bool,
    prepare: fn(&Source<'_>) -> anyhow::Result<Launch>,
}

#[derive(Clone)]
pub struct BuildOptions {
    pub signature: Signature,
    /// Stands in for the language's usual compiler or interpreter.
    pub tool: Option<PathBuf>,
    pub has_bounds_checks: bool,
    pub arithmetic: Arithmetic,
    /// Which of several classes to call.
    pub class: Option<String>,
    /// In bytes.
    pub memory: u64,
}

/// What a build does about overflows. All but the first are slower, and serve only to study those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    Plain,
    /// It tells of them.
    Checked,
    /// It gives them the [`Wrapping`](crate::search::Wrapping) that `BOARDGEN_WRAPPING` names.
    Altered,
}

impl BuildOptions {
    /// As a judge builds: with the usual tool, and without bounds checks.
    pub fn plain(signature: Signature, memory: u64) -> Self {
        Self {
            signature,
            tool: None,
            has_bounds_checks: false,
            arithmetic: Arithmetic::Plain,
            class: None,
            memory,
        }
    }
}

/// A user's file, and what there is to build it with.
struct Source<'a> {
    /// The user's name for the file, without its folder.
    file_name: &'a str,
    /// Its text, with the lines where they were.
    text: &'a str,
    syntax: &'a Syntax<'a>,
    /// Whether it is a whole program, which reads standard input.
    is_program: bool,
    tool: &'a Tool,
    options: &'a BuildOptions,
    /// The folder that the file is in.
    home: &'a Path,
    /// A folder that lasts as long as the solution runs.
    scratch: &'a Path,
}

/// How to start a driver.
pub struct Launch {
    pub command: CommandLine,
    pub is_program: bool,
    /// Whether its driver is told each case's time limit, and tries to stop the solution there.
    pub has_timer: bool,
    /// Whether the language sets the size of its stack, which is then the same on the judge.
    pub has_own_stack: bool,
    pub code: Code,
    pub signature: Signature,
    /// The function as the user must write it.
    pub wanted: String,
    pub spell: Spelling,
    /// Memory beyond the limit, for a runtime that holds the solution to the limit itself.
    pub allowance: u64,
    /// Reads the outcome from what a runtime printed before it ended without a reply.
    pub last_words: fn(&str) -> Option<Outcome>,
    /// How the account starts that a runtime prints as it dies. That is none of the solution's output.
    pub trace_starts: &'static [&'static str],
    /// What the build has found.
    pub warnings: Vec<Warning>,
}

impl Source<'_> {
    /// The function with its parameters, and with its class if the user has chosen one.
    fn wanted(&self, spell: Spelling) -> String {
        let owner = self.options.class.as_ref().map_or(String::new(), |class| format!("{class}."));
        owner + &self.options.signature.head(spell)
    }

    fn launch(&self, command: CommandLine, spell: Spelling) -> Launch {
        // With these, a program on the JVM or .NET does what only the end of its process shows or undoes.
        let needs_exit = r"(addShutdownHook|FileDescriptor|ProcessExit|\.Start\(\))";
        let manner = if text::find(needs_exit, self.text).is_empty() { "again" } else { "once" };
        Launch {
            command: match self.is_program {
                true => command.env("BOARDGEN_PROGRAM", manner),
                false => command.without_env(&["BOARDGEN_PROGRAM"]),
            },
            is_program: self.is_program,
            has_own_stack: false,
            has_timer: false,
            code: Code {
                file: self.file_name.into(),
                source: self.text.into(),
                structure: self.syntax.structure(),
            },
            signature: self.options.signature.clone(),
            wanted: self.wanted(spell),
            spell,
            allowance: 0,
            last_words: |_| None,
            trace_starts: &[],
            warnings: Vec::new(),
        }
    }
}

/// One of `../drivers/mains`, for this problem's form of input.
fn main_for(main: &str, problem: &Signature) -> String {
    main.replace("FORM", if problem.game.is_some() { "grids" } else { "json" })
}

/// One of `../drivers/mains`, with a solution in the place of the line that says so.
fn around(main: &str, solution: &str) -> String {
    let place =
        |line| if str::ends_with(line, "The solution goes here.") { solution } else { line };
    main.lines().flat_map(|line| [place(line), "\n"]).collect()
}
