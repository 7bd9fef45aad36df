//! `lautapelit analyse`.

use std::cell::Cell;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;

use lautapelit_records::{Entry, Format};

use crate::analysis::annotator::Annotator;
use crate::analysis::report;
use crate::atomic::is_same_file;
use crate::failure::Failure;
use crate::output::{self, counted};
use crate::record_file::{ReadArgs, RecordFile, limits};
use crate::rewriting::{self, Rewriting, Treatment};
use crate::search_args::SearchArgs;

/// Write games back as PDN with scores, marks on the mistakes, and the better lines
///
/// All that a game had stays. Scores are in men, and positive if White stands better. Each player's worst
/// moves are listed at the end: on standard error if the games go to standard output.
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    /// The file to read; - is standard input
    file: PathBuf,

    #[command(flatten)]
    read: ReadArgs,

    /// Analyse and write only this game, from 1. If the output is the input, the others stay in it [default: all]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroU64>,

    #[command(flatten)]
    search: SearchArgs,

    /// The file to write, which may be the input. It is replaced only if every game is carried over
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let file = RecordFile::new(&self.file, self.read.validate()?).without_progress();
        let output = rewriting::named(self.output.as_deref());
        // What comes through standard input may be from the very file that is replaced.
        let in_place = output.is_some_and(|output| {
            is_same_file(output, &self.file)
                || rewriting::named(Some(&self.file)).is_none() && output.is_file()
        });
        let (mut annotator, mut summaries, mut broken) = (Annotator::new(&self.search)?, String::new(), 0);
        let games = Cell::new(0);
        let treat = |entry: &Entry| {
            games.set(entry.number());
            if self.game.is_some_and(|wanted| wanted.get() != entry.number()) {
                return Ok(if in_place { Treatment::Keep } else { Treatment::Drop });
            }
            let Ok(record) = entry.record() else {
                broken += 1;
                return Ok(Treatment::Keep);
            };
            let assessments = annotator.main_line(record, entry.number())?;
            summaries += &report::summary(record, entry.number(), &assessments);
            report::annotated(record, &assessments).map(Treatment::Replace)
        };
        let approve = || match self.game.filter(|wanted| wanted.get() > games.get()) {
            Some(wanted) => {
                let games = counted(games.get(), "game", "games");
                Err(Failure::input(format_args!("there is no game {wanted}: {} has {games}", file.name())))
            }
            None => Ok(()),
        };
        Rewriting { file: &file, format: Format::Pdn, treat }.run(output, approve)?;
        match output {
            Some(_) => write!(output::stdout(), "{summaries}")?,
            // With standard error gone there is nobody left to tell.
            None => _ = write!(io::stderr(), "{summaries}"),
        }
        match broken {
            0 => Ok(()),
            _ => Err(Failure::input(format_args!(
                "{} could not be analysed",
                counted(broken, "game", "games")
            ))),
        }
    }
}
