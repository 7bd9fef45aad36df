//! The games of a PDN file, to choose among.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use lautapelit_core::{Color, Variant};
use lautapelit_play::{Command, shortened};
use lautapelit_records::{DiagnosticKind, Entry, Reader};

use super::loading::{Loaded, side_tag};
use super::session::{Session, Settings};
use crate::failure::Failure;
use crate::quoting::{file_name, printable};

/// A game's number, White, Black, event, date and result.
pub type Row = [String; 6];

/// A game to play, with what saving needs to know of its record.
pub type Opened = (Session, Loaded);

#[derive(Debug)]
pub struct GameList {
    pub settings: Settings,
    path: PathBuf,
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
        if entries
            .iter()
            .flat_map(Entry::warnings)
            .any(|warning| warning.kind() == DiagnosticKind::GuessedEncoding)
        {
            // With standard error gone there is nobody left to tell.
            let _ = writeln!(io::stderr(), "{}", language.guessed_encoding(file_name(path)));
        }
        Ok(Self { settings, path: path.to_owned(), entries })
    }

    pub fn games(&self) -> usize {
        self.entries.len()
    }

    /// The index of the game of that number, or of the last.
    pub fn index(&self, number: Option<NonZeroU64>) -> usize {
        number.map_or(self.games(), |number| number.get().try_into().unwrap_or(usize::MAX)) - 1
    }

    /// The game, or why it cannot be loaded.
    pub fn open(&self, index: usize) -> Result<Opened, String> {
        let language = self.settings.language;
        let entry = self.entries.get(index).ok_or_else(|| language.no_such_game(self.games()));
        let loaded = entry.and_then(|entry| Loaded::new(entry, &self.path, self.games() as u64, language));
        let loaded = loaded.map_err(|cause| language.cannot_load(file_name(&self.path), cause))?;
        let mut session = loaded.session(&self.settings);
        session.study.place = Some((index, self.games())).filter(|_| self.games() > 1);
        Ok((session, loaded))
    }

    /// The nearest game that can be loaded, on the side of `index` that the command names.
    pub fn open_beside(&self, index: usize, command: Command) -> Result<Opened, String> {
        let open = |index| self.open(index).ok();
        let found = match command {
            Command::NextGame => (index + 1..self.games()).find_map(open),
            _ => (0..index).rev().find_map(open),
        };
        found.ok_or_else(|| self.settings.language.no_further_game())
    }

    pub fn title(&self, shown: usize) -> String {
        self.settings.language.games_in(file_name(&self.path), shown, self.games())
    }

    pub fn headings(&self) -> Row {
        let ([event, date, result], [white, black]) = (
            self.settings.language.list_headings(),
            Color::ALL.map(|side| self.settings.language.side(side)),
        );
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
        let [white, black] = Color::ALL.map(side_tag).map(tag);
        [entry.number().to_string(), white, black, tag("Event"), tag("Date"), result]
    }
}
