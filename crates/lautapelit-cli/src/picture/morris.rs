//! The three nested squares, and the men in hand beside them.

use lautapelit_core::{Color as Side, Piece, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{Picture, TRAY};
use super::scene::Scene;
use super::theme::{DARK_WOOD, INLAY, MIDDLE_WOOD, RED, Theme};

pub fn draw(picture @ Picture { theme, .. }: Picture, scene: &Scene, buffer: &mut Buffer) {
    buffer.set_style(picture.surface(), theme.style(Style::new().fg(INLAY).bg(MIDDLE_WOOD)));
    let owner = |point: Square| scene.pieces.piece_at(point);

    let mut in_mills = Vec::new();
    for line in scene.variant().morris().into_iter().flat_map(|rules| rules.lines()) {
        let mill = owner(line[0]).is_some() && line.iter().all(|&point| owner(point) == owner(line[0]));
        draw_line(picture, line, mill, buffer);
        in_mills.extend(line.into_iter().filter(|_| mill));
    }
    for point in picture.board.squares() {
        buffer[picture.centre(point)].set_char(if theme == Theme::Colour { '•' } else { '·' });
        theme.draw_square(scene, point, picture.place(point), buffer);
    }
    for point in in_mills.into_iter().filter(|_| picture.patch().height > 1) {
        buffer[picture.centre(point)].set_char('★').set_style(theme.style(Style::new().fg(RED)));
    }
    draw_hands(picture, scene, buffer);
}

fn draw_line(picture: Picture, [first, _, last]: [Square; 3], mill: bool, buffer: &mut Buffer) {
    let (a, b) = (picture.centre(first), picture.centre(last));
    let (left, right) = if a.x <= b.x { (a, b) } else { (b, a) };
    let style = picture.theme.style(Style::new().fg(if mill { RED } else { INLAY }));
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
fn draw_hands(picture @ Picture { theme, .. }: Picture, scene: &Scene, buffer: &mut Buffer) {
    let surface = picture.surface();
    let tray = Rect::new(surface.right(), surface.y, TRAY, surface.height);
    buffer.set_style(tray, theme.style(Style::new().bg(DARK_WOOD)));
    for side in Side::ALL {
        let (glyph, style) = theme.token(Piece::man(side));
        let near = (side == Side::White) != picture.flipped;
        for man in 0..u16::from(scene.pieces.in_hand(side)) {
            let y = if near { tray.bottom() - 1 - man / 2 } else { tray.y + man / 2 };
            buffer[(tray.x + 1 + 2 * (man % 2), y)].set_char(glyph).set_style(style);
        }
    }
}
