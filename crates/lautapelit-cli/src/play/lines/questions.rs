//! Reading lines, and choosing by them from the menu or among a file's games.

use std::io::{self, Write};

use lautapelit_core::Position;
use lautapelit_play::{Command, Language, Session};

use crate::failure::Failure;
use crate::play::menu::{Answer, Menu};
use crate::play::{GameList, Next};
use crate::{input, output};

const MOST_ROWS: usize = 50;

/// No command is long, so a long line is cut.
pub fn read_line() -> io::Result<Option<String>> {
    input::read_line(1024)
}

pub fn next_line(language: Language) -> Result<Option<String>, Failure> {
    read_line().map_err(|error| Failure::input(language.cannot_read_input(language.io_fault(&error))))
}

/// There is none if the player quits.
fn next_answer(language: Language) -> Result<Option<String>, Failure> {
    Ok(next_line(language)?.filter(|line| Command::of_word(line) != Some(Command::Quit)))
}

/// The game, unless the player quits, and any line that was typed for it already.
pub fn open(next: Next<'_>) -> Result<Option<(Session, Option<String>)>, Failure> {
    match next {
        Next::Game(session) => Ok(Some((*session, None))),
        Next::Menu(menu) => Ok(choose(menu)?.map(|session| (session, None))),
        Next::List(list, open) => pick(list, open.unwrap_or(list.games() - 1)),
    }
}

/// Asks the menu's questions. An answer is a number or a name, and an empty line takes the default.
fn choose(mut menu: Menu) -> Result<Option<Session>, Failure> {
    let (language, mut out) = (menu.settings.language, output::stdout());
    loop {
        let question = menu.question(None);
        writeln!(out, "{}", question.text)?;
        for (number, &option) in (1..).zip(&question.options) {
            let (name, detail) = menu.describe(option);
            writeln!(out, "{number:4}  {name:24}{detail}")?;
        }
        writeln!(out, "{}", language.answer_with_number(question.default + 1))?;
        let answer = loop {
            let Some(line) = next_answer(language)? else { return Ok(None) };
            let numbered = if line.is_empty() { Some(question.default + 1) } else { line.parse().ok() };
            let picked = |&(number, &option): &(usize, &Answer)| match (numbered, option) {
                (Some(wanted), _) => number == wanted,
                (_, Answer::Game(variant)) => line.parse() == Ok(variant),
                (_, Answer::Opponent(player)) => line.parse() == Ok(player),
                (_, Answer::Side(color)) => line.eq_ignore_ascii_case(language.side(color)),
            };
            match (1..).zip(&question.options).find(picked) {
                Some((_, &answer)) => break answer,
                None => output::tell(language.answer_with_number(question.default + 1)),
            }
        };
        if let Some(session) = menu.answer(answer) {
            return Ok(Some(session));
        }
    }
}

/// A command or a legal move opens the `usual` game and is returned with it, so a script need not know of the list.
fn pick(list: &GameList, usual: usize) -> Result<Option<(Session, Option<String>)>, Failure> {
    let (language, mut out) = (list.settings.language, output::stdout());
    let mut query = Some(String::new());
    loop {
        if let Some(query) = query.take() {
            let found = list.collection.search(&query);
            let shown = &found[..found.len().min(MOST_ROWS)];
            writeln!(out, "{}", list.title(shown.len()))?;
            for [number, white, black, event, date, result] in shown.iter().map(|&index| list.row(index)) {
                writeln!(out, "{number:>4}  {white:18}  {black:18}  {event:18}  {date:10}  {result}")?;
            }
        }
        writeln!(out, "{}", language.list_question(usual + 1))?;
        let Some(line) = next_answer(language)? else { return Ok(None) };
        let number = line.parse::<usize>().ok().filter(|number| (1..=list.games()).contains(number));
        let is_choice = number.is_some() || line.is_empty();
        let is_for = |session: &Session| {
            Command::of_word(&line).is_some() || session.game().position().parse_move(&line).is_ok()
        };
        match list.open(number.map_or(usual, |number| number - 1)) {
            Ok(session) if is_choice || is_for(&session) => {
                return Ok(Some((session, (!is_choice).then_some(line))));
            }
            Err(fault) if is_choice => output::tell(fault),
            _ => query = Some(line),
        }
    }
}
