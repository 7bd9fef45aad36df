//! What the board shows: its pieces, and the marks on its squares.

use lautapelit_core::{Game, Piece, Position, Setup, Square};

use super::Session;
use crate::{moving_square, pieces_so_far};

/// Why a square stands out. Where only one can show, the last of these does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The last move passed here.
    Trail,
    /// The piece here is captured, or was.
    Taken,
    /// The man here may be removed.
    Removable,
    /// The piece here can move.
    Movable,
    /// The chosen piece, or a man from the hand, can come here.
    Target,
    /// The hint goes by here.
    Hint,
    /// The piece here is being moved.
    Chosen,
}

/// Pieces, which may be in the middle of a move, and marks.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Those that a capture in the making has jumped are still among them.
    pub pieces: Setup,
    /// A square may have several.
    pub marks: Vec<(Square, Mark)>,
    /// The squares that the latest piece to move has stood on.
    pub trail: Vec<Square>,
}

impl Scene {
    /// Pieces with no marks.
    pub fn new(pieces: impl Into<Setup>) -> Self {
        Self { pieces: pieces.into(), marks: Vec::new(), trail: Vec::new() }
    }

    /// A game after so many plies, with the last of them marked.
    pub fn of_game(game: &Game, ply: usize) -> Self {
        let mut scene = Self::new(game.positions()[ply]);
        if let Some(last) = ply.checked_sub(1) {
            let m = game.moves()[last];
            scene.mark_move(&game.positions()[last].path(m), m.to(), m.captures());
        }
        scene
    }

    /// The mills that the latest man to move stands in.
    pub fn mills(&self) -> Vec<[Square; 3]> {
        let (lines, Some(&to)) =
            (self.pieces.variant().morris().into_iter().flat_map(|rules| rules.lines()), self.trail.last())
        else {
            return Vec::new();
        };
        let owner = |square| self.pieces.piece_at(square).map(Piece::color);
        let lines = lines.filter_map(|line| Vec::from_iter(line).try_into().ok());
        lines
            .filter(|line: &[Square; 3]| {
                line.contains(&to) && line.iter().all(|&point| owner(point) == owner(to))
            })
            .collect()
    }

    /// In morris a path goes on to the men that are removed.
    fn mark_move(&mut self, path: &[Square], to: Square, taken: impl IntoIterator<Item = Square>) {
        self.trail = path[..path.iter().rposition(|&square| square == to).map_or(0, |end| end + 1)].to_vec();
        self.mark(self.trail.clone(), Mark::Trail);
        self.mark(taken.into_iter().filter(|&square| square != to), Mark::Taken);
    }

    fn mark(&mut self, squares: impl IntoIterator<Item = Square>, mark: Mark) {
        self.marks.extend(squares.into_iter().map(|square| (square, mark)));
    }
}

impl Session {
    /// What the board shows now.
    pub fn scene(&self) -> Scene {
        let (turn, position) = (&self.turn, self.shown());
        let mut scene = Scene::of_game(self.game(), self.shown_ply());
        // Until a piece has left its square or the hand, the move to show is still the last one.
        let has_left = |_: &Square| turn.steps().len() > 1 || position.piece_at(turn.steps()[0]).is_none();
        if let Some(to) = moving_square(turn).filter(has_left) {
            scene = Scene::new(pieces_so_far(turn));
            scene.mark_move(turn.steps(), to, turn.captures());
        }
        scene.mark(moving_square(turn), Mark::Chosen);
        // Someone who only looks through a game is not shown what could move.
        let has_guides = self.expect_human().is_ok() && (!self.is_looking_back() || !turn.steps().is_empty());
        for square in turn.next_steps().iter().filter(|_| has_guides) {
            let mark = match position.piece_at(square).map(|piece| piece.color() == position.turn()) {
                // In draughts a piece may land where its victim still shows.
                Some(false) if !turn.captures().contains(square) => Mark::Removable,
                Some(_) if turn.steps().is_empty() => Mark::Movable,
                _ => Mark::Target,
            };
            scene.mark([square], mark);
        }
        let ahead = self.hint.as_ref().and_then(|hint| hint.path.strip_prefix(turn.steps()));
        scene.mark(ahead.unwrap_or_default().iter().copied(), Mark::Hint);
        scene
    }
}
