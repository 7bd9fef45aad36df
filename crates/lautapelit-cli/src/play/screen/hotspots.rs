//! The parts of the screen that answer to the mouse.

use lautapelit_core::Square;
use lautapelit_play::Command;
use ratatui::Frame;
use ratatui::layout::{Position as Spot, Rect};
use ratatui::text::Line;

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Square(Square),
    Command(Command),
    /// The position after so many plies.
    Ply(usize),
    Yes,
}

/// Where the targets were last drawn.
#[derive(Debug, Default)]
pub struct Hotspots(Vec<(Rect, Target)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    pub fn at(&self, spot: Spot) -> Option<Target> {
        self.0.iter().rfind(|(area, _)| area.contains(spot)).map(|&(_, target)| target)
    }

    /// Draws `line` at the left of `row`, and returns the rest of the row.
    pub fn label(&mut self, line: Line, target: Option<Target>, row: Rect, frame: &mut Frame) -> Rect {
        let width = row.width.min(line.width().try_into().unwrap_or(u16::MAX));
        frame.render_widget(line, Rect { width, ..row });
        self.0.extend(target.map(|target| (Rect { width, ..row }, target)));
        Rect { x: row.x + width, width: row.width - width, ..row }
    }
}
