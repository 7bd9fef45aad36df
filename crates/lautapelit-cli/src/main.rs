//! The `lautapelit` command. Start at [`commands`].

mod atomic;
mod commands;
mod failure;
mod flags;
mod hub;
mod input;
mod output;
mod picture;
mod play;
mod progress;
mod prose;
mod puzzle_file;
mod quoting;
mod record_file;
mod resuming;
mod rewriting;
#[cfg(unix)]
mod signals;
mod usage;

use std::process::ExitCode;

use self::commands::Cli;

fn main() -> ExitCode {
    let result = Cli::from_arguments().map_or_else(usage::answer, Cli::run);
    // Input that a signal cut short must not be blamed, nor the run end as if there had been no signal.
    #[cfg(unix)]
    signals::unless_signalled(|_| ());
    result.map_or_else(|failure| failure.report(usage::language()), |()| ExitCode::SUCCESS)
}
