//! `lautapelit best`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lautapelit_core::{AnyPosition, Game, Outcome, Position, Variant};
use lautapelit_play::{Language, line};
use lautapelit_search::Analysis;
use serde::Serialize;

use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::output::{self, End};
use crate::search_args::{SearchArgs, check_tables};

/// Search for the best move
///
/// The search ends at the first of its limits, or when it has proved a win or a loss. Scores are for
/// the side to move: in men, or in plies to a forced end.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    search: SearchArgs,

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

/// A finished game has an `outcome`, and no move or score.
#[derive(Default, Serialize)]
struct Report {
    #[serde(flatten)]
    best: Choice,
    depth: u32,
    nodes: u64,
    line: Vec<String>,
    outcome: Option<End>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<Line>>,
}

#[derive(Default, Serialize)]
struct Choice {
    r#move: Option<String>,
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    choice: Choice,
    line: Vec<String>,
}

impl Line {
    fn new(position: AnyPosition, found: &Analysis) -> Self {
        let (line, score) = (line(position, found.line()), found.score());
        let choice =
            Choice { r#move: line.first().cloned(), score: Some(score.hundredths()), win_in: score.win_in() };
        Self { choice, line }
    }
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.position.game()?;
        if let Some(outcome) = game.outcome() {
            return self.report_end(outcome, game.position().variant());
        }
        if self.json { self.report_json(&game) } else { self.report_each_depth(&game) }
    }

    /// The best lines, of which there is at least one.
    fn search(
        &self,
        game: &Game,
        stop: Arc<AtomicBool>,
        progress: impl FnMut(&[Analysis]),
    ) -> Result<Vec<Analysis>, Failure> {
        let request = self.search.request().lines(self.lines.map_or(1, usize::from)).stop_on(stop);
        let mut computer = self.search.computer()?;
        let found = computer.analyse(game, if self.exact { request.exact() } else { request }, progress);
        check_tables(&computer)?;
        found.map_err(Failure::input)
    }

    fn report_end(&self, outcome: Outcome, variant: Variant) -> Result<(), Failure> {
        if self.json {
            let lines = self.lines.map(|_| Vec::new());
            return output::json(&Report { outcome: Some(outcome.into()), lines, ..Report::default() });
        }
        let outcome = Language::English.outcome(outcome, variant);
        Ok(writeln!(output::stdout(), "The game is over. {outcome} There is no move to find.")?)
    }

    fn report_json(&self, game: &Game) -> Result<(), Failure> {
        let (found, position) = (self.search(game, Arc::default(), |_| ())?, game.position());
        let Line { choice, line } = Line::new(position, &found[0]);
        let lines = self.lines.map(|_| found.iter().map(|found| Line::new(position, found)).collect());
        let (depth, nodes) = (found[0].depth(), found[0].nodes());
        output::json(&Report { best: choice, depth, nodes, line, outcome: None, lines })
    }

    fn report_each_depth(&self, game: &Game) -> Result<(), Failure> {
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
