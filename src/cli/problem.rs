//! How the command line names a problem.
//!
//! Both the `PROBLEM` argument and the commands that generate cases are made from the list in
//! [`crate::games`], so a new problem appears in every command without a change here.

use super::{Status, generate};
use crate::games::{AnyProblem, Listed, Task};
use crate::messages::{Message, message};
use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

impl ValueEnum for AnyProblem {
    fn value_variants<'a>() -> &'a [Self] {
        Self::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).help(Message::new(self.messages, "title")))
    }
}

/// A game's name, or the path of a problem file.
#[derive(Clone)]
enum Named {
    Game(AnyProblem),
    File(PathBuf),
}

pub fn is_problem_file(word: &OsStr) -> bool {
    Path::new(word).extension().is_some_and(|it| it.eq_ignore_ascii_case("py"))
}

#[derive(Clone)]
struct NamedParser;

impl TypedValueParser for NamedParser {
    type Value = Named;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        word: &OsStr,
    ) -> Result<Named, clap::Error> {
        if is_problem_file(word) {
            return Ok(Named::File(word.into()));
        }
        EnumValueParser::new().parse_ref(command, argument, word).map(Named::Game)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(AnyProblem::all().iter().filter_map(ValueEnum::to_possible_value)))
    }
}

// The arguments of a command that takes a problem first. A doc comment would become its help.
#[derive(Args)]
pub struct For<A: Args> {
    #[arg(value_parser = NamedParser, help = message!("help-problem"))]
    problem: Named,
    #[command(flatten)]
    args: A,
}

/// The flags of a command that is about one problem.
pub trait ForProblem: Sized {
    fn on_game<C: Listed>(self) -> anyhow::Result<Status>;

    fn on_file(self, _: &Path) -> anyhow::Result<Status> {
        Err(message!("needs-a-game", what = message!("this-command")).into())
    }
}

impl<A: ForProblem> Task for A {
    type Output = anyhow::Result<Status>;

    fn run<C: Listed>(self) -> Self::Output {
        self.on_game::<C>()
    }
}

impl<A: Args + ForProblem> For<A> {
    pub fn run(self) -> anyhow::Result<Status> {
        match self.problem {
            Named::Game(problem) => problem.run(self.args),
            Named::File(path) => self.args.on_file(&path),
        }
    }
}

/// The commands that generate cases, each under its problem's name.
pub struct Generate(pub For<generate::Args>);

impl clap::Subcommand for Generate {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(AnyProblem::all().iter().map(|problem| {
            generate::Args::augment_args(Command::new(problem.name))
                .about(Message::new(problem.messages, "help-generate"))
                .after_help(Message::new(problem.messages, "help-generate-examples"))
        }))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        AnyProblem::named(name).is_some()
    }
}

impl FromArgMatches for Generate {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, matches) =
            matches.subcommand().ok_or(clap::Error::new(ErrorKind::MissingSubcommand))?;
        let problem =
            AnyProblem::named(name).ok_or(clap::Error::new(ErrorKind::InvalidSubcommand))?;
        Ok(Self(For {
            problem: Named::Game(problem),
            args: generate::Args::from_arg_matches(matches)?,
        }))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// So that a message can be a flag's help.
impl From<Message> for clap::builder::StyledStr {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}
