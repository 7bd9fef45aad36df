//! The games of a PDN file, to choose among.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use lautapelit_core::{Color, Game, Variant};
use lautapelit_play::{Player, Players, shortened};
use lautapelit_records::{DiagnosticKind, Entry, Reader};
use lautapelit_search::Level;
use lautapelit_study::{Goal, Heading, Problem, Query};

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
        let (mut game, problem) =
            (record.to_game().map_err(|_| failed(language.jumps_to_position()))?, Problem::of(&record));
        let saved = Color::ALL.map(|side| record.tag(side_tag(side)).and_then(Player::of_tag));
        // The players are known if the file was saved here, or its game is a problem or has no use for the computer.
        let known = match &problem {
            Some(problem) => {
                game = Game::new(problem.start);
                Players::against(Player::Computer(Level::Perfect), problem.solver).0.map(Some)
            }
            None if fault.is_some() => [Some(Player::Human); 2],
            None if saved == [None; 2] && game.outcome().is_none() => saved,
            None => saved.map(|player| player.or(Some(Player::Human))),
        };
        let named = [0, 1].map(|side| self.settings.players[side].or(known[side]));
        let mut session = Session::new(game, named, &self.settings);
        session.study = Study::of(&record, problem, language);
        session.study.place = Some((index, self.games())).filter(|_| self.games() > 1);
        session.study.is_exact = fault.is_none()
            && entry.warnings().iter().all(|warning| warning.kind() == DiagnosticKind::InferredVariant);
        session.study.caption = match &session.study.problem {
            Some(Problem { solver, goal: Goal::Draw, .. }) => {
                Some(language.find_the_draw(language.side(*solver)))
            }
            Some(Problem { solver, .. }) => Some(language.find_the_win(language.side(*solver))),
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

    /// Whether every game is a problem with a solution, so that they can be gone through in their order.
    pub fn is_of_puzzles(&self) -> bool {
        self.entries.iter().all(is_puzzle)
    }

    pub fn search(&self, words: &str) -> Vec<usize> {
        let query = Query::new(words);
        let is_found = |&index: &usize| {
            let Heading { white, black, event, date, .. } = Heading::of_entry(&self.entries[index]);
            query.finds(&[&(index + 1).to_string(), white, black, event, date])
        };
        (0..self.games()).filter(is_found).collect()
    }

    fn fields(&self, index: usize) -> Row {
        let entry = &self.entries[index];
        let Heading { white, black, event, date, result, .. } = Heading::of_entry(entry);
        [&entry.number().to_string(), white, black, event, date, &self.settings.language.who_won(result)]
            .map(str::to_owned)
    }
}

fn is_puzzle(entry: &Entry) -> bool {
    entry.record().ok().and_then(Problem::of).is_some_and(|problem| !problem.solution.is_empty())
}
