//! The three nested squares, and the men in hand beside them.

use lautapelit_core::{Color as Side, Piece, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::look::{DARK_WOOD, INLAY, MIDDLE_WOOD, RED};
use super::{Look, Picture, Scene};

pub const STEPS: [(u16, u16); 5] = [(4, 2), (6, 3), (8, 4), (10, 5), (12, 6)];

/// The columns for the men in hand.
pub const TRAY: u16 = 5;

/// The cells of a point. They are odd in number both ways, so that lines meet in the middle.
pub fn patch(step: Size) -> Size {
    match step.height {
        ..3 => Size::new(3, 1),
        3 => Size::new(5, 3),
        4 | 5 => Size::new(7, 3),
        _ => Size::new(11, 5),
    }
}

pub fn draw(picture: Picture, scene: &Scene, buffer: &mut Buffer) {
    let look = picture.look;
    buffer.set_style(picture.surface(), look.style(Style::new().fg(INLAY).bg(MIDDLE_WOOD)));
    let owner = |point: Square| scene.pieces.piece_at(point);

    let mut in_mills = Vec::new();
    for line in scene.variant().morris().into_iter().flat_map(|rules| rules.lines()) {
        let mill = owner(line[0]).is_some() && line.iter().all(|&point| owner(point) == owner(line[0]));
        draw_line(picture, line, mill, buffer);
        in_mills.extend(line.into_iter().filter(|_| mill));
    }
    for point in picture.board.squares() {
        buffer[picture.centre(point)].set_char(if look == Look::Colour { '•' } else { '·' });
        look.draw_square(scene, point, picture.place(point), buffer);
    }
    for point in in_mills.into_iter().filter(|_| picture.patch().height > 1) {
        buffer[picture.centre(point)].set_char('★').set_style(look.style(Style::new().fg(RED)));
    }
    draw_hands(picture, scene, buffer);
}

fn draw_line(picture: Picture, [first, _, last]: [Square; 3], mill: bool, buffer: &mut Buffer) {
    let (a, b) = (picture.centre(first), picture.centre(last));
    let (left, right) = if a.x <= b.x { (a, b) } else { (b, a) };
    let style = picture.look.style(Style::new().fg(if mill { RED } else { INLAY }));
    let mut put = |x: u16, y: u16, thin: char, thick: char| {
        buffer[(x, y)].set_char(if mill { thick } else { thin }).set_style(style);
    };
    if a.y == b.y {
        (left.x..=right.x).for_each(|x| put(x, a.y, '─', '━'));
    } else if a.x == b.x {
        (a.y.min(b.y)..=a.y.max(b.y)).for_each(|y| put(a.x, y, '│', '┃'));
    } else {
        // A diagonal goes two columns a row, a slope that only Braille dots can follow.
        for rows in (1..left.y.abs_diff(right.y)).filter(|&rows| rows != picture.step.height) {
            let (y, dots) =
                if left.y < right.y { (left.y + rows, "⠈⠢⡀") } else { (left.y - rows, "⢀⠔⠁") };
            (left.x + 2 * rows - 1..).zip(dots.chars()).for_each(|(x, dots)| put(x, y, dots, dots));
        }
    }
}

/// Each side's men wait at its own end of the tray, two abreast.
fn draw_hands(picture: Picture, scene: &Scene, buffer: &mut Buffer) {
    let surface = picture.surface();
    let tray = Rect::new(surface.right(), surface.y, TRAY, surface.height);
    buffer.set_style(tray, picture.look.style(Style::new().bg(DARK_WOOD)));
    for side in Side::ALL {
        let (glyph, style) = picture.look.token(Piece::man(side));
        let near = (side == Side::White) != picture.flipped;
        for man in 0..u16::from(scene.pieces.in_hand(side)) {
            let y = if near { tray.bottom() - 1 - man / 2 } else { tray.y + man / 2 };
            buffer[(tray.x + 1 + 2 * (man % 2), y)].set_char(glyph).set_style(style);
        }
    }
}
