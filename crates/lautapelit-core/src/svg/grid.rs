//! Where things go in a picture.

use crate::{Color, Square};

/// The side of a square, and the distance between two points.
pub const CELL: i32 = 60;

/// The width of the frame.
pub const FRAME: i32 = 30;

/// A board's cells inside a frame, perhaps with a tray above and below.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The number of files and of ranks.
    pub size: u8,
    /// The room between the frame and the cells.
    pub margin: i32,
    /// The height of each tray.
    pub tray: i32,
    pub flipped: bool,
}

impl Grid {
    /// The side of what the frame holds.
    pub fn inner(self) -> i32 {
        i32::from(self.size) * CELL + 2 * self.margin
    }

    pub fn width(self) -> i32 {
        self.inner() + 2 * FRAME
    }

    pub fn height(self) -> i32 {
        self.width() + 2 * self.tray
    }

    /// Where the inside of the frame starts, from the top.
    pub fn top(self) -> i32 {
        FRAME + self.tray
    }

    pub fn centre(self, square: Square) -> (i32, i32) {
        let (file, rank, last) = (square.file(), square.rank(), self.size - 1);
        let (column, row) = if self.flipped { (last - file, rank) } else { (file, last - rank) };
        let offset = |cells: u8| self.margin + i32::from(cells) * CELL + CELL / 2;
        (FRAME + offset(column), self.top() + offset(row))
    }

    /// The height that lies `inset` from the picture's edge on a player's side.
    pub fn beside(self, color: Color, inset: i32) -> i32 {
        if (color == Color::White) == self.flipped { inset } else { self.height() - inset }
    }
}
