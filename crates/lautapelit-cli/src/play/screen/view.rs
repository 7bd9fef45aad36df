//! The game's screen: the board, the panel beside it, a message and the keys.

use lautapelit_core::Square;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position as Spot, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::pacing::Pacing;
use super::panel;
use super::table::Table;
use crate::language::example_move;
use crate::output::printable;
use crate::picture::Picture;
use crate::play::command::Command;
use crate::prose::wrapped;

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

/// The main area, the row for a message and the row for the keys.
pub fn stage(area: Rect) -> [Rect; 3] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)]).areas(area)
}

pub fn paste(picture: &Buffer, corner: Spot, frame: &mut Frame) {
    for spot in picture.area.positions() {
        if let Some(cell) = frame.buffer_mut().cell_mut((corner.x + spot.x, corner.y + spot.y)) {
            *cell = picture[spot].clone();
        }
    }
}

pub fn draw(table: &Table, frame: &mut Frame) -> Hotspots {
    const GAP: u16 = 2;
    const KEYS_WIDTH: u16 = 80;
    let (session, mut hotspots) = (&table.session, Hotspots::default());
    let [main, ..] = stage(frame.area());
    let room = Size::new(main.width.saturating_sub(GAP + panel::NARROWEST), main.height);
    let picture = Picture::fitting(session.variant().board(), room, session.flipped, table.look);
    if !picture.fits(main.as_size()) {
        frame.render_widget(
            Paragraph::new(session.language.too_small()).wrap(Wrap { trim: true }),
            frame.area(),
        );
        let [_, message, _] = stage(frame.area());
        table.asking.iter().for_each(|_| draw_message(table, message, &mut hotspots, frame));
        return hotspots;
    }

    // With room to spare, everything keeps together in the middle of the window.
    let board = picture.size();
    let width = (board.width + GAP + panel::WIDEST).max(KEYS_WIDTH);
    let area =
        frame.area().centered(Constraint::Max(width), Constraint::Max(board.height.max(panel::SHORTEST) + 3));
    let [main, message, keys] = stage(area);
    let mut scene = session.scene();
    scene.cursor = table.cursor.filter(|_| session.mover().is_some());
    paste(&picture.draw(&scene), main.as_position(), frame);
    let squares = picture.places().map(|(square, place)| {
        (Rect { x: main.x + place.x, y: main.y + place.y, ..place }, Target::Square(square))
    });
    hotspots.0.extend(squares);

    let [_, beside] =
        Layout::horizontal([Constraint::Length(board.width + GAP), Constraint::Fill(1)]).areas(main);
    if beside.width >= panel::NARROWEST {
        let height = beside.height.min(board.height.max(panel::SHORTEST) - 1);
        panel::draw(table, Rect { height, ..beside }, &mut hotspots, frame);
    }
    draw_message(table, message, &mut hotspots, frame);
    draw_keys(table, keys, &mut hotspots, frame);
    hotspots
}

fn draw_message(table: &Table, row: Rect, hotspots: &mut Hotspots, frame: &mut Frame) {
    let (session, language) = (&table.session, table.session.language);
    let row = Rect { x: row.x + 1, width: row.width.saturating_sub(1), ..row };
    if let Some((_, question)) = &table.asking {
        let button = |text: String| Line::from(format!(" {text} ").reversed());
        let (yes, no) = (button(language.yes()), button(language.no()));
        // The buttons show even if the question does not fit.
        let room = usize::from(row.width).saturating_sub(yes.width() + no.width() + 3);
        let rest = hotspots.label(format!("{question:.room$}  ").bold().into(), None, row, frame);
        let rest = hotspots.label(yes, Some(Target::Yes), rest, frame);
        let rest = hotspots.label(" ".into(), None, rest, frame);
        hotspots.label(no, None, rest, frame);
        return;
    }
    if !table.typed.is_empty() {
        let rest = hotspots.label(
            Line::from(vec![language.move_prompt().into(), printable(&table.typed).bold()]),
            None,
            row,
            frame,
        );
        if let Some(command) = Command::of_word(&table.typed) {
            frame.render_widget(format!("   Enter: {}", command.meaning(language)).dim(), rest);
        }
        return frame.set_cursor_position(rest.as_position());
    }
    let humans_turn = session.expect_human().is_ok();
    let (text, style) = match table.refusal.as_ref().or(table.save_fault.as_ref()) {
        Some(fault) => (fault.clone(), table.look.style(Style::new().fg(Color::Red).bold())),
        None if humans_turn && matches!(table.pacing, Pacing::Thinking { .. }) => {
            (language.seeking_hint(), Style::new())
        }
        None if humans_turn
            && session.game().moves().len() < 2
            && session.turn().steps().is_empty()
            && session.hint.is_none() =>
        {
            let example = example_move(&session.shown());
            (format!("{} {}", session.guidance(), language.first_steps(example)), Style::new())
        }
        None if session.is_over() && !session.is_looking_back() => (session.guidance(), Style::new().bold()),
        None => (session.guidance(), Style::new()),
    };
    // A long message grows upward.
    let lines: Vec<_> = wrapped(&text, row.width.into()).into_iter().map(Line::from).collect();
    let height = (row.y + 1).min(lines.len() as u16);
    let area = Rect { y: row.y + 1 - height, height, ..row }.intersection(frame.area());
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).style(style), area);
}

fn draw_keys(table: &Table, mut row: Rect, hotspots: &mut Hotspots, frame: &mut Frame) {
    use Command::{Back, First, Flip, Help, Hint, Last, New, Next, Quit, Redo, Resign, Undo};
    let (session, language) = (&table.session, table.session.language);
    let mut commands = match session.mover() {
        Some(_) if session.players.any_human() => vec![Hint, Undo, Redo, Flip, Resign, New, Help, Quit],
        _ if session.is_looking_back() => vec![Back, Next, First, Last, Flip, Help, Quit],
        _ => vec![New, Back, First, Undo, Flip, Help, Quit],
    };
    let label = |command: Command| {
        Line::from(vec![
            Span::from(format!(" {}", command.key())).bold(),
            format!(" {} ", command.word(language)).dim(),
        ])
    };
    // Help and quit are the last to go.
    while commands.len() > 2
        && commands.iter().map(|&command| label(command).width()).sum::<usize>() > row.width.into()
    {
        commands.remove(commands.len() - 3);
    }
    for command in commands {
        row = hotspots.label(label(command), Some(Target::Command(command)), row, frame);
    }
}
