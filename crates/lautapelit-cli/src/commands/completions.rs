//! `lautapelit completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::failure::Failure;

/// Print the script that lets a shell complete this program's commands and flags
#[derive(Debug, clap::Args)]
#[command(after_help = "In bash: source <(lautapelit completions bash)")]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it is not given the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
