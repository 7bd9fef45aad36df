//! The `lautapelit` command.

mod atomic;
mod commands;
mod failure;
mod input;
mod language;
mod machine;
mod output;
mod picture;
mod play;
mod progress;
mod prose;
mod record_file;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().run().map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
