//! The list of a file's games, which narrows as one types.

use std::ops::ControlFlow::{self, Break, Continue};

use lautapelit_play::capitalized;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::layout::bands;
use super::terminal::{Choice, Screen};
use crate::play::game_list::{GameList, Opened};
use crate::quoting::printable;

pub struct Browser<'a> {
    game_list: &'a GameList,
    query: String,
    /// The games that fit it.
    found: Vec<usize>,
    /// Both are places in `found`.
    selected: usize,
    top: usize,
    rows_area: Rect,
    /// Why the game that was chosen did not open.
    refusal: Option<String>,
}

impl<'a> Browser<'a> {
    pub fn new(game_list: &'a GameList, selected: usize) -> Self {
        let found = (0..game_list.games()).collect();
        Self {
            game_list,
            query: String::new(),
            found,
            selected,
            top: 0,
            rows_area: Rect::ZERO,
            refusal: None,
        }
    }

    fn shift(&mut self, by: isize) {
        self.selected = self.selected.saturating_add_signed(by).min(self.found.len().saturating_sub(1));
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.query);
        (self.found, self.selected) = (self.game_list.search(&self.query), 0);
    }

    fn open(&mut self, place: usize) -> ControlFlow<Choice<Opened>> {
        match self.found.get(place).map(|&index| self.game_list.open(index)) {
            Some(Ok(opened)) => return Break(Choice::Game(Box::new(opened))),
            Some(Err(fault)) => self.refusal = Some(capitalized(&fault)),
            None => {}
        }
        Continue(())
    }
}

impl Screen for Browser<'_> {
    type Output = Choice<Opened>;

    fn draw(&mut self, frame: &mut Frame) {
        use Constraint::{Fill, Length};
        let (language, [main, message, keys]) = (self.game_list.settings.language, bands(frame.area()));
        let [title, list] = Layout::vertical([Length(2), Fill(1)]).areas(main);
        frame.render_widget(format!(" {}", self.game_list.title(self.found.len())).bold(), title);

        // Only the rows in view are made, however many games there are.
        self.rows_area = Rect { y: list.y + 1, height: list.height.saturating_sub(1), ..list };
        let height = usize::from(self.rows_area.height).max(1);
        self.top = self.top.clamp((self.selected + 1).saturating_sub(height), self.selected);
        let rows = self.found.iter().enumerate().skip(self.top).take(height).map(|(place, &index)| {
            let mut row = self.game_list.row(index);
            row[0].insert(0, if place == self.selected { '▸' } else { ' ' });
            Row::new(row).style(if place == self.selected { Style::new().reversed() } else { Style::new() })
        });
        let digits = self.game_list.games().ilog10() as u16 + 1;
        let widths = [Length(digits + 1), Fill(1), Fill(1), Fill(1), Length(10), Length(7)];
        frame.render_widget(Table::new(rows, widths).header(Row::new(self.game_list.headings()).dim()), list);

        let search =
            Line::from(vec![format!(" {}", language.search_prompt()).into(), printable(&self.query).bold()]);
        match &self.refusal {
            Some(refusal) => frame.render_widget(format!(" {refusal}").bold(), message),
            None => {
                frame.set_cursor_position((message.x + message.width.min(search.width() as u16), message.y));
                frame.render_widget(search, message);
            }
        }
        frame.render_widget(format!(" {}", language.list_keys()).dim(), keys);
    }

    fn handle(&mut self, event: &Event) -> ControlFlow<Self::Output> {
        const LONGEST_QUERY: usize = 200;
        let page = self.rows_area.height as isize;
        match event {
            Event::Key(key) => {
                self.refusal = None;
                match key.code {
                    KeyCode::Up => self.shift(-1),
                    KeyCode::Down => self.shift(1),
                    KeyCode::PageUp => self.shift(-page),
                    KeyCode::PageDown => self.shift(page),
                    KeyCode::Home => self.shift(isize::MIN),
                    KeyCode::End => self.shift(isize::MAX),
                    KeyCode::Enter => return self.open(self.selected),
                    KeyCode::Esc if self.query.is_empty() => return Break(Choice::Back),
                    KeyCode::Esc => self.edit(String::clear),
                    KeyCode::Backspace => self.edit(|query| _ = query.pop()),
                    KeyCode::Char(c) if self.query.len() < LONGEST_QUERY => self.edit(|query| query.push(c)),
                    _ => {}
                }
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => self.shift(-1),
                MouseEventKind::ScrollDown => self.shift(1),
                MouseEventKind::Down(MouseButton::Left)
                    if self.rows_area.contains((mouse.column, mouse.row).into()) =>
                {
                    return self.open(self.top + usize::from(mouse.row - self.rows_area.y));
                }
                _ => {}
            },
            _ => {}
        }
        Continue(())
    }
}
