//! The list of a file's games, which narrows as one types.

use std::ops::ControlFlow::{self, Break, Continue};

use lautapelit_play::{Language, capitalized};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Position as Spot, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::terminal::{Choice, Screen, bands};
use crate::play::GameList;
use crate::quoting::printable;

pub struct Browser<'a> {
    list: &'a GameList,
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
    pub fn new(list: &'a GameList, selected: usize) -> Self {
        let found = (0..list.games()).collect();
        Self { list, query: String::new(), found, selected, top: 0, rows_area: Rect::ZERO, refusal: None }
    }

    fn shift(&mut self, by: isize) {
        self.selected = self.selected.saturating_add_signed(by).min(self.found.len().saturating_sub(1));
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.query);
        (self.found, self.selected) = (self.list.collection.search(&self.query), 0);
    }

    fn open(&mut self, place: usize) -> ControlFlow<Choice> {
        match self.found.get(place).map(|&index| self.list.open(index)) {
            Some(Ok(session)) => return Break(Choice::Game(Box::new(session))),
            Some(Err(fault)) => self.refusal = Some(capitalized(&fault)),
            None => {}
        }
        Continue(())
    }
}

impl Screen for Browser<'_> {
    type Output = Choice;

    fn draw(&mut self, frame: &mut Frame) {
        use Constraint::{Fill, Length};
        let (language, [main, message, keys]) = (self.list.settings.language, bands(frame.area()));
        let [title, table] = Layout::vertical([Length(2), Fill(1)]).areas(main);
        frame.render_widget(format!(" {}", self.list.title(self.found.len())).bold(), title);

        // Only the rows in view are made, however many games there are.
        self.rows_area = Rect { y: table.y + 1, height: table.height.saturating_sub(1), ..table };
        let height = usize::from(self.rows_area.height).max(1);
        self.top = self.top.clamp((self.selected + 1).saturating_sub(height), self.selected);
        let rows = self.found.iter().enumerate().skip(self.top).take(height).map(|(place, &index)| {
            let mut row = self.list.row(index);
            row[0].insert(0, if place == self.selected { '▸' } else { ' ' });
            Row::new(row).style(if place == self.selected { Style::new().reversed() } else { Style::new() })
        });
        let digits = self.list.games().ilog10() as u16 + 1;
        let widths = [
            Length(digits + 1),
            Fill(1),
            Fill(1),
            Fill(1),
            Length(10),
            Length(if language == Language::Finnish { 16 } else { 9 }),
        ];
        frame.render_widget(Table::new(rows, widths).header(Row::new(language.list_headings()).dim()), table);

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

    fn key(&mut self, key: KeyCode) -> ControlFlow<Choice> {
        const LONGEST_QUERY: usize = 200;
        let page = self.rows_area.height as isize;
        self.refusal = None;
        match key {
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
        Continue(())
    }

    fn mouse(&mut self, action: MouseEventKind, spot: Spot) -> ControlFlow<Choice> {
        match action {
            MouseEventKind::ScrollUp => self.key(KeyCode::Up),
            MouseEventKind::ScrollDown => self.key(KeyCode::Down),
            MouseEventKind::Down(MouseButton::Left) if self.rows_area.contains(spot) => {
                self.open(self.top + usize::from(spot.y - self.rows_area.y))
            }
            _ => Continue(()),
        }
    }
}
