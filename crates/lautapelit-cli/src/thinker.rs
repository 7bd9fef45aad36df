//! The engine as `best` and `analyse` set it up.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use lautapelit_core::{AnyPosition, Position};
use lautapelit_search::{Engine, MAX_THREADS, Request, Search};
use lautapelit_tables::{Prober, Tables};

use crate::endings;
use crate::failure::Failure;

#[derive(Debug, clap::Args)]
pub struct ThinkArgs {
    /// Look this many plies ahead, 1 to 128
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_DEPTH)))]
    pub depth: Option<u32>,

    /// Think this many milliseconds about a position [default: 1000, or no limit with --depth]
    #[arg(long, value_name = "MS")]
    pub time: Option<u64>,

    /// Search on this many threads [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    pub threads: Option<u16>,

    /// Use endgame tables: those in DIR, or else those in your cache. A small ending is built on first need
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    tables: Option<Option<PathBuf>>,
}

impl ThinkArgs {
    pub fn engine(&self) -> Result<Engine, Failure> {
        let mut engine = Engine::new();
        engine.set_threads(self.threads.map_or(1, usize::from)).map_err(Failure::usage)?;
        Ok(engine)
    }

    pub fn request(&self, prober: Option<&Arc<Prober>>) -> Request {
        const DEFAULT_MS: u64 = 1000;
        let time = self.time.or(self.depth.is_none().then_some(DEFAULT_MS)).map(Duration::from_millis);
        let request =
            time.into_iter().fold(self.depth.into_iter().fold(Request::new(), Request::depth), Request::time);
        prober.into_iter().fold(request, |request, prober| request.endgames(prober.clone()))
    }

    /// The tables, if they were asked for, with the ending of `position` built if it is small.
    pub fn prober(&self, position: &AnyPosition) -> Result<Option<Arc<Prober>>, Failure> {
        let Some(folder) = self.tables.clone() else { return Ok(None) };
        let tables = Tables::new(endings::folder(folder)?);
        tables.build_if_small(position, Arc::default()).map_err(endings::failure)?;
        let prober = Arc::new(Prober::new(Arc::new(tables), position.variant()));
        check(Some(&prober))?;
        Ok(Some(prober))
    }
}

/// Fails if a table did.
pub fn check(prober: Option<&Arc<Prober>>) -> Result<(), Failure> {
    prober.and_then(|prober| prober.take_fault()).map(endings::failure).map_or(Ok(()), Err)
}
