//! Where a board's squares fall among a terminal's cells.

use lautapelit_core::{Board, Square};
use ratatui::layout::{Position as Spot, Rect, Size};

use super::theme::{Theme, centre};

const DRAUGHTS_STEPS: [(u16, u16); 5] = [(3, 1), (5, 2), (7, 3), (9, 4), (11, 5)];
const MORRIS_STEPS: [(u16, u16); 5] = [(4, 2), (6, 3), (8, 4), (10, 5), (12, 6)];

/// The columns left of the board, for the ranks. The files take one row below it.
const MARGIN: u16 = 3;

/// The columns right of a morris board, for the men in hand.
pub const TRAY: u16 = 5;

/// A way to draw a board: its scale, the side that it is seen from, and its theme.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub board: Board,
    /// From one square to the next.
    pub step: Size,
    pub flipped: bool,
    pub theme: Theme,
}

impl Picture {
    /// The largest that fits, or else the smallest there is.
    pub fn fitting(board: Board, room: Size, flipped: bool, theme: Theme) -> Self {
        let steps = if board == Board::Morris { MORRIS_STEPS } else { DRAUGHTS_STEPS };
        let at = |(width, height)| Self { board, step: Size { width, height }, flipped, theme };
        steps.into_iter().map(at).rfind(|picture| picture.fits(room)).unwrap_or(at(steps[0]))
    }

    pub fn fits(self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }

    pub fn size(self) -> Size {
        let tray = if self.board == Board::Morris { TRAY } else { 0 };
        Size::new(self.surface().right() + tray, self.surface().bottom() + 1)
    }

    /// Every square, whether or not it is played on.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let size = self.board.size();
        (0..size).flat_map(move |file| (0..size).filter_map(move |rank| Square::new(file, rank)))
    }

    /// The cells that one square takes.
    pub fn patch(self) -> Size {
        // A morris point's are odd in number both ways, so that lines meet in the middle.
        match self.step.height {
            _ if self.board != Board::Morris => self.step,
            ..3 => Size::new(3, 1),
            3 => Size::new(5, 3),
            4 | 5 => Size::new(7, 3),
            _ => Size::new(11, 5),
        }
    }

    /// The cells of the board itself.
    pub fn surface(self) -> Rect {
        let (steps, patch) = (u16::from(self.board.size() - 1), self.patch());
        Rect::new(MARGIN, 0, steps * self.step.width + patch.width, steps * self.step.height + patch.height)
    }

    pub fn place(self, square: Square) -> Rect {
        let (file, rank, last) = (square.file(), square.rank(), self.board.size() - 1);
        let (column, row) = if self.flipped { (last - file, rank) } else { (file, last - rank) };
        let corner =
            Spot::new(MARGIN + u16::from(column) * self.step.width, u16::from(row) * self.step.height);
        Rect::from((corner, self.patch()))
    }

    pub fn centre(self, square: Square) -> Spot {
        centre(self.place(square))
    }
}
