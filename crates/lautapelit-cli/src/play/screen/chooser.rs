//! The menu, with the board of the game under the cursor beside it.

use std::ops::ControlFlow::{self, Break, Continue};

use lautapelit_core::{AnyPosition, Color};
use lautapelit_play::capitalized;
use lautapelit_play::{Scene, Session};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Position as Spot, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{List, ListState};

use super::terminal::{Choice, Screen, bands};
use crate::picture::{Picture, Theme};
use crate::play::menu::{Answer, Menu, Question};

pub struct Chooser<'a> {
    menu: Menu,
    last: Option<&'a Session>,
    question: Question,
    list: ListState,
    list_area: Rect,
    theme: Theme,
}

impl<'a> Chooser<'a> {
    pub fn new(menu: Menu, last: Option<&'a Session>, theme: Theme) -> Self {
        let question = menu.question(last);
        let list = ListState::default().with_selected(Some(question.default));
        Self { menu, last, question, list, list_area: Rect::ZERO, theme }
    }

    fn index(&self) -> usize {
        self.list.selected().unwrap_or(0).min(self.question.options.len() - 1)
    }

    fn ask(&mut self) {
        *self = Self::new(self.menu.clone(), self.last, self.theme);
    }

    fn choose(&mut self, index: usize) -> ControlFlow<Choice> {
        let Some(&answer) = self.question.options.get(index) else { return Continue(()) };
        let session = self.menu.answer(answer);
        self.ask();
        session.map_or(Continue(()), |session| Break(Choice::Game(Box::new(session))))
    }

    fn shift(&mut self, by: isize) {
        let count = self.question.options.len() as isize;
        self.list.select(Some((self.index() as isize + by).rem_euclid(count) as usize));
    }
}

impl Screen for Chooser<'_> {
    type Output = Choice;

    fn draw(&mut self, frame: &mut Frame) {
        const LIST_WIDTH: u16 = 26;
        let [main, detail_row, keys_row] = bands(frame.area());
        let [left, right] =
            Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).areas(main);
        let [heading, list] = Layout::vertical([Constraint::Length(4), Constraint::Fill(1)]).areas(left);
        let selected = self.question.options[self.index()];

        let title = [" LAUTAPELIT".bold(), "".into(), format!(" {}", self.question.text).into()];
        frame.render_widget(Text::from_iter(title), heading);
        let names = self.question.options.iter().map(|&option| self.menu.describe(option).0);
        let options = List::new(names).highlight_symbol(" ▸ ").highlight_style(Style::new().reversed());
        self.list_area = Rect { width: list.width.saturating_sub(1), ..list };
        frame.render_stateful_widget(options, self.list_area, &mut self.list);
        let detail = format!(" {}.", capitalized(&self.menu.describe(selected).1));
        frame.render_widget(Text::from(detail), detail_row);
        frame.render_widget(format!(" {}", self.menu.settings.language.menu_keys()).dim(), keys_row);

        let variant = if let Answer::Game(variant) = selected { Some(variant) } else { self.menu.variant() };
        if let Some(variant) = variant {
            let flipped = selected == Answer::Side(Color::Black);
            let picture = Picture::fitting(variant.board(), right.as_size(), flipped, self.theme);
            if picture.fits(right.as_size()) {
                picture.paste(&Scene::new(AnyPosition::new(variant)), None, right.as_position(), frame);
            }
        }
    }

    fn key(&mut self, key: KeyCode) -> ControlFlow<Choice> {
        match key {
            KeyCode::Up | KeyCode::BackTab => self.shift(-1),
            KeyCode::Down | KeyCode::Tab => self.shift(1),
            KeyCode::Enter | KeyCode::Right | KeyCode::Char(' ') => return self.choose(self.index()),
            KeyCode::Char('q' | 'Q') => return Break(Choice::Quit),
            KeyCode::Esc if self.menu.answers.is_empty() => return Break(Choice::Back),
            KeyCode::Esc | KeyCode::Left | KeyCode::Backspace if !self.menu.answers.is_empty() => {
                let withdrawn = self.menu.answers.pop();
                self.ask();
                self.list.select(self.question.options.iter().position(|&option| Some(option) == withdrawn));
            }
            _ => {}
        }
        Continue(())
    }

    fn mouse(&mut self, action: MouseEventKind, spot: Spot) -> ControlFlow<Choice> {
        match action {
            MouseEventKind::ScrollUp => self.key(KeyCode::Up),
            MouseEventKind::ScrollDown => self.key(KeyCode::Down),
            MouseEventKind::Down(MouseButton::Left) if self.list_area.contains(spot) => {
                self.choose(self.list.offset() + usize::from(spot.y - self.list_area.y))
            }
            _ => Continue(()),
        }
    }
}
