//! What keys, clicks and time do during a game.

use std::ops::ControlFlow::{self, Continue};
use std::time::Instant;

use lautapelit_core::Square;
use lautapelit_play::{Command, Stage, capitalized, is_yes};
use ratatui::Frame;
use ratatui::crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Position as Spot;

use super::game::{Drag, GameScreen};
use super::hotspots::Target;
use super::terminal::Screen;
use super::view;
use crate::play::typing;

impl Screen for GameScreen {
    type Output = Command;

    fn draw(&mut self, frame: &mut Frame) {
        match &mut self.page {
            Some(page) => page.draw(&self.session, self.theme, frame),
            None => self.hotspots = view::draw(self, frame),
        }
    }

    fn key(&mut self, key: KeyCode) -> ControlFlow<Command> {
        const LONGEST_MOVE: usize = 90;
        if let Some(page) = self.page.take() {
            self.page = page.after(key);
            // A letter closes the page, and is the start of what is typed next.
            self.typed.extend(key.as_char().filter(|key| key.is_alphanumeric()));
            return Continue(());
        }
        self.refusal = None;
        let (typing, browsing) =
            (!self.typed.is_empty(), self.session.mover().is_none() || !self.session.players.any_human());
        match key {
            KeyCode::Char(c) if self.asking.is_some() => return self.answer(is_yes(&c.to_string())),
            _ if self.asking.is_some() => return self.answer(false),
            KeyCode::Enter if typing => {
                let text = std::mem::take(&mut self.typed);
                match Command::of_word(&text) {
                    Some(command) => return self.request(command),
                    None => self.act(|session| typing::play(session, text.trim())),
                }
            }
            KeyCode::Backspace if typing => _ = self.typed.pop(),
            KeyCode::Esc if typing => self.typed.clear(),
            KeyCode::Enter | KeyCode::Char(' ') if !typing => match self.cursor {
                _ if self.session.is_solved() => return self.request(Command::NextGame),
                _ if browsing => return self.request(Command::Next),
                Some(square) => self.act(|session| session.touch(square)),
                None => self.cycle(1),
            },
            KeyCode::Char(c) => match Command::of_instant_key(c).filter(|_| !typing) {
                Some(command) => return self.request(command),
                None if self.typed.len() < LONGEST_MOVE => self.typed.push(c),
                None => {}
            },
            KeyCode::Esc | KeyCode::End => return self.request(Command::Last),
            KeyCode::Backspace => self.session.step_back(),
            KeyCode::Home => return self.request(Command::First),
            KeyCode::PageUp => return self.request(Command::Back),
            KeyCode::PageDown => return self.request(Command::Next),
            KeyCode::Left | KeyCode::Up if browsing => return self.request(Command::Back),
            KeyCode::Right | KeyCode::Down if browsing => return self.request(Command::Next),
            KeyCode::F(1) => return self.request(Command::Help),
            KeyCode::Tab => self.cycle(1),
            KeyCode::BackTab => self.cycle(-1),
            KeyCode::Left => self.steer((-1, 0)),
            KeyCode::Right => self.steer((1, 0)),
            KeyCode::Up => self.steer((0, 1)),
            KeyCode::Down => self.steer((0, -1)),
            _ => {}
        }
        Continue(())
    }

    fn mouse(&mut self, action: MouseEventKind, spot: Spot) -> ControlFlow<Command> {
        use MouseButton::{Left, Right};
        use MouseEventKind::{Down, ScrollDown, ScrollUp, Up};
        if let Some(page) = self.page.take() {
            self.page = match action {
                ScrollUp => page.scrolled(-3),
                ScrollDown => page.scrolled(3),
                Down(_) => None,
                _ => Some(page),
            };
            return Continue(());
        }
        match (action, self.hotspots.at(spot)) {
            (Down(_), target) if self.asking.is_some() => return self.answer(target == Some(Target::Yes)),
            _ if self.asking.is_some() => {}
            (Down(Left), Some(Target::Square(_))) if self.session.is_solved() => {
                return self.request(Command::NextGame);
            }
            (Down(Left), Some(Target::Square(square))) => self.press(square),
            (Up(Left), Some(Target::Square(square))) => self.release(square),
            (Up(_), _) => self.drag = None,
            (Down(Left), Some(Target::Command(command))) => return self.request(command),
            (Down(Left), Some(Target::Ply(ply))) => self.act(|session| {
                session.look_at(ply);
                Ok(())
            }),
            (Down(Right), _) => return self.key(KeyCode::Esc),
            (ScrollUp, _) => return self.request(Command::Back),
            (ScrollDown, _) => return self.request(Command::Next),
            _ => {}
        }
        Continue(())
    }

    fn tick(&mut self, now: Instant) -> bool {
        let before = self.session.shown_ply();
        let paced = if self.asking.is_none() {
            self.pacing.advance(&mut self.session, &mut self.opponent, now)
        } else {
            Ok(())
        };
        if self.session.shown_ply() != before || paced.is_err() {
            self.refusal = paced.err();
        }
        if let Some(file) = &mut self.file {
            self.save_fault = file.keep(&self.session).err().map(|fault| capitalized(&fault));
        }
        self.pacing.is_busy()
    }
}

impl GameScreen {
    /// Moves the cursor through the squares that may be touched, from left to right.
    fn cycle(&mut self, by: isize) {
        let mut squares: Vec<_> = self.session.turn.next_steps().iter().collect();
        squares.sort();
        if self.session.flipped {
            squares.reverse();
        }
        let here = squares.iter().position(|&square| Some(square) == self.cursor);
        let next = here.map_or(0, |here| (here as isize + by).rem_euclid(squares.len() as isize) as usize);
        self.cursor = squares.get(next).copied().or(self.cursor);
    }

    /// Moves the cursor to the next square that way. In morris that is the next point.
    fn steer(&mut self, (right, up): (i8, i8)) {
        let Some(here) = self.cursor else { return self.cycle(1) };
        let (variant, sign) = (self.session.variant(), if self.session.flipped { -1 } else { 1 });
        let mut ahead = (1..variant.board().size() as i8).map_while(|distance| {
            let file = here.file().checked_add_signed(sign * right * distance)?;
            let rank = here.rank().checked_add_signed(sign * up * distance)?;
            Square::new(file, rank).filter(|_| file.max(rank) < variant.board().size())
        });
        let stops =
            |&square: &Square| variant.draughts().is_some() || variant.board().squares().contains(square);
        self.cursor = ahead.find(stops).or(self.cursor);
    }

    fn press(&mut self, square: Square) {
        (self.cursor, self.typed) = (None, String::new());
        let again = self.holds(square);
        if !again {
            self.act(|session| session.touch(square));
        }
        self.drag = self.holds(square).then_some(Drag { square, again });
    }

    fn release(&mut self, square: Square) {
        let Some(drag) = self.drag.take() else { return };
        if drag.square != square || drag.again && Stage::of(&self.session.turn) == Stage::Land {
            self.act(|session| session.touch(square));
        }
    }

    /// Whether the piece that a person is moving stands on a square, and has further to go.
    fn holds(&self, square: Square) -> bool {
        let turn = &self.session.turn;
        self.session.expect_human().is_ok()
            && turn.steps().last() == Some(&square)
            && Stage::of(turn) != Stage::Remove
    }
}
