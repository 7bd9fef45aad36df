//! A game with its history.

use lautapelit_core::{AnyPosition, Color, ParseErrorKind, Position, Svg};
use lautapelit_play::{line, shortened};
use lautapelit_records::{Record, parse_position};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::values::{self, from_js, names, options, parse, to_js};
use crate::{board, records};

#[wasm_bindgen]
pub struct Game(pub(crate) lautapelit_core::Game);

/// How a game ended.
#[derive(Serialize, Tsify)]
struct Outcome {
    /// `null` in a draw.
    #[tsify(type = "Color | null")]
    winner: Option<Color>,
    /// A name such as `"no-pieces"`, `"repetition"` or `"resignation"`.
    reason: &'static str,
}

/// A game as the Rust library stores it with serde.
#[derive(Deserialize, Tsify)]
#[tsify(missing_as_null)]
#[expect(dead_code, reason = "the core writes and reads it by hand, and this declares it")]
struct GameJson {
    variant: String,
    start: String,
    moves: Vec<String>,
    /// If it is left out, the moves decide.
    #[serde(default)]
    #[tsify(type = "Outcome | null")]
    result: Option<lautapelit_core::Outcome>,
    /// Whether play may go past a draw by repetition or by a limit on moves.
    #[serde(default)]
    play_on: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct MoveDetails {
    text: String,
    /// The squares that a player touches to make it.
    path: Vec<String>,
    /// `null` for a man from the hand.
    from: Option<String>,
    to: String,
    /// The squares of the pieces that it captured or removed.
    captures: Vec<String>,
    crowns: bool,
}

#[derive(Default, Deserialize)]
struct SvgOptions {
    flipped: Option<bool>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(variant: JsValue, fen: JsValue) -> Result<Game> {
        let variant =
            values::variant(from_js::<Option<String>>("variant", variant)?.as_deref().unwrap_or("tammi"))?;
        let start = from_js::<Option<String>>("fen", fen)?
            .map_or(Ok(AnyPosition::new(variant)), |fen| parse_position(variant, &fen))
            .map_err(|error| {
                InputError::saying(None, |language| language.bad_position(language.fault(error.kind())))
            })?;
        Ok(Self(lautapelit_core::Game::new(start)))
    }

    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(#[wasm_bindgen(unchecked_param_type = "GameJson")] json: JsValue) -> Result<Game> {
        from_js("game", json).map(Self)
    }

    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "GameJson")]
    pub fn to_json(&self) -> Result<JsValue> {
        to_js(&self.0)
    }

    #[wasm_bindgen(getter)]
    pub fn variant(&self) -> String {
        self.0.start().variant().to_string()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Color")]
    pub fn turn(&self) -> String {
        self.0.position().turn().to_string()
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        let position = self.0.position();
        let moves = self.0.ensure_playable().into_iter().flat_map(|()| position.legal_moves());
        moves.map(|m| position.notate(m).to_string()).collect()
    }

    pub fn moves(&self) -> Vec<String> {
        line(self.0.start(), self.0.moves())
    }

    #[wasm_bindgen(js_name = lastMove, unchecked_return_type = "MoveDetails | null")]
    pub fn last_move(&self) -> Result<JsValue> {
        let variant = self.0.start().variant();
        to_js(&self.0.moves().iter().zip(self.0.positions()).next_back().map(|(&m, before)| MoveDetails {
            text: before.notate(m).to_string(),
            path: names(variant, before.path(m).iter().copied()),
            from: names(variant, m.from()).pop(),
            to: variant.square_name(m.to()).to_string(),
            captures: names(variant, m.captures()),
            crowns: m.crowns(),
        }))
    }

    pub fn push(&mut self, text: &str) -> Result<()> {
        let position = self.0.position();
        let refusal = |kind: &ParseErrorKind| {
            InputError::saying(Some(kind), |language| {
                language.refused_move(&shortened(text), &position, kind)
            })
        };
        let m = position.parse_move(text).map_err(|error| refusal(error.kind()))?;
        self.0.play(m).map_err(|error| refusal(&error.into()))
    }

    pub fn pop(&mut self) -> Option<String> {
        self.0.undo().map(|m| self.0.position().notate(m).to_string())
    }

    pub fn resign(&mut self, #[wasm_bindgen(unchecked_param_type = "Color")] color: &str) -> Result<()> {
        self.0.resign(parse(color)?).map_err(InputError::game_over)
    }

    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Result<()> {
        self.0.agree_draw().map_err(InputError::game_over)
    }

    pub fn reopen(&mut self) -> bool {
        self.0.reopen().is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn outcome(&self) -> Result<JsValue> {
        to_js(&self.0.outcome().map(|end| Outcome { winner: end.winner(), reason: end.reason().name() }))
    }

    pub fn fen(&self) -> String {
        self.0.position().to_string()
    }

    #[wasm_bindgen(unchecked_return_type = "Piece[]")]
    pub fn pieces(&self) -> Result<JsValue> {
        to_js(&board::pieces(&self.0.position().into()))
    }

    #[wasm_bindgen(js_name = inHand)]
    pub fn in_hand(&self, #[wasm_bindgen(unchecked_param_type = "Color")] color: &str) -> Result<u8> {
        Ok(self.0.position().in_hand(parse(color)?))
    }

    /// The game as PDN, with any tags such as `{ White: "Aino" }`.
    pub fn pdn(&self, tags: JsValue) -> Result<String> {
        records::write(Record::from_game(&self.0), &tags)
    }

    /// A picture of the position, with the last move marked.
    pub fn svg(&self, given: JsValue) -> Result<String> {
        let flipped = options::<SvgOptions>(given, &["flipped"])?.flipped.unwrap_or(false);
        Ok(Svg::new(self.0.position()).last_move(self.0.moves().last().copied()).flipped(flipped).to_string())
    }

    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }
}
