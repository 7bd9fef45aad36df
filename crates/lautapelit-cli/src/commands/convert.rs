//! `lautapelit convert`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use lautapelit_records::{Format, WriteError, Writer};

use crate::atomic::Replacement;
use crate::failure::Failure;
use crate::output::counted;
use crate::quoting::{file_name, printable};
use crate::record_file::{Finding, Level, ReadArgs, RecordFile, limits};

/// Rewrite a PDN file as strict PDN in UTF-8, or as JSON lines
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    /// The file to read; - is standard input
    file: PathBuf,

    #[command(flatten)]
    read: ReadArgs,

    /// The format to write [default: jsonl if the output's name ends so, or else pdn]
    #[arg(long, value_enum, value_name = "FORMAT")]
    to: Option<Target>,

    /// The file to write, which may be the input. It is replaced only if every game is carried over
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Target {
    /// Portable Draughts Notation 3.0
    Pdn,
    /// One JSON object a game
    Jsonl,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let file = RecordFile::new(&self.file, self.read.validate()?);
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            let stdout = io::stdout().lock();
            return match stdout.is_terminal() {
                true => self.convert(&file, Harmless(stdout, Vec::new()), Failure::from),
                false => self.convert(&file, stdout, Failure::from),
            }
            .map(drop);
        };
        let name = file_name(path);
        let unwritable = |error| Failure::input(format_args!("cannot write {name}: {error}"));
        let mut replacement = Replacement::new(path).map_err(unwritable)?;
        let left = |failure: Failure| failure.with_help(format_args!("{name} is left as it was"));
        let has_games = self.convert(&file, &mut replacement, unwritable).map_err(left)?;
        if !has_games && replacement.drops_content() {
            return Err(left(Failure::input("there is no game to write")));
        }
        replacement.commit().map_err(unwritable)
    }

    fn format(&self) -> Format {
        let extension = self.output.as_deref().and_then(Path::extension);
        match self.to {
            Some(Target::Jsonl) => Format::JsonLines,
            None if extension.is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl")) => {
                Format::JsonLines
            }
            Some(Target::Pdn) | None => Format::Pdn,
        }
    }

    /// Says whether the file had any game.
    fn convert(
        &self,
        file: &RecordFile<'_>,
        sink: impl Write,
        unwritable: impl Fn(io::Error) -> Failure,
    ) -> Result<bool, Failure> {
        let unreadable = |error| Failure::input(format_args!("cannot read {}: {error}", file.name()));
        let mut writer = Writer::new(BufWriter::with_capacity(64 << 10, sink), self.format());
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
            entry.warnings().iter().for_each(|warning| file.tell(Level::Warning, &warning.into()));
            match (writer.write_entry(&entry), entry.record()) {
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
