//! `lautapelit perft`.

mod difference;
mod generator;

use std::io::{self, IsTerminal, Write};
use std::ops::Not;
use std::time::Instant;

use lautapelit_core::{AnyPosition, MAX_PERFT_DEPTH, Position};
use lautapelit_search::{CompareError, Difference, ParallelPerft, PerftCounts, Shard, UniquePerft};
use serde::Serialize;

use self::difference::DifferenceReport;
use self::generator::Generator;
use crate::failure::Failure;
use crate::flags::{MachineArgs, PositionArgs};
use crate::{output, progress};

const WHICH_COUNT: &str = "Captures with the same start, end and victims are one move, whatever their path. \
    Many published tables, such as Aart Bik's for English draughts, count each order of the victims instead. \
    Use --unmerged to match those.";

/// Count the move sequences of a given length
#[derive(Debug, clap::Args)]
#[command(after_help = WHICH_COUNT)]
#[command(mut_arg("variant", PositionArgs::needing_variant), mut_arg("depth", |argument| argument.index(2)))]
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

    /// Count a capture once for each order of its victims
    #[arg(long)]
    unmerged: bool,

    /// Count the distinct positions at that depth, as far as they fit in memory
    #[arg(long, conflicts_with_all = ["divide", "shard", "no_bulk", "unmerged", "against"])]
    unique: bool,

    /// Find where another generator differs. COMMAND is given a depth and a position, and prints each move and
    /// its count on a line. Unless you give a position, the traps and random positions follow the start, and the one
    /// that fails is shrunk
    #[arg(long, value_name = "COMMAND", conflicts_with = "shard")]
    against: Option<Generator>,

    #[command(flatten)]
    machine: MachineArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// It is a struct because `json!` holds no number of 128 bits.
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
    #[serde(skip_serializing_if = "Not::not")]
    unmerged: bool,
    #[serde(skip_serializing_if = "Not::not")]
    unique: bool,
    /// With `--against` it is there even if it is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<Option<DifferenceReport>>,
}

#[derive(Serialize)]
struct Branch {
    r#move: String,
    nodes: u128,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (position, started) = (self.position.game()?.position(), Instant::now());
        let (threads, backend) = (self.machine.cores.threads, self.machine.backend);
        let (nodes, divide, difference) = if self.unique {
            if self.hash > 0 {
                return Err(Failure::usage("--unique cannot be used with a hash table"));
            }
            let unique = UniquePerft::new().threads(threads).backend(backend);
            let nodes = unique.count_with_progress(&position, self.depth, progress::callback());
            (nodes.map_err(Failure::usage)?.into(), Vec::new(), None)
        } else {
            let (counts, difference) = self.count(position)?;
            (counts.nodes(), counts.divide().to_vec(), difference)
        };
        let seconds = started.elapsed().as_secs_f64();
        let branch = |(m, nodes)| Branch { r#move: position.notate(m).to_string(), nodes };
        let mut branches: Vec<_> = divide.into_iter().filter(|_| self.divide).map(branch).collect();
        branches.sort_by_cached_key(|branch| output::natural_order(&branch.r#move));
        let found = difference.as_ref().map(|found| DifferenceReport::new(position, found));
        let report = Report {
            variant: position.variant().to_string(),
            position: position.to_string(),
            depth: self.depth,
            nodes,
            seconds,
            threads,
            backend: backend.name(),
            shard: self.shard.map(|shard| shard.to_string()),
            divide: self.divide.then_some(branches),
            unmerged: self.unmerged,
            unique: self.unique,
            difference: self.against.is_some().then_some(found),
        };
        let printed = if self.json { output::json(&report) } else { self.print(report) };
        // A difference decides the exit code, even if the reader has gone away.
        match difference {
            Some(found) => Err(difference::failure(position, &found, self.unmerged)),
            None => Ok(printed?),
        }
    }

    fn count(&self, position: AnyPosition) -> Result<(PerftCounts, Option<Difference>), Failure> {
        let perft = ParallelPerft::new().threads(self.machine.cores.threads).backend(self.machine.backend);
        let perft = perft.hash_mib(self.hash).bulk(!self.no_bulk).unmerged(self.unmerged);
        let Some(generator) = &self.against else {
            let perft = perft.shard(self.shard.unwrap_or(Shard::WHOLE));
            let counts = perft.count_with_progress(&position, self.depth, progress::callback());
            return Ok((counts.map_err(Failure::usage)?, None));
        };
        if self.depth == 0 {
            return Err(Failure::usage("--against needs a depth of at least 1"));
        }
        // There is no progress bar, since the other program shares standard error.
        let mut divide = |position, depth| generator.divide(position, depth);
        let comparison = match self.position.is_given() {
            false => perft.compare_widely(position.variant(), self.depth, &mut divide),
            true => perft.compare(&position, self.depth, &mut divide),
        };
        match comparison {
            Ok(comparison) => Ok((comparison.counts().clone(), comparison.difference().cloned())),
            Err(CompareError::Generator(failure)) => Err(failure),
            Err(CompareError::Run(error)) => Err(Failure::usage(error)),
            Err(_) => Err(Failure::usage("the generators could not be compared")),
        }
    }

    fn print(&self, report: Report) -> io::Result<()> {
        let (mut out, branches) = (output::stdout(), report.divide.into_iter().flatten());
        output::columns("", &Vec::from_iter(branches.map(|branch| (branch.r#move, branch.nodes))), &mut out)?;
        writeln!(out, "{}", report.nodes)?;
        // Standard output holds the count alone, for scripts to add up.
        let unit = if self.unique { "positions" } else { "leaves" };
        let pace = self.machine.pace(report.nodes as f64, unit, report.seconds);
        match report.difference {
            Some(None) => output::tell("The generators agree."),
            None if io::stderr().is_terminal() => output::tell(pace),
            _ => {}
        }
        Ok(())
    }
}
