//! How the command line names a problem.
//!
//! Both the `PROBLEM` argument and the commands that generate cases are made from the list in
//! [`crate::problems`], so a new problem appears in every command without a change here.

use super::{Status, generate};
use crate::messages::Message;
use crate::problems::{AnyProblem, Task};
use clap::builder::PossibleValue;
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};

impl AnyProblem {
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::all().iter().copied().find(|problem| problem.name == name)
    }
}

impl ValueEnum for AnyProblem {
    fn value_variants<'a>() -> &'a [Self] {
        Self::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).help(Message::new(self.messages, "title")))
    }
}

// The arguments of a command that takes a problem first. A doc comment would become its help.
#[derive(Args)]
pub struct For<A: Args> {
    problem: AnyProblem,
    #[command(flatten)]
    args: A,
}

impl<A: Args + Task<Output = anyhow::Result<Status>>> For<A> {
    pub fn run(self) -> anyhow::Result<Status> {
        self.problem.run(self.args)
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
        Ok(Self(For { problem, args: generate::Args::from_arg_matches(matches)? }))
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
