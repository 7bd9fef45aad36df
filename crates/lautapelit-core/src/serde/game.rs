//! A game: variant, start, moves and result. Reading it replays the moves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::position::{Bare, Unread};
use super::read::invalid;
use crate::{Game, Move, Outcome, Position, Preset, Reason, TurnBuilder, Variant};

const EXPECTED: &str = "a legal game";

/// Whether some release drew this preset's games by other rules. Its stored games need not agree with today's.
fn draws_have_changed(variant: Variant) -> bool {
    use Preset::{Czech, Frisian, Frysk, International, Italian, Spanish};
    matches!(variant.preset(), Czech | Frisian | Frysk | International | Italian | Spanish)
}

/// The moves are texts in a human-readable format, and otherwise the actions of all their steps.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game", deny_unknown_fields)]
struct Stored<Start, Step> {
    variant: Variant,
    start: Start,
    moves: Vec<Step>,
    #[serde(default, deserialize_with = "read_stated", serialize_with = "write_stated")]
    result: Option<Option<Outcome>>,
    #[serde(default)]
    play_on: bool,
}

/// A result that is stated, even as unfinished, differs from a field that is left out.
fn read_stated<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<Outcome>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

fn write_stated<S: Serializer>(result: &Option<Option<Outcome>>, serializer: S) -> Result<S::Ok, S::Error> {
    result.flatten().serialize(serializer)
}

impl<P: Position> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plies = self.positions().iter().zip(self.moves());
        if serializer.is_human_readable() {
            store(self, plies.map(|(position, &m)| position.notate(m).to_string()).collect())
                .serialize(serializer)
        } else {
            let (board, mut actions) = (self.start().variant().board(), Vec::new());
            for path in plies.map(|(position, &m)| position.path(m)) {
                actions.extend(
                    path.iter().filter_map(|&square| board.index_of(square)).map(|index| index as u8),
                );
            }
            store(self, actions).serialize(serializer)
        }
    }
}

fn store<P: Position, Step>(game: &Game<P>, moves: Vec<Step>) -> Stored<Bare<P>, Step> {
    let variant = game.start().variant();
    Stored {
        variant,
        start: Bare(game.start()),
        moves,
        result: Some(game.outcome()),
        // Whatever the switch says now, the moves must replay.
        play_on: game.plays_on()
            || game.went_past_a_draw()
            || game.has_waived_a_draw() && !draws_have_changed(variant),
    }
}

impl<'de, P: Position> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Stored::deserialize(deserializer)?.replay(move_of_text)
        } else {
            Stored::deserialize(deserializer)?.replay(move_of_actions)
        }
    }
}

/// Takes the next move off the front of the steps.
type ReadMove<P, Step> = fn(P, &mut &[Step]) -> Result<Move, String>;

impl<Step> Stored<Unread, Step> {
    fn replay<P: Position, E: de::Error>(self, read_move: ReadMove<P, Step>) -> Result<Game<P>, E> {
        let mut game = Game::new(self.start.read(self.variant)?);
        game.set_play_on(self.play_on);
        let may_differ = draws_have_changed(self.variant) && self.result.is_some();
        let mut steps = &self.moves[..];
        while !steps.is_empty() {
            if may_differ && !self.play_on {
                game.waive_draw();
            }
            let ply = game.moves().len() + 1;
            read_move(game.position(), &mut steps)
                .and_then(|m| game.play(m).map_err(|cause| cause.to_string()))
                .map_err(|cause| invalid(EXPECTED, format_args!("ply {ply}: {cause}")))?;
        }
        let Some(result) = self.result.filter(|&result| result != game.outcome()) else { return Ok(game) };
        // A game that plays on can be ended in spite of a draw, but would report the draw if it is unfinished.
        if may_differ && !self.play_on || self.play_on && result.is_none() {
            game.waive_draw();
        }
        if let Some(end) =
            result.filter(|end| end.reason().is_declared() || end.reason() == Reason::Repetition)
        {
            game.declare(end).map_err(|cause| invalid(EXPECTED, cause))?;
        }
        if result == game.outcome() {
            return Ok(game);
        }
        let [stated, found] =
            [result, game.outcome()].map(|end| end.map_or("unfinished".into(), |end| end.to_string()));
        Err(invalid(EXPECTED, format_args!("the result says {stated}, and the moves say {found}")))
    }
}

fn move_of_text<P: Position>(position: P, texts: &mut &[String]) -> Result<Move, String> {
    position.parse_move(texts.split_off_first().map_or("", String::as_str)).map_err(|cause| cause.to_string())
}

fn move_of_actions<P: Position>(position: P, actions: &mut &[u8]) -> Result<Move, String> {
    let mut turn = TurnBuilder::new(position);
    loop {
        let &action = actions.split_off_first().ok_or("the move is cut short")?;
        if let Some(m) = turn.act(action.into()).map_err(|cause| cause.to_string())? {
            return Ok(m);
        }
    }
}
