//! Keeping the game in its PDN file, without losing anything else that is there.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use lautapelit_play::{Language, Session};
use lautapelit_records::{GameResult, Item, Record};

use super::game_list::GameList;
use crate::atomic::{self, Replacement, Snapshot, is_same_file};
use crate::failure::Failure;
use crate::quoting::{file_name, printable};

#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// The games before this one, which are written back byte for byte.
    earlier: Vec<u8>,
    /// This game, as it was last written.
    current: Vec<u8>,
    /// The record that was last tried, and how that went.
    tried: Option<(Record, Result<(), String>)>,
    /// The file as we last saw it.
    seen: Snapshot,
    /// Whether the first save would lose what the file holds.
    pub overwrites: bool,
}

impl SaveFile {
    /// Checks that the file can be written, and writes nothing yet.
    pub fn open(
        path: &Path,
        loaded: Option<(&GameList, &Session)>,
        language: Language,
    ) -> Result<Self, Failure> {
        let failed = |error| Failure::input(language.cannot_save(file_name(path), language.io_fault(&error)));
        Replacement::new(path).map_err(failed)?;
        let seen = Snapshot::of(path);
        let own = loaded.filter(|(list, _)| seen.has_content() && is_same_file(path, &list.path));
        let own = own.map(|(_, session)| session);
        let parts = own.map_or(Ok(None), |session| split_file(path, session)).map_err(failed)?;
        let tried = own.filter(|_| parts.is_some()).map(|session| (session.record(), Ok(())));
        let overwrites = seen.has_content() && parts.is_none();
        let [earlier, current] = parts.unwrap_or_default();
        Ok(Self { path: path.to_owned(), earlier, current, tried, seen, overwrites })
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    /// The name, for a command that we suggest.
    pub fn shell_word(&self) -> String {
        let name = printable(&self.path.to_string_lossy());
        let is_bare = name.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
        if is_bare { name } else { format!("'{}'", name.replace('\'', r"'\''")) }
    }

    /// Writes the game if it has changed, and says whether it is safe.
    pub fn keep(&mut self, session: &Session) -> Result<(), String> {
        let record = session.record();
        if let Some((_, result)) = self.tried.as_ref().filter(|(tried, _)| *tried == record) {
            return result.clone();
        }
        let language = session.language;
        let result = match self.seen.is_stale(&self.path) {
            true => Err(language.changed_by_another()),
            false => self.write(&record).map_err(|error| language.io_fault(&error)),
        };
        let result = result.map_err(|cause| language.cannot_save(self.name(), cause));
        self.tried = Some((record, result.clone()));
        result
    }

    /// As [`keep`](Self::keep), but tries again after a failure.
    pub fn insist(&mut self, session: &Session) -> Result<(), String> {
        self.tried.take_if(|(_, result)| result.is_err());
        self.keep(session)
    }

    /// Makes the next game follow the last in the file, unless that never began. A loaded game is written only
    /// once it is played on.
    pub fn turn(&mut self, last: &Session, next: &Session) {
        let current = std::mem::take(&mut self.current);
        if last.origin.is_some() || last.tree().ids().len() > 1 {
            self.earlier.extend(current);
        }
        self.tried = next.origin.is_some().then(|| (next.record(), Ok(())));
    }

    fn write(&mut self, record: &Record) -> io::Result<()> {
        let current = pdn(record)?;
        let gap: &[u8] = match self.earlier[..] {
            [] | [.., b'\n', b'\n'] => b"",
            [.., b'\n'] => b"\n",
            _ => b"\n\n",
        };
        atomic::write(&self.path, &[&self.earlier, gap, &current].concat())?;
        (self.current, self.seen) = ([gap, &current].concat(), Snapshot::of(&self.path));
        Ok(())
    }
}

fn pdn(record: &Record) -> io::Result<Vec<u8>> {
    lautapelit_play::pdn(record).map(String::into_bytes).map_err(io::Error::other)
}

/// Splits the file that a game was loaded from into what must stay and what may be replaced. It is
/// `None` if our UTF-8 cannot be added to the file.
///
/// The game may be replaced only if it is unfinished and needed no repair, and either ends the file as we would write it
/// or is its one game and holds nothing but moves. Any other stays, and what is played from it goes last.
fn split_file(path: &Path, session: &Session) -> io::Result<Option<[Vec<u8>; 2]>> {
    let (mut file, record, Some(origin)) = (fs::read(path)?, &session.record(), &session.origin) else {
        return Ok(None);
    };
    let is_utf8 = std::str::from_utf8(&file).is_ok();
    let bare = record.walk().all(|step| {
        matches!(
            step.item(),
            Item::Move(_) | Item::StartVariation | Item::StartContinuation | Item::EndVariation
        )
    });
    let is_unfinished = record.result() == GameResult::Unknown && !session.is_over();
    let replaceable = is_unfinished && origin.is_exact;
    if replaceable && bare && origin.place.is_none() {
        return Ok(Some([Vec::new(), if is_utf8 { file } else { pdn(record)? }]));
    }
    let others = if replaceable { file.strip_suffix(&pdn(record)?[..]) } else { None };
    let own = file.split_off(others.map_or(file.len(), <[u8]>::len));
    Ok(is_utf8.then_some([file, own]))
}
