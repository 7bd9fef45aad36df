//! `lautapelit perft`.

mod difference;
mod generator;

use std::io::{self, IsTerminal, Write};
use std::ops::Not;
use std::time::Instant;

use lautapelit_core::{AnyPosition, MAX_PERFT_DEPTH, Move, Position};
use lautapelit_search::{CompareError, Difference, ParallelPerft, Shard, UniquePerft};
use serde::Serialize;

use self::difference::DifferenceReport;
use self::generator::Generator;
use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::machine::MachineArgs;
use crate::output;
use crate::progress::Progress;

const WHICH_COUNT: &str = "Captures with the same start, end and victims are one move, whatever their path. \
    Many published tables, such as Aart Bik's for English draughts, count each order of the victims instead. \
    Use --unmerged to match those.";

/// Count the move sequences of a given length
#[derive(Debug, clap::Args)]
#[command(after_help = WHICH_COUNT)]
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
    #[arg(long, conflicts_with_all = ["divide", "hash", "shard", "no_bulk", "unmerged", "against"])]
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

/// The result of any kind of count.
#[derive(Default)]
struct Counted {
    nodes: u128,
    divide: Vec<(Move, u128)>,
    difference: Option<Difference>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let position = self.position.position()?;
        let started = Instant::now();
        let counted = self.count(position)?;
        let report = self.report(position, &counted, started.elapsed().as_secs_f64());
        let printed = if self.json { output::json(&report) } else { self.print(report) };
        // A difference decides the exit code, even if the reader has gone away.
        counted.difference.map_or(printed, |found| Err(difference::failure(position, &found, self.unmerged)))
    }

    fn count(&self, position: AnyPosition) -> Result<Counted, Failure> {
        let (threads, backend) = (self.machine.threads(), self.machine.backend);
        let perft = ParallelPerft::new().threads(threads).backend(backend).hash_mib(self.hash);
        let perft =
            perft.bulk(!self.no_bulk).unmerged(self.unmerged).shard(self.shard.unwrap_or(Shard::WHOLE));
        if let Some(generator) = &self.against {
            return self.compare(&perft, position, generator);
        }
        let bar = Progress::new();
        let progress = |done, total| bar.set(done, total);
        if self.unique {
            let unique = UniquePerft::new().threads(threads).backend(backend);
            let nodes =
                unique.count_with_progress(&position, self.depth, progress).map_err(Failure::usage)?;
            return Ok(Counted { nodes: nodes.into(), ..Counted::default() });
        }
        let counts = perft.count_with_progress(&position, self.depth, progress).map_err(Failure::usage)?;
        Ok(Counted { nodes: counts.nodes(), divide: counts.divide().to_vec(), difference: None })
    }

    /// Shows no progress bar, since the other program shares standard error.
    fn compare(
        &self,
        perft: &ParallelPerft,
        position: AnyPosition,
        generator: &Generator,
    ) -> Result<Counted, Failure> {
        if self.depth == 0 {
            return Err(Failure::usage("--against needs a depth of at least 1"));
        }
        let mut divide = |position, depth| generator.divide(position, depth);
        let comparison = match self.position.is_given() {
            true => perft.compare(&position, self.depth, &mut divide),
            false => perft.compare_widely(position.variant(), self.depth, &mut divide),
        };
        let comparison = comparison.map_err(|error| match error {
            CompareError::Generator(failure) => failure,
            CompareError::Run(error) => Failure::usage(error),
            _ => Failure::usage("the generators could not be compared"),
        })?;
        let (counts, difference) = (comparison.counts(), comparison.difference().cloned());
        Ok(Counted { nodes: counts.nodes(), divide: counts.divide().to_vec(), difference })
    }

    fn report(&self, position: AnyPosition, counted: &Counted, seconds: f64) -> Report {
        let divide = self.divide.then(|| {
            let branch = |&(m, nodes)| Branch { r#move: position.notate(m).to_string(), nodes };
            let mut branches: Vec<_> = counted.divide.iter().map(branch).collect();
            branches.sort_by_cached_key(|branch| output::natural_order(&branch.r#move));
            branches
        });
        let difference = counted.difference.as_ref().map(|found| DifferenceReport::new(position, found));
        Report {
            variant: position.variant().to_string(),
            position: position.to_string(),
            depth: self.depth,
            nodes: counted.nodes,
            seconds,
            threads: self.machine.threads(),
            backend: self.machine.backend.name(),
            shard: self.shard.map(|shard| shard.to_string()),
            divide,
            unmerged: self.unmerged,
            unique: self.unique,
            difference: self.against.is_some().then_some(difference),
        }
    }

    fn print(&self, report: Report) -> Result<(), Failure> {
        let (mut out, branches) = (output::stdout(), report.divide.unwrap_or_default());
        let width = branches.iter().map(|branch| branch.r#move.len()).max().unwrap_or(0);
        for branch in branches {
            writeln!(out, "{:width$}  {}", branch.r#move, branch.nodes)?;
        }
        writeln!(out, "{}", report.nodes)?;
        // Standard output holds the count alone, for scripts to add up.
        match report.difference {
            Some(None) => writeln!(io::stderr(), "The generators agree.")?,
            None if io::stderr().is_terminal() => {
                let unit = if self.unique { "positions" } else { "leaves" };
                writeln!(io::stderr(), "{}", self.machine.pace(report.nodes as f64, unit, report.seconds))?;
            }
            _ => {}
        }
        Ok(())
    }
}
