//! Playing on the whole screen.

mod browser;
mod chooser;
mod controls;
mod game;
mod hotspots;
mod layout;
mod pacing;
mod page;
mod panel;
mod state;
#[cfg(test)]
mod study_tests;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};

use lautapelit_core::Position;
use lautapelit_play::Language;

use self::browser::Browser;
use self::chooser::{Choice, Chooser};
use self::state::{GameScreen, Leave};
use self::terminal::Terminal;
use super::library::Library;
use super::menu::Menu;
use super::saving::SaveFile;
use super::session::Session;
use super::sheet;
use crate::failure::Failure;
use crate::picture::look::Look;
use crate::{output, prose};

/// Plays games until the player leaves, starting with `first` or else with the library's list or the menu.
pub fn play(
    first: Option<Session>,
    menu: Menu,
    file: Option<SaveFile>,
    library: Option<&Library>,
) -> Result<(), Failure> {
    let language = menu.language;
    let failed = |error: io::Error| Failure::input(language.terminal_failed(language.io_fault(&error)));
    // The terminal is itself again before anything is printed.
    let last = run(&mut Terminal::open().map_err(failed)?, first, menu, file, library).map_err(failed)?;
    last.map_or(Ok(()), |state| say_goodbye(state, language))
}

fn run(
    terminal: &mut Terminal,
    first: Option<Session>,
    menu: Menu,
    file: Option<SaveFile>,
    library: Option<&Library>,
) -> io::Result<Option<GameScreen>> {
    let look = Look::of_stdout();
    let first = match (first, library) {
        (Some(session), _) => session,
        (None, Some(library)) => match terminal.run(&mut Browser::new(library, 0))? {
            Some(Some(opened)) => opened.0,
            _ => return Ok(None),
        },
        (None, None) => match terminal.run(&mut Chooser::new(menu, None, look))? {
            Some(Choice::Game(session)) => *session,
            _ => return Ok(None),
        },
    };
    let mut state = GameScreen::new(first, file, look);
    loop {
        match (terminal.run(&mut state)?, library) {
            (Some(Leave::ForAnother), _) => {
                let menu = Menu::after(&state.session);
                match terminal.run(&mut Chooser::new(menu, Some(&state.session), look))? {
                    Some(Choice::Game(next)) => {
                        state.file.iter_mut().for_each(SaveFile::begin_another);
                        state = GameScreen::new(*next, state.file, look);
                    }
                    Some(Choice::Back) => {}
                    Some(Choice::Quit) | None => break,
                }
            }
            (Some(Leave::ToList(index)), Some(library)) => {
                match terminal.run(&mut Browser::new(library, index))? {
                    Some(Some(opened)) => state.turn_to(*opened),
                    Some(None) => {}
                    None => break,
                }
            }
            (Some(Leave::ToNeighbour { index, later }), Some(library)) => {
                match library.open_beside(index, later) {
                    Ok(opened) => state.turn_to(opened),
                    Err(refusal) => state.refusal = Some(refusal),
                }
            }
            _ => break,
        }
    }
    Ok(Some(state))
}

/// Leaves the moves on the terminal, so that even a game that was not saved is not lost.
fn say_goodbye(mut state: GameScreen, language: Language) -> Result<(), Failure> {
    let (game, mut out) = (state.session.game(), output::stdout());
    prose::paragraph("", &sheet::text(game), &mut out)?;
    if let Some(outcome) = game.outcome() {
        writeln!(out, "{}", language.outcome(outcome, game.position().variant()))?;
    }
    if let Some(file) = &mut state.file {
        file.insist(&state.session).map_err(Failure::input)?;
        let note = if state.session.is_over() {
            language.saving_to(file.name())
        } else {
            language.resume_with(file.shell_word())
        };
        writeln!(out, "{note}")?;
    }
    Ok(())
}
