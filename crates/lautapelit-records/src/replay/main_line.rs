//! Replaying a game's main line from its start, on a board that may lie another way.

use lautapelit_core::{AnyPosition, Board, Color, Position, Variant};

use super::fen::Fen;
use super::line::{Line, Play, Stuck};
use super::pattern::SquareNames;
use crate::notation::Orientation::{self, Mirrored, Turned, Upright};
use crate::notation::PdnNotation;
use crate::syntax::Syntax;

/// A main line that replays.
pub(super) struct MainLine {
    pub variant: Variant,
    pub board: &'static SquareNames,
    /// Each with its token.
    pub plays: Vec<(usize, Play)>,
    /// The token of a last move that closes a mill, where the record ends before the removal.
    pub unfinished: Option<usize>,
    /// The board does not lie as its tags would have it.
    pub is_reoriented: bool,
}

impl MainLine {
    /// A board is only mirrored if the variant `is_named`, or any Russian game could pass for Spanish.
    pub fn replay(syntax: &Syntax<'_>, variant: Variant, is_named: bool) -> Result<Self, Stuck> {
        let has_coordinates = || syntax.uses_coordinates() == Some(true);
        // Thai is found with its numbers from either end.
        let is_thai = PdnNotation::standard(variant).orientation == Turned && !has_coordinates();
        let [usual, other] =
            if is_thai && !is_early_thai(syntax) { [Turned, Upright] } else { [Upright, Turned] };
        let first = Self::replay_as(syntax, variant, usual);
        let other = match &first {
            Ok(line) if !is_thai || !line.is_doubtful(syntax) => return first,
            _ if is_thai => other,
            Err(Stuck { ply: 1, .. }) if syntax.start().is_none() && has_coordinates() => {
                match variant.first() {
                    Color::Black => Turned,
                    Color::White if is_named && variant.board() == Board::Draughts8Mirrored => Mirrored,
                    Color::White => return first,
                }
            }
            _ => return first,
        };
        match (first, Self::replay_as(syntax, variant, other)) {
            (first, Ok(second)) if first.is_err() || !second.is_doubtful(syntax) => {
                Ok(Self { is_reoriented: !is_thai || other == Upright, ..second })
            }
            (Err(first), Err(second)) if second.token > first.token => Err(second),
            (first, _) => first,
        }
    }

    fn replay_as(syntax: &Syntax<'_>, variant: Variant, orientation: Orientation) -> Result<Self, Stuck> {
        let board = SquareNames::of(variant, orientation);
        let line = Line::new(syntax, board, 0, true);
        match line.replay(AnyPosition::new(variant), 0) {
            (_, Some(stuck)) if line.tokens.last() != Some(&stuck.token) || !stuck.owes_removal(syntax) => {
                Err(stuck)
            }
            (plays, stuck) => Ok(Self {
                variant,
                board,
                plays,
                unfinished: stuck.map(|stuck| stuck.token),
                is_reoriented: false,
            }),
        }
    }

    /// The set-up that gives the start.
    pub fn start(&self, syntax: &Syntax<'_>) -> Option<&Fen> {
        let (_, Play::Setup(fen)) = self.plays.first()? else { return None };
        syntax.start().map(|_| &**fen)
    }

    /// Whether it suggests other rules: it took a repair, or its set-up uses only the numbers of a smaller board.
    pub fn is_doubtful(&self, syntax: &Syntax<'_>) -> bool {
        let is_small = |start: AnyPosition| {
            let mut squares = Color::ALL.into_iter().flat_map(|color| start.pieces(color).iter());
            self.variant.board() == Board::Draughts10
                && squares.all(|square| self.variant.square_number(square) <= Some(32))
        };
        self.is_reoriented
            || self.start(syntax).is_some_and(|fen| fen.crowned.is_some() || is_small(fen.position))
    }
}

/// Whether a game looks as we wrote Thai up to 0.1.0: in English numbers, under a `GameType` with no suffix.
fn is_early_thai(syntax: &Syntax<'_>) -> bool {
    syntax.tag("GameType").is_some_and(|tag| tag.value == "31")
        && syntax.tag("Result").is_some()
        && syntax.terminator.clone().is_some_and(|span| &syntax.text[span] == "*")
}
