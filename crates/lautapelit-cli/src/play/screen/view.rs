//! The game's screen: the board, the panel beside it, a message and the keys.

use lautapelit_play::{Command, example_move};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::game::GameScreen;
use super::hotspots::{Hotspots, Target};
use super::pacing::Pacing;
use super::panel;
use super::terminal::bands;
use crate::picture::Picture;
use crate::play::status;
use crate::prose::wrapped;
use crate::quoting::printable;

pub fn draw(state: &GameScreen, frame: &mut Frame) -> Hotspots {
    const GAP: u16 = 2;
    const KEYS_WIDTH: u16 = 80;
    let (session, mut hotspots) = (&state.session, Hotspots::default());
    let [main, message, _] = bands(frame.area());
    let room = Size::new(main.width.saturating_sub(GAP + panel::NARROWEST), main.height);
    let picture = Picture::fitting(session.variant().board(), room, session.flipped, state.theme);
    if !picture.fits(main.as_size()) {
        let notice = Paragraph::new(session.language.too_small()).wrap(Wrap { trim: true });
        frame.render_widget(notice, frame.area());
        state.asking.iter().for_each(|_| draw_message(state, message, &mut hotspots, frame));
        return hotspots;
    }

    // With room to spare, everything keeps together in the middle of the window.
    let board = picture.size();
    let width = (board.width + GAP + panel::WIDEST).max(KEYS_WIDTH);
    let area =
        frame.area().centered(Constraint::Max(width), Constraint::Max(board.height.max(panel::SHORTEST) + 3));
    let [main, message, keys] = bands(area);
    picture.paste(
        &session.scene(),
        state.cursor.filter(|_| session.mover().is_some()),
        main.as_position(),
        frame,
    );
    for square in picture.squares() {
        let place = picture.place(square);
        hotspots.add(Rect { x: main.x + place.x, y: main.y + place.y, ..place }, Target::Square(square));
    }

    let [_, beside] =
        Layout::horizontal([Constraint::Length(board.width + GAP), Constraint::Fill(1)]).areas(main);
    if beside.width >= panel::NARROWEST {
        let height = beside.height.min(board.height.max(panel::SHORTEST) - 1);
        panel::draw(state, Rect { height, ..beside }, &mut hotspots, frame);
    }
    draw_message(state, message, &mut hotspots, frame);
    draw_keys(state, keys, &mut hotspots, frame);
    hotspots
}

fn draw_message(state: &GameScreen, row: Rect, hotspots: &mut Hotspots, frame: &mut Frame) {
    let (session, language) = (&state.session, state.session.language);
    let row = Rect { x: row.x + 1, width: row.width.saturating_sub(1), ..row };
    if let Some((_, question)) = &state.asking {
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
    if !state.typed.is_empty() {
        let typed = Line::from(vec![language.move_prompt().into(), printable(&state.typed).bold()]);
        let rest = hotspots.label(typed, None, row, frame);
        if let Some(command) = Command::of_word(&state.typed) {
            frame.render_widget(format!("   Enter: {}", command.meaning(language)).dim(), rest);
        }
        return frame.set_cursor_position(rest.as_position());
    }
    let is_fresh_turn = session.expect_human().is_ok() && session.turn.steps().is_empty();
    let is_first_turn = session.game().moves().len() < 2 && session.hint.is_none();
    let first_steps = || is_first_turn.then(|| language.first_steps(example_move(&session.shown())));
    let advice = is_fresh_turn.then(|| session.remark.clone().or_else(first_steps)).flatten();
    let (text, style) = match state.refusal.as_ref().or(state.save_fault.as_ref()) {
        Some(fault) => (fault.clone(), state.theme.style(Style::new().fg(Color::Red).bold())),
        None if session.expect_hint().is_ok() && matches!(state.pacing, Pacing::Thinking { .. }) => {
            (language.seeking_hint(), Style::new())
        }
        None if session.is_over() && !session.is_looking_back() && session.hint.is_none() => {
            (status::text(session), Style::new().bold())
        }
        None => (format!("{} {}", status::text(session), advice.unwrap_or_default()), Style::new()),
    };
    // A long message grows upward.
    let lines: Vec<_> = wrapped(&text, row.width.into()).into_iter().map(Line::from).collect();
    let height = (row.y + 1).min(lines.len() as u16);
    let area = Rect { y: row.y + 1 - height, height, ..row }.intersection(frame.area());
    frame.render_widget(Clear, area);
    frame.render_widget(Paragraph::new(lines).style(style), area);
}

fn draw_keys(state: &GameScreen, mut row: Rect, hotspots: &mut Hotspots, frame: &mut Frame) {
    use Command::*;
    let (session, language) = (&state.session, state.session.language);
    let mut commands = match session.mover() {
        Some(_) if session.players.any_human() => vec![Hint, Undo, Redo, Flip, Resign, New, Help, Quit],
        _ if session.is_looking_back() => vec![Back, Next, Hint, First, Last, Flip, Help, Quit],
        _ => vec![New, Back, First, Undo, Flip, Help, Quit],
    };
    if status::place(session).is_some() {
        commands.splice(3..3, [Games, NextGame, PreviousGame]);
    }
    let label = |command: Command| {
        format!(" {}", command.key()).bold() + format!(" {} ", command.word(language)).dim()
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
