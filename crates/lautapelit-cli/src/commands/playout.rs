//! `lautapelit playout`.

use std::io::Write;
use std::time::Instant;

use lautapelit_core::Color;
use lautapelit_search::Playouts;
use serde::Serialize;

use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::machine::MachineArgs;
use crate::output;
use crate::progress::Progress;

/// Play games of uniformly random moves, and tally how they end
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Games, up to a million million
    #[arg(value_parser = clap::value_parser!(u64).range(..=1_000_000_000_000))]
    games: u64,

    /// One seed gives one result, whatever the threads and back end
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// A game that is not over after this many plies is unfinished; up to a million
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    max_plies: u32,

    #[command(flatten)]
    machine: MachineArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    plies: u64,
    white: u64,
    black: u64,
    drawn: u64,
    unfinished: u64,
    seconds: f64,
    backend: &'static str,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let report = self.play()?;
        if self.json {
            return output::json(&report);
        }
        let (mut out, width) = (output::stdout(), report.games.to_string().len());
        writeln!(out, "{} games, {} plies", report.games, report.plies)?;
        let ends = [
            ("White wins", report.white),
            ("Black wins", report.black),
            ("Drawn", report.drawn),
            ("Unfinished", report.unfinished),
        ];
        for (end, games) in ends {
            writeln!(
                out,
                "  {end:10}  {games:width$}  {:5.1}%",
                100.0 * games as f64 / report.games.max(1) as f64
            )?;
        }
        Ok(writeln!(out, "{}", self.machine.pace(report.plies as f64, "plies", report.seconds))?)
    }

    fn play(&self) -> Result<Report, Failure> {
        let (position, backend) = (self.position.position()?, self.machine.backend);
        let playouts = Playouts::new()
            .seed(self.seed)
            .max_plies(self.max_plies)
            .threads(self.machine.threads())
            .backend(backend);
        let (progress, started) = (Progress::new(), Instant::now());
        let totals = playouts
            .run_with_progress(&position, self.games, |done, total| progress.set(done, total))
            .map_err(Failure::usage)?;
        Ok(Report {
            games: totals.games(),
            plies: totals.plies(),
            white: totals.wins(Color::White),
            black: totals.wins(Color::Black),
            drawn: totals.drawn(),
            unfinished: totals.unfinished(),
            seconds: started.elapsed().as_secs_f64(),
            backend: backend.name(),
        })
    }
}
