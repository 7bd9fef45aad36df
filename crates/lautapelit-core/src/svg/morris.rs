//! The three nested squares, with a tray on each side for the men in hand.

use core::fmt::{Formatter, Result};

use super::grid::{FRAME, Grid};
use super::paint;
use super::paint::{HIGHLIGHT, WOOD};
use crate::{Board, Color, MorrisRules, Move, Position, Square, Svg};

const TRAY: i32 = 44;
const TRAY_FLOOR: &str = "#8a5d3b";

pub fn draw(f: &mut Formatter<'_>, svg: &Svg, rules: MorrisRules) -> Result {
    let placing = Color::ALL.iter().any(|&color| svg.position.in_hand(color) > 0);
    let tray = if placing { TRAY } else { 0 };
    let grid = Grid { size: Board::Morris.size(), margin: 30, tray, flipped: svg.flipped };

    paint::begin(f, svg, grid)?;
    paint::coordinates(f, grid)?;
    if placing {
        Color::ALL.into_iter().try_for_each(|color| hand(f, grid, color, svg.position.in_hand(color)))?;
    }
    if let Some(m) = svg.last_move {
        highlight(f, svg, grid, rules, m)?;
    }
    rules.lines().try_for_each(|points| line(f, grid, points, WOOD, 4))?;
    Board::Morris.squares().iter().try_for_each(|point| disc(f, grid, point, WOOD, 8))?;
    paint::finish(f, svg, grid)
}

/// Lights the ends of a move, and the mills that it closed.
fn highlight(f: &mut Formatter<'_>, svg: &Svg, grid: Grid, rules: MorrisRules, m: Move) -> Result {
    let men = svg.position.pieces(!svg.position.turn());
    let closed = |points: &[Square; 3]| points.contains(&m.to()) && points.iter().all(|&p| men.contains(p));
    rules.lines().filter(closed).try_for_each(|points| line(f, grid, points, HIGHLIGHT, 18))?;
    m.from().map_or(Ok(()), |from| disc(f, grid, from, HIGHLIGHT, 18))?;
    disc(f, grid, m.to(), HIGHLIGHT, 30)
}

fn hand(f: &mut Formatter<'_>, grid: Grid, color: Color, men: u8) -> Result {
    // Twelve men, at two thirds of their size, fill a tray.
    const PITCH: i32 = 57;
    let (y, width) = (grid.beside(color, TRAY / 2 + 4), grid.inner());
    let top = y - 18;
    writeln!(f, r#"<rect x="{FRAME}" y="{top}" width="{width}" height="36" rx="18" fill="{TRAY_FLOOR}"/>"#)?;
    writeln!(f, r#"<g transform="translate({} {y}) scale(.66)">"#, grid.width() / 2)?;
    for man in 0..i32::from(men) {
        paint::shape(f, color.name(), ((2 * man + 1 - i32::from(men)) * PITCH / 2, -1))?;
    }
    writeln!(f, "</g>")
}

fn line(f: &mut Formatter<'_>, grid: Grid, [start, _, end]: [Square; 3], ink: &str, width: u8) -> Result {
    let ((x1, y1), (x2, y2)) = (grid.centre(start), grid.centre(end));
    writeln!(f, r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{ink}" stroke-width="{width}"/>"#)
}

fn disc(f: &mut Formatter<'_>, grid: Grid, point: Square, ink: &str, radius: u8) -> Result {
    let (x, y) = grid.centre(point);
    writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{ink}"/>"#)
}
