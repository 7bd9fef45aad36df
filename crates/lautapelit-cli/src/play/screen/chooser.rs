//! The menu, with the board of the game under the cursor beside it.

use std::ops::ControlFlow;

use lautapelit_core::{AnyPosition, Color};
use lautapelit_play::capitalized;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Text;
use ratatui::widgets::{List, ListState};

use super::layout::{bands, paste};
use super::terminal::{Choice, Screen};
use crate::picture::Picture;
use crate::picture::scene::Scene;
use crate::picture::theme::Theme;
use crate::play::menu::{Answer, Menu, Question};
use crate::play::session::Session;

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

    fn choose(&mut self, index: usize) -> ControlFlow<Choice<Session>> {
        if let Some(&answer) = self.question.options.get(index) {
            if let Some(session) = self.menu.answer(answer) {
                return ControlFlow::Break(Choice::Game(Box::new(session)));
            }
            self.ask();
        }
        ControlFlow::Continue(())
    }

    fn shift(&mut self, by: isize) {
        let count = self.question.options.len() as isize;
        self.list.select(Some((self.index() as isize + by).rem_euclid(count) as usize));
    }
}

impl Screen for Chooser<'_> {
    type Output = Choice<Session>;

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
                paste(&picture.draw(&Scene::new(AnyPosition::new(variant))), right.as_position(), frame);
            }
        }
    }

    fn handle(&mut self, event: &Event) -> ControlFlow<Self::Output> {
        match event {
            Event::Key(key) => match key.code {
                KeyCode::Up | KeyCode::BackTab => self.shift(-1),
                KeyCode::Down | KeyCode::Tab => self.shift(1),
                KeyCode::Enter | KeyCode::Right | KeyCode::Char(' ') => return self.choose(self.index()),
                KeyCode::Char('q' | 'Q') => return ControlFlow::Break(Choice::Quit),
                KeyCode::Esc | KeyCode::Left | KeyCode::Backspace => match self.menu.back() {
                    Some(withdrawn) => {
                        self.ask();
                        self.list
                            .select(self.question.options.iter().position(|&option| option == withdrawn));
                    }
                    None if key.code == KeyCode::Esc => return ControlFlow::Break(Choice::Back),
                    None => {}
                },
                _ => {}
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => self.shift(-1),
                MouseEventKind::ScrollDown => self.shift(1),
                MouseEventKind::Down(MouseButton::Left)
                    if self.list_area.contains((mouse.column, mouse.row).into()) =>
                {
                    return self.choose(self.list.offset() + usize::from(mouse.row - self.list_area.y));
                }
                _ => {}
            },
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
