//! Boards drawn in a terminal's cells.

mod draughts;
mod look;
mod morris;
mod print;
mod scene;

use lautapelit_core::{Board, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Spot, Rect, Size};
use ratatui::style::Style;

pub use look::Look;
pub use scene::{Mark, Scene};

/// The columns left of the board, for the ranks. The files take one row below it.
const MARGIN: u16 = 3;

/// A board at one scale, seen from one side.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    board: Board,
    /// From one square to the next.
    step: Size,
    flipped: bool,
    look: Look,
}

impl Picture {
    /// The largest picture that fits, or else the smallest there is.
    pub fn fitting(board: Board, room: Size, flipped: bool, look: Look) -> Self {
        let steps = if board == Board::Morris { morris::STEPS } else { draughts::STEPS };
        let at = |(width, height)| Self { board, step: Size { width, height }, flipped, look };
        steps.into_iter().map(at).rfind(|picture| picture.fits(room)).unwrap_or(at(steps[0]))
    }

    pub fn fits(self, room: Size) -> bool {
        self.size().width <= room.width && self.size().height <= room.height
    }

    pub fn size(self) -> Size {
        let tray = if self.board == Board::Morris { morris::TRAY } else { 0 };
        Size::new(self.surface().right() + tray, self.surface().bottom() + 1)
    }

    /// The cells of every square, whether or not it is played on.
    pub fn places(self) -> impl Iterator<Item = (Square, Rect)> {
        self.grid().map(move |square| (square, self.place(square)))
    }

    pub fn draw(self, scene: &Scene) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Spot::ORIGIN, self.size())));
        if self.board == Board::Morris {
            morris::draw(self, scene, &mut buffer);
        } else {
            draughts::draw(self, scene, &mut buffer);
        }
        // Numbers stand on the squares themselves, where there is room for them.
        if !scene.variant().uses_numbers() || self.step.height == 1 {
            self.draw_coordinates(&mut buffer);
        }
        buffer
    }

    fn draw_coordinates(self, buffer: &mut Buffer) {
        for square in self.grid().filter(|square| square.file() == square.rank()) {
            let (centre, file) = (self.centre(square), char::from(b'a' + square.file()));
            buffer.set_string(0, centre.y, format!("{:>2}", square.rank() + 1), Style::new());
            buffer[(centre.x, self.surface().bottom())].set_char(file);
        }
    }

    fn grid(self) -> impl Iterator<Item = Square> {
        let size = self.board.size();
        (0..size).flat_map(move |file| (0..size).filter_map(move |rank| Square::new(file, rank)))
    }

    /// The cells that one square takes.
    fn patch(self) -> Size {
        if self.board == Board::Morris { morris::patch(self.step) } else { self.step }
    }

    /// The cells of the board itself.
    fn surface(self) -> Rect {
        let (steps, patch) = (u16::from(self.board.size() - 1), self.patch());
        Rect::new(MARGIN, 0, steps * self.step.width + patch.width, steps * self.step.height + patch.height)
    }

    fn place(self, square: Square) -> Rect {
        let (file, rank, last) = (square.file(), square.rank(), self.board.size() - 1);
        let (column, row) = if self.flipped { (last - file, rank) } else { (file, last - rank) };
        let corner =
            Spot::new(MARGIN + u16::from(column) * self.step.width, u16::from(row) * self.step.height);
        Rect::from((corner, self.patch()))
    }

    fn centre(self, square: Square) -> Spot {
        centre(self.place(square))
    }
}

fn centre(place: Rect) -> Spot {
    Spot::new(place.x + place.width / 2, place.y + (place.height - 1) / 2)
}
