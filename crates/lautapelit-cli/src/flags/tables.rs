//! The tables that a command uses: where they are, and what is said when they fail.

use std::path::PathBuf;
use std::sync::Arc;

use lautapelit_search::Endgames;
use lautapelit_tables::{Prober, SmallEndings, TableError, Tables};

use crate::failure::Failure;
use crate::quoting::file_name;

/// The flag that says where the tables are.
#[derive(Debug, clap::Args)]
pub struct TablesArg {
    /// The folder of endgame tables [default: lautapelit/tables in your cache]
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    tables: Option<PathBuf>,
}

impl TablesArg {
    pub fn folder(&self) -> Result<PathBuf, Failure> {
        folder(self.tables.clone())
    }
}

/// The folder that was given, or else the usual one.
pub fn folder(given: Option<PathBuf>) -> Result<PathBuf, Failure> {
    let no_cache =
        || Failure::usage("you have no cache folder to keep tables in").with_help("name one with --tables");
    match given.or_else(Tables::default_folder).ok_or_else(no_cache)? {
        file if file.is_file() => {
            Err(Failure::usage(format_args!("--tables takes a folder, and {} is a file", file_name(&file))))
        }
        folder => Ok(folder),
    }
}

/// The small endings, and any tables on the disk.
pub fn endgames(files: Option<Prober>) -> Arc<dyn Endgames> {
    Arc::new(files.map_or_else(SmallEndings::new, |files| SmallEndings::beside(Arc::new(files))))
}

pub fn failure(error: TableError) -> Failure {
    match error {
        TableError::BadFile { .. } => {
            Failure::input(error).with_help("delete the file, and `lautapelit solve` builds it again")
        }
        TableError::Missing { .. } | TableError::Io { .. } | TableError::Wrong { .. } => {
            Failure::input(error)
        }
        _ => Failure::usage(error),
    }
}
