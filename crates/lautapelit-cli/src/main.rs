//! The `lautapelit` command.

mod analysis;
mod atomic;
mod commands;
mod endings;
mod failure;
mod hub;
mod input;
mod locale;
mod machine;
mod output;
mod picture;
mod play;
mod progress;
mod prose;
mod quoting;
mod record_file;
mod rewriting;
mod search_args;
#[cfg(unix)]
mod signals;
mod usage;

use std::process::ExitCode;

fn main() -> ExitCode {
    let cli = match commands::Cli::from_arguments() {
        Ok(cli) => cli,
        Err(error) => return usage::report(&error),
    };
    let language = cli.language();
    let result = cli.run();
    // Input that a signal cut short must not be blamed, nor the run end as if there had been no signal.
    #[cfg(unix)]
    signals::unless_signalled(|| ());
    result.map_or_else(|failure| failure.report(language), |()| ExitCode::SUCCESS)
}
