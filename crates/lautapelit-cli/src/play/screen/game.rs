//! The game's screen as the terminal runs it: its state, drawn by the view and changed by the controls.

use std::ops::ControlFlow::{self, Continue};
use std::time::Instant;

use lautapelit_play::{Command, capitalized};
use ratatui::Frame;
use ratatui::crossterm::event::Event;

use super::state::GameScreen;
use super::terminal::Screen;
use super::view;

impl Screen for GameScreen {
    type Output = Command;

    fn draw(&mut self, frame: &mut Frame) {
        match &mut self.page {
            Some(page) => page.draw(&self.session, self.theme, frame),
            None => self.hotspots = view::draw(self, frame),
        }
    }

    fn handle(&mut self, event: &Event) -> ControlFlow<Command> {
        if let Some(page) = self.page.take() {
            self.page = page.after(event);
            // A letter closes the page, and is the start of what is typed next.
            let key = event.as_key_event().and_then(|key| key.code.as_char());
            self.typed.extend(key.filter(|key| key.is_alphanumeric()));
            return Continue(());
        }
        match *event {
            Event::Key(key) => {
                self.refusal = None;
                self.key(key.code)
            }
            Event::Mouse(mouse) => self.mouse(mouse),
            _ => Continue(()),
        }
    }

    fn tick(&mut self, now: Instant) -> bool {
        let before = self.session.shown_ply();
        let paced = if self.asking.is_none() { self.pacing.advance(&mut self.session, now) } else { Ok(()) };
        if self.session.shown_ply() != before || paced.is_err() {
            self.refusal = paced.err();
        }
        if let Some(file) = &mut self.file {
            self.save_fault = file.keep(&self.session).err().map(|fault| capitalized(&fault));
        }
        self.pacing.is_busy()
    }
}
