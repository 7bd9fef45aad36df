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
use lautapelit_play::{Command, Language};

use self::browser::Browser;
use self::chooser::Chooser;
use self::state::GameScreen;
use self::terminal::{Choice, Terminal};
use super::game_list::GameList;
use super::menu::Menu;
use super::saving::SaveFile;
use super::scoresheet;
use super::session::Session;
use crate::failure::Failure;
use crate::picture::theme::Theme;
use crate::{output, prose};

/// Plays games until the player leaves, starting with `first` or else with the file's list or the menu.
pub fn play(
    first: Option<Session>,
    menu: Menu,
    file: Option<SaveFile>,
    list: Option<&GameList>,
) -> Result<(), Failure> {
    let language = menu.settings.language;
    let failed = |error: io::Error| Failure::input(language.terminal_failed(language.io_fault(&error)));
    // The terminal is itself again before anything is printed.
    let last = run(&mut Terminal::open().map_err(failed)?, first, menu, file, list).map_err(failed)?;
    last.map_or(Ok(()), |state| say_goodbye(state, language))
}

fn run(
    terminal: &mut Terminal,
    first: Option<Session>,
    menu: Menu,
    file: Option<SaveFile>,
    list: Option<&GameList>,
) -> io::Result<Option<GameScreen>> {
    let theme = Theme::of_stdout();
    let first = match (first, list) {
        (Some(session), _) => session,
        (None, Some(list)) => match terminal.run(&mut Browser::new(list, 0))? {
            Some(Choice::Game(opened)) => opened.0,
            _ => return Ok(None),
        },
        (None, None) => match terminal.run(&mut Chooser::new(menu, None, theme))? {
            Some(Choice::Game(session)) => *session,
            _ => return Ok(None),
        },
    };
    let mut state = GameScreen::new(first, file, theme);
    while let Some(command) = terminal.run(&mut state)? {
        match (command, list.zip(state.session.study.place)) {
            (Command::New, _) => {
                let menu = Menu::after(&state.session);
                match terminal.run(&mut Chooser::new(menu, Some(&state.session), theme))? {
                    Some(Choice::Game(next)) => {
                        state.file.iter_mut().for_each(SaveFile::begin_another);
                        state = GameScreen::new(*next, state.file, theme);
                    }
                    Some(Choice::Back) => {}
                    Some(Choice::Quit) | None => break,
                }
            }
            (Command::Quit, _) | (_, None) => break,
            (Command::Games, Some((list, (index, _)))) => {
                match terminal.run(&mut Browser::new(list, index))? {
                    Some(Choice::Game(opened)) => state.turn_to(*opened),
                    Some(Choice::Back) => {}
                    Some(Choice::Quit) | None => break,
                }
            }
            (_, Some((list, (index, _)))) => match list.open_beside(index, command) {
                Ok(opened) => state.turn_to(opened),
                Err(refusal) => state.refusal = Some(refusal),
            },
        }
    }
    Ok(Some(state))
}

/// Leaves the moves on the terminal, so that even a game that was not saved is not lost.
fn say_goodbye(mut state: GameScreen, language: Language) -> Result<(), Failure> {
    let (game, mut out) = (state.session.game(), output::stdout());
    prose::paragraph("", &scoresheet::text(game), &mut out)?;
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
