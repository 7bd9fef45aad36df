//! What the menu's screen and the game's are laid out with.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position as Spot, Rect};

/// The main area, the row for a message and the row for the keys.
pub fn bands(area: Rect) -> [Rect; 3] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)]).areas(area)
}

pub fn paste(picture: &Buffer, corner: Spot, frame: &mut Frame) {
    for spot in picture.area.positions() {
        if let Some(cell) = frame.buffer_mut().cell_mut((corner.x + spot.x, corner.y + spot.y)) {
            *cell = picture[spot].clone();
        }
    }
}
