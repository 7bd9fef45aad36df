//! Beside the board: the game's name, the players and the moves.

use lautapelit_core::{Color, Piece, Position};
use lautapelit_play::{Command, Session};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders};

use super::game::GameScreen;
use super::hotspots::{Hotspots, Target};
use crate::play::{scoresheet, status};
use crate::prose::wrapped;

pub const NARROWEST: u16 = 24;
pub const WIDEST: u16 = 32;
/// With the row under it, and room for a few moves.
pub const SHORTEST: u16 = 17;

pub fn draw(state: &GameScreen, area: Rect, hotspots: &mut Hotspots, frame: &mut Frame) {
    let (session, language) = (&state.session, state.session.language);
    let area = Rect { width: area.width.min(WIDEST), ..area };
    let variant = session.variant();
    let mut lines = vec![Line::from(language.title(variant.preset()).bold())];
    if variant.house_rules().next().is_some() {
        lines.push(format!("+ {}", language.house_rules().to_lowercase()).dim().into());
    }
    lines.push(status::place_text(session).unwrap_or_default().dim().into());
    let far = if session.flipped { Color::White } else { Color::Black };
    lines.extend([far, !far].into_iter().flat_map(|side| player(state, side, area.width)));
    lines.push(Line::default());
    lines.push(match session.game().outcome() {
        Some(outcome) if !session.is_looking_back() => {
            format!(" {} ", language.result(outcome)).bold().reversed().into()
        }
        _ => language.to_move(session.shown().turn()).bold().into(),
    });
    lines.push(session.draw_warning().unwrap_or_default().into());

    let file = state.file.as_ref().map(|file| match state.save_fault {
        Some(_) => language.not_saved().bold().reversed(),
        None => language.saving_to(file.name()).dim(),
    });
    let heights = [Length(lines.len() as u16), Fill(1), Length(file.is_some().into())];
    let [head, moves, foot] = Layout::vertical(heights).areas(area);
    frame.render_widget(Text::from(lines), head);
    let values = session.hint.as_ref().map(|hint| status::move_values(session, hint)).unwrap_or_default();
    let heading = if values.is_empty() { language.moves_heading() } else { language.move_values() };
    let block = Block::new().borders(Borders::TOP).border_style(Style::new().dim()).title(heading + " ");
    if values.is_empty() {
        let rest = draw_notes(session, block.inner(moves), hotspots, frame);
        draw_moves(session, rest, hotspots, frame);
    } else {
        let rows = values.into_iter().map(|(text, value)| format!("{text:9} {value}"));
        frame.render_widget(Text::from_iter(rows), block.inner(moves));
    }
    frame.render_widget(block, moves);
    frame.render_widget(file.unwrap_or_default(), foot);
}

/// A side with its count of pieces, and who plays it.
fn player(state: &GameScreen, side: Color, width: u16) -> [Line<'static>; 2] {
    let (session, language) = (&state.session, state.session.language);
    let position = session.shown();
    let on_board = position.pieces(side).len();
    let count = match position.in_hand(side) {
        0 => on_board.to_string(),
        in_hand => format!("{on_board} + {in_hand}"),
    };
    let to_move = position.turn() == side && (!session.is_over() || session.is_looking_back());
    let name = language.side(side);
    let rest = usize::from(width).saturating_sub(name.chars().count() + 6);
    let (pointer, style) = if to_move { ("▸", Style::new().bold()) } else { (" ", Style::new()) };
    let label = Span::styled(format!(" {name}{count:>rest$}"), style);
    let spans = vec![pointer.into(), state.theme.badge(Piece::man(side)), label];
    [Line::from(spans), Line::from(format!("     {}", status::name(session, side)).dim())]
}

/// Draws the record's notes at the bottom, as far as they fit beside a few moves, and returns the rest of the area.
fn draw_notes(session: &Session, area: Rect, hotspots: &mut Hotspots, frame: &mut Frame) -> Rect {
    const MOVE_ROWS: u16 = 2;
    let Some(notes) = status::notes(session) else { return area };
    let (mut lines, room) =
        (wrapped(&notes, area.width.into()), usize::from(area.height.saturating_sub(MOVE_ROWS)));
    if lines.len() > room {
        lines.truncate(room.saturating_sub(1));
        lines.push(format!("… {} {}", Command::Notes.key(), Command::Notes.word(session.language)));
    }
    let [rest, bottom] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(area);
    frame.render_widget(Text::from_iter(lines).italic(), bottom);
    hotspots.add(bottom, Target::Command(Command::Notes));
    rest
}

/// The rows round the move that is on the board.
fn draw_moves(session: &Session, area: Rect, hotspots: &mut Hotspots, frame: &mut Frame) {
    const NUMBER: usize = 4;
    let (game, last) = (session.game(), session.shown_ply().checked_sub(1));
    let (rows, height) = (scoresheet::rows(game), usize::from(area.height));
    let current = rows.iter().position(|row| last.is_some() && row.contains(&last)).unwrap_or(0);
    let top = current.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
    let width = (usize::from(area.width) - NUMBER) / 2 - 1;
    for ((number, plies), row) in (1..).zip(rows).skip(top).zip(area.rows()) {
        let mut rest = hotspots.label(format!("{number:>3}.").dim().into(), None, row, frame);
        for ply in plies {
            let marked = |ply| {
                let mark = format!("{:.3}", session.mark(ply + 1));
                scoresheet::brief(game, ply, width.saturating_sub(mark.len())) + &mark
            };
            let text = ply.map(marked).unwrap_or_default();
            let padding = " ".repeat(width.saturating_sub(text.chars().count()));
            let style = if ply.is_some() && ply == last { Style::new().reversed() } else { Style::new() };
            let line = Line::from(vec![" ".into(), Span::styled(text, style), padding.into()]);
            rest = hotspots.label(line, ply.map(|ply| Target::Ply(ply + 1)), rest, frame);
        }
    }
}
