//! The subcommands, a file each.
//!
//! To add one, start from [`moves`]: its `Args` are its flags and its `--help`, and `run` prints. Then name it in the
//! three lists here. The manual page and the completions follow by themselves. [`crate::flags`] has the arguments that
//! commands share, and one that takes `--lang` gets its errors in that language.

mod analyse;
mod best;
mod check;
mod completions;
mod convert;
mod explore;
mod hub;
mod man;
mod moves;
mod perft;
mod play;
mod playout;
mod probe;
mod rules;
mod show;
mod solve;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};

use crate::failure::Failure;

/// Draughts and morris: play them, analyse them, count their moves and check their records.
#[derive(Debug, Parser)]
#[command(name = "lautapelit", bin_name = "lautapelit", version, after_help = EXIT_CODES)]
#[command(mut_subcommands = with_negative_values)]
pub enum Cli {
    Play(play::Args),
    Perft(perft::Args),
    Playout(playout::Args),
    Moves(moves::Args),
    Check(check::Args),
    Convert(convert::Args),
    Best(best::Args),
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    Explore(explore::Args),
    Hub(hub::Args),
    Solve(solve::Args),
    Probe(probe::Args),
    Show(show::Args),
    Rules(rules::Args),
    Completions(completions::Args),
    Man(man::Args),
}

const EXIT_CODES: &str = "Exit codes: 0 done, 1 the input was wrong, 2 the call was wrong.";

/// Makes `-5` a bad value, and not an unknown flag.
fn with_negative_values(command: clap::Command) -> clap::Command {
    command.mut_args(|argument| {
        let takes_values = argument.get_action().takes_values();
        argument.allow_negative_numbers(takes_values)
    })
}

/// Makes a flag whose value is optional, such as `--tables`, leave the next word alone.
fn without_optional_values(command: clap::Command) -> clap::Command {
    command.mut_args(|argument| {
        let is_optional =
            argument.get_num_args().is_some_and(|count| count.min_values() < count.max_values());
        let is_flag = !argument.is_positional();
        argument.require_equals(is_flag && is_optional)
    })
}

impl Cli {
    /// Reads the command line. A flag takes an optional value only if the command can do without that word.
    pub fn from_arguments() -> Result<Self, clap::Error> {
        Self::try_parse().or_else(|error| {
            let again = || Self::command().mut_subcommands(without_optional_values).try_get_matches().ok();
            let matches = (error.kind() == ErrorKind::MissingRequiredArgument).then(again).flatten();
            Self::from_arg_matches(&matches.ok_or(error)?)
        })
    }

    pub fn run(self) -> Result<(), Failure> {
        match self {
            Self::Play(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Playout(args) => args.run(),
            Self::Moves(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Best(args) => args.run(),
            Self::Analyse(args) => args.run(),
            Self::Explore(args) => args.run(),
            Self::Hub(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Probe(args) => args.run(),
            Self::Show(args) => args.run(),
            Self::Rules(args) => args.run(),
            Self::Completions(args) => args.run(Self::command()),
            Self::Man(args) => args.run(Self::command()),
        }
    }
}
