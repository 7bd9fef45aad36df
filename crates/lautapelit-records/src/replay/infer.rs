//! Finding the rules of a game whose tags name none.

use lautapelit_core::{Preset, Variant};

use super::main_line::Replayed;
use super::source::Source;
use crate::diagnostic::{DiagnosticKind, Note, Warnings};
use crate::game_type::Declared;
use crate::notation::PdnNotation;
use crate::record::Record;
use crate::syntax::token::Syntax;

/// In order of preference: the presets that have a `GameType`, then the other morris games, and then the rarer
/// draughts. Those whose moves are all legal in one of these, such as giveaway, cannot be told from it.
const CANDIDATES: [Preset; 14] = [
    Preset::International,
    Preset::English,
    Preset::Italian,
    Preset::Pool,
    Preset::Spanish,
    Preset::Russian,
    Preset::Brazilian,
    Preset::Czech,
    Preset::Morris,
    Preset::Lasker,
    Preset::Twelve,
    Preset::Frisian,
    Preset::Frysk,
    Preset::Thai,
];

/// The penalty for a game that does not replay. A doubtful one costs 1.
const MISS: u64 = 4;

/// Whether the text of one game also replays by some other rules than these.
pub(crate) fn fits_another(text: &str, variant: Variant) -> bool {
    let source = Source { text, syntax: &Syntax::of(text) };
    let fits = |other: Variant| other != variant && source.replay(other, false).is_ok();
    source.syntax.fault.is_some() || CANDIDATES.into_iter().map(Preset::variant).any(fits)
}

/// What a file's games have shown about its rules.
///
/// A survey tries every candidate on the games at hand. Past those, a game is tried only until one
/// fits, so a file that keeps to one variant costs one replay a game.
#[derive(Debug, Default)]
pub(crate) struct Inference {
    /// For the games that each candidate is known to fit badly or not at all.
    penalties: [u64; CANDIDATES.len()],
    games: u64,
    /// The notation of the last game that showed one.
    uses_coordinates: bool,
    /// The games to come that the survey has already counted, once it has been made.
    surveyed: Option<u64>,
    /// The last variant that was said to be inferred.
    announced: Option<Variant>,
}

impl Inference {
    pub const fn needs_survey(&self) -> bool {
        self.surveyed.is_none()
    }

    /// Counts a game ahead of the reader. The survey starts at the next game to be read.
    pub fn survey(&mut self, source: Source<'_>) {
        let Ok(declared) = source.declared() else { return };
        *self.surveyed.get_or_insert(0) += 1;
        self.note_notation(source);
        self.count(|preset| match declared {
            Declared::Rules(variant) => MISS * u64::from(variant.preset() != preset),
            _ => source.replay(preset.variant(), false).map_or(MISS, |game| u64::from(game.is_doubtful())),
        });
    }

    /// Counts a game whose tags name its rules.
    pub fn note(&mut self, variant: Variant) {
        if !self.was_surveyed() {
            self.count(|preset| MISS * u64::from(variant.preset() != preset));
        }
    }

    fn count(&mut self, penalty: impl Fn(Preset) -> u64) {
        self.games += 1;
        self.penalties.iter_mut().zip(CANDIDATES).for_each(|(sum, preset)| *sum += penalty(preset));
    }

    fn note_notation(&mut self, source: Source<'_>) {
        self.uses_coordinates = source.uses_coordinates().unwrap_or(self.uses_coordinates);
    }

    fn was_surveyed(&mut self) -> bool {
        self.surveyed.as_mut().filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    }

    pub fn record(&mut self, source: Source<'_>, hint: Option<Preset>) -> Result<(Record, Warnings), Note> {
        let is_news = !self.was_surveyed();
        self.games += u64::from(is_news);
        self.note_notation(source);
        let mut order: [usize; CANDIDATES.len()] = std::array::from_fn(|index| index);
        order.sort_by_key(|&index| {
            let has_other_notation = CANDIDATES[index].variant().uses_numbers() == self.uses_coordinates;
            (hint != Some(CANDIDATES[index]), self.penalties[index], has_other_notation)
        });
        let is_first_usual = hint.is_some() || 2 * self.penalties[order[0]] < MISS * self.games;

        let mut failures = Vec::new();
        for index in order {
            let variant = CANDIDATES[index].variant();
            match source.replay(variant, hint == Some(variant.preset())) {
                Ok(replayed) => return Ok(self.assemble(source, replayed, variant)),
                Err(failure) => failures.push((failure, variant)),
            }
            self.penalties[index] += MISS * u64::from(is_news);
        }
        // Rules that most of the file follows explain a failure best, and else those that came furthest.
        if !is_first_usual {
            failures.sort_by_key(|(failure, _)| std::cmp::Reverse(failure.progress()));
        }
        let (failure, variant) = failures.swap_remove(0);
        let mut note = failure.note(source);
        if note.kind != DiagnosticKind::Syntax {
            note.kind = DiagnosticKind::NoVariantFits;
            note.message.insert_str(0, &format!("no variant replays the game; in {variant}, "));
        }
        Err(note)
    }

    fn assemble(&mut self, source: Source<'_>, replayed: Replayed, variant: Variant) -> (Record, Warnings) {
        let uses_numbers = source.uses_coordinates().map_or(variant.uses_numbers(), |uses| !uses);
        let inferred = Some(PdnNotation { uses_numbers, orientation: replayed.board.orientation });
        let (record, mut warnings) = replayed.assemble(source);
        if self.announced.replace(variant) != Some(variant) {
            let message = format!("no tag names the rules; inferred {variant}");
            warnings.0.insert(0, Note::new(DiagnosticKind::InferredVariant, 0, message));
        }
        (Record { inferred, ..record }, warnings)
    }
}
