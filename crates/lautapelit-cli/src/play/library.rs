//! The games of a PDN file, to choose among.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lautapelit_core::{Color, Variant};
use lautapelit_play::{Language, Player, shortened};
use lautapelit_records::{DiagnosticKind, Entry, Reader};
use lautapelit_tables::Tables;

use super::loading::{Loaded, side_tag};
use super::session::Session;
use crate::failure::Failure;
use crate::quoting::{file_name, printable};

/// A game's number, White, Black, event, date and result.
pub type Row = [String; 6];

#[derive(Debug)]
pub struct Library {
    pub language: Language,
    /// The players that the command line names.
    pub given: [Option<Player>; 2],
    pub seed: Option<u64>,
    pub tables: Option<Arc<Tables>>,
    path: PathBuf,
    /// Never empty.
    entries: Vec<Entry>,
}

impl Library {
    pub fn read(path: &Path, variant: Option<Variant>, language: Language) -> Result<Self, Failure> {
        let failed = |cause: String| Failure::input(language.cannot_load(file_name(path), cause));
        let entries = File::open(path)
            .and_then(|file| Reader::new(file).variant(variant).collect::<io::Result<Vec<_>>>());
        let entries = entries.map_err(|error| failed(language.io_fault(&error)))?;
        if entries.is_empty() {
            return Err(failed(language.no_games()));
        }
        if entries
            .iter()
            .flat_map(Entry::warnings)
            .any(|warning| warning.kind() == DiagnosticKind::GuessedEncoding)
        {
            // With standard error gone there is nobody left to tell.
            let _ = writeln!(io::stderr(), "{}", language.guessed_encoding(file_name(path)));
        }
        Ok(Self { language, given: [None; 2], seed: None, tables: None, path: path.to_owned(), entries })
    }

    pub fn games(&self) -> usize {
        self.entries.len()
    }

    /// The index of the game of that number, or of the last.
    pub fn index(&self, number: Option<NonZeroU64>) -> usize {
        number.map_or(self.games(), |number| number.get().try_into().unwrap_or(usize::MAX)) - 1
    }

    /// The game, or why it cannot be loaded.
    pub fn open(&self, index: usize) -> Result<(Session, Loaded), String> {
        let language = self.language;
        let entry = self.entries.get(index).ok_or_else(|| language.no_such_game(self.games()));
        let loaded = entry.and_then(|entry| Loaded::new(entry, &self.path, self.games() as u64, language));
        let loaded = loaded.map_err(|cause| language.cannot_load(file_name(&self.path), cause))?;
        let mut session = loaded.session(self.given, language, self.seed);
        session.tables = self.tables.clone();
        session.study.place = Some((index, self.games())).filter(|_| self.games() > 1);
        Ok((session, loaded))
    }

    /// The nearest game after or before `index` that can be loaded.
    pub fn open_beside(&self, index: usize, later: bool) -> Result<(Session, Loaded), String> {
        let open = |index| self.open(index).ok();
        let found =
            if later { (index + 1..self.games()).find_map(open) } else { (0..index).rev().find_map(open) };
        found.ok_or_else(|| self.language.no_further_game())
    }

    pub fn title(&self, shown: usize) -> String {
        self.language.games_in(file_name(&self.path), shown, self.games())
    }

    pub fn headings(&self) -> Row {
        let ([event, date, result], [white, black]) =
            (self.language.list_headings(), Color::ALL.map(|side| self.language.side(side)));
        ["", white, black, event, date, result].map(String::from)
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
        [
            entry.number().to_string(),
            tag(side_tag(Color::White)),
            tag(side_tag(Color::Black)),
            tag("Event"),
            tag("Date"),
            result,
        ]
    }
}
