//! Reading a file game by game.

use std::io::{self, Read};

use lautapelit_core::{Preset, Variant};

use crate::game_type::Declared;
use crate::input::Input;
use crate::limits::MAX_GAME_BYTES;
use crate::replay::infer::{Inference, SURVEY_BYTES};
use crate::syntax::{GameFinder, Text, blank_prefix, scan};
use crate::{Diagnostic, DiagnosticKind, Encoding, Entry, GameResult, Record};

/// Reads PDN, a game at a time. It buffers its source, and its memory follows the largest game.
///
/// It is made for files, not for live games: it waits for 64 KiB at a time, and for 1 MiB where it has to
/// infer the variant or the encoding.
///
/// A broken game is an [`Entry`] like any other, and reading goes on after it. Only an error of the
/// source itself ends the iteration.
///
/// ```
/// use lautapelit_core::Preset;
/// use lautapelit_records::Reader;
///
/// let text = "1. c3-d4 f6-g5 1-0\n\n1. c3-c4 *\n\n1. ed4 dc5 *";
/// let mut plies = Vec::new();
/// for entry in Reader::new(text.as_bytes()).variant(Preset::Tammi.variant()) {
///     plies.push(entry?.record().ok().map(|record| record.main_line().count()));
/// }
/// assert_eq!(plies, [Some(2), None, Some(2)]);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    input: Input<R>,
    variant: Option<Variant>,
    inference: Inference,
    games: u64,
    /// The last game was refused before its end.
    is_inside_game: bool,
    has_failed: bool,
}

impl<R: Read> Reader<R> {
    /// A reader that finds out the encoding, and each game's variant.
    pub fn new(source: R) -> Self {
        Self {
            input: Input::new(source),
            variant: None,
            inference: Inference::default(),
            games: 0,
            is_inside_game: false,
            has_failed: false,
        }
    }

    /// Plays every game by these rules, whatever its tags say. `None` leaves it to the tags and the moves.
    #[must_use]
    pub fn variant(self, variant: impl Into<Option<Variant>>) -> Self {
        Self { variant: variant.into(), ..self }
    }

    /// Tries these rules first where the tags name none. A record that is kept alone then reads back as it was,
    /// even if its variant was only inferred, and so was not written.
    #[must_use]
    pub fn prefer(mut self, preset: Preset) -> Self {
        self.inference.preferred = Some(preset);
        self
    }

    /// Reads the file in this encoding, unless it has a byte order mark. `None` leaves it to be guessed.
    #[must_use]
    pub fn encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        self.input.set_encoding(encoding.into().map(|encoding| encoding.0));
        self
    }

    fn read(&mut self) -> io::Result<Option<Entry>> {
        if std::mem::take(&mut self.is_inside_game) {
            let mut finder = GameFinder::default();
            self.skip_to(|text| finder.find(text))?;
        }
        if !self.skip_to(|text| Some(blank_prefix(text)).filter(|&blank| blank < text.len()))? {
            return Ok(None);
        }
        let (declared, syntax) = loop {
            let text = self.input.window();
            let length = text.source.len();
            let lacks_survey = self.inference.surveyed.is_none() && !text.is_whole && length < SURVEY_BYTES;
            let wanted = match scan(text).map(|syntax| (syntax.declared(self.variant), syntax)) {
                None => (2 * length).min(MAX_GAME_BYTES).max(length + 1),
                Some((Ok(Declared::Hint(_)), _)) if lacks_survey => SURVEY_BYTES,
                Some(game) => break game,
            };
            self.input.fill(wanted)?;
        };
        self.games += 1;
        self.is_inside_game = syntax.fault.is_some_and(|(fault, _)| fault.is_limit());
        let game = declared
            .and_then(|declared| self.inference.record(&syntax, self.games, declared, self.input.window()));
        let (end, start) = (syntax.text.len(), self.input.place());
        let mut entry = Entry::new(self.games, start.line, &syntax, self.input.damage(end).map_or(game, Err));
        entry.warnings.extend(self.input.take_guess(end));
        entry.warnings.sort_by_key(|warning| warning.at);
        self.locate(&mut entry.warnings);
        self.locate(entry.game.as_mut().err().map(|broken| &mut broken.error));
        self.input.consume(end);
        Ok(Some(entry))
    }

    /// Turns offsets in the game at hand, which must rise, into places in the file.
    fn locate<'a>(&self, diagnostics: impl IntoIterator<Item = &'a mut Diagnostic>) {
        let (mut from, mut place) = (0, self.input.place());
        for diagnostic in diagnostics {
            let at = std::mem::take(&mut diagnostic.at);
            (from, place) = (at, place.after(&self.input.text()[from..at]));
            (diagnostic.game, diagnostic.place) = (self.games, place);
        }
    }

    /// Drops whole lines, where it can, until `find` gives an offset in them, and says if it did.
    fn skip_to(&mut self, mut find: impl FnMut(&str) -> Option<usize>) -> io::Result<bool> {
        const LONG_LINE: usize = 4 << 10;
        loop {
            self.input.fill(LONG_LINE)?;
            let Text { source: text, is_whole, .. } = self.input.window();
            let tail = text.len().saturating_sub(LONG_LINE);
            let cut = memchr::memrchr(b'\n', &text.as_bytes()[tail..]).filter(|_| !is_whole);
            let lines = &text[..cut.map_or(text.len(), |end| tail + end + 1)];
            let found = find(lines);
            self.input.consume(found.unwrap_or(lines.len()));
            if found.is_some() || is_whole {
                return Ok(found.is_some());
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.read().inspect_err(|_| self.has_failed = true).transpose()
    }
}

impl<R: Read> std::iter::FusedIterator for Reader<R> {}

impl Entry {
    /// For a game whose main line stops at an illegal move or another word: the record up to there, with no result.
    /// It is `None` for a game that replays, and for one that cannot be carried over or has no position to start from.
    ///
    /// ```
    /// use lautapelit_records::Reader;
    ///
    /// let entry = Reader::new(&b"[GameType \"20\"] 1. 32-28 19-23 2. 31-27 2-0"[..]).next().unwrap()?;
    /// assert_eq!(entry.legal_part().unwrap().main_line().count(), 2);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn legal_part(&self) -> Option<Record> {
        let broken = self.game.as_ref().err()?;
        let (variant, length) = (broken.error.variant?, broken.characters_before);
        let text = String::from_iter(broken.text.as_ref()?.chars().take(length).chain("\n*".chars()));
        let reader = Reader::new(text.as_bytes()).prefer(variant.preset());
        let is_inferred = broken.error.kind() == DiagnosticKind::NoVariantFits;
        let mut record =
            reader.variant((!is_inferred).then_some(variant)).next()?.ok()?.into_record().ok()?;
        record.set_result(GameResult::Unknown);
        // These tell of the whole game.
        ["Termination", "PlyCount"].into_iter().for_each(|tag| record.remove_tag(tag));
        Some(record)
    }
}
