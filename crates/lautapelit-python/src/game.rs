//! A game with its history.

use lautapelit_core::{AnyPosition, Position, Svg};
use lautapelit_play::{Language, pdn};
use lautapelit_records::parse_position;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString, PyType};

use crate::diagram::diagram;
use crate::errors::{illegal_move, value_error, wrong_type};
use crate::moves::{LegalMoves, Move};
use crate::{arguments, records, values};

/// A game of any variant, from its start or from a FEN, under all its draw rules.
///
/// The variant is a name from `VARIANTS`, and any house rules: `"myllari,flying=yes"`. With `play_on` it takes moves
/// past a draw that nobody has claimed.
#[pyclass(module = "lautapelit", eq, from_py_object)]
#[derive(Clone, PartialEq)]
pub struct Game(pub lautapelit_core::Game);

pub fn position_of(variant: &str, fen: Option<&str>) -> PyResult<AnyPosition> {
    let variant = arguments::variant(variant)?;
    let position = fen.map_or(Ok(AnyPosition::new(variant)), |fen| parse_position(variant, fen));
    position.map_err(|error| value_error(Language::English.bad_position(error)))
}

/// A copy of a game, or a new game of the variant that a text names.
pub fn game_or_variant(start: &Bound<'_, PyAny>) -> PyResult<lautapelit_core::Game> {
    match start.cast::<PyString>() {
        Ok(variant) => Ok(Game::new(variant.to_str()?, None, false)?.0),
        Err(_) => Ok(start.extract::<Game>().map_err(|_| wrong_type("a Game or a variant's name", start))?.0),
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant = "tammi", fen = None, *, play_on = false))]
    fn new(variant: &str, fen: Option<&str>, play_on: bool) -> PyResult<Self> {
        let mut game = lautapelit_core::Game::new(position_of(variant, fen)?);
        game.set_play_on(play_on);
        Ok(Self(game))
    }

    /// Whether it takes moves past a draw by repetition or by a limit on moves. Turn it off to claim one.
    #[getter]
    fn play_on(&self) -> bool {
        self.0.plays_on()
    }

    #[setter]
    fn set_play_on(&mut self, play_on: bool) {
        self.0.set_play_on(play_on);
    }

    /// The preset's name, and any house rules.
    #[getter]
    fn variant(&self) -> String {
        self.0.start().variant().to_string()
    }

    /// The side to move: `"white"` or `"black"`.
    #[getter]
    fn turn(&self) -> &'static str {
        self.0.position().turn().name()
    }

    /// The moves that can be played now. A finished game has none.
    #[getter]
    fn legal_moves(&self) -> LegalMoves {
        LegalMoves::of(&self.0)
    }

    /// The moves so far, as a new list.
    #[getter]
    fn move_stack(&self) -> Vec<Move> {
        Move::line(self.0.start(), self.0.moves())
    }

    /// Reads a legal move without playing it.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        Move::parse(self.0.position(), text)
    }

    /// Plays a `Move` or its text. An illegal one raises `IllegalMoveError`, and changes nothing.
    fn push(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let m = Move::given(self.0.position(), r#move)?;
        self.0.play(m.inner).map_err(|error| illegal_move(m.text(), &error))
    }

    /// Takes back the last move, with any resignation or agreement after it, and returns the move.
    fn pop(&mut self) -> PyResult<Move> {
        let m = self.0.undo().ok_or_else(|| PyIndexError::new_err("there is no move to take back"))?;
        Ok(Move::new(self.0.position(), m))
    }

    /// Ends the game as a loss for that side.
    fn resign(&mut self, color: &str) -> PyResult<()> {
        self.0.resign(arguments::color(color)?).map_err(value_error)
    }

    /// Ends the game as a draw.
    fn agree_draw(&mut self) -> PyResult<()> {
        self.0.agree_draw().map_err(value_error)
    }

    /// The winner and the reason, or `None`. With `play_on` it also tells a draw that can be claimed, though the game goes on.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        values::outcome(py, self.0.outcome())
    }

    /// Whether the game takes no more moves.
    fn is_game_over(&self) -> bool {
        self.0.ensure_playable().is_err()
    }

    /// The position as text.
    fn fen(&self) -> String {
        self.0.position().to_string()
    }

    /// A 64-bit hash of the position, the same in every release.
    fn key(&self) -> u64 {
        self.0.position().key()
    }

    /// The pieces on the board, by the names of their squares.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (position, variant, pieces) = (self.0.position(), self.0.start().variant(), PyDict::new(py));
        for square in variant.board().squares() {
            if let Some(piece) = position.piece_at(square) {
                pieces.set_item(variant.square_name(square).to_string(), values::piece(py, piece)?)?;
            }
        }
        Ok(pieces)
    }

    /// The men that a side has yet to place.
    fn in_hand(&self, color: &str) -> PyResult<u8> {
        Ok(self.0.position().in_hand(arguments::color(color)?))
    }

    /// The game as PDN, with any tags such as `{"White": "Aino"}`. A finished game keeps its own result.
    #[pyo3(signature = (tags = None))]
    fn pdn(&self, tags: Option<&Bound<'_, PyMapping>>) -> PyResult<String> {
        let mut record = lautapelit_records::Record::from_game(&self.0);
        let own = record.result();
        records::set_tags(&mut record, tags)?;
        if self.is_game_over() {
            record.set_result(own);
        }
        pdn(&record).map_err(value_error)
    }

    /// A picture of the position, with the last move marked.
    #[pyo3(signature = (*, flipped = false))]
    fn svg(&self, flipped: bool) -> String {
        Svg::new(self.0.position()).last_move(self.0.moves().last().copied()).flipped(flipped).to_string()
    }

    /// The same game, to be played apart from this one.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn _repr_svg_(&self) -> String {
        self.svg(false)
    }

    fn __str__(&self) -> String {
        diagram(&self.0.position())
    }

    fn __repr__(&self) -> String {
        format!("Game('{}', '{}')", self.variant(), self.fen())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// A pickle holds the core's JSON, which every later release reads.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,), String)> {
        Ok((py.get_type::<Self>(), (self.variant(),), serde_json::to_string(&self.0).map_err(value_error)?))
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.0 = serde_json::from_str(state).map_err(value_error)?;
        Ok(())
    }
}
