//! The subcommands, a file each.

mod best;
mod check;
mod convert;
mod moves;
mod perft;
mod play;
mod playout;
mod rules;
mod show;

use clap::{Parser, Subcommand};

use crate::failure::Failure;

/// Draughts and morris: play them, analyse them, count their moves and check their records.
#[derive(Debug, Parser)]
#[command(name = "lautapelit", version, after_help = EXIT_CODES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXIT_CODES: &str = "Exit codes: 0 done, 1 the input was wrong, 2 the call was wrong.";

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Args),
    Perft(perft::Args),
    Playout(playout::Args),
    Moves(moves::Args),
    Check(check::Args),
    Convert(convert::Args),
    Best(best::Args),
    Show(show::Args),
    Rules(rules::Args),
}

impl Cli {
    pub fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::Play(args) => args.run(),
            Command::Perft(args) => args.run(),
            Command::Playout(args) => args.run(),
            Command::Moves(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Convert(args) => args.run(),
            Command::Best(args) => args.run(),
            Command::Show(args) => args.run(),
            Command::Rules(args) => args.run(),
        }
    }
}
