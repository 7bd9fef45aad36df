//! What a loaded game has besides its moves.

use lautapelit_core::{Color, Move, Position};
use lautapelit_play::{Language, Player, shortened};
use lautapelit_records::{Item, Record, Step};
use lautapelit_study::{Heading, Problem, readable};

use crate::quoting::printable;

#[derive(Debug, Default)]
pub struct Study {
    /// Its tags are kept when the game is saved.
    pub record: Option<Record>,
    /// The record lacks nothing that the game's text had, and its encoding was not guessed.
    pub is_exact: bool,
    /// The people's names, where the record gives them.
    pub names: [Option<String>; 2],
    /// The game's index in its file and the file's games, if there are several.
    pub place: Option<(usize, usize)>,
    /// What is said at the end of the record: why it ends early, or what the problem is.
    pub caption: Option<String>,
    pub moves: Vec<Move>,
    pub problem: Option<Problem>,
    /// For the start, and for each move.
    notes: Vec<Note>,
}

#[derive(Debug, Default)]
pub struct Note {
    pub mark: String,
    /// The comments and variations, ready to be shown.
    pub text: String,
}

impl Study {
    /// A problem's variations are its solution, and so are left out.
    pub fn of(record: &Record, problem: Option<Problem>, language: Language) -> Self {
        let is_problem = problem.is_some();
        let (mut notes, mut note, mut is_first) = (Vec::new(), Note::default(), false);
        for step in record.walk() {
            match (step.item(), step.depth()) {
                (Item::Move(_), 0) => notes.push(std::mem::take(&mut note)),
                (Item::Mark(mark), 0) => note.mark = mark.to_owned(),
                (Item::Comment(text), 0) => {
                    note.text += &format!(" {}", one_line(&readable(text, language.into())))
                }
                _ if is_problem => {}
                _ => note.text += &words(step, is_first, language),
            }
            is_first = !matches!(step.item(), Item::Move(_) | Item::Mark(_));
        }
        notes.push(note);
        notes.iter_mut().for_each(|note| note.text = note.text.replace("( ", "(").trim().to_owned());
        let name = |side| Some(printable(&shortened(persons_name(record, side).filter(|_| !is_problem)?)));
        let (names, moves) = (Color::ALL.map(name), record.main_line().filter(|_| !is_problem).collect());
        Self { record: Some(record.clone()), names, moves, notes, problem, ..Self::default() }
    }

    /// The note after the last of `moves`, as long as they are the record's.
    pub fn note(&self, moves: &[Move]) -> Option<&Note> {
        self.notes.get(moves.len()).filter(|_| self.moves.starts_with(moves))
    }
}

pub const fn side_tag(side: Color) -> &'static str {
    Language::English.side(side)
}

pub fn persons_name(record: &Record, side: Color) -> Option<&str> {
    Some(Heading::of(record).name(side)).filter(|name| !name.is_empty() && Player::of_tag(name).is_none())
}

/// A piece of a variation. A reply is numbered only if it does not follow its move.
fn words(step: Step<'_>, is_first: bool, language: Language) -> String {
    let (position, number) = (step.position(), step.move_number());
    match step.item() {
        Item::Move(m) if position.turn() == position.variant().first() => {
            format!(" {number}. {}", position.notate(m))
        }
        Item::Move(m) if is_first => format!(" {number}... {}", position.notate(m)),
        Item::Move(m) => format!(" {}", position.notate(m)),
        Item::Mark(mark) => mark.to_owned(),
        Item::Glyph(glyph) => format!(" ${glyph}"),
        Item::Comment(text) => format!(" {{{}}}", one_line(&readable(text, language.into()))),
        Item::UnplayedVariation(text) => format!(" ({})", one_line(text)),
        Item::StartVariation | Item::StartContinuation => " (".to_owned(),
        Item::EndVariation => ")".to_owned(),
        Item::Setup(position) if step.depth() > 0 => format!(" /{position}/"),
        _ => String::new(),
    }
}

fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}
