//! A game read from a PDN file.

use std::path::{Path, PathBuf};

use lautapelit_core::{AnyPosition, Color, Game, Position};
use lautapelit_play::{Language, Player, Players, shortened};
use lautapelit_records::{DiagnosticKind, Entry, GameResult, Record};
use lautapelit_search::Level;

use super::session::{Session, Settings};
use super::study::Study;
use crate::quoting::printable;

#[derive(Debug)]
pub struct Loaded {
    pub game: Game,
    pub(super) record: Record,
    pub(super) path: PathBuf,
    /// How many games the file holds.
    pub(super) games: u64,
    /// The record lacks nothing that the game's text had, and its encoding was not guessed.
    pub(super) is_exact: bool,
    /// Why the record ends before its text does.
    fault: Option<String>,
}

impl Loaded {
    /// A game with an illegal move is taken up to that move.
    pub fn new(entry: &Entry, path: &Path, games: u64, language: Language) -> Result<Self, String> {
        let (record, fault) = match entry.record() {
            Ok(record) => (record.clone(), None),
            Err(error) => {
                let fault = language.broken_game(error.game(), error.line(), language.record_fault(error));
                (entry.legal_part().ok_or_else(|| fault.clone())?, Some(fault))
            }
        };
        let is_exact = fault.is_none()
            && entry.warnings().iter().all(|warning| warning.kind() == DiagnosticKind::InferredVariant);
        let mut game = record.to_game().map_err(|_| language.jumps_to_position())?;
        if solver(&record).is_some() {
            game.reopen();
        }
        Ok(Self { game, record, path: path.to_owned(), games, is_exact, fault })
    }

    /// A finished game opens at its start.
    pub fn session(&self, settings: &Settings) -> Session {
        let (saved, given, language) = (self.players(), settings.players, settings.language);
        let named = Color::ALL.map(|side| given[side as usize].or(saved.map(|players| players[side])));
        let mut session = Session::with_named(self.game.clone(), named, settings);
        let solver = solver(&self.record);
        session.study = Study::of(&self.record, solver.is_some());
        session.study.caption = match solver.map(|side| language.side(side)) {
            Some(side) if self.record.result() == GameResult::Draw => Some(language.find_the_draw(side)),
            Some(side) => Some(language.find_the_win(side)),
            None => self.fault.as_ref().map(|fault| language.ends_early(fault)),
        };
        if solver.is_none() {
            session.names = Color::ALL
                .map(|side| persons_name(&self.record, side).map(|name| printable(&shortened(name))));
        }
        if session.is_over() {
            session.look_at(0);
        }
        session
    }

    /// Who plays, if that is known: the file was saved here, or its game is a problem or has no use for the computer.
    fn players(&self) -> Option<Players> {
        if let Some(side) = solver(&self.record) {
            return Some(Players::against(Player::Computer(Level::Perfect), side));
        }
        let saved = Color::ALL.map(|side| self.record.tag(side_tag(side)).and_then(Player::of_tag));
        let saved = if self.fault.is_some() { [Some(Player::Human); 2] } else { saved };
        let known = saved != [None; 2] || self.game.outcome().is_some();
        known.then(|| Players(saved.map(|player| player.unwrap_or(Player::Human))))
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

pub(super) const fn side_tag(side: Color) -> &'static str {
    Language::English.side(side)
}

pub(super) fn persons_name(record: &Record, side: Color) -> Option<&str> {
    record.tag(side_tag(side)).filter(|name| !name.is_empty() && Player::of_tag(name).is_none())
}
