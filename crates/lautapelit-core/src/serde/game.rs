//! A game: variant, start, moves and result. Reading it replays the moves.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::position::{Bare, Unread};
use super::read::invalid;
use crate::game::history::Game;
use crate::game::turn::TurnBuilder;
use crate::position::Position;
use crate::rules::outcome::Outcome;
use crate::rules::variant::Variant;

const EXPECTED: &str = "a legal game";

/// The moves are texts in a human-readable format, and otherwise the actions of all their steps.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game", deny_unknown_fields)]
struct Stored<Start, Step> {
    variant: Variant,
    start: Start,
    moves: Vec<Step>,
    #[serde(default)]
    result: Claim,
    #[serde(default)]
    play_on: bool,
}

/// The stated result, or `None` if the field was left out.
#[derive(Default)]
struct Claim(Option<Option<Outcome>>);

impl Serialize for Claim {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.flatten().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Claim {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::deserialize(deserializer).map(|result| Self(Some(result)))
    }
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
    Stored {
        variant: game.start().variant(),
        start: Bare(game.start()),
        moves,
        result: Claim(Some(game.outcome())),
        // Whatever the switch says now, the moves must replay.
        play_on: game.plays_on() || game.went_past_a_draw(),
    }
}

impl<'de, P: Position> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Stored::deserialize(deserializer)?.replay(play_texts)
        } else {
            Stored::deserialize(deserializer)?.replay(play_actions)
        }
    }
}

impl<Step> Stored<Unread, Step> {
    fn replay<P: Position, E: de::Error>(
        self,
        play: fn(&mut Game<P>, &[Step]) -> Result<(), E>,
    ) -> Result<Game<P>, E> {
        let mut game = Game::new(self.start.read(self.variant)?);
        game.set_play_on(self.play_on);
        play(&mut game, &self.moves)?;
        let Claim(Some(result)) = self.result else { return Ok(game) };
        if let Some(declared) = result.filter(|result| result.reason().is_declared()) {
            game.declare(declared).map_err(|over| invalid(EXPECTED, over))?;
        }
        if result == game.outcome() {
            return Ok(game);
        }
        let [stated, found] =
            [result, game.outcome()].map(|end| end.map_or("unfinished".into(), |end| end.to_string()));
        Err(invalid(EXPECTED, format_args!("the result says {stated}, and the moves say {found}")))
    }
}

fn play_texts<P: Position, E: de::Error>(game: &mut Game<P>, texts: &[String]) -> Result<(), E> {
    for text in texts {
        let m = game.position().parse_move(text).map_err(|cause| at_next_ply(game, cause))?;
        game.play(m).map_err(|cause| at_next_ply(game, cause))?;
    }
    Ok(())
}

fn play_actions<P: Position, E: de::Error>(game: &mut Game<P>, actions: &[u8]) -> Result<(), E> {
    let mut turn = TurnBuilder::new(game.position());
    for &action in actions {
        if let Some(m) = turn.act(action.into()).map_err(|cause| at_next_ply(game, cause))? {
            game.play(m).map_err(|cause| at_next_ply(game, cause))?;
            turn = TurnBuilder::new(game.position());
        }
    }
    if turn.steps().is_empty() { Ok(()) } else { Err(at_next_ply(game, "the move is cut short")) }
}

fn at_next_ply<P: Position, E: de::Error>(game: &Game<P>, cause: impl Display) -> E {
    invalid(EXPECTED, format_args!("ply {}: {cause}", game.moves().len() + 1))
}
