//! Boards drawn in a terminal's cells.

mod draughts;
mod grid;
mod morris;
mod print;
pub mod scene;
pub mod theme;

use lautapelit_core::{Board, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Spot, Rect, Size};
use ratatui::style::Style;

use self::grid::Grid;
use self::scene::Scene;
use self::theme::Theme;

/// A way to draw a board: its scale, the side that it is seen from, and its theme.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    grid: Grid,
    theme: Theme,
}

impl Picture {
    /// The largest picture that fits, or else the smallest there is.
    pub fn fitting(board: Board, room: Size, flipped: bool, theme: Theme) -> Self {
        Self { grid: Grid::fitting(board, room, flipped), theme }
    }

    pub fn fits(self, room: Size) -> bool {
        self.grid.fits(room)
    }

    pub fn size(self) -> Size {
        self.grid.size()
    }

    /// The cells of every square, whether or not it is played on.
    pub fn places(self) -> impl Iterator<Item = (Square, Rect)> {
        self.grid.squares().map(move |square| (square, self.grid.place(square)))
    }

    pub fn draw(self, scene: &Scene) -> Buffer {
        let Self { grid, theme } = self;
        let mut buffer = Buffer::empty(Rect::from((Spot::ORIGIN, grid.size())));
        if grid.board == Board::Morris {
            morris::draw(grid, theme, scene, &mut buffer);
        } else {
            draughts::draw(grid, theme, scene, &mut buffer);
        }
        // Numbers stand on the squares themselves, where there is room for them.
        if !scene.variant().uses_numbers() || grid.step.height == 1 {
            draw_coordinates(grid, &mut buffer);
        }
        buffer
    }
}

fn draw_coordinates(grid: Grid, buffer: &mut Buffer) {
    for square in grid.squares().filter(|square| square.file() == square.rank()) {
        let (centre, file) = (grid.centre(square), char::from(b'a' + square.file()));
        buffer.set_string(0, centre.y, format!("{:>2}", square.rank() + 1), Style::new());
        buffer[(centre.x, grid.surface().bottom())].set_char(file);
    }
}
