//! `lautapelit check`.

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use lautapelit_core::Variant;
use tempfile::SpooledTempFile;

use crate::failure::Failure;
use crate::output::{self, counted};
use crate::quoting::inert_json;
use crate::record_file::{Finding, Level, ReadArgs, RecordFile, limits};

/// Replay the games of PDN files, and report those that break a rule
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    /// The files to check; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,

    /// Print one JSON object a file
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let options = self.read.validate()?;
        let (mut faulty, mut is_heard) = (0, true);
        for path in &self.files {
            let file = RecordFile::new(path, options);
            let mut report = Report::new(self.json);
            report.fill(&file).map_err(|error| {
                Failure::input(format_args!("cannot keep the findings in a temporary file: {error}"))
            })?;
            faulty += u64::from(report.errors.count > 0);
            let name = file.name();
            drop(file);
            match if self.json { report.print_json(path) } else { report.print(&name) } {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => is_heard = false,
                printed => printed?,
            }
            // With the reader gone, only the exit code is left to find out.
            if !is_heard && faulty > 0 {
                return Err(Failure::unheard());
            }
        }
        match faulty {
            0 => Ok(()),
            _ => Err(Failure::input(format_args!("{} errors", counted(faulty, "file has", "files have")))),
        }
    }
}

struct Report {
    games: u64,
    legal: u64,
    plies: u64,
    /// The legal games of each variant, in order of appearance.
    variants: Vec<(Variant, u64)>,
    errors: Findings,
    warnings: Findings,
}

impl Report {
    /// House rules give a hostile file more variants than are worth listing.
    const MOST_VARIANTS: usize = 32;

    fn new(is_json: bool) -> Self {
        let [errors, warnings] = [Level::Error, Level::Warning].map(|level| Findings::new(level, is_json));
        Self { games: 0, legal: 0, plies: 0, variants: Vec::new(), errors, warnings }
    }

    /// Fails only if the findings cannot be kept. A file that cannot be read is a finding.
    fn fill(&mut self, file: &RecordFile<'_>) -> io::Result<()> {
        let unreadable = |error| Finding::about_file(format_args!("cannot read the file: {error}"));
        for entry in file.entries() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => return self.errors.add(file, &unreadable(error)),
            };
            self.games += 1;
            entry.warnings().iter().try_for_each(|warning| self.warnings.add(file, &warning.into()))?;
            match entry.record() {
                Ok(record) => self.count(record.variant(), record.main_line().count()),
                Err(error) => self.errors.add(file, &error.into())?,
            }
        }
        if self.games == 0 { self.warnings.add(file, &Finding::no_games()) } else { Ok(()) }
    }

    fn count(&mut self, variant: Variant, plies: usize) {
        self.legal += 1;
        self.plies += plies as u64;
        match self.variants.iter().position(|&(known, _)| known == variant) {
            Some(index) => self.variants[index].1 += 1,
            None if self.variants.len() < Self::MOST_VARIANTS => self.variants.push((variant, 1)),
            None => (),
        }
    }

    fn print(self, name: &str) -> io::Result<()> {
        let mut parts = vec![
            counted(self.games, "game", "games"),
            format!("{} legal", self.legal),
            counted(self.plies, "ply", "plies"),
        ];
        for (count, one, many) in
            [(self.errors.count, "error", "errors"), (self.warnings.count, "warning", "warnings")]
        {
            parts.extend((count > 0).then(|| counted(count, one, many)));
        }
        let variants = match &self.variants[..] {
            [] => String::new(),
            [(variant, _)] => format!(" ({variant})"),
            all => format!(
                " ({})",
                all.iter()
                    .map(|(variant, games)| format!("{games} {variant}"))
                    .collect::<Vec<_>>()
                    .join("; ")
            ),
        };
        writeln!(output::stdout(), "{name}: {}{variants}", parts.join(", "))
    }

    fn print_json(self, path: &Path) -> io::Result<()> {
        let Self { games, legal, plies, .. } = self;
        let file = inert_json(&serde_json::to_string(&path.to_string_lossy())?);
        let variants: serde_json::Value =
            self.variants.iter().map(|(variant, games)| (variant.to_string(), *games)).collect();
        let mut out = BufWriter::new(io::stdout().lock());
        write!(
            out,
            r#"{{"file":{file},"games":{games},"legal":{legal},"plies":{plies},"variants":{variants}"#
        )?;
        for (key, findings) in [("errors", self.errors), ("warnings", self.warnings)] {
            write!(out, r#","{key}":["#)?;
            findings.copy_to(&mut out)?;
            write!(out, "]")?;
        }
        writeln!(out, "}}")?;
        out.flush()
    }
}

/// Findings are told at once, or kept for a line of JSON: on disk, if there are many.
struct Findings {
    level: Level,
    count: u64,
    json: Option<BufWriter<SpooledTempFile>>,
}

impl Findings {
    const IN_MEMORY: usize = 1 << 20;

    fn new(level: Level, is_json: bool) -> Self {
        Self { level, count: 0, json: is_json.then(|| BufWriter::new(SpooledTempFile::new(Self::IN_MEMORY))) }
    }

    fn add(&mut self, file: &RecordFile<'_>, finding: &Finding) -> io::Result<()> {
        self.count += 1;
        let Some(json) = &mut self.json else {
            file.tell(self.level, finding);
            return Ok(());
        };
        if self.count > 1 {
            json.write_all(b",")?;
        }
        json.write_all(inert_json(&serde_json::to_string(finding)?).as_bytes())
    }

    fn copy_to(self, out: &mut impl Write) -> io::Result<()> {
        let Some(json) = self.json else { return Ok(()) };
        let mut spool = json.into_inner()?;
        spool.rewind()?;
        io::copy(&mut spool, out).map(drop)
    }
}
