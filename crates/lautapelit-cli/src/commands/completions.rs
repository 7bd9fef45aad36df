//! `lautapelit completions`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use lautapelit_core::{Backend, Preset};
use lautapelit_search::Level;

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
    pub fn run(self, cli: Command) -> Result<(), Failure> {
        let mut cli = cli.mut_subcommands(|command| command.mut_args(with_suggestions));
        // The generator panics if it cannot write, so it is not given the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, env!("CARGO_BIN_NAME"), &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Adds the usual values of an argument that takes more than any list could hold.
fn with_suggestions(argument: Arg) -> Arg {
    let names: Vec<_> = match argument.get_id().as_str() {
        "variant" => Preset::ALL.iter().map(|preset| preset.name()).collect(),
        "white" | "black" => Level::ALL.iter().map(|level| level.name()).chain(["human"]).collect(),
        "backend" => Backend::available().map(Backend::name).chain(["auto"]).collect(),
        _ if !argument.get_action().takes_values() => return argument,
        // Left alone, shells offer files for every value, and bash splits their names at spaces.
        _ if argument.get_value_hint() == ValueHint::AnyPath => {
            return argument.value_hint(ValueHint::FilePath);
        }
        _ if argument.get_possible_values().is_empty() => return argument.value_hint(ValueHint::Other),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(names))
}
