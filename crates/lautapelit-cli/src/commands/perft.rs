//! `lautapelit perft`.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use lautapelit_core::{MAX_PERFT_DEPTH, Position};
use lautapelit_search::{ParallelPerft, Shard};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::machine::MachineArgs;
use crate::output;
use crate::progress::Progress;

/// Count the move sequences of a given length
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Plies, from 0 to 128
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_PERFT_DEPTH)))]
    depth: u32,

    /// Also print the count below each move
    #[arg(long)]
    divide: bool,

    /// Size of the hash table, up to the free memory; 0 for none
    #[arg(long, value_name = "MIB", default_value_t = 0)]
    hash: u64,

    /// Count part K of N, with N up to 100000; the N counts sum to the whole
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,

    /// Build every leaf position, rather than only count the last ply
    #[arg(long)]
    no_bulk: bool,

    #[command(flatten)]
    machine: MachineArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    variant: String,
    position: String,
    depth: u32,
    nodes: u128,
    seconds: f64,
    threads: usize,
    backend: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<Vec<Branch>>,
}

#[derive(Serialize)]
struct Branch {
    r#move: String,
    nodes: u128,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let report = self.count()?;
        if self.json {
            return output::json(&report);
        }
        let (mut out, branches) = (output::stdout(), report.divide.unwrap_or_default());
        let width = branches.iter().map(|branch| branch.r#move.len()).max().unwrap_or(0);
        for branch in branches {
            writeln!(out, "{:width$}  {}", branch.r#move, branch.nodes)?;
        }
        writeln!(out, "{}", report.nodes)?;
        // Standard output holds the count alone, for scripts to add up.
        if io::stderr().is_terminal() {
            writeln!(io::stderr(), "{}", self.machine.pace(report.nodes as f64, "leaves", report.seconds))?;
        }
        Ok(())
    }

    fn count(&self) -> Result<Report, Failure> {
        let (position, threads, backend) =
            (self.position.position()?, self.machine.threads(), self.machine.backend);
        let perft =
            ParallelPerft::new().threads(threads).backend(backend).hash_mib(self.hash).bulk(!self.no_bulk);
        let (progress, started) = (Progress::new(), Instant::now());
        let counts = perft
            .shard(self.shard.unwrap_or(Shard::WHOLE))
            .count_with_progress(&position, self.depth, |done, total| progress.set(done, total))
            .map_err(Failure::usage)?;
        let seconds = started.elapsed().as_secs_f64();

        let divide = self.divide.then(|| {
            let branch = |&(m, nodes)| Branch { r#move: position.notate(m).to_string(), nodes };
            let mut branches: Vec<_> = counts.divide().iter().map(branch).collect();
            branches.sort_by_cached_key(|branch| output::natural_order(&branch.r#move));
            branches
        });
        Ok(Report {
            variant: position.variant().to_string(),
            position: position.to_string(),
            depth: self.depth,
            nodes: counts.nodes(),
            seconds,
            threads,
            backend: backend.name(),
            shard: self.shard.map(|shard| shard.to_string()),
            divide,
        })
    }
}
