//! The games of a PDN file, to choose among.

use std::io::{self, Read};

use lautapelit_core::Variant;
use lautapelit_records::{DiagnosticKind, Entry, Format, Reader, Record, Writer};
use lautapelit_study::{Heading, Problem, Query};

use crate::{Language, Player, Session, shortened};

/// A game's White, Black, event and date, and who won.
pub type Row = [String; 5];

/// A file's games, each under its own number whether or not it replays.
#[derive(Debug)]
pub struct Collection {
    /// Never empty.
    entries: Vec<Entry>,
    language: Language,
}

impl Collection {
    /// Reads a whole file.
    ///
    /// # Errors
    /// If it cannot be read, or holds nothing like a game.
    pub fn read(source: impl Read, variant: Option<Variant>, language: Language) -> Result<Self, String> {
        let entries = Reader::new(source).variant(variant).collect::<io::Result<Vec<_>>>();
        let entries = entries.map_err(|error| language.io_fault(&error))?;
        if entries.iter().all(is_blank) {
            let fault = entries.iter().find_map(|entry| entry.record().err());
            let told = fault
                .map(|error| language.broken_game(error.game(), error.line(), language.record_fault(error)));
            return Err(told.unwrap_or_else(|| language.no_games()));
        }
        Ok(Self { entries, language })
    }

    /// How many games it has.
    pub fn games(&self) -> usize {
        self.entries.len()
    }

    /// How many of those do not replay.
    pub fn broken(&self) -> usize {
        self.entries.iter().filter(|entry| entry.record().is_err()).count()
    }

    /// Whether its names may read wrongly.
    pub fn has_guessed_encoding(&self) -> bool {
        self.entries
            .iter()
            .flat_map(Entry::warnings)
            .any(|warning| warning.kind() == DiagnosticKind::GuessedEncoding)
    }

    /// Whether every game is a problem with a solution, so that they can be gone through in their order.
    pub fn is_of_puzzles(&self) -> bool {
        let is_puzzle = |entry: &Entry| {
            entry.record().ok().and_then(Problem::of).is_some_and(|problem| !problem.solution.is_empty())
        };
        self.entries.iter().all(is_puzzle)
    }

    /// A game, with its players as for [`Session::open`].
    ///
    /// # Errors
    /// Says why it cannot be opened.
    pub fn open(
        &self,
        index: usize,
        named: [Option<Player>; 2],
        usual: Option<Player>,
    ) -> Result<Session, String> {
        let entry = self.entries.get(index).ok_or_else(|| self.language.no_such_game(self.games()))?;
        let mut session = Session::of_entry(entry, named, usual, self.language)?;
        session
            .origin
            .iter_mut()
            .for_each(|origin| origin.place = Some((index, self.games())).filter(|_| self.games() > 1));
        Ok(session)
    }

    /// What a list shows of a game. The texts are short, but are otherwise as the file has them.
    pub fn row(&self, index: usize) -> Row {
        self.entries
            .get(index)
            .map_or_else(Row::default, |entry| row(&Heading::of_entry(entry), self.language))
    }

    /// The games that have all these words in their number, players, event or date.
    pub fn search(&self, words: &str) -> Vec<usize> {
        let query = Query::new(words);
        let is_found = |&index: &usize| {
            let Heading { white, black, event, date, .. } = Heading::of_entry(&self.entries[index]);
            query.finds(&[&(index + 1).to_string(), white, black, event, date])
        };
        (0..self.games()).filter(is_found).collect()
    }

    /// All its games as PDN, with those that `changed` gives in place of the file's. With it comes the number of games
    /// that could not be carried over. What was played on from a broken game follows that game.
    pub fn pdn(&self, changed: impl Fn(usize) -> Option<Record>) -> (String, usize) {
        let (mut writer, mut lost) = (Writer::new(Vec::new(), Format::Pdn), 0);
        for (index, entry) in self.entries.iter().enumerate() {
            let record = changed(index);
            let own = (record.is_none() || entry.record().is_err()).then(|| writer.write_entry(entry));
            lost += own
                .into_iter()
                .chain(record.map(|record| writer.write_record(&record)))
                .filter(Result::is_err)
                .count();
        }
        (String::from_utf8_lossy(&writer.into_inner()).into_owned(), lost)
    }
}

/// What a list shows of a game.
pub(crate) fn row(heading: &Heading<'_>, language: Language) -> Row {
    let Heading { white, black, event, date, result, .. } = *heading;
    [white, black, event, date, &language.who_won(result)].map(shortened)
}

/// The reader takes any text for a game's comment, and a file that was cut off in its tags for a game with no moves.
fn is_blank(entry: &Entry) -> bool {
    let legal_part = entry.record().is_err().then(|| entry.legal_part()).flatten();
    let Some(record) = entry.record().ok().or(legal_part.as_ref()) else { return true };
    let is_sound = entry.record().is_ok() && entry.warnings().is_empty();
    let names_rules = ["GameType", "Variant"].iter().any(|name| record.tag(name).is_some());
    record.main_line().next().is_none()
        && record.tag("FEN").is_none()
        && !(is_sound && names_rules)
        && record.start() == lautapelit_core::AnyPosition::new(record.variant())
}
