//! Writing the games of a file again, without losing any.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use lautapelit_records::{Entry, Format, Record, WriteError, Writer};

use crate::atomic::Replacement;
use crate::failure::Failure;
use crate::output::counted;
use crate::quoting::{file_name, printable};
use crate::record_file::{Finding, Level, RecordFile};

/// What becomes of a game.
pub enum Treatment {
    Keep,
    Drop,
    Replace(Record),
}

pub struct Rewriting<'a, F> {
    pub file: &'a RecordFile<'a>,
    pub format: Format,
    pub treat: F,
}

/// The file that `--output` names, unless that is standard output.
pub fn named(output: Option<&Path>) -> Option<&Path> {
    output.filter(|&path| path != Path::new("-"))
}

impl<F: FnMut(&Entry) -> Result<Treatment, Failure>> Rewriting<'_, F> {
    /// A file is replaced only if every game is carried over, and `approve` does not fail either.
    pub fn run(
        mut self,
        output: Option<&Path>,
        approve: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Some(path) = named(output) else {
            let stdout = io::stdout().lock();
            match stdout.is_terminal() {
                true => self.write(Harmless(stdout, Vec::new()), Failure::from),
                false => self.write(stdout, Failure::from),
            }?;
            return approve();
        };
        let name = file_name(path);
        let unwritable = |error| Failure::input(format_args!("cannot write {name}: {error}"));
        let mut replacement = Replacement::new(path).map_err(unwritable)?;
        let left = |failure: Failure| failure.with_help(format_args!("{name} is left as it was"));
        let has_games = self.write(&mut replacement, unwritable).map_err(left)?;
        approve().map_err(left)?;
        if !has_games && replacement.drops_content() {
            return Err(left(Failure::input("there is no game to write")));
        }
        replacement.commit().map_err(unwritable)
    }

    /// Says whether the file had any game.
    fn write(
        &mut self,
        sink: impl Write,
        unwritable: impl Fn(io::Error) -> Failure,
    ) -> Result<bool, Failure> {
        let file = self.file;
        let unreadable = |error| Failure::input(format_args!("cannot read {}: {error}", file.name()));
        let mut writer = Writer::new(BufWriter::with_capacity(64 << 10, sink), self.format);
        let mut lost = 0;
        let stopped = |error: io::Error, lost| match error.kind() {
            io::ErrorKind::BrokenPipe if lost > 0 => Failure::unheard(),
            _ => unwritable(error),
        };
        let mut entries = file.entries().map_err(unreadable)?.peekable();
        let has_games = entries.peek().is_some();
        if !has_games {
            file.tell(Level::Warning, &Finding::no_games());
        }
        for entry in entries {
            let entry = entry.map_err(unreadable)?;
            let written = match (self.treat)(&entry)? {
                Treatment::Drop => continue,
                Treatment::Keep => writer.write_entry(&entry),
                Treatment::Replace(record) => {
                    writer.write_record(&record).and_then(|changes| Ok(writer.flush().map(|()| changes)?))
                }
            };
            entry.warnings().iter().for_each(|warning| file.tell(Level::Warning, &warning.into()));
            match (written, entry.record()) {
                (Ok(changes), record) => {
                    if let Err(error) = record {
                        file.tell(
                            Level::Warning,
                            &Finding::from(error).and("the game is carried over as it was read"),
                        );
                    }
                    if !changes.is_empty() {
                        file.tell(Level::Warning, &Finding::about_game(&entry, changes));
                    }
                }
                (Err(WriteError::Io(error)), _) => return Err(stopped(error, lost)),
                (Err(error), record) => {
                    lost += 1;
                    file.tell(
                        Level::Error,
                        &record.map_or_else(Finding::from, |_| Finding::about_game(&entry, error)),
                    );
                }
            }
        }
        writer.flush().map_err(|error| stopped(error, lost))?;
        match lost {
            0 => Ok(has_games),
            _ => {
                Err(Failure::input(format_args!("{} cannot be carried over", counted(lost, "game", "games"))))
            }
        }
    }
}

/// Shows UTF-8 on a terminal a line at a time, with nothing that could steer it.
struct Harmless<W>(W, Vec<u8>);

impl<W: Write> Write for Harmless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Self(terminal, line) = self;
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            line.extend_from_slice(piece);
            if line.pop_if(|byte| *byte == b'\n').is_some() {
                writeln!(terminal, "{}", printable(&String::from_utf8_lossy(line).replace('\t', " ")))?;
                line.clear();
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
