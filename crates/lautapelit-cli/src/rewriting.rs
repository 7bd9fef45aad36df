//! Writing the games of a file again, without losing any.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use lautapelit_records::{DiagnosticKind, Entry, Format, Record, WriteError, Writer};

use crate::atomic::{Replacement, is_same_file};
use crate::failure::Failure;
use crate::output::counted;
use crate::quoting::{file_name, printable};
use crate::record_file::{Finding, Level, ReadArgs, RecordFile};

/// The arguments of a command that reads a file of games and writes them again.
#[derive(Debug, clap::Args)]
pub struct RewriteArgs {
    /// The file to read; - is standard input
    file: PathBuf,

    #[command(flatten)]
    read: ReadArgs,

    /// The file to write, which may be the input. It is replaced only if nothing is lost by that
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl RewriteArgs {
    /// The file to write, unless that is standard output.
    pub fn output(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// The input, unless that can be read only once.
    pub fn reopen(&self) -> Result<Option<RecordFile>, Failure> {
        (!self.is_stream()).then(|| self.read.open(&self.file, false)).transpose()
    }

    /// Whether writing to a path would take the place of the input or the output.
    pub fn uses(&self, path: &Path) -> bool {
        self.output().into_iter().chain([&*self.file]).any(|own| own == path || is_same_file(own, path))
    }

    fn is_stream(&self) -> bool {
        self.file == Path::new("-") || !self.file.is_file()
    }

    /// Has `work` pass the games of the input to the output. A file is replaced only if all of that succeeds.
    /// With no format, the games are written nowhere.
    /// The bar is for work that takes as long as the reading.
    pub fn rewrite(
        &self,
        format: Option<Format>,
        has_bar: bool,
        work: impl FnOnce(&mut Rewriter<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let output = self.output();
        let unwritable = |error| unwritable(output, error);
        let mut replacement = output.map(Replacement::new).transpose().map_err(unwritable)?;
        let sink: Box<dyn Write> = match &replacement {
            Some(replacement) => Box::new(replacement.file.try_clone().map_err(unwritable)?),
            None if format.is_none() => Box::new(io::sink()),
            None if io::stdout().is_terminal() => Box::new(Escaping(io::stdout().lock(), Vec::new())),
            None => Box::new(io::stdout().lock()),
        };
        // What comes through standard input or a pipe may be from the very file that is replaced.
        let is_in_place = replacement.as_ref().is_some_and(Replacement::drops_content)
            && (self.is_stream() || output.is_some_and(|output| is_same_file(output, &self.file)));
        // The input is opened last, so that any change to it after we have begun to read is noticed.
        let input = self.read.open(&self.file, has_bar)?;
        let writer = Writer::new(BufWriter::with_capacity(64 << 10, sink), format.unwrap_or_default());
        let written =
            Rewriter { input, writer, output, draft: replacement.as_mut(), is_in_place, lost: 0 }.run(work);

        let Some((replacement, name)) = replacement.zip(output.map(file_name)) else { return written };
        let kept = replacement.kept().map(|path| format!("; the finished games are in {}", file_name(path)));
        let left = format!("{name} is left as it was{}", kept.unwrap_or_default());
        written.map_err(|failure| failure.with_help(&left))?;
        match replacement.commit_or_keep().map_err(|error| unwritable(error).with_help(left))? {
            None => Ok(()),
            Some(ours) => Err(Failure::input(format_args!("another program has changed {name}"))
                .with_help(format_args!("{name} is left as it is; the result is in {}", file_name(&ours)))),
        }
    }
}

pub fn unwritable(output: Option<&Path>, error: io::Error) -> Failure {
    match output {
        Some(path) => Failure::input(format_args!("cannot write {}: {error}", file_name(path))),
        None => error.into(),
    }
}

pub struct Rewriter<'a> {
    pub input: RecordFile,
    writer: Writer<BufWriter<Box<dyn Write>>>,
    output: Option<&'a Path>,
    draft: Option<&'a mut Replacement>,
    /// The output takes the place of the input.
    pub is_in_place: bool,
    lost: u64,
}

impl Rewriter<'_> {
    pub fn read(&mut self) -> Result<Option<Entry>, Failure> {
        let (entry, name) = (self.input.next()?, &self.input.name);
        let mut warnings = entry.iter().flat_map(Entry::warnings).filter(|_| self.is_in_place);
        match warnings.find(|warning| warning.kind() == DiagnosticKind::GuessedEncoding) {
            None => Ok(entry),
            Some(guess) => Err(Failure::input(format_args!(
                "{name}: {guess}, and a wrong guess would spoil its names for good: \
                 name the encoding with --encoding, or write to a new file"
            ))),
        }
    }

    /// Writes a game as it is.
    pub fn copy(&mut self, entry: &Entry) -> Result<(), Failure> {
        self.write(entry, None)
    }

    /// Writes a record in place of a game. It took long to make, so it is kept whatever happens later.
    pub fn replace(&mut self, entry: &Entry, record: &Record) -> Result<(), Failure> {
        self.write(entry, Some(record))?;
        self.writer.flush().map_err(|error| self.stopped(error))?;
        self.draft.iter_mut().for_each(|draft| draft.keep());
        Ok(())
    }

    fn write(&mut self, entry: &Entry, record: Option<&Record>) -> Result<(), Failure> {
        let written = match record {
            Some(record) => self.writer.write_record(record),
            None => self.writer.write_entry(entry),
        };
        let (warn, fault) = (|finding| self.input.tell(Level::Warning, &finding), entry.record().err());
        for warning in entry.warnings() {
            warn(match warning.kind() {
                DiagnosticKind::InferredVariant => Finding::from(warning)
                    .and("a game that fits other rules too gets a GameType only with --variant"),
                _ => warning.into(),
            });
        }
        match written {
            Ok(changes) => {
                fault.inspect(|&fault| {
                    warn(Finding::from(fault).and("the game is carried over as it was read"))
                });
                if !changes.is_empty() {
                    warn(Finding::about_game(entry, changes));
                }
            }
            Err(WriteError::Io(error)) => return Err(self.stopped(error)),
            Err(error) => {
                self.lost += 1;
                let finding = fault.map_or_else(|| Finding::about_game(entry, error), Finding::from);
                self.input.tell(Level::Error, &finding);
            }
        }
        Ok(())
    }

    fn run(mut self, work: impl FnOnce(&mut Self) -> Result<(), Failure>) -> Result<(), Failure> {
        work(&mut self)?;
        self.writer.flush().map_err(|error| self.stopped(error))?;
        if self.input.games == 0 {
            self.input.tell(Level::Warning, &Finding::no_games());
            if self.draft.is_some_and(|draft| draft.drops_content()) {
                return Err(Failure::input("there is no game to write"));
            }
        }
        let lost = counted(self.lost, "game", "games");
        if self.lost == 0 { Ok(()) } else { Err(Failure::input(lost + " cannot be carried over")) }
    }

    fn stopped(&self, error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe if self.lost > 0 => Failure::unheard(),
            _ => unwritable(self.output, error),
        }
    }
}

/// Shows UTF-8 on a terminal a line at a time, with nothing that could steer it.
struct Escaping<W>(W, Vec<u8>);

impl<W: Write> Write for Escaping<W> {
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
