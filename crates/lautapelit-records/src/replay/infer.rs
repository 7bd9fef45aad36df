//! Finding a game's rules: from its tags, or else from its moves and the rest of its file.

use lautapelit_core::{Preset, Variant};

use super::assemble::assemble;
use super::main_line::MainLine;
use crate::diagnostic::Warnings;
use crate::game_type::{self, Declared};
use crate::notation::PdnNotation;
use crate::syntax::{Syntax, Text, blank_prefix, scan, scan_whole};
use crate::{Diagnostic, DiagnosticKind, Record};

/// How far inference looks ahead for the variant that fits most games.
pub(crate) const SURVEY_BYTES: usize = 1 << 20;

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

impl Syntax<'_> {
    /// What is known of the rules before any move is tried, or why the game cannot be read. `named` outweighs the tags.
    pub fn declared(&self, named: Option<Variant>) -> Result<Declared, Diagnostic> {
        if let Some((fault, at)) = self.fault {
            let kind = if fault.is_limit() { DiagnosticKind::Limit } else { DiagnosticKind::Syntax };
            return Err(Diagnostic::new(kind, at, fault));
        } else if let Some(variant) = named {
            return Ok(Declared::Rules(variant));
        }
        let (number, name) = (self.tag("GameType"), self.tag("Variant"));
        let at = name.or(number).map_or(0, |tag| tag.at);
        game_type::declared(number.map(|tag| &*tag.value), name.map(|tag| &*tag.value))
            .map_err(|why| Diagnostic::new(DiagnosticKind::UnsupportedGame, at, why))
    }
}

/// Whether the text of one game leaves its rules unsaid, and also replays by some other rules than these.
pub(crate) fn fits_another(text: &str, variant: Variant) -> bool {
    let syntax = scan_whole(text);
    let fits = |other: Variant| other != variant && MainLine::replay(&syntax, other, false).is_ok();
    let is_open = matches!(syntax.declared(None), Ok(Declared::Hint(_)));
    syntax.fault.is_some() || is_open && CANDIDATES.into_iter().map(Preset::variant).any(fits)
}

/// What a file's games have shown about its rules.
///
/// A survey tries every candidate on the games at hand. Past those, a game is tried only until one
/// fits, so a file that keeps to one variant costs one replay a game.
#[derive(Debug, Default)]
pub(crate) struct Inference {
    /// The rules that the caller wants tried first.
    pub preferred: Option<Preset>,
    /// For the games that each candidate is known to fit badly or not at all.
    penalties: [u64; CANDIDATES.len()],
    games: u64,
    /// The notation of the last game that showed one.
    uses_coordinates: bool,
    /// The number of the last game that the survey counted, once it has been made.
    pub surveyed: Option<u64>,
    /// The last variant that was said to be inferred.
    announced: Option<Variant>,
}

impl Inference {
    /// The record of the game that has this `number`, and is the first in the text `ahead`.
    pub fn record(
        &mut self,
        syntax: &Syntax<'_>,
        number: u64,
        declared: Declared,
        ahead: Text<'_>,
    ) -> Result<(Record, Warnings), Diagnostic> {
        let hint = match declared {
            Declared::Rules(variant) => {
                if self.surveyed < Some(number) {
                    self.count(syntax, declared);
                }
                let line = MainLine::replay(syntax, variant, true).map_err(|stuck| stuck.error(syntax))?;
                return Ok(assemble(syntax, line));
            }
            Declared::Hint(preset) => self.preferred.or(preset),
        };
        if self.surveyed.is_none() {
            self.surveyed = Some(number - 1 + self.survey(&ahead));
        }
        let line = self.infer(syntax, hint, self.surveyed < Some(number))?;
        let uses_numbers = syntax.uses_coordinates().map_or(line.variant.uses_numbers(), |uses| !uses);
        let inferred = Some(PdnNotation { uses_numbers, orientation: line.board.orientation });
        let (record, mut warnings) = assemble(syntax, line);
        if self.announced.replace(record.variant()) != Some(record.variant()) {
            let message = format!("no tag names the rules; inferred {}", record.variant());
            warnings.0.insert(0, Diagnostic::new(DiagnosticKind::InferredVariant, 0, message));
        }
        Ok((Record { inferred, ..record }, warnings))
    }

    /// Counts the games at the start of a text, and says how many there were.
    fn survey(&mut self, text: &Text<'_>) -> u64 {
        let (mut at, mut games) = (0, 0);
        while at < text.source.len().min(SURVEY_BYTES)
            && let Some(syntax) = scan(text.after(at))
            && !syntax.fault.is_some_and(|(fault, _)| fault.is_limit())
        {
            if let Ok(declared) = syntax.declared(None) {
                self.uses_coordinates = syntax.uses_coordinates().unwrap_or(self.uses_coordinates);
                self.count(&syntax, declared);
            }
            at += syntax.text.len();
            (at, games) = (at + blank_prefix(&text.source[at..]), games + 1);
        }
        games
    }

    fn count(&mut self, syntax: &Syntax<'_>, declared: Declared) {
        self.games += 1;
        for (sum, preset) in self.penalties.iter_mut().zip(CANDIDATES) {
            *sum += match declared {
                Declared::Rules(variant) => MISS * u64::from(variant.preset() != preset),
                _ => MainLine::replay(syntax, preset.variant(), false)
                    .map_or(MISS, |line| line.is_doubtful(syntax).into()),
            };
        }
    }

    /// Tries the likeliest rules first. A game `is_news` if the survey has not counted it.
    fn infer(
        &mut self,
        syntax: &Syntax<'_>,
        hint: Option<Preset>,
        is_news: bool,
    ) -> Result<MainLine, Diagnostic> {
        self.games += u64::from(is_news);
        self.uses_coordinates = syntax.uses_coordinates().unwrap_or(self.uses_coordinates);
        let mut order: [usize; CANDIDATES.len()] = std::array::from_fn(|index| index);
        order.sort_by_key(|&index| {
            let has_other_notation = CANDIDATES[index].variant().uses_numbers() == self.uses_coordinates;
            (hint != Some(CANDIDATES[index]), self.penalties[index], has_other_notation)
        });
        let is_first_usual = hint.is_some() || 2 * self.penalties[order[0]] < MISS * self.games;

        let mut failures = Vec::new();
        for index in order {
            match MainLine::replay(syntax, CANDIDATES[index].variant(), hint == Some(CANDIDATES[index])) {
                Ok(line) => return Ok(line),
                Err(stuck) => failures.push((stuck, CANDIDATES[index])),
            }
            self.penalties[index] += MISS * u64::from(is_news);
        }
        // Rules that most of the file follows explain a failure best, and else those that came furthest.
        if !is_first_usual {
            failures.sort_by_key(|(stuck, _)| std::cmp::Reverse(stuck.token));
        }
        let (mut error, preset) = (failures[0].0.error(syntax), failures[0].1);
        if error.kind != DiagnosticKind::Syntax {
            error.kind = DiagnosticKind::NoVariantFits;
            error.message.insert_str(0, &format!("no variant replays the game; in {preset}, "));
        }
        Err(error)
    }
}
