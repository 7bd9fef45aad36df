//! The flags by which `best` and `analyse` set the engine up.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use lautapelit_search::{Computer, Engine, Level, MAX_THREADS, Request, Search, Weights};
use lautapelit_tables::{Prober, Tables};

use super::tables;
use crate::failure::Failure;

#[derive(Debug, clap::Args)]
pub struct SearchArgs {
    /// Look this many plies ahead, 1 to 128
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_DEPTH)))]
    depth: Option<u32>,

    /// Think this many milliseconds about a position [default: 1000, or no limit with --depth]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,

    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: u16,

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
        computer.engine_mut().set_threads(self.threads.into()).map_err(Failure::usage)?;
        let weights = self.weights.as_ref().map(Weights::open).transpose().map_err(Failure::input)?;
        computer.engine_mut().set_weights(weights);
        let folder = self.tables.clone().map(tables::folder).transpose()?;
        computer.set_endgames(Some(tables::endgames(
            folder.map(|folder| Prober::building(Arc::new(Tables::new(folder)))),
        )));
        Ok(computer)
    }

    pub fn request(&self) -> Request {
        const DEFAULT_MS: u64 = 1000;
        let time = self.time.or(self.depth.is_none().then_some(DEFAULT_MS)).map(Duration::from_millis);
        let request = self.depth.into_iter().fold(Request::new(), Request::depth);
        time.into_iter().fold(request, Request::time)
    }
}

/// Fails if a table did.
pub fn check_tables(computer: &Computer) -> Result<(), Failure> {
    let Some(fault) = computer.take_fault() else { return Ok(()) };
    Err(fault.downcast().map_or_else(Failure::input, |fault| tables::failure(*fault)))
}
