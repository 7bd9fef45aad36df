//! `lautapelit hub`.

use crate::failure::Failure;
use crate::hub;

/// Be the engine of a draughts GUI or bot, by the Hub protocol on standard input and output
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Parameters as set-param sets them, such as --variant=frisian or --threads=2. Unknown ones are skipped
    #[arg(value_name = "--NAME=VALUE", allow_hyphen_values = true)]
    parameters: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let mut words = self.parameters.iter().map(String::as_str).peekable();
        let named = std::iter::from_fn(|| {
            let name = words.next()?.trim_start_matches('-');
            Some(name.split_once('=').or_else(|| Some((name, words.next_if(|word| !word.starts_with('-'))?))))
        });
        hub::serve(named.flatten())
    }
}
