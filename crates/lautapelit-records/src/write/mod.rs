//! Writing games.

pub mod escape;
mod header;
mod jsonl;
mod pdn;

use std::io::{self, Write};

use crate::limits::{Limit, MAX_GAME_BYTES, MAX_ITEMS, MAX_NESTING, MAX_TAGS};
use crate::replay::infer::fits_another;
use crate::{Entry, Record};
use escape::Changes;
use header::Header;

/// What a [`Writer`] writes. Both are UTF-8 with `\n` line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Portable Draughts Notation 3.0, for morris too.
    #[default]
    Pdn,
    /// One JSON object a game, each on its own line.
    JsonLines,
}

/// Writes games one after another. Give it a buffered sink.
///
/// ```
/// use lautapelit_records::{Format, Reader, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Pdn);
/// for entry in Reader::new(&b"[GameType 20] 1.32-28 19-23 2.28:19 1-0"[..]) {
///     writer.write_entry(&entry?)?;
/// }
/// let text = String::from_utf8(writer.into_inner())?;
/// assert_eq!(text, "[GameType \"20\"]\n[Result \"2-0\"]\n\n1. 32-28 19-23 2. 28x19 *\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    sink: W,
    format: Format,
    has_written: bool,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing.
    pub const fn new(sink: W, format: Format) -> Self {
        Self { sink, format, has_written: false }
    }

    /// Writes a record, and says what had to be changed for the format to hold it.
    ///
    /// # Errors
    /// If the sink fails, or the PDN would pass the [`limits`](crate::limits) and so not read back.
    pub fn write_record(&mut self, record: &Record) -> Result<Changes, WriteError> {
        let (header, mut changes) = (header(record), Changes::default());
        let text = match self.format {
            Format::JsonLines => jsonl::record(record, &header)?,
            Format::Pdn => {
                let text = pdn::write(record, &header, &mut changes);
                check_limits(record, &header, &text).map_err(WriteError::TooLarge)?;
                text
            }
        };
        self.put(&text).map(|()| changes)
    }

    /// Writes a game that was read: its record, or its own text if it does not replay.
    ///
    /// # Errors
    /// As [`write_record`](Self::write_record), and if the text of a broken game was not kept.
    pub fn write_entry(&mut self, entry: &Entry) -> Result<Changes, WriteError> {
        let broken = match &entry.game {
            Ok(record) => return self.write_record(record),
            Err(broken) => broken,
        };
        let (text, mut changes) = (broken.text.as_deref().ok_or(WriteError::Unreadable)?, Changes::default());
        let text = match self.format {
            Format::JsonLines => jsonl::broken(broken, text)?,
            Format::Pdn => escape::without_controls(text, &mut changes) + "\n",
        };
        self.put(&text).map(|()| changes)
    }

    /// Flushes the sink. The writer itself holds nothing back between games.
    ///
    /// # Errors
    /// If the sink fails.
    pub fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }

    /// The sink, which has not been flushed.
    pub fn into_inner(self) -> W {
        self.sink
    }

    fn put(&mut self, game: &str) -> Result<(), WriteError> {
        if std::mem::replace(&mut self.has_written, true) && self.format == Format::Pdn {
            self.sink.write_all(b"\n")?;
        }
        Ok(self.sink.write_all(game.as_bytes())?)
    }
}

/// Whether other rules fit an inferred game too is found out only now, so that reading does not pay for it.
fn header(record: &Record) -> Header<'_> {
    let guess = record.inferred.map(|notation| Header::new(record, Some(notation)));
    let is_open =
        |guess: &_| fits_another(&pdn::write(record, guess, &mut Changes::default()), record.variant());
    guess.filter(is_open).unwrap_or_else(|| Header::new(record, None))
}

fn check_limits(record: &Record, header: &Header<'_>, text: &str) -> Result<(), Limit> {
    let items = record.items.len();
    let is_deep = items > MAX_NESTING && record.walk().any(|step| step.depth() > MAX_NESTING);
    let within = |is_passed, limit| if is_passed { Err(limit) } else { Ok(()) };
    within(text.len() > MAX_GAME_BYTES, Limit::Bytes)?;
    within(items > MAX_ITEMS, Limit::Items)?;
    within(header.tags.len() > MAX_TAGS, Limit::Tags)?;
    within(is_deep, Limit::Nesting)
}

/// Why a game was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The sink failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The record passes a limit. Nothing was written.
    #[error(transparent)]
    TooLarge(Limit),
    /// The game passed a limit, has an open comment, is no game at all, or would read differently apart from
    /// its file. Nothing was written.
    #[error("the game cannot be carried over")]
    Unreadable,
}
