//! `lautapelit probe`.

use std::cmp::Reverse;
use std::io::Write;
use std::sync::Arc;

use lautapelit_core::{AnyPosition, Material, Position};
use lautapelit_play::Language::English;
use lautapelit_tables::{TableError, Tables};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::flags::PositionArgs;
use crate::flags::tables::{self, TablesArg};
use crate::output;

/// Look a position up in the endgame tables: its value, and that of each move
///
/// Values are for the side to move, in plies to the end of the game with perfect play. They hold under the game's own draw
/// rules, with the moves that it has had. A small ending is built on first need, and `solve` builds the others.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    #[command(flatten)]
    tables: TablesArg,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (mut game, tables) = (self.position.game()?, Tables::new(self.tables.folder()?));
        game.set_play_on(false);
        let position = game.position();
        let refusal = |error| refusal(error, &position);
        tables.build_if_small(&position, Arc::default()).map_err(refusal)?;
        let values = Arc::new(tables).values(&game).map_err(refusal)?;
        let mut moves: Vec<_> =
            values.moves.into_iter().map(|(m, value)| (position.notate(m).to_string(), value)).collect();
        moves.sort_by_cached_key(|(text, value)| (Reverse(*value), output::natural_order(text)));
        let (value, may_be_drawn) = (values.position, values.position.settled().is_none());
        if self.json {
            let moves = moves
                .iter()
                .map(|(text, value)| json!({"move": text, "value": value.name(), "plies": value.plies()}));
            return Ok(output::json(&json!({
                "position": position.to_string(),
                "value": value.name(),
                "plies": value.plies(),
                "may_be_drawn": may_be_drawn,
                "outcome": output::outcome(&game),
                "moves": Value::from_iter(moves),
            }))?);
        }
        let mut out = output::stdout();
        writeln!(out, "{position}\n{}: {value}", English.to_move(position.turn()))?;
        if let Some(remark) = output::game_over(&game).or(may_be_drawn.then(|| English.may_be_drawn())) {
            writeln!(out, "{remark}")?;
        }
        Ok(output::columns("  ", &moves, &mut out)?)
    }
}

fn refusal(error: TableError, position: &AnyPosition) -> Failure {
    let variant = position.variant();
    match error {
        TableError::Missing { material, .. } => {
            let is_start = material == Material::of(&AnyPosition::new(variant));
            let class = if is_start { String::new() } else { format!(" --class {material}") };
            let help = format!("`lautapelit solve {variant}{class}` builds it, and --plan tells the cost");
            Failure::input(error).with_help(help)
        }
        TableError::TooManyPieces { .. } => Failure::input(error),
        _ => tables::failure(error),
    }
}
