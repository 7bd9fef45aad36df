//! The flags by which `best` and `analyse` set the engine up.

use std::path::PathBuf;
use std::sync::Arc;

use lautapelit_search::{Computer, Engine, Level, Search, Weights};
use lautapelit_tables::{Prober, Tables};

use super::tables;
use crate::failure::Failure;

#[derive(Debug, clap::Args)]
pub struct SearchArgs {
    /// Look this many plies ahead, 1 to 128
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_DEPTH)))]
    pub depth: Option<u32>,

    /// Think this many milliseconds about a position
    #[arg(long, value_name = "MS")]
    pub time: Option<u64>,

    /// Use endgame tables: those in DIR, or else those in your cache. The smallest endings need none
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    tables: Option<Option<PathBuf>>,

    /// Use the weights that the trainer wrote to FILE, in place of the built-in ones
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    weights: Option<PathBuf>,
}

impl SearchArgs {
    pub fn computer(&self) -> Result<Computer, Failure> {
        let mut computer = Computer::with_engine(Level::Master, Engine::new());
        let weights = self.weights.as_ref().map(Weights::open).transpose().map_err(Failure::input)?;
        computer.engine_mut().set_weights(weights);
        let folder = self.tables.clone().map(tables::folder).transpose()?;
        computer.set_endgames(Some(tables::endgames(
            folder.map(|folder| Prober::building(Arc::new(Tables::new(folder)))),
        )));
        Ok(computer)
    }

    /// The flags besides the limits that change a result.
    pub fn aids(&self) -> String {
        let weights = self.weights.as_ref().and_then(|path| path.file_name()).unwrap_or_default();
        format!("{} {}", if self.tables.is_some() { "tables" } else { "" }, weights.display())
    }
}

/// Fails if a table did.
pub fn check_tables(computer: &Computer) -> Result<(), Failure> {
    let Some(fault) = computer.take_fault() else { return Ok(()) };
    Err(table_fault(fault))
}

pub fn table_fault(fault: Box<dyn std::error::Error + Send + Sync>) -> Failure {
    fault.downcast().map_or_else(Failure::input, |fault| tables::failure(*fault))
}
