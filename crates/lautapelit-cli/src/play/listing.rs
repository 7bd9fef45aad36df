//! Choosing among a file's games by plain lines.

use std::io::Write;

use lautapelit_core::Position;
use lautapelit_play::Command;

use super::library::Library;
use super::lines::{complain, next_line};
use super::loading::Loaded;
use super::session::Session;
use crate::failure::Failure;
use crate::output;

const MOST_ROWS: usize = 50;

pub struct Picked {
    pub session: Session,
    pub loaded: Loaded,
    /// A line that was meant for the game.
    pub typed: Option<String>,
}

/// A command or a legal move goes to the `usual` game, so a script need not know of the list.
pub fn pick(library: &Library, usual: usize) -> Result<Option<Picked>, Failure> {
    let (language, mut out) = (library.language, output::stdout());
    let mut query = Some(String::new());
    loop {
        if let Some(query) = query.take() {
            let found = library.search(&query);
            let shown = &found[..found.len().min(MOST_ROWS)];
            writeln!(out, "{}", library.title(shown.len()))?;
            for [number, white, black, event, date, result] in shown.iter().map(|&index| library.row(index)) {
                writeln!(out, "{number:>4}  {white:18}  {black:18}  {event:18}  {date:10}  {result}")?;
            }
        }
        writeln!(out, "{}", language.list_question(usual + 1))?;
        let line = next_line(language)?.filter(|line| Command::of_word(line) != Some(Command::Quit));
        let Some(line) = line else { return Ok(None) };
        let number = line.parse::<usize>().ok().filter(|number| (1..=library.games()).contains(number));
        let is_choice = number.is_some() || line.is_empty();
        let is_for = |session: &Session| {
            Command::of_word(&line).is_some() || session.game().position().parse_move(&line).is_ok()
        };
        match library.open(number.map_or(usual, |number| number - 1)) {
            Ok((session, loaded)) if is_choice || is_for(&session) => {
                return Ok(Some(Picked { session, loaded, typed: (!is_choice).then_some(line) }));
            }
            Err(fault) if is_choice => complain(&fault),
            _ => query = Some(line),
        }
    }
}

/// The game that a command leads to from `session`, or why there is none. It is `None` if the player quits.
pub fn pick_another(
    command: Command,
    session: &Session,
    library: Option<&Library>,
) -> Result<Option<Result<Picked, String>>, Failure> {
    let (Some(library), Ok(index)) = (library, session.index_in_file()) else {
        return Ok(Some(Err(session.language.no_list())));
    };
    if command == Command::Games {
        return Ok(pick(library, index)?.map(Ok));
    }
    let opened = library.open_beside(index, command == Command::NextGame);
    Ok(Some(opened.map(|(session, loaded)| Picked { session, loaded, typed: None })))
}
