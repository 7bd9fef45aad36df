//! Playing on the whole screen.

mod chooser;
mod controls;
mod pacing;
mod page;
mod panel;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, Write};

use chooser::{Choice, Chooser};
use table::{Leave, Table};
use terminal::Terminal;

use super::{Menu, SaveFile, Session, sheet};
use crate::failure::Failure;
use crate::language::Language;
use crate::picture::Look;
use crate::{output, prose};

/// Plays games until the player leaves, starting with `first` or else with the menu.
pub fn play(first: Option<Session>, menu: Menu, file: Option<SaveFile>) -> Result<(), Failure> {
    let language = menu.language;
    let failed = |error: io::Error| Failure::input(language.terminal_failed(language.io_fault(&error)));
    // The terminal is itself again before anything is printed.
    let last = run(&mut Terminal::open().map_err(failed)?, first, menu, file).map_err(failed)?;
    last.map_or(Ok(()), |table| say_goodbye(table, language))
}

fn run(
    terminal: &mut Terminal,
    first: Option<Session>,
    menu: Menu,
    file: Option<SaveFile>,
) -> io::Result<Option<Table>> {
    let (look, language) = (Look::of_stdout(), menu.language);
    let first = match first {
        Some(session) => session,
        None => match terminal.run(&mut Chooser::new(menu, None, look))? {
            Some(Choice::Game(session)) => *session,
            _ => return Ok(None),
        },
    };
    let mut table = Table::new(first, file, look);
    while terminal.run(&mut table)? == Some(Leave::ForAnother) {
        let menu = Menu::new(None, language, table.session.seed);
        match terminal.run(&mut Chooser::new(menu, Some(&table.session), look))? {
            Some(Choice::Game(next)) => {
                table.file.iter_mut().for_each(SaveFile::begin_another);
                table = Table::new(*next, table.file, look);
            }
            Some(Choice::Back) => {}
            Some(Choice::Quit) | None => break,
        }
    }
    Ok(Some(table))
}

/// Leaves the moves on the terminal, so that even a game that was not saved is not lost.
fn say_goodbye(mut table: Table, language: Language) -> Result<(), Failure> {
    let (game, mut out) = (table.session.game(), output::stdout());
    prose::paragraph("", &sheet::text(game), &mut out)?;
    if let Some(outcome) = game.outcome() {
        writeln!(out, "{}", language.outcome(outcome))?;
    }
    if let Some(file) = &mut table.file {
        file.insist(&table.session).map_err(Failure::input)?;
        let note = if table.session.is_over() {
            language.saving_to(file.name())
        } else {
            language.resume_with(file.shell_word())
        };
        writeln!(out, "{note}")?;
    }
    Ok(())
}
