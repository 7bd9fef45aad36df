//! `lautapelit analyse`.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use lautapelit_play::shortened;
use lautapelit_records::{Entry, Format, Record};
use lautapelit_search::default_threads;
use lautapelit_study::{
    Effort, Finished, Heading, Job, Language, Pool, Report, ReviewError, Reviewer, Ticket,
};
use serde::Serialize;

use crate::failure::Failure;
use crate::flags::search::{SearchArgs, table_fault};
use crate::flags::{LanguageArg, ThreadsArg};
use crate::output::{self, counted};
use crate::progress;
use crate::puzzle_file::PuzzleFile;
use crate::quoting::printable;
use crate::record_file::limits;
use crate::resuming::StoppedRuns;
use crate::rewriting::{RewriteArgs, Rewriter};

/// Write games back as PDN with scores, marks on the mistakes, their causes and the better lines
///
/// The notes of an earlier analysis are replaced, and your own stay. Scores are in men, and positive if White stands
/// better. With no limit, each position gets 250,000 nodes. A move in doubt is searched six times as long. Each player's
/// worst moves are listed too: on standard error if the games go to standard output. A stopped run with --output goes on
/// when you give the same command again.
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

    #[command(flatten)]
    cores: ThreadsArg,

    /// Write the positions in which only one move wins or saves the game to this file, as problems
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,

    /// Print one JSON object a game. The games are then written only to an --output
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    language: LanguageArg,
}

struct Run<'a> {
    args: &'a Args,
    language: Language,
    pool: Pool,
    stopped_runs: StoppedRuns,
    puzzles: Option<PuzzleFile<'a>>,
    /// The games that have been read and not yet written. One that is only carried over has no ticket.
    waiting: VecDeque<(Entry, Option<Ticket>)>,
    reviewers: usize,
    broken: u64,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (reviewer, language) = (self.reviewer()?, self.language.get().into());
        let leftovers = StoppedRuns::paths(self.files.output()).filter(|path| !self.files.uses(path));
        let mut run = Run {
            args: &self,
            language,
            stopped_runs: StoppedRuns::of(leftovers, reviewer.method(), language),
            puzzles: self.puzzles.as_deref().map(|path| PuzzleFile::new(path, &self.files)).transpose()?,
            pool: Pool::new(reviewer).map_err(Failure::usage)?,
            waiting: VecDeque::new(),
            reviewers: 1,
            broken: 0,
        };
        let format = (self.files.output().is_some() || !self.json).then_some(Format::Pdn);
        self.files.rewrite(format, false, |rewriter| run.go_through(rewriter))?;
        run.stopped_runs.remove_spent();
        run.puzzles.map(PuzzleFile::finish).transpose()?;
        let games = counted(run.broken, "game", "games");
        if run.broken == 0 { Ok(()) } else { Err(Failure::input(games + " could not be analysed")) }
    }

    fn reviewer(&self) -> Result<Reviewer, Failure> {
        let effort = self.search.depth.into_iter().fold(Effort::new(), Effort::depth);
        let effort = self.search.time.map(Duration::from_millis).into_iter().fold(effort, Effort::time);
        let mut reviewer = Reviewer::new(self.search.computer()?, effort);
        reviewer.add_to_method(&self.search.aids());
        Ok(reviewer)
    }

    /// Whether a game is to be analysed, and its record unless it is broken.
    fn wanted<'a>(&self, entry: &'a Entry) -> Option<Option<&'a Record>> {
        self.game.is_none_or(|wanted| wanted.get() == entry.number()).then(|| entry.record().ok())
    }

    /// The pool's moves for a game.
    fn work(&self, record: &Record) -> u64 {
        record.main_line().count() as u64 * (1 + u64::from(self.puzzles.is_some()))
    }
}

impl Run<'_> {
    fn go_through(&mut self, rewriter: &mut Rewriter<'_>) -> Result<(), Failure> {
        /// With this many games ahead for each thread, one long game does not leave the others idle.
        const AHEAD: usize = 8;
        let (args, threads) = (self.args, self.args.cores.threads.min(default_threads()));
        let (bar, mut is_counted) = (progress::bar(String::new()), false);
        bar.set_length(0);
        if let Some(mut file) = args.files.reopen()? {
            while let Some(entry) = file.next()? {
                bar.inc_length(args.wanted(&entry).flatten().map_or(0, |record| args.work(record)));
            }
            is_counted = true;
        }
        rewriter.input.bar = bar.clone();
        while let Some(entry) = rewriter.read()? {
            let wanted = args.wanted(&entry);
            if wanted.is_none() && !rewriter.is_in_place {
                continue;
            }
            self.broken += u64::from(matches!(wanted, Some(None)));
            let review = self.stopped_runs.next(&entry);
            let ticket = wanted.flatten().map(|record| {
                bar.inc_length(if is_counted { 0 } else { args.work(record) });
                bar.dec_length(review.as_ref().map_or(0, |review| review.moves().len() as u64));
                self.pool.submit(Job { record: record.clone(), review, has_puzzles: self.puzzles.is_some() })
            });
            // The work is whole without more threads, so it goes on with those that the system gives.
            if ticket.is_some() && !self.waiting.is_empty() && self.reviewers < threads {
                self.reviewers += usize::from(self.pool.add(args.reviewer()?).is_ok());
            }
            self.waiting.push_back((entry, ticket));
            self.write_down_to(AHEAD * threads, rewriter)?;
        }
        self.write_down_to(0, rewriter)?;
        let missing = args.game.filter(|wanted| wanted.get() > rewriter.input.games);
        missing.map_or(Ok(()), |missing| Err(rewriter.input.lacks(missing.get())))
    }

    fn write_down_to(&mut self, waiting: usize, rewriter: &mut Rewriter<'_>) -> Result<(), Failure> {
        let bar = rewriter.input.bar.clone();
        while self.waiting.len() > waiting
            && let Some((entry, ticket)) = self.waiting.pop_front()
        {
            let (Some(ticket), Ok(record)) = (ticket, entry.record()) else {
                rewriter.copy(&entry)?;
                continue;
            };
            let tick = || bar.set_position(self.pool.moves_done() as u64);
            let Finished { review, puzzles, .. } = ticket.wait(tick).map_err(failure)?;
            tick();
            let annotated = review.annotate(record, self.language);
            rewriter.replace(&entry, annotated.as_ref().unwrap_or(record))?;
            self.puzzles.iter_mut().try_for_each(|file| file.add(&puzzles))?;
            let Heading { white, black, .. } = Heading::of(record);
            let [white, black] = [white, black].map(|name| printable(&shortened(name)));
            let digest = review.digest(entry.number(), [&white, &black], self.language);
            let told = bar.suspend(|| match self.args.files.output() {
                _ if self.args.json => {
                    output::json(&Line { game: entry.number(), report: review.report(self.language) })
                }
                Some(_) => write!(output::stdout(), "{digest}"),
                None => {
                    output::tell(digest.trim_end());
                    Ok(())
                }
            });
            // A file is worth finishing even if nobody reads what is said of it.
            let has_file = self.args.files.output().is_some() || self.puzzles.is_some();
            told.or_else(|error| {
                if has_file && error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
            })?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Line {
    game: u64,
    #[serde(flatten)]
    report: Report,
}

fn failure(error: ReviewError) -> Failure {
    match error {
        ReviewError::Tables(fault) => table_fault(fault),
        error => Failure::input(error),
    }
}
