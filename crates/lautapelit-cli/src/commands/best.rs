//! `lautapelit best`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use lautapelit_core::{Game, Position};
use lautapelit_play::line;
use lautapelit_search::{Analysis, MAX_THREADS, Request};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::flags::PositionArgs;
use crate::flags::search::{SearchArgs, check_tables};
use crate::output;

/// Search for the best move
///
/// The search ends at the first of its limits, or when it has proved a win or a loss. With none it takes a second. Scores are for
/// the side to move: in men, or in plies to a forced end.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,

    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: u16,

    /// Find this many best moves, each with its score and line
    #[arg(long, value_name = "N")]
    lines: Option<NonZeroUsize>,

    /// Search every move to the same depth. That is far slower, but misses nothing, and a win is the shortest
    #[arg(long)]
    exact: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.position.game()?;
        match output::game_over(&game) {
            Some(_) if self.json => self.print_json(&game, &[]),
            Some(end) => Ok(writeln!(output::stdout(), "{end} There is no move to find.")?),
            None if self.json => self.print_json(&game, &self.search(&game, Arc::default(), |_| ())?),
            None => self.print_each_depth(&game),
        }
    }

    /// The best lines, of which there is at least one.
    fn search(
        &self,
        game: &Game,
        stop: Arc<AtomicBool>,
        progress: impl FnMut(&[Analysis]),
    ) -> Result<Vec<Analysis>, Failure> {
        let SearchArgs { depth, time, .. } = self.search;
        let time = time.map(Duration::from_millis).or(depth.is_none().then_some(Duration::from_secs(1)));
        let request = Request::new().lines(self.lines.map_or(1, usize::from)).stop_on(stop);
        let request = time.into_iter().fold(depth.into_iter().fold(request, Request::depth), Request::time);
        let mut computer = self.search.computer()?;
        computer.engine_mut().set_threads(self.threads.into()).map_err(Failure::usage)?;
        computer.engine_mut().check_weights(game.position().variant()).map_err(Failure::input)?;
        let found = computer.analyse(game, if self.exact { request.exact() } else { request }, progress);
        check_tables(&computer)?;
        found.map_err(Failure::input)
    }

    /// A finished game has an `outcome`, and no move or score.
    fn print_json(&self, game: &Game, lines: &[Analysis]) -> Result<(), Failure> {
        let choice = |found: &Analysis| {
            let (m, score) = (game.position().notate(found.best_move()), found.score());
            let mut choice = json!({"move": m.to_string(), "score": score.hundredths()});
            if let Some(plies) = score.win_in() {
                choice["win_in"] = plies.into();
            }
            choice
        };
        let with_line = |mut object: Value, found: Option<&Analysis>| {
            object["line"] = line(game.position(), found.map_or(&[], Analysis::line)).into();
            object
        };
        let best = lines.first();
        let mut report = best.map_or(json!({"move": null, "score": null}), choice);
        report["depth"] = best.map_or(0, Analysis::depth).into();
        report["nodes"] = best.map_or(0, Analysis::nodes).into();
        report = with_line(report, best);
        report["outcome"] = output::outcome(game);
        if self.lines.is_some() {
            report["lines"] = lines.iter().map(|found| with_line(choice(found), Some(found))).collect();
        }
        Ok(output::json(&report)?)
    }

    fn print_each_depth(&self, game: &Game) -> Result<(), Failure> {
        let (mut out, position) = (output::stdout(), game.position());
        writeln!(out, "{position}\ndepth       score        nodes  line")?;
        let (mut written, unheard) = (Ok(()), Arc::new(AtomicBool::new(false)));
        let rows = |lines: &[Analysis]| {
            written = lines.iter().try_for_each(|found| {
                let line = line(position, found.line()).join(" ");
                writeln!(out, "{:5} {:>11} {:12}  {line}", found.depth(), found.score(), found.nodes())
            });
            unheard.store(written.is_err(), Ordering::Relaxed);
        };
        let found = &self.search(game, Arc::clone(&unheard), rows)?[0];
        written?;
        let best = position.notate(found.best_move());
        Ok(match found.depth() {
            0 => writeln!(out, "Best move so far: {best} (time ran out before depth 1)"),
            _ => writeln!(out, "Best move for {}: {best} ({})", position.turn(), found.score()),
        }?)
    }
}
