//! The file that `--load` names.

use std::fs::File;
use std::path::{Path, PathBuf};

use lautapelit_core::Variant;
use lautapelit_play::{Collection, Player, Session};

use super::Settings;
use crate::failure::Failure;
use crate::output;
use crate::quoting::{file_name, printable};

/// A game's number, White, Black, event, date and result.
pub type Row = [String; 6];

#[derive(Debug)]
pub struct GameList {
    pub settings: Settings,
    pub path: PathBuf,
    pub collection: Collection,
}

impl GameList {
    pub fn read(path: &Path, variant: Option<Variant>, settings: Settings) -> Result<Self, Failure> {
        let language = settings.language;
        let file = File::open(path).map_err(|error| language.io_fault(&error));
        let collection = file.and_then(|file| Collection::read(file, variant, language));
        let collection =
            collection.map_err(|cause| Failure::input(language.cannot_load(file_name(path), cause)))?;
        if collection.has_guessed_encoding() {
            output::tell(language.guessed_encoding(file_name(path)));
        }
        Ok(Self { settings, path: path.to_owned(), collection })
    }

    pub fn games(&self) -> usize {
        self.collection.games()
    }

    pub fn open(&self, index: usize) -> Result<Session, String> {
        let session = self.collection.open(index, self.settings.players, Some(Player::USUAL_OPPONENT));
        session.map_err(|cause| self.settings.language.cannot_load(file_name(&self.path), printable(&cause)))
    }

    pub fn title(&self, shown: usize) -> String {
        self.settings.language.games_in(file_name(&self.path), shown, self.games())
    }

    pub fn row(&self, index: usize) -> Row {
        let [white, black, event, date, result] = self.collection.row(index).map(|field| printable(&field));
        [(index + 1).to_string(), white, black, event, date, result]
    }
}
