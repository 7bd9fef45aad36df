//! `lautapelit probe`.

use std::cmp::Reverse;
use std::io::Write;
use std::sync::Arc;

use lautapelit_core::{AnyPosition, Material, Position};
use lautapelit_play::Language;
use lautapelit_tables::{TableError, TableValue, Tables, Verdict};
use serde::Serialize;

use crate::endings::{self, TablesArg};
use crate::failure::Failure;
use crate::input::PositionArgs;
use crate::output::{self, End};

/// Look a position up in the endgame tables: its value, and that of each move
///
/// Values are for the side to move, in plies to the end of the game with perfect play. They ignore the draws that
/// need history. A small ending is built on first need, and `solve` builds the others.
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

#[derive(Serialize)]
struct Report {
    position: String,
    #[serde(flatten)]
    value: Worth,
    /// One of the game's limits on moves could run out before the win.
    may_be_drawn: bool,
    outcome: Option<End>,
    moves: Vec<ValuedMove>,
}

#[derive(Serialize)]
struct ValuedMove {
    r#move: String,
    #[serde(flatten)]
    value: Worth,
}

#[derive(Serialize)]
struct Worth {
    value: &'static str,
    plies: Option<u16>,
}

impl From<TableValue> for Worth {
    fn from(value: TableValue) -> Self {
        Self { value: value.verdict().name(), plies: value.plies() }
    }
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (mut game, tables) = (self.position.game()?, Tables::new(self.tables.folder()?));
        game.set_play_on(false);
        let position = game.position();
        let (value, moves) = look_up(&tables, &position).map_err(|error| refusal(error, &position))?;
        let plies = value.plies().map_or(u32::MAX, u32::from);
        let may_be_drawn =
            value.verdict() != Verdict::Draw && game.clock().may_run_out(position.variant(), plies);
        if self.json {
            return output::json(&Report {
                position: position.to_string(),
                value: value.into(),
                may_be_drawn,
                outcome: game.outcome().map(End::from),
                moves: moves
                    .into_iter()
                    .map(|(text, value)| ValuedMove { r#move: text, value: value.into() })
                    .collect(),
            });
        }

        let (mut out, language) = (output::stdout(), Language::English);
        writeln!(out, "{position}\n{}: {value}", language.to_move(position.turn()))?;
        match game.outcome() {
            Some(outcome) => {
                writeln!(out, "The game is over. {}", language.outcome(outcome, position.variant()))?
            }
            None if may_be_drawn => writeln!(out, "{}", language.may_be_drawn())?,
            None => {}
        }
        let width = moves.iter().map(|(text, _)| text.len()).max().unwrap_or(0);
        Ok(moves.iter().try_for_each(|(text, value)| writeln!(out, "  {text:width$}  {value}"))?)
    }
}

fn look_up(
    tables: &Tables,
    position: &AnyPosition,
) -> Result<(TableValue, Vec<(String, TableValue)>), TableError> {
    tables.build_if_small(position, Arc::default())?;
    let value = tables.probe(position)?;
    let mut moves: Vec<_> = tables
        .moves(position)?
        .into_iter()
        .map(|(m, value)| (position.notate(m).to_string(), value))
        .collect();
    moves.sort_by_cached_key(|(text, value)| (Reverse(*value), output::natural_order(text)));
    Ok((value, moves))
}

fn refusal(error: TableError, position: &AnyPosition) -> Failure {
    let variant = position.variant();
    match error {
        TableError::Missing { material, .. } => {
            let is_start = material == Material::of(&AnyPosition::new(variant));
            let class = if is_start { String::new() } else { format!(" --class {material}") };
            Failure::input(error).with_help(format!(
                "`lautapelit solve {variant}{class}` builds it, and --plan tells the cost"
            ))
        }
        TableError::TooManyPieces { .. } => Failure::input(error),
        _ => endings::failure(error),
    }
}
