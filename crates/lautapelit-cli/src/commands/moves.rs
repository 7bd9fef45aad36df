//! `lautapelit moves`.

use std::io::Write;

use lautapelit_core::Position;
use lautapelit_play::Language;
use serde::Serialize;

use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::output::{self, End};

/// List the legal moves, and the position after each
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    position: String,
    outcome: Option<End>,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    r#move: String,
    position: String,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.position.game()?;
        let (position, outcome) = (game.position(), game.outcome());
        let entry = |m| Entry {
            r#move: position.notate(m).to_string(),
            position: position.play_unchecked(m).to_string(),
        };
        let mut moves: Vec<_> = position.legal_moves().map(entry).collect();
        moves.sort_by_cached_key(|entry| output::natural_order(&entry.r#move));

        if self.json {
            let outcome = outcome.map(End::from);
            return output::json(&Report { position: position.to_string(), outcome, moves });
        }
        let mut out = output::stdout();
        writeln!(out, "{position}")?;
        if let Some(outcome) = outcome {
            writeln!(out, "The game is over. {}", Language::English.outcome(outcome, position.variant()))?;
        }
        let width = moves.iter().map(|entry| entry.r#move.len()).max().unwrap_or(0);
        for entry in &moves {
            writeln!(out, "  {:width$}  {}", entry.r#move, entry.position)?;
        }
        Ok(writeln!(out, "{}", output::counted(moves.len() as u64, "move", "moves"))?)
    }
}
