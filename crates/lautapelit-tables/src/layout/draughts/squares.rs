//! The squares of a draughts board, numbered as one side sees them.

use lautapelit_core::{Board, Color, Square};

/// A bit for each square. They run rank by rank from the side's own edge, and from its left. So men, which never stand on
/// the last rank, use only the lowest bits. This order is part of the file format.
pub type Pattern = u64;

#[derive(Clone, Copy)]
pub struct Squares {
    board: Board,
}

impl Squares {
    pub fn new(board: Board) -> Self {
        Self { board }
    }

    #[inline(always)]
    fn per_rank(self) -> u32 {
        u32::from(self.board.size() / 2)
    }

    #[inline(always)]
    pub fn for_kings(self) -> u32 {
        self.per_rank() * u32::from(self.board.size())
    }

    #[inline(always)]
    pub fn for_men(self) -> u32 {
        self.for_kings() - self.per_rank()
    }

    /// The first place from which a man can be crowned by a step.
    #[inline(always)]
    pub fn before_crowning(self) -> u32 {
        self.for_men() - self.per_rank()
    }

    /// The same square, as the other side sees it if that is Black.
    #[inline(always)]
    fn turned(self, color: Color, place: u32) -> u32 {
        if color == Color::White { place } else { self.for_kings() - 1 - place }
    }

    #[inline(always)]
    pub fn place(self, color: Color, square: Square) -> u32 {
        self.turned(color, u32::from(square.rank()) * self.per_rank() + u32::from(square.file() / 2))
    }

    #[inline(always)]
    pub fn pattern(self, color: Color, squares: impl IntoIterator<Item = Square>) -> Pattern {
        let mut pattern = 0;
        for square in squares {
            pattern |= 1 << self.place(color, square);
        }
        pattern
    }

    pub fn square(self, color: Color, place: u32) -> Option<Square> {
        let place = self.turned(color, place);
        let (rank, pair) = ((place / self.per_rank()) as u8, (place % self.per_rank()) as u8);
        [0, 1]
            .into_iter()
            .flat_map(|odd| Square::new(2 * pair + odd, rank))
            .find(|&s| self.board.squares().contains(s))
    }
}
