//! `lautapelit playout`.

use std::io::Write;
use std::time::Instant;

use lautapelit_core::Color;
use lautapelit_search::Playouts;
use serde_json::json;

use crate::failure::Failure;
use crate::flags::{MachineArgs, PositionArgs};
use crate::{output, progress};

/// Play games of uniformly random moves, and tally how they end
#[derive(Debug, clap::Args)]
#[command(mut_arg("variant", PositionArgs::needing_variant), mut_arg("games", |argument| argument.index(2)))]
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

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (position, backend) = (self.position.game()?.position(), self.machine.backend);
        let playouts = Playouts::new().seed(self.seed).max_plies(self.max_plies);
        let (playouts, started) =
            (playouts.threads(self.machine.cores.threads).backend(backend), Instant::now());
        let totals = playouts.run_with_progress(&position, self.games, progress::callback());
        let (totals, seconds) = (totals.map_err(Failure::usage)?, started.elapsed().as_secs_f64());
        let (games, plies) = (totals.games(), totals.plies());
        let ends = [
            ("white", "White wins", totals.wins(Color::White)),
            ("black", "Black wins", totals.wins(Color::Black)),
            ("drawn", "Drawn", totals.drawn()),
            ("unfinished", "Unfinished", totals.unfinished()),
        ];
        if self.json {
            let mut report = json!({"games": games, "plies": plies});
            ends.into_iter().for_each(|(key, _, count)| report[key] = count.into());
            report["seconds"] = seconds.into();
            report["backend"] = backend.name().into();
            return Ok(output::json(&report)?);
        }
        let (mut out, width) = (output::stdout(), games.to_string().len());
        writeln!(out, "{games} games, {plies} plies")?;
        for (_, end, count) in ends {
            let percent = 100.0 * count as f64 / games.max(1) as f64;
            writeln!(out, "  {end:10}  {count:width$}  {percent:5.1}%")?;
        }
        Ok(writeln!(out, "{}", self.machine.pace(plies as f64, "plies", seconds))?)
    }
}
