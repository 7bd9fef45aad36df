//! Reading a file of games for a command, with progress and messages.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use lautapelit_core::Variant;
use lautapelit_records::limits::{MAX_GAME_BYTES, MAX_ITEMS, MAX_NESTING, MAX_TAGS};
use lautapelit_records::{Diagnostic, DiagnosticKind, Encoding, Entry, Reader};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::parse_variant;
use crate::progress::Progress;
use crate::quoting::{file_name, printable};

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
    pub fn validate(&self) -> Result<ReadOptions, Failure> {
        Ok(ReadOptions {
            variant: self.variant.as_deref().map(parse_variant).transpose()?,
            encoding: self.encoding,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    variant: Option<Variant>,
    encoding: Option<Encoding>,
}

/// A file of games, or standard input for `-`.
#[derive(Debug)]
pub struct RecordFile<'a> {
    path: &'a Path,
    options: ReadOptions,
    progress: Progress,
}

impl<'a> RecordFile<'a> {
    pub fn new(path: &'a Path, options: ReadOptions) -> Self {
        Self { path, options, progress: Progress::new() }
    }

    /// For a command whose work is not the reading.
    pub fn without_progress(self) -> Self {
        self.progress.hide();
        self
    }

    pub fn name(&self) -> String {
        file_name(self.path)
    }

    /// The games. A file that cannot be opened gives that error in their place.
    pub fn entries(&self) -> impl Iterator<Item = io::Result<Entry>> {
        let (reader, error) = match self.open() {
            Ok(source) => (
                Some(Reader::new(source).variant(self.options.variant).encoding(self.options.encoding)),
                None,
            ),
            Err(error) => (None, Some(Err(error))),
        };
        reader.into_iter().flatten().chain(error)
    }

    fn open(&self) -> io::Result<impl Read> {
        let (source, size): (Box<dyn Read>, _) = if self.path == Path::new("-") {
            (Box::new(io::stdin().lock()), 0)
        } else {
            let file = File::open(self.path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        };
        if size == 0 {
            self.progress.hide();
        }
        Ok(ProgressReader { source, done: 0, size, progress: &self.progress })
    }

    /// Prints a finding on standard error, in the form that editors jump to.
    pub fn tell(&self, level: Level, finding: &Finding) {
        let part = |label: &str, number: Option<u64>| {
            number.map(|number| format!("{label}{number}")).unwrap_or_default()
        };
        let place = [self.name(), part(":", finding.line), part(":", finding.column)].concat();
        let game = finding
            .game
            .map(|game| format!("game {game}{}: ", part(", ply ", finding.ply)))
            .unwrap_or_default();
        let (word, color) = match level {
            Level::Error => ("error", anstyle::AnsiColor::Red),
            Level::Warning => ("warning", anstyle::AnsiColor::Yellow),
        };
        let style = color.on_default().bold();
        let line = format!("{place}: {style}{word}{style:#}: {game}{}\n", printable(&finding.message));
        // With standard error gone there is nobody left to tell.
        let _ = self.progress.suspend(|| anstream::stderr().write_all(line.as_bytes()));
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

/// Moves the progress bar as it is read. A pipe has no size, and so no bar.
struct ProgressReader<'a> {
    source: Box<dyn Read>,
    done: u64,
    size: u64,
    progress: &'a Progress,
}

impl Read for ProgressReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.done += count as u64;
        if self.size > 0 {
            self.progress.set(self.done, self.size);
        }
        Ok(count)
    }
}
