//! How the command line names a problem.
//!
//! Both the `PROBLEM` argument and the commands that generate cases are made from the list in [`crate::games`]. This
//! is the one place where a name becomes a [`Problem`].

use super::generate;
use crate::corpus::manifest::sha256;
use crate::games::generate::settings::sizes;
use crate::games::{AnyGame, Game, with_game};
use crate::messages::{Message, message};
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most};
use crate::native::{interrupt, problem_file, shell_word};
use crate::problem::Problem;
use crate::search::Limits;
use anyhow::{bail, ensure};
use clap::builder::{EnumValueParser, PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

impl ValueEnum for AnyGame {
    fn value_variants<'a>() -> &'a [Self] {
        Self::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name).help(Message::new(self.messages, "title")))
    }
}

/// A game's name, or the path of a problem file.
#[derive(Clone)]
pub enum Named {
    Game(AnyGame),
    File(PathBuf),
}

/// The flags that bear on a problem.
#[derive(Default)]
pub struct Opening<'a> {
    pub sizes: Option<&'a str>,
    pub against: Option<&'a Path>,
    pub limits: Option<Limits>,
    /// What to say of a file that has no reference, if the command needs one.
    pub unanswerable: Option<fn(&Path) -> Message>,
}

impl Named {
    pub fn open<T>(
        &self,
        flags: Opening<'_>,
        work: impl FnOnce(&dyn Problem) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        match self {
            Self::Game(game) => {
                ensure!(flags.against.is_none(), message!("against-needs-file"));
                let game: Box<dyn Problem> =
                    with_game!(game, C => Box::new(Game::<C>::within(sizes::<C>(flags.sizes)?)));
                work(&*game)
            }
            Self::File(path) => {
                ensure!(flags.sizes.is_none(), message!("needs-a-game", what = "--n"));
                interrupt::defer()?;
                problem_file::open(
                    path,
                    flags.against,
                    flags.limits.unwrap_or(Limits::JUDGE),
                    |problem| match flags.unanswerable {
                        Some(refusal) if !problem.has_reference() => bail!(refusal(path)),
                        _ => work(problem),
                    },
                )
            }
        }
    }

    /// For a command that needs what only a game has.
    pub fn game(&self) -> Result<AnyGame, Message> {
        let Self::Game(game) = self else {
            return Err(message!("needs-a-game", what = message!("this-command")));
        };
        Ok(*game)
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// What names it in a command.
    pub fn word(&self) -> String {
        match self {
            Self::Game(game) => game.name.into(),
            Self::File(path) => shell_word(path),
        }
    }

    /// What tells it from any other problem on this machine.
    pub fn identity(&self) -> String {
        let Some(path) = self.file() else { return self.word() };
        // Once the file has changed, an old case may be none that it would make.
        let text = read_at_most(path, LARGEST_IN_CORPUS).unwrap_or_default();
        format!("{:?} {}", path.canonicalize(), sha256(text))
    }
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
        Some(Box::new(AnyGame::all().iter().filter_map(ValueEnum::to_possible_value)))
    }
}

// The arguments of a command that takes a problem first. A doc comment would become its help.
#[derive(Args)]
pub struct For<A: Args> {
    #[arg(value_parser = NamedParser, help = message!("help-problem"))]
    pub problem: Named,
    #[command(flatten)]
    pub args: A,
}

/// The commands that generate cases, each under its problem's name.
pub struct Generate(pub For<generate::Args>);

impl clap::Subcommand for Generate {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(AnyGame::all().iter().map(|problem| {
            generate::Args::augment_args(Command::new(problem.name))
                .about(Message::new(problem.messages, "help-generate"))
                .after_help(Message::new(problem.messages, "help-generate-examples"))
        }))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        AnyGame::named(name).is_some()
    }
}

impl FromArgMatches for Generate {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (name, matches) =
            matches.subcommand().ok_or(clap::Error::new(ErrorKind::MissingSubcommand))?;
        let problem = AnyGame::named(name).ok_or(clap::Error::new(ErrorKind::InvalidSubcommand))?;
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
