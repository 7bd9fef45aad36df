//! A session's words, as the terminal puts them together.

use lautapelit_core::{Color, Position};
use lautapelit_play::{Command, Session, Thought, line};

use crate::quoting::printable;

/// What has happened, or what to do next.
pub fn text(session: &Session) -> String {
    let hint = session.current_hint().map(|hint| self::hint(session, hint));
    let has_next = session.is_solved() && place(session).is_some_and(|(index, games)| index + 1 < games);
    let parts = match (hint, session.prompt()) {
        (Some(hint), _) if session.turn.steps().is_empty() => [Some(hint), None],
        (hint, Some(prompt)) => [Some(prompt), hint],
        _ => [session.verdict(), has_next.then(|| session.language.next_problem())],
    };
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

pub fn hint(session: &Session, hint: &Thought) -> String {
    const PLIES: usize = 6;
    let (language, position) = (session.language, session.shown());
    let detail = hint.analysis.as_ref().map(|found| {
        let moves = &found.line()[..found.line().len().min(PLIES)];
        format!(" {}", language.hint_line(language.score(found.score()), line(position, moves).join(" ")))
    });
    language.hint(position.notate(hint.choice)) + &detail.unwrap_or_default()
}

/// The text and the value of each move.
pub fn move_values(session: &Session, hint: &Thought) -> Vec<(String, String)> {
    let row = |&(m, value)| (session.shown().notate(m).to_string(), session.language.value(value));
    hint.values.iter().map(row).collect()
}

/// What the record says at the position shown, on one line.
pub fn notes(session: &Session) -> Option<String> {
    let text = format!("{} {}", session.comments().join(" "), session.variations_text());
    Some(printable(&Vec::from_iter(text.split_whitespace()).join(" "))).filter(|text| !text.is_empty())
}

pub fn name(session: &Session, side: Color) -> String {
    printable(&session.name(side))
}

/// Those that the help lists.
pub fn commands(session: &Session) -> impl Iterator<Item = Command> {
    Command::all().filter(move |command| place(session).is_some() || !command.needs_list())
}

/// The game's index in its file and the file's games, if there are several.
pub fn place(session: &Session) -> Option<(usize, usize)> {
    session.origin.as_ref()?.place
}

/// Such as `Game 2 of 14`.
pub fn place_text(session: &Session) -> Option<String> {
    place(session).map(|(index, games)| session.language.game_of(index + 1, games))
}
