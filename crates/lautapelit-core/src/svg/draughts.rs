//! The chequered board.

use core::fmt::{Formatter, Result};

use super::grid::{CELL, Grid};
use super::paint;
use crate::{Position, Square, Svg};

const DARK: &str = "#9c6b43";
const DARK_MOVED: &str = "#ad8726";

pub fn draw(f: &mut Formatter<'_>, svg: &Svg) -> Result {
    let variant = svg.position.variant();
    let grid = Grid { size: variant.board().size(), margin: 0, tray: 0, flipped: svg.flipped };
    let corner = |square: Square| {
        let (x, y) = grid.centre(square);
        (x - CELL / 2, y - CELL / 2)
    };

    paint::begin(f, svg, grid)?;
    for square in variant.board().squares() {
        let moved = svg.last_move.is_some_and(|m| m.from() == Some(square) || m.to() == square);
        let ((x, y), fill) = (corner(square), if moved { DARK_MOVED } else { DARK });
        writeln!(f, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#)?;
        if variant.uses_numbers() {
            paint::label(f, variant.square_name(square), (x + 8, y + 8), 11)?;
        }
    }
    if !variant.uses_numbers() {
        paint::coordinates(f, grid)?;
    }
    paint::finish(f, svg, grid)
}
