//! How the command line names a problem.
//!
//! The commands that generate a game's cases are made from the list in [`crate::games`]. This is the one place where a name becomes a [`Problem`].

use super::generate;
use crate::corpus::manifest::{Manifest, sha256};
use crate::games::generate::settings::sizes;
use crate::games::{AnyGame, Game, with_game};
use crate::messages::{Message, message};
use crate::native::corpus::relative;
use crate::native::files::{LARGEST_IN_CORPUS, read_at_most};
use crate::native::{interrupt, problem_file, shell_word};
use crate::problem::Problem;
use crate::programmers::{self, BuiltIn, Listing, Opened};
use crate::search::Limits;
use anyhow::{bail, ensure};
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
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

/// A problem that is built in, or the path of a problem file.
#[derive(Clone)]
pub enum Named {
    Game(AnyGame),
    BuiltIn(&'static BuiltIn),
    File(PathBuf),
}

/// The flags that bear on a problem.
#[derive(Default)]
pub struct Opening<'a> {
    pub sizes: Option<&'a str>,
    pub against: Option<&'a Path>,
    pub limits: Option<Limits>,
    pub has_stated_limits: bool,
    /// What to say of a file that has no reference, if the command needs one.
    pub unanswerable: Option<fn(&Path) -> Message>,
}

impl Named {
    /// The games, and then the other built-in problems.
    pub fn all() -> impl Iterator<Item = (Listing, Self)> {
        let games = AnyGame::all().iter().map(|it| (it.listing, Self::Game(*it)));
        games.chain(programmers::all().map(|it| (it.listing, Self::BuiltIn(it))))
    }

    pub fn parse(word: &OsStr) -> Result<Self, Message> {
        if Path::new(word).extension().is_some_and(|it| it.eq_ignore_ascii_case("py")) {
            return Ok(Self::File(word.into()));
        }
        let name = word.to_string_lossy();
        let listed = || Self::all().find(|(listing, _)| listing.is_named(&name)).map(|it| it.1);
        AnyGame::named(&name).map(Self::Game).or_else(listed).ok_or(message!("no-such-problem"))
    }

    pub fn open<T>(
        &self,
        flags: Opening<'_>,
        work: impl FnOnce(&dyn Problem) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        ensure!(flags.against.is_none() || self.file().is_some(), message!("against-needs-file"));
        ensure!(
            flags.sizes.is_none() || self.game().is_ok(),
            message!("needs-a-game", what = "--n")
        );
        match self {
            Self::Game(game) => {
                let game: Box<dyn Problem> =
                    with_game!(game, C => Box::new(Game::<C>::within(sizes::<C>(flags.sizes)?)));
                work(&*game)
            }
            Self::BuiltIn(built_in) => work(&Opened::new(built_in, flags.has_stated_limits)),
            Self::File(path) => {
                interrupt::defer()?;
                problem_file::open(
                    path,
                    flags.against,
                    flags.limits.unwrap_or(Limits::JUDGE),
                    |problem| match flags.unanswerable {
                        Some(_) if !problem.has_reference() && problem.signature().reads_input => {
                            bail!(message!("program-no-reference", path))
                        }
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

    /// The head of a manifest for its cases in this folder.
    pub fn manifest(
        &self,
        problem: &dyn Problem,
        against: Option<&Path>,
        folder: &Path,
    ) -> anyhow::Result<Manifest> {
        let [problem_file, against] =
            [self.file(), against].map(|path| path.map(|it| relative(it, folder)).transpose());
        let (problem, problem_file, against) = (problem.name().into(), problem_file?, against?);
        Ok(Manifest { problem, problem_file, against, ..Manifest::default() })
    }

    /// What names it in a command.
    pub fn word(&self) -> String {
        match self {
            Self::Game(game) => game.name.into(),
            Self::BuiltIn(built_in) => built_in.listing.number.to_string(),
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

/// Parses a `PROBLEM`, or what a command takes in its place.
#[derive(Clone)]
pub struct NamedParser<T>(pub fn(&OsStr) -> Result<T, Message>);

impl<T: Clone + Send + Sync + 'static> TypedValueParser for NamedParser<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        of: Option<&Arg>,
        word: &OsStr,
    ) -> Result<T, clap::Error> {
        let parse = self.0;
        OsStringValueParser::new().try_map(move |it| parse(&it)).parse_ref(command, of, word)
    }

    /// These are for a shell's completion.
    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(AnyGame::all().iter().filter_map(ValueEnum::to_possible_value)))
    }
}

// The arguments of a command that takes a problem first. A doc comment would become its help.
#[derive(Args)]
pub struct For<A: Args> {
    #[arg(value_parser = NamedParser(Named::parse), hide_possible_values = true, help = message!("help-problem"))]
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
