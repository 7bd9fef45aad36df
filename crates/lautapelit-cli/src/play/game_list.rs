//! The games of a PDN file, to choose among.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use lautapelit_core::{AnyPosition, Color, Position, Variant};
use lautapelit_play::{Player, Players, shortened};
use lautapelit_records::{DiagnosticKind, Entry, GameResult, Reader, Record};
use lautapelit_search::Level;

use super::session::{Session, Settings};
use super::study::{Study, side_tag};
use crate::failure::Failure;
use crate::output;
use crate::quoting::{file_name, printable};

/// A game's number, White, Black, event, date and result.
pub type Row = [String; 6];

#[derive(Debug)]
pub struct GameList {
    pub settings: Settings,
    pub path: PathBuf,
    /// Never empty.
    entries: Vec<Entry>,
}

impl GameList {
    pub fn read(path: &Path, variant: Option<Variant>, settings: Settings) -> Result<Self, Failure> {
        let language = settings.language;
        let failed = |cause: String| Failure::input(language.cannot_load(file_name(path), cause));
        let entries = File::open(path)
            .and_then(|file| Reader::new(file).variant(variant).collect::<io::Result<Vec<_>>>());
        let entries = entries.map_err(|error| failed(language.io_fault(&error)))?;
        if entries.is_empty() {
            return Err(failed(language.no_games()));
        }
        let mut warnings = entries.iter().flat_map(Entry::warnings);
        if warnings.any(|warning| warning.kind() == DiagnosticKind::GuessedEncoding) {
            output::tell(language.guessed_encoding(file_name(path)));
        }
        Ok(Self { settings, path: path.to_owned(), entries })
    }

    pub fn games(&self) -> usize {
        self.entries.len()
    }

    /// The game, or why it cannot be loaded. One with an illegal move is taken up to that move, and a finished
    /// one opens at its start.
    pub fn open(&self, index: usize) -> Result<Session, String> {
        let language = self.settings.language;
        let failed = |cause| language.cannot_load(file_name(&self.path), cause);
        let entry = self.entries.get(index).ok_or_else(|| failed(language.no_such_game(self.games())))?;
        let (record, fault) = match entry.record() {
            Ok(record) => (record.clone(), None),
            Err(error) => {
                let fault = language.broken_game(error.game(), error.line(), language.record_fault(error));
                (entry.legal_part().ok_or_else(|| failed(fault.clone()))?, Some(fault))
            }
        };
        let (mut game, solver) =
            (record.to_game().map_err(|_| failed(language.jumps_to_position()))?, solver(&record));
        let saved = Color::ALL.map(|side| record.tag(side_tag(side)).and_then(Player::of_tag));
        // The players are known if the file was saved here, or its game is a problem or has no use for the computer.
        let known = match solver {
            Some(side) => {
                game.reopen();
                Players::against(Player::Computer(Level::Perfect), side).0.map(Some)
            }
            None if fault.is_some() => [Some(Player::Human); 2],
            None if saved == [None; 2] && game.outcome().is_none() => saved,
            None => saved.map(|player| player.or(Some(Player::Human))),
        };
        let named = [0, 1].map(|side| self.settings.players[side].or(known[side]));
        let mut session = Session::new(game, named, &self.settings);
        session.study = Study::of(&record, solver.is_some());
        session.study.place = Some((index, self.games())).filter(|_| self.games() > 1);
        session.study.is_exact = fault.is_none()
            && entry.warnings().iter().all(|warning| warning.kind() == DiagnosticKind::InferredVariant);
        session.study.caption = match solver.map(|side| language.side(side)) {
            Some(side) if record.result() == GameResult::Draw => Some(language.find_the_draw(side)),
            Some(side) => Some(language.find_the_win(side)),
            None => fault.map(|fault| language.ends_early(fault)),
        };
        if session.is_over() {
            session.look_at(0);
        }
        Ok(session)
    }

    pub fn title(&self, shown: usize) -> String {
        self.settings.language.games_in(file_name(&self.path), shown, self.games())
    }

    pub fn row(&self, index: usize) -> Row {
        self.fields(index).map(|field| printable(&shortened(&field)))
    }

    /// The games that have every word of `query` somewhere in their row, in any case.
    pub fn search(&self, query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let has_words = |&index: &usize| {
            let row = self.fields(index).join(" ").to_lowercase();
            query.split_whitespace().all(|word| row.contains(word))
        };
        (0..self.games()).filter(has_words).collect()
    }

    fn fields(&self, index: usize) -> Row {
        let entry = &self.entries[index];
        let tag = |name| entry.tag(name).unwrap_or_default().to_owned();
        let result = entry
            .record()
            .map_or_else(|_| tag("Result"), |record| record.result().text(record.variant()).to_owned());
        let [white, black] = Color::ALL.map(side_tag).map(tag);
        [entry.number().to_string(), white, black, tag("Event"), tag("Date"), result]
    }
}

/// The side that is to reach the result, if a record is a problem: a position, a result and no moves.
fn solver(record: &Record) -> Option<Color> {
    let start = record.start();
    let is_set_up = start != AnyPosition::new(record.variant()) && start.outcome().is_none();
    match record.result() {
        _ if !is_set_up || record.main_line().next().is_some() || record.tag("Termination").is_some() => None,
        GameResult::Win(winner) => Some(winner),
        GameResult::Draw => Some(start.turn()),
        _ => None,
    }
}
