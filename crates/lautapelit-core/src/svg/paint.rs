//! What the pictures of both games are made of.

use core::fmt::{Display, Formatter, Result};

use super::grid::{FRAME, Grid};
use crate::{Color, Position, Square, Svg};

pub const WOOD: &str = "#4a2f1f";
pub const LIGHT: &str = "#f0dcb4";
pub const HIGHLIGHT: &str = "#f2c744";
const CAPTURED: &str = "#a82a1c";

/// The shapes that are used by name. They are the same in every picture, so that several pictures can
/// stand in one page.
const SHAPES: &str = r##"<defs>
<radialGradient id="lp-ivory" cx=".38" cy=".3" r=".8"><stop stop-color="#fffef8"/><stop offset="1" stop-color="#e6d8ba"/></radialGradient>
<radialGradient id="lp-ebony" cx=".38" cy=".3" r=".8"><stop stop-color="#57504d"/><stop offset="1" stop-color="#1b1817"/></radialGradient>
<g id="lp-white"><circle cy="3" r="23" opacity=".28"/><circle r="22" fill="url(#lp-ivory)" stroke="#7d6848" stroke-width="1.4"/><circle r="16.5" fill="none" stroke="#c2ae86" stroke-width="1.4"/></g>
<g id="lp-black"><circle cy="3" r="23" opacity=".28"/><circle r="22" fill="url(#lp-ebony)" stroke="#0d0b0a" stroke-width="1.4"/><circle r="16.5" fill="none" stroke="#736a65" stroke-width="1.4"/></g>
<g id="lp-crown" fill="#e9b52f" stroke="#6b4a0c" stroke-linejoin="round"><path d="M-9 5l-2.5-10.5 6.5 5 5-9 5 9 6.5-5L9 5zM-9 5h18v4H-9z"/><circle cx="-11.5" cy="-6" r="2"/><circle cy="-10" r="2"/><circle cx="11.5" cy="-6" r="2"/></g>
</defs>"##;

/// Opens the document, and draws the frame and the bare board.
pub fn begin(f: &mut Formatter<'_>, svg: &Svg, grid: Grid) -> Result {
    let (width, height, inner, position) = (grid.width(), grid.height(), grid.inner(), svg.position);
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#)?;
    write!(f, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" "#)?;
    writeln!(f, r#"font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#)?;
    writeln!(f, "<title>{} {position}</title>\n{SHAPES}", position.variant())?;
    writeln!(f, r#"<rect width="{width}" height="{height}" rx="12" fill="{WOOD}"/>"#)?;
    writeln!(f, r#"<rect x="{FRAME}" y="{}" width="{inner}" height="{inner}" fill="{LIGHT}"/>"#, grid.top())?;

    let (x, y) = (width - FRAME / 2, grid.beside(position.turn(), grid.top() + FRAME / 2));
    let fill = if position.turn() == Color::White { "#fffef8" } else { "#1b1817" };
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="7" fill="{fill}" stroke="{LIGHT}" stroke-width="1.5"/>"#)
}

/// Draws the pieces and the places of those just captured, and closes the document.
pub fn finish(f: &mut Formatter<'_>, svg: &Svg, grid: Grid) -> Result {
    for (x, y) in svg.last_move.iter().flat_map(|m| m.captures()).map(|square| grid.centre(square)) {
        write!(f, r#"<circle cx="{x}" cy="{y}" r="14" fill="{CAPTURED}"/>"#)?;
        write!(f, r#"<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke="{LIGHT}" "#)?;
        writeln!(f, r#"stroke-width="3" stroke-linecap="round"/>"#)?;
    }
    for color in Color::ALL {
        for square in svg.position.pieces(color) {
            shape(f, color.name(), grid.centre(square))?;
        }
    }
    for king in svg.position.kings() {
        shape(f, "crown", grid.centre(king))?;
    }
    writeln!(f, "</svg>")
}

pub fn shape(f: &mut Formatter<'_>, name: &str, (x, y): (i32, i32)) -> Result {
    writeln!(f, r##"<use xlink:href="#lp-{name}" x="{x}" y="{y}"/>"##)
}

/// Writes a text round its centre.
pub fn label(f: &mut Formatter<'_>, text: impl Display, (x, y): (i32, i32), size: i32) -> Result {
    // Not every renderer knows `dominant-baseline`.
    let y = y + size / 3;
    writeln!(f, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{LIGHT}">{text}</text>"#)
}

/// Names the files below the board and the ranks on its left.
pub fn coordinates(f: &mut Formatter<'_>, grid: Grid) -> Result {
    (0..grid.size).try_for_each(|line| {
        let (x, y) = grid.centre(Square::at(line, line));
        label(f, char::from(b'a' + line), (x, grid.top() + grid.inner() + FRAME / 2 - 1), 15)?;
        label(f, line + 1, (FRAME / 2, y), 15)
    })
}
