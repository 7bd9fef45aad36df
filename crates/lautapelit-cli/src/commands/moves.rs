//! `lautapelit moves`.

use std::io::Write;

use lautapelit_core::Position;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::flags::PositionArgs;
use crate::output;

/// List the legal moves, and the position after each
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.position.game()?;
        let position = game.position();
        let row = |m| (position.notate(m).to_string(), position.play_unchecked(m).to_string());
        let mut moves: Vec<_> = position.legal_moves().map(row).collect();
        moves.sort_by_cached_key(|(text, _)| output::natural_order(text));
        if self.json {
            let moves: Value =
                moves.iter().map(|(text, next)| json!({"move": text, "position": next})).collect();
            let report =
                json!({"position": position.to_string(), "outcome": output::outcome(&game), "moves": moves});
            return Ok(output::json(&report)?);
        }
        let mut out = output::stdout();
        writeln!(out, "{position}")?;
        output::game_over(&game).map_or(Ok(()), |end| writeln!(out, "{end}"))?;
        output::columns("  ", &moves, &mut out)?;
        Ok(writeln!(out, "{}", output::counted(moves.len() as u64, "move", "moves"))?)
    }
}
