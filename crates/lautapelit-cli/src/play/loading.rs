//! A game read from a PDN file.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use lautapelit_core::{Color, Game, Variant};
use lautapelit_play::{Language, Player, Players, shortened};
use lautapelit_records::{DiagnosticKind, Reader, Record};

use crate::failure::Failure;
use crate::quoting::{file_name, printable};

#[derive(Debug)]
pub struct Loaded {
    pub game: Game,
    pub(super) record: Record,
    pub(super) path: PathBuf,
    /// How many games the file holds.
    pub(super) games: u64,
    /// The record lacks nothing that the game's text had.
    pub(super) is_exact: bool,
}

impl Loaded {
    /// Reads the game of that number, or the last.
    pub fn read(
        path: &Path,
        variant: Option<Variant>,
        number: Option<NonZeroU64>,
        language: Language,
    ) -> Result<Self, Failure> {
        let failed = |cause: String| Failure::input(language.cannot_load(file_name(path), cause));
        let unreadable = |error| failed(language.io_fault(&error));
        let reader = Reader::new(File::open(path).map_err(unreadable)?).variant(variant);
        let (mut wanted, mut games) = (None, 0);
        for entry in reader {
            let entry = entry.map_err(unreadable)?;
            games = entry.number();
            if entry.warnings().iter().any(|warning| warning.kind() == DiagnosticKind::GuessedEncoding) {
                // With standard error gone there is nobody left to tell.
                let _ = writeln!(io::stderr(), "{}", language.guessed_encoding(file_name(path)));
            }
            if number.is_none_or(|number| number.get() == games) {
                wanted = Some(entry);
            }
        }
        let missing = || failed(if games == 0 { language.no_games() } else { language.no_such_game(games) });
        let entry = wanted.ok_or_else(missing)?;
        let is_guess =
            |kind| matches!(kind, DiagnosticKind::InferredVariant | DiagnosticKind::GuessedEncoding);
        let is_exact = entry.warnings().iter().all(|warning| is_guess(warning.kind()));
        let record = entry.into_record().map_err(|error| {
            failed(language.broken_game(error.game(), error.line(), language.record_fault(&error)))
        })?;
        let game = record.to_game().map_err(|_| failed(language.jumps_to_position()))?;
        Ok(Self { game, record, path: path.to_owned(), games, is_exact })
    }

    /// Who played, if that is known: the file was saved here, or its game is over and has no use for
    /// the computer.
    pub fn players(&self) -> Option<Players> {
        let saved = Color::ALL.map(|side| self.record.tag(side_tag(side)).and_then(Player::of_tag));
        let known = saved != [None; 2] || self.game.outcome().is_some();
        known.then(|| Players(saved.map(|player| player.unwrap_or(Player::Human))))
    }

    /// The names of the people who played, ready to be shown.
    pub fn names(&self) -> [Option<String>; 2] {
        Color::ALL.map(|side| persons_name(&self.record, side).map(|name| printable(&shortened(name))))
    }
}

pub(super) const fn side_tag(side: Color) -> &'static str {
    Language::English.side(side)
}

pub(super) fn persons_name(record: &Record, side: Color) -> Option<&str> {
    record.tag(side_tag(side)).filter(|name| !name.is_empty() && Player::of_tag(name).is_none())
}
