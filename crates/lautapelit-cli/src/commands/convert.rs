//! `lautapelit convert`.

use std::path::{Path, PathBuf};

use lautapelit_records::{Entry, Format};

use crate::failure::Failure;
use crate::record_file::{ReadArgs, RecordFile, limits};
use crate::rewriting::{Rewriting, Treatment};

/// Rewrite a PDN file as strict PDN in UTF-8, or as JSON lines
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    /// The file to read; - is standard input
    file: PathBuf,

    #[command(flatten)]
    read: ReadArgs,

    /// The format to write [default: jsonl if the output's name ends so, or else pdn]
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Option<Target>,

    /// The file to write, which may be the input. It is replaced only if every game is carried over
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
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
        let file = RecordFile::new(&self.file, self.read.validate()?);
        let treat = |_: &Entry| Ok(Treatment::Keep);
        Rewriting { file: &file, format: self.format(), treat }.run(self.output.as_deref(), || Ok(()))
    }

    fn format(&self) -> Format {
        let extension = self.output.as_deref().and_then(Path::extension);
        match self.to {
            Some(Target::Jsonl) => Format::JsonLines,
            None if extension.is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl")) => {
                Format::JsonLines
            }
            Some(Target::Pdn) | None => Format::Pdn,
        }
    }
}
