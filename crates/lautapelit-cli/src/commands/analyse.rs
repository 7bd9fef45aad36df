//! `lautapelit analyse`.

use std::io::Write;
use std::num::NonZeroU64;

use lautapelit_records::Format;

use crate::analysis::annotator::Annotator;
use crate::analysis::report;
use crate::failure::Failure;
use crate::flags::search::SearchArgs;
use crate::output::{self, counted};
use crate::record_file::{RecordFile, limits};
use crate::rewriting::RewriteArgs;

/// Write games back as PDN with scores, marks on the mistakes, and the better lines
///
/// All that a game had stays. Scores are in men, and positive if White stands better. Each player's worst
/// moves are listed at the end: on standard error if the games go to standard output.
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    #[command(flatten)]
    files: RewriteArgs,

    /// Analyse and write only this game, from 1. If the output is the input, the others stay in it [default: all]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroU64>,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (mut annotator, mut summaries, mut broken) = (Annotator::new(&self.search)?, String::new(), 0);
        let written = self.files.rewrite(Format::Pdn, false, |rewriter| {
            while let Some(entry) = rewriter.read()? {
                let is_wanted = self.game.is_none_or(|wanted| wanted.get() == entry.number());
                if is_wanted && let Ok(record) = entry.record() {
                    let assessments = annotator.main_line(record, entry.number())?;
                    summaries += &report::summary(record, entry.number(), &assessments);
                    rewriter.replace(&entry, &report::annotated(record, &assessments)?)?;
                } else if is_wanted || rewriter.is_in_place {
                    broken += u64::from(is_wanted);
                    rewriter.copy(&entry)?;
                }
            }
            let RecordFile { name, games, .. } = &rewriter.input;
            let Some(missing) = self.game.filter(|wanted| wanted.get() > *games) else { return Ok(()) };
            let games = counted(*games, "game", "games");
            Err(Failure::input(format_args!("there is no game {missing}: {name} has {games}")))
        });
        let mut told = Ok(());
        match self.files.output() {
            Some(_) => told = write!(output::stdout(), "{summaries}"),
            None => summaries.lines().for_each(output::tell),
        }
        written?;
        told?;
        let games = counted(broken, "game", "games");
        if broken == 0 { Ok(()) } else { Err(Failure::input(games + " could not be analysed")) }
    }
}
