//! Reading a file of games for a command, with progress and messages.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use indicatif::ProgressBar;
use lautapelit_core::Variant;
use lautapelit_play::Language;
use lautapelit_records::limits::{MAX_GAME_BYTES, MAX_ITEMS, MAX_NESTING, MAX_TAGS};
use lautapelit_records::{Diagnostic, DiagnosticKind, Encoding, Entry, Reader};
use serde::Serialize;

use crate::failure::Failure;
use crate::flags::parse_variant;
use crate::quoting::{file_name, printable};
use crate::{output, progress};

/// The limits, for `--help`.
pub fn limits() -> String {
    format!(
        "A file may be of any size. One game may have {} MiB of text, {MAX_TAGS} tags, {MAX_ITEMS} moves and \
         annotations, and variations nested {MAX_NESTING} deep.",
        MAX_GAME_BYTES >> 20
    )
}

/// The arguments that say how to read records.
#[derive(Debug, clap::Args)]
pub struct ReadArgs {
    /// Play every game by these rules [default: by its tags, or else inferred]
    #[arg(long)]
    variant: Option<String>,

    /// The text encoding, such as windows-1250, unless the file has a byte order mark [default: a guess]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl ReadArgs {
    pub fn variant(&self) -> Result<Option<Variant>, Failure> {
        self.variant.as_ref().map(|text| parse_variant(text, Language::English)).transpose()
    }

    pub fn open(&self, path: &Path, has_bar: bool) -> Result<RecordFile, Failure> {
        Ok(RecordFile::open(path, self.variant()?, self.encoding, has_bar))
    }
}

pub struct RecordFile {
    pub name: String,
    /// Those that have been read.
    pub games: u64,
    entries: Box<dyn Iterator<Item = io::Result<Entry>>>,
    pub bar: ProgressBar,
}

impl RecordFile {
    /// Opens a file, or standard input for `-`. One that cannot be opened gives that error in place of its games.
    /// The bar tells how much is read, and a pipe has none.
    pub fn open(path: &Path, variant: Option<Variant>, encoding: Option<Encoding>, has_bar: bool) -> Self {
        let (source, size): (io::Result<Box<dyn Read>>, _) = match path == Path::new("-") {
            true => (Ok(Box::new(io::stdin().lock())), 0),
            false => (
                File::open(path).map(|file| Box::new(file) as _),
                path.metadata().map_or(0, |file| file.len()),
            ),
        };
        let bar = if has_bar && size > 0 { progress::bar(String::new()) } else { ProgressBar::hidden() };
        bar.set_length(size);
        let entries: Box<dyn Iterator<Item = _>> = match source {
            Ok(source) => Box::new(Reader::new(bar.wrap_read(source)).variant(variant).encoding(encoding)),
            Err(error) => Box::new(std::iter::once(Err(error))),
        };
        Self { name: file_name(path), games: 0, entries, bar }
    }

    pub fn read(&mut self) -> io::Result<Option<Entry>> {
        let entry = self.entries.next().transpose()?;
        self.games += u64::from(entry.is_some());
        Ok(entry)
    }

    /// As [`read`](Self::read), for a command that cannot go on without the file.
    pub fn next(&mut self) -> Result<Option<Entry>, Failure> {
        self.read().map_err(|error| Failure::input(format_args!("cannot read {}: {error}", self.name)))
    }

    pub fn game(mut self, number: u64) -> Result<Entry, Failure> {
        while let Some(entry) = self.next()? {
            if entry.number() == number {
                return Ok(entry);
            }
        }
        Err(self.lacks(number))
    }

    /// For when it has been read to its end.
    pub fn lacks(&self, game: u64) -> Failure {
        Failure::input(format_args!(
            "there is no game {game}: {} has {}",
            self.name,
            output::counted(self.games, "game", "games")
        ))
    }

    /// Prints a finding on standard error, in the form that editors jump to.
    pub fn tell(&self, level: Level, finding: &Finding) {
        let part =
            |label, number: Option<u64>| number.map_or(String::new(), |number| format!("{label}{number}"));
        let place = [&*self.name, &part(":", finding.line), &part(":", finding.column)].concat();
        let game = finding
            .game
            .map_or(String::new(), |game| format!("game {game}{}: ", part(", ply ", finding.ply)));
        let (word, color) = match level {
            Level::Error => ("error", anstyle::AnsiColor::Red),
            Level::Warning => ("warning", anstyle::AnsiColor::Yellow),
        };
        let (style, message) = (color.on_default().bold(), printable(&finding.message));
        self.bar.suspend(|| output::tell(format_args!("{place}: {style}{word}{style:#}: {game}{message}")));
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Level {
    Error,
    Warning,
}

/// An error or a warning, about a game or a whole file.
#[derive(Debug, Default, Serialize)]
pub struct Finding {
    game: Option<u64>,
    line: Option<u64>,
    column: Option<u64>,
    ply: Option<u64>,
    message: String,
}

impl Finding {
    pub fn about_file(message: impl Display) -> Self {
        Self { message: message.to_string(), ..Self::default() }
    }

    /// A failed export leaves such a file, so it is worth a warning.
    pub fn no_games() -> Self {
        Self::about_file("the file has no games")
    }

    pub fn about_game(entry: &Entry, message: impl Display) -> Self {
        Self { game: Some(entry.number()), line: Some(entry.line()), ..Self::about_file(message) }
    }

    pub fn and(self, more: impl Display) -> Self {
        Self { message: format!("{}; {more}", self.message), ..self }
    }
}

impl From<&Diagnostic> for Finding {
    fn from(diagnostic: &Diagnostic) -> Self {
        let advice = match diagnostic.kind() {
            DiagnosticKind::NoVariantFits => "; name its rules with --variant",
            DiagnosticKind::GuessedEncoding => "; if names read wrongly, name the encoding with --encoding",
            DiagnosticKind::BadEncoding => "; the file is damaged, or needs another --encoding",
            _ => "",
        };
        Self {
            game: Some(diagnostic.game()),
            line: Some(diagnostic.line()),
            column: Some(diagnostic.column()),
            ply: diagnostic.ply().map(|ply| ply as u64),
            message: format!("{diagnostic}{advice}"),
        }
    }
}
