//! Boards drawn in a terminal's cells.

mod draughts;
mod grid;
mod morris;
mod print;
mod scene;
mod theme;

use lautapelit_core::{Board, Square};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Spot, Rect};
use ratatui::style::Style;

pub use self::grid::Picture;
pub use self::print::print;
use self::scene::Scene;
pub use self::theme::Theme;

impl Picture {
    fn draw(self, scene: &Scene) -> Buffer {
        let mut buffer = Buffer::empty(Rect::from((Spot::ORIGIN, self.size())));
        let draw_board = if self.board == Board::Morris { morris::draw } else { draughts::draw };
        draw_board(self, scene, &mut buffer);
        // Numbers stand on the squares themselves, where there is room for them.
        let has_coordinates = !scene.variant().uses_numbers() || self.step.height == 1;
        for square in self.squares().filter(|square| has_coordinates && square.file() == square.rank()) {
            let (centre, file) = (self.centre(square), char::from(b'a' + square.file()));
            buffer.set_string(0, centre.y, format!("{:>2}", square.rank() + 1), Style::new());
            buffer[(centre.x, self.surface().bottom())].set_char(file);
        }
        buffer
    }

    pub fn paste(
        self,
        scene: &lautapelit_play::Scene,
        cursor: Option<Square>,
        corner: Spot,
        frame: &mut Frame,
    ) {
        let picture = self.draw(&Scene::new(scene, cursor));
        for spot in picture.area.positions() {
            if let Some(cell) = frame.buffer_mut().cell_mut((corner.x + spot.x, corner.y + spot.y)) {
                *cell = picture[spot].clone();
            }
        }
    }
}
