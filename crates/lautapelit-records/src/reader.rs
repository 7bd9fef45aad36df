//! Reading a file game by game.

use std::io::{self, Read};

use lautapelit_core::{Preset, Variant};

use crate::diagnostic::{DiagnosticKind, Note, Warnings};
use crate::encoding::Encoding;
use crate::entry::{Broken, Entry};
use crate::game_type::Declared;
use crate::input::Input;
use crate::limits::MAX_GAME_BYTES;
use crate::record::Record;
use crate::replay::infer::Inference;
use crate::replay::source::Source;
use crate::result::GameResult;
use crate::syntax::boundary::{GameFinder, swallows_game};
use crate::syntax::scanner::scan;
use crate::syntax::text::{Window, blank_prefix};
use crate::syntax::token::{Fault, Kind, Syntax};

/// How far inference looks ahead for the variant that fits most games.
const SURVEY_BYTES: usize = 1 << 20;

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
    preferred: Option<Preset>,
    inference: Inference,
    syntax: Syntax,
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
            preferred: None,
            inference: Inference::default(),
            syntax: Syntax::default(),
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
    pub fn prefer(self, preset: Preset) -> Self {
        Self { preferred: Some(preset), ..self }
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
        while !scan(self.input.window(), &mut self.syntax) {
            self.input
                .fill((2 * self.input.text().len()).min(MAX_GAME_BYTES).max(self.input.text().len() + 1))?;
        }
        let game = self.replay()?;
        self.games += 1;
        let entry = self.entry(game);
        self.is_inside_game = self.syntax.fault.is_some_and(|(fault, _)| fault.is_limit());
        self.input.consume(self.syntax.end);
        Ok(Some(entry))
    }

    /// Drops whole lines, where it can, until `find` gives an offset in them, and says if it did.
    fn skip_to(&mut self, mut find: impl FnMut(&str) -> Option<usize>) -> io::Result<bool> {
        const LONG_LINE: usize = 4 << 10;
        loop {
            self.input.fill(LONG_LINE)?;
            let Window { text, is_whole, .. } = self.input.window();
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

    fn source(&self) -> Source<'_> {
        Source { text: self.input.text(), syntax: &self.syntax }
    }

    fn replay(&mut self) -> io::Result<Result<(Record, Warnings), Note>> {
        if let Some((fault, at)) = self.syntax.fault {
            let kind = if fault.is_limit() { DiagnosticKind::Limit } else { DiagnosticKind::Syntax };
            return Ok(Err(Note::new(kind, at, fault)));
        }
        let named = self.variant.map(|variant| Ok(Declared::Rules(variant)));
        let hint = match named.unwrap_or_else(|| self.source().declared()) {
            Err(note) => return Ok(Err(note)),
            Ok(Declared::Rules(variant)) => {
                self.inference.note(variant);
                return Ok(self.source().record(variant));
            }
            Ok(Declared::Hint(preset)) => Some(preset),
            Ok(Declared::Nothing) => None,
        };
        if self.inference.needs_survey() {
            self.survey()?;
        }
        Ok(self
            .inference
            .record(Source { text: self.input.text(), syntax: &self.syntax }, self.preferred.or(hint)))
    }

    fn survey(&mut self) -> io::Result<()> {
        self.input.fill(SURVEY_BYTES)?;
        self.inference.survey(Source { text: self.input.text(), syntax: &self.syntax });
        let (text, mut syntax, mut at) = (self.input.text(), Syntax::default(), self.syntax.end);
        loop {
            at += blank_prefix(&text[at..]);
            if at >= text.len().min(SURVEY_BYTES) || !scan(self.input.window().after(at), &mut syntax) {
                return Ok(());
            }
            match syntax.fault {
                Some((fault, _)) if fault.is_limit() => return Ok(()),
                Some(_) => (),
                None => self.inference.survey(Source { text: &text[at..], syntax: &syntax }),
            }
            at += syntax.end;
        }
    }

    fn entry(&mut self, game: Result<(Record, Warnings), Note>) -> Entry {
        let guess = self.input.take_guess(self.syntax.end);
        let (game_text, start) = (self.input.text(), self.input.place());
        let (game, mut warnings) = match self.input.damage(self.syntax.end).map_or(game, Err) {
            Ok((record, warnings)) => (Ok(record), warnings),
            Err(note) => {
                let text = self.text_to_carry().filter(|_| note.kind != DiagnosticKind::BadEncoding);
                let stuck = note.variant.map(|variant| (variant, game_text[..note.at].chars().count()));
                let place = start.after(&game_text[..note.at]);
                let (error, tags) = (note.placed(self.games, place), self.source().tags());
                (Err(Box::new(Broken { error, tags, text, stuck })), Warnings::default())
            }
        };
        self.warn_of_runaway_comments(&mut warnings);
        warnings.0.extend(guess);
        warnings.0.sort_by_key(|note| note.at);
        let (mut at, mut place) = (0, start);
        let placed = |note: Note| {
            (at, place) = (note.at, place.after(&game_text[at..note.at]));
            note.placed(self.games, place)
        };
        let warnings = warnings.0.into_iter().map(placed).collect();
        Entry { number: self.games, line: start.line, warnings, game }
    }

    fn warn_of_runaway_comments(&self, warnings: &mut Warnings) {
        const MESSAGE: &str = "the comment runs on into what looks like another game: is a } missing?";
        let text = self.input.text();
        if self.input.window().braceless >= self.syntax.end {
            return;
        }
        for token in &self.syntax.tokens {
            if token.kind == Kind::Comment && swallows_game(&text[token.span()]) {
                warnings.add(|| Note::new(DiagnosticKind::RunawayComment, token.start(), MESSAGE));
            }
        }
    }

    /// A broken game's text, with an end that keeps it apart from the next game.
    fn text_to_carry(&self) -> Option<String> {
        let text = &self.input.text()[..self.syntax.end];
        let carried = match self.syntax.fault {
            None if self.syntax.terminator.is_none() => format!("{text}\n*"),
            None | Some((Fault::OpenVariation, _)) => text.into(),
            Some(_) => return None,
        };
        self.syntax.is_all_of(&carried).then_some(carried)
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
        let (variant, length) = broken.stuck?;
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
