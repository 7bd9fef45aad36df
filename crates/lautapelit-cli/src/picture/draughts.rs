//! The chequered board.

use lautapelit_core::Color as Side;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::grid::Picture;
use super::scene::Scene;
use super::theme::{DARK_WOOD, INLAY, LIGHT_WOOD, Theme, centre};

pub fn draw(picture: Picture, scene: &Scene, buffer: &mut Buffer) {
    let (variant, theme) = (scene.variant(), picture.theme);
    for square in picture.squares() {
        let (place, dark) = (picture.place(square), picture.board.squares().contains(square));
        buffer.set_style(place, theme.style(Style::new().bg(if dark { DARK_WOOD } else { LIGHT_WOOD })));
        if theme == Theme::Plain && !dark {
            place.positions().for_each(|spot| _ = buffer[spot].set_char('░'));
        }
        theme.draw_square(scene, square, place, buffer);
        if dark && variant.uses_numbers() && place.height > 1 {
            let side = scene.pieces.piece_at(square).map(|piece| piece.color());
            draw_number(&variant.square_name(square).to_string(), side, theme, place, buffer);
        }
    }
}

/// A number goes in its square's corner. Where a piece leaves no room there, it goes on the piece.
fn draw_number(number: &str, side: Option<Side>, theme: Theme, place: Rect, buffer: &mut Buffer) {
    let (roomy, middle, bottom) = (place.height > 2, centre(place), place.bottom() - 1);
    let (x, colour) = match side {
        Some(side) if !roomy && theme == Theme::Colour => {
            let face = buffer[(middle.x, bottom)].bg;
            for x in middle.x - 1..=middle.x + 1 {
                buffer[(x, bottom)].set_char(' ').set_bg(face);
            }
            (middle.x + 1 - number.len() as u16, Color::Indexed(if side == Side::White { 242 } else { 248 }))
        }
        _ if !roomy && theme == Theme::Plain => (middle.x + 1 - number.len() as u16, Color::Reset),
        _ if buffer[(place.x, bottom)].bg == DARK_WOOD => (place.x, LIGHT_WOOD),
        _ => (place.x, INLAY),
    };
    let ground = buffer[(x, bottom)].bg;
    buffer.set_string(x, bottom, number, theme.style(Style::new().fg(colour).bg(ground)));
}
