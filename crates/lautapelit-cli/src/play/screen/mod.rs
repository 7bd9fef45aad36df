//! Playing on the whole screen.

mod browser;
mod chooser;
mod controls;
mod game;
mod hotspots;
mod pacing;
mod page;
mod panel;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};

use lautapelit_play::{Command, Language, Session};

use self::browser::Browser;
use self::chooser::Chooser;
use self::game::GameScreen;
use self::terminal::{Choice, Terminal};
use super::thinking::Opponent;
use super::{GameList, Next, SaveFile, Settings, scoresheet};
use crate::failure::Failure;
use crate::picture::Theme;
use crate::{output, prose};

/// Plays games until the player leaves.
pub fn play(
    first: Next<'_>,
    file: Option<SaveFile>,
    list: Option<&GameList>,
    settings: &Settings,
) -> Result<(), Failure> {
    let language = settings.language;
    let failed = |error: io::Error| Failure::input(language.terminal_failed(language.io_fault(&error)));
    // The terminal is itself again before anything is printed.
    let last = run(first, file, list, settings).map_err(failed)?;
    last.map_or(Ok(()), |state| say_goodbye(state, language))
}

fn run(
    first: Next<'_>,
    file: Option<SaveFile>,
    list: Option<&GameList>,
    settings: &Settings,
) -> io::Result<Option<GameScreen>> {
    let mut terminal = Terminal::open()?;
    let Some(Choice::Game(first)) = open(&mut terminal, first, None)? else { return Ok(None) };
    let mut state = GameScreen::new(*first, Opponent::new(settings), file, Theme::of_stdout());
    while let Some(command) = terminal.run(&mut state)?.filter(|&command| command != Command::Quit) {
        match Next::after(command, &state.session, settings, list) {
            Ok(next) => match open(&mut terminal, next, Some(&state.session))? {
                Some(Choice::Game(next)) => state.turn_to(*next),
                Some(Choice::Back) => {}
                Some(Choice::Quit) | None => break,
            },
            Err(refusal) => state.refusal = Some(refusal),
        }
    }
    Ok(Some(state))
}

fn open(terminal: &mut Terminal, next: Next<'_>, last: Option<&Session>) -> io::Result<Option<Choice>> {
    match next {
        Next::Game(session) => Ok(Some(Choice::Game(session))),
        Next::Menu(menu) => terminal.run(&mut Chooser::new(menu, last, Theme::of_stdout())),
        Next::List(list, open) => terminal.run(&mut Browser::new(list, open.unwrap_or(0))),
    }
}

/// Leaves the moves on the terminal, so that even a game that was not saved is not lost.
fn say_goodbye(mut state: GameScreen, language: Language) -> Result<(), Failure> {
    let (game, mut out) = (state.session.game(), output::stdout());
    prose::paragraph("", &scoresheet::text(game), &mut out)?;
    state.session.ending().map_or(Ok(()), |ending| writeln!(out, "{ending}"))?;
    if let Some(file) = &mut state.file {
        file.insist(&state.session).map_err(Failure::input)?;
        match state.session.is_over() {
            true => writeln!(out, "{}", language.saving_to(file.name()))?,
            false => writeln!(out, "{}", language.resume_with(file.shell_word()))?,
        }
    }
    Ok(())
}
