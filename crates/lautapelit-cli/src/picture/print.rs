//! Pictures as lines of text.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use ratatui::buffer::Cell;
use ratatui::layout::Size;
use ratatui::style::Color;

use super::grid::Picture;
use super::scene::Scene;
use super::theme::Theme;
use crate::prose::window;

/// Prints the board for standard output: to suit the window, or small for a file or a pipe.
pub fn print(scene: &lautapelit_play::Scene, flipped: bool, out: &mut impl Write) -> io::Result<()> {
    const LINES_BELOW: u16 = 2;
    const TALLEST: u16 = 32;
    let scene = &Scene::new(scene, None);
    // The least scale has no room for the numbers of squares.
    let small = if scene.variant().uses_numbers() { Size::new(60, 21) } else { Size::ZERO };
    let room = window()
        .map_or(small, |size| Size { height: size.height.saturating_sub(LINES_BELOW).min(TALLEST), ..size });
    let buffer = Picture::fitting(scene.variant().board(), room, flipped, Theme::of_stdout()).draw(scene);

    for row in buffer.content.chunks(buffer.area.width.into()) {
        let mut line = String::new();
        for run in row.chunk_by(|a, b| style(a) == style(b)) {
            let (style, text) = (style(&run[0]), run.iter().map(Cell::symbol).collect::<String>());
            line += &format!("{style}{text}{style:#}");
        }
        if !line.trim_end().is_empty() {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}

fn style(cell: &Cell) -> Style {
    let convert = |colour| match colour {
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        _ => None,
    };
    Style::new().fg_color(convert(cell.fg)).bg_color(convert(cell.bg))
}
