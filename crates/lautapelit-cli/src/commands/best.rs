//! `lautapelit best`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use lautapelit_core::{AnyPosition, Game, Move, Outcome, Position, Variant};
use lautapelit_play::{Language, Prober};
use lautapelit_search::{Analysis, Search};
use lautapelit_tables::Tables;
use serde::Serialize;

use crate::endings;
use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::output::{self, End};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Search for the best move
///
/// The search ends at the first of its limits, or when it has proved a win or a loss. Scores are for
/// the side to move: in men, or in plies to a forced end.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Look this many plies ahead, 1 to 128
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Search::MAX_DEPTH)))]
    depth: Option<u32>,

    /// Stop after this many milliseconds [default: 1000, or no limit with --depth]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,

    /// Use endgame tables: those in DIR, or else those in your cache. A small ending is built on first need
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    tables: Option<Option<PathBuf>>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// A finished game has an `outcome`, and no move or score.
#[derive(Default, Serialize)]
struct Report {
    r#move: Option<String>,
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<i32>,
    depth: u32,
    nodes: u64,
    line: Vec<String>,
    outcome: Option<End>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.position.game()?;
        if let Some(outcome) = game.outcome() {
            return self.report_end(outcome, game.position().variant());
        }
        let folder = self.tables.clone().map(endings::folder).transpose()?;
        let prober = folder.map(|folder| {
            Arc::new(Prober::new(Arc::new(Tables::new(folder)), &game.position(), Arc::default()))
        });
        let search = prober.iter().fold(self.search(), |search, prober| search.endgames(prober.clone()));
        let check = || {
            prober.as_ref().and_then(|prober| prober.take_fault()).map(endings::failure).map_or(Ok(()), Err)
        };
        check()?;
        if self.json { report_json(search, &game, check) } else { report_each_depth(search, &game, check) }
    }

    fn search(&self) -> Search {
        let search = Search::new().depth(self.depth.unwrap_or(Search::MAX_DEPTH));
        match (self.time, self.depth) {
            (Some(time), _) => search.time(Duration::from_millis(time)),
            (None, Some(_)) => search,
            (None, None) => search.time(DEFAULT_TIME),
        }
    }

    fn report_end(&self, outcome: Outcome, variant: Variant) -> Result<(), Failure> {
        if self.json {
            return output::json(&Report { outcome: Some(outcome.into()), ..Report::default() });
        }
        let outcome = Language::English.outcome(outcome, variant);
        Ok(writeln!(output::stdout(), "The game is over. {outcome} There is no move to find.")?)
    }
}

/// `check` fails if a table did.
fn report_json(
    mut search: Search,
    game: &Game,
    check: impl Fn() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let analysis = search.run(game).map_err(Failure::input)?;
    check()?;
    let line = notate(game.position(), analysis.line());
    output::json(&Report {
        r#move: line.first().cloned(),
        score: Some(analysis.score().hundredths()),
        win_in: analysis.score().win_in(),
        depth: analysis.depth(),
        nodes: analysis.nodes(),
        line,
        outcome: None,
    })
}

fn report_each_depth(
    search: Search,
    game: &Game,
    check: impl Fn() -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (mut out, position) = (output::stdout(), game.position());
    writeln!(out, "{position}\ndepth       score        nodes  line")?;
    let (mut written, unheard) = (Ok(()), Arc::new(AtomicBool::new(false)));
    let row = |found: &Analysis| {
        let line = notate(position, found.line()).join(" ");
        written = writeln!(out, "{:5} {:>11} {:12}  {line}", found.depth(), found.score(), found.nodes());
        unheard.store(written.is_err(), Ordering::Relaxed);
    };
    let analysis =
        search.stop_on(Arc::clone(&unheard)).run_with_progress(game, row).map_err(Failure::input)?;
    written?;
    check()?;
    let best = position.notate(analysis.best_move());
    Ok(match analysis.depth() {
        0 => writeln!(out, "Best move so far: {best} (time ran out before depth 1)"),
        _ => writeln!(out, "Best move for {}: {best} ({})", position.turn(), analysis.score()),
    }?)
}

fn notate(mut position: AnyPosition, line: &[Move]) -> Vec<String> {
    let play = |&m| {
        let text = position.notate(m).to_string();
        position = position.play_unchecked(m);
        text
    };
    line.iter().map(play).collect()
}
