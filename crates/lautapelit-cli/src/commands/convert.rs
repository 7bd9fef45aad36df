//! `lautapelit convert`.

use std::path::Path;

use lautapelit_records::Format;

use crate::failure::Failure;
use crate::record_file::limits;
use crate::rewriting::RewriteArgs;

/// Rewrite a PDN file as strict PDN in UTF-8, or as JSON lines
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    #[command(flatten)]
    files: RewriteArgs,

    /// The format to write [default: jsonl if the output's name ends so, or else pdn]
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Option<Target>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Target {
    /// Portable Draughts Notation 3.0
    Pdn,
    /// One JSON object a game
    Jsonl,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let extension = self.files.output().and_then(Path::extension).unwrap_or_default();
        let format = match self.to {
            Some(Target::Jsonl) => Format::JsonLines,
            None if extension.eq_ignore_ascii_case("jsonl") => Format::JsonLines,
            Some(Target::Pdn) | None => Format::Pdn,
        };
        self.files.rewrite(Some(format), true, |rewriter| {
            while let Some(entry) = rewriter.read()? {
                rewriter.copy(&entry)?;
            }
            Ok(())
        })
    }
}
