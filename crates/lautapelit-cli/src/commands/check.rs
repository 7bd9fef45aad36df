//! `lautapelit check`.

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use lautapelit_core::Variant;
use serde_json::{Value, json};
use tempfile::SpooledTempFile;

use crate::failure::Failure;
use crate::output::{self, counted};
use crate::quoting::{file_name, inert_json};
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
        let (mut faulty, mut is_heard) = (0, true);
        for path in &self.files {
            let mut report = Report { is_json: self.json, ..Report::default() };
            report.fill(self.read.open(path, true)?).map_err(|error| {
                Failure::input(format_args!("cannot keep the findings in a temporary file: {error}"))
            })?;
            faulty += u64::from(report.counts[Level::Error as usize] > 0);
            match if self.json { report.print_json(path) } else { report.print(path) } {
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

#[derive(Default)]
struct Report {
    is_json: bool,
    games: u64,
    legal: u64,
    plies: u64,
    /// The legal games of each variant, in order of appearance.
    variants: Vec<(Variant, u64)>,
    /// Of the errors and of the warnings.
    counts: [u64; 2],
    /// Findings are told at once, or kept here for a line of JSON: on disk, if there are many.
    findings: [Option<BufWriter<SpooledTempFile>>; 2],
}

impl Report {
    /// Fails only if the findings cannot be kept. A file that cannot be read is a finding.
    fn fill(&mut self, mut file: RecordFile) -> io::Result<()> {
        let unreadable = |error| Finding::about_file(format_args!("cannot read the file: {error}"));
        while let Some(entry) = file.read().transpose() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => return self.add(&file, Level::Error, unreadable(error)),
            };
            self.games = file.games;
            for warning in entry.warnings() {
                self.add(&file, Level::Warning, warning.into())?;
            }
            match entry.record() {
                Ok(record) => self.count(record.variant(), record.main_line().count()),
                Err(error) => self.add(&file, Level::Error, error.into())?,
            }
        }
        if self.games == 0 { self.add(&file, Level::Warning, Finding::no_games()) } else { Ok(()) }
    }

    fn add(&mut self, file: &RecordFile, level: Level, finding: Finding) -> io::Result<()> {
        const IN_MEMORY: usize = 1 << 20;
        self.counts[level as usize] += 1;
        if !self.is_json {
            file.tell(level, &finding);
            return Ok(());
        }
        let kept = &mut self.findings[level as usize];
        let comma = if kept.is_some() { "," } else { "" };
        let kept = kept.get_or_insert_with(|| BufWriter::new(SpooledTempFile::new(IN_MEMORY)));
        write!(kept, "{comma}{}", inert_json(&serde_json::to_string(&finding)?))
    }

    fn count(&mut self, variant: Variant, plies: usize) {
        /// House rules give a hostile file more variants than are worth listing.
        const MOST_VARIANTS: usize = 32;
        self.legal += 1;
        self.plies += plies as u64;
        match self.variants.iter().position(|&(known, _)| known == variant) {
            Some(index) => self.variants[index].1 += 1,
            None if self.variants.len() < MOST_VARIANTS => self.variants.push((variant, 1)),
            None => (),
        }
    }

    fn print(self, path: &Path) -> io::Result<()> {
        let (games, plies) = (counted(self.games, "game", "games"), counted(self.plies, "ply", "plies"));
        let mut line = format!("{}: {games}, {} legal, {plies}", file_name(path), self.legal);
        let [errors, warnings] = self.counts;
        for (count, one, many) in [(errors, "error", "errors"), (warnings, "warning", "warnings")] {
            line.extend((count > 0).then(|| format!(", {}", counted(count, one, many))));
        }
        let each: Vec<_> =
            self.variants.iter().map(|(variant, games)| format!("{games} {variant}")).collect();
        match &self.variants[..] {
            [] => writeln!(output::stdout(), "{line}"),
            [(variant, _)] => writeln!(output::stdout(), "{line} ({variant})"),
            _ => writeln!(output::stdout(), "{line} ({})", each.join("; ")),
        }
    }

    fn print_json(mut self, path: &Path) -> io::Result<()> {
        self.variants.sort_by_cached_key(|(variant, _)| variant.to_string());
        let variants: Value =
            self.variants.iter().map(|(variant, games)| (variant.to_string(), *games)).collect();
        let file = inert_json(&json!(path.to_string_lossy()).to_string());
        let Self { games, legal, plies, .. } = self;
        let mut out = BufWriter::new(io::stdout().lock());
        write!(out, r#"{{"file":{file},"games":{games},"legal":{legal},"plies":{plies}"#)?;
        write!(out, r#","variants":{variants}"#)?;
        for (key, findings) in ["errors", "warnings"].into_iter().zip(self.findings) {
            write!(out, r#","{key}":["#)?;
            if let Some(mut kept) = findings {
                kept.rewind()?;
                io::copy(kept.get_mut(), &mut out)?;
            }
            write!(out, "]")?;
        }
        writeln!(out, "}}")?;
        out.flush()
    }
}
