//! A game with its history.

use lautapelit_core::{AnyPosition, ParseErrorKind, Position, Svg};
use lautapelit_play::{line, shortened};
use lautapelit_records::{Record, parse_position};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::values::{self, from_js, names, options, parse, to_js};
use crate::{board, records};

/// A game of any variant, under all its draw rules. Moves and squares are texts, as the variant writes them.
#[wasm_bindgen]
pub struct Game(pub(crate) lautapelit_core::Game);

#[derive(Serialize)]
struct MoveDetails {
    text: String,
    path: Vec<String>,
    from: Option<String>,
    to: String,
    captures: Vec<String>,
    crowns: bool,
}

#[derive(Default, Deserialize)]
struct SvgOptions {
    flipped: Option<bool>,
}

#[wasm_bindgen]
impl Game {
    /// The variant is a name from `VARIANTS` and any house rules, such as `"myllari,flying=yes"`. The default is tammi.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] variant: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] fen: JsValue,
    ) -> Result<Game> {
        let variant =
            values::variant(from_js::<Option<String>>("variant", variant)?.as_deref().unwrap_or("tammi"))?;
        let start = from_js::<Option<String>>("fen", fen)?
            .map_or(Ok(AnyPosition::new(variant)), |fen| parse_position(variant, &fen))
            .map_err(|error| {
                InputError::saying(None, |language| language.bad_position(language.fault(error.kind())))
            })?;
        Ok(Self(lautapelit_core::Game::new(start)))
    }

    /// Replays what `toJSON` gave, in this release or any earlier one.
    #[wasm_bindgen(js_name = fromJSON)]
    pub fn from_json(#[wasm_bindgen(unchecked_param_type = "T.GameJson")] json: JsValue) -> Result<Game> {
        from_js("game", json).map(Self)
    }

    /// The game as a plain object, the same that the Rust library stores with serde.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "T.GameJson")]
    pub fn to_json(&self) -> Result<JsValue> {
        to_js(&self.0)
    }

    /// The preset's name, and any house rules.
    #[wasm_bindgen(getter)]
    pub fn variant(&self) -> String {
        self.0.start().variant().to_string()
    }

    /// The side to move.
    #[wasm_bindgen(getter, unchecked_return_type = "T.Color")]
    pub fn turn(&self) -> String {
        self.0.position().turn().to_string()
    }

    /// The moves that can be played now. A finished game has none.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        let position = self.0.position();
        let moves = self.0.ensure_playable().into_iter().flat_map(|()| position.legal_moves());
        moves.map(|m| position.notate(m).to_string()).collect()
    }

    /// The moves so far.
    pub fn moves(&self) -> Vec<String> {
        line(self.0.start(), self.0.moves())
    }

    /// The squares of the last move, if there is one.
    #[wasm_bindgen(js_name = lastMove, unchecked_return_type = "T.MoveDetails | null")]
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

    /// Plays a move. An illegal one throws an `InputError` with its rule, and changes nothing.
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

    /// Takes back the last move, with any resignation or agreement after it, and returns the move.
    pub fn pop(&mut self) -> Option<String> {
        self.0.undo().map(|m| self.0.position().notate(m).to_string())
    }

    /// Ends the game as a loss for that side.
    pub fn resign(&mut self, #[wasm_bindgen(unchecked_param_type = "T.Color")] color: &str) -> Result<()> {
        self.0.resign(parse(color)?).map_err(InputError::game_over)
    }

    /// Ends the game as a draw.
    #[wasm_bindgen(js_name = agreeDraw)]
    pub fn agree_draw(&mut self) -> Result<()> {
        self.0.agree_draw().map_err(InputError::game_over)
    }

    /// Withdraws a resignation or another end that people declared, and says whether there was one.
    pub fn reopen(&mut self) -> bool {
        self.0.reopen().is_some()
    }

    /// The winner and the reason, or `null` while the game goes on.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome | null")]
    pub fn outcome(&self) -> Result<JsValue> {
        to_js(&self.0.outcome())
    }

    /// The position as text.
    pub fn fen(&self) -> String {
        self.0.position().to_string()
    }

    /// The pieces on the board.
    #[wasm_bindgen(unchecked_return_type = "T.Piece[]")]
    pub fn pieces(&self) -> Result<JsValue> {
        board::pieces(&self.0.position().into())
    }

    /// The men that a side has yet to place.
    #[wasm_bindgen(js_name = inHand)]
    pub fn in_hand(&self, #[wasm_bindgen(unchecked_param_type = "T.Color")] color: &str) -> Result<u8> {
        Ok(self.0.position().in_hand(parse(color)?))
    }

    /// The game as PDN, with any tags such as `{ White: "Aino" }`.
    pub fn pdn(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string>")] tags: JsValue,
    ) -> Result<String> {
        records::write(Record::from_game(&self.0), &tags)
    }

    /// A picture of the position, with the last move marked.
    pub fn svg(
        &self,
        #[wasm_bindgen(js_name = options, unchecked_optional_param_type = "{ flipped?: boolean }")]
        given: JsValue,
    ) -> Result<String> {
        let flipped = options::<SvgOptions>(given, &["flipped"])?.flipped.unwrap_or(false);
        Ok(Svg::new(self.0.position()).last_move(self.0.moves().last().copied()).flipped(flipped).to_string())
    }

    /// The same game, to be played apart from this one.
    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }
}
