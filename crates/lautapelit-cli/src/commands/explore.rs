//! `lautapelit explore`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use lautapelit_core::{AnyPosition, Variant};
use lautapelit_play::Language::English;
use lautapelit_play::shortened;
use lautapelit_records::Record;
use lautapelit_study::{Criteria, Explorer, Filter, Heading, Tally};
use serde_json::json;

use crate::failure::Failure;
use crate::flags::game_of;
use crate::output::{self, counted};
use crate::quoting::{file_name, inert_json, printable};
use crate::record_file::{Finding, Level, ReadArgs, limits};

/// Tell what was played in a position, how those games ended, and which they are
///
/// A game counts if it reaches the position by any order of moves. Names are found by their words in any order,
/// whatever their case, accents or punctuation.
#[derive(Debug, clap::Args)]
#[command(after_help = limits())]
pub struct Args {
    /// The files to search; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    read: ReadArgs,

    /// The position, such as W:Wa1,Kc3:Bh8 [default: the start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// Moves to play from it first, in any form that a record may have
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,

    /// Only the games of this player, or of these two
    #[arg(long, value_name = "WORDS")]
    player: Option<String>,

    /// Only the games in which this player had White
    #[arg(long, value_name = "WORDS")]
    white: Option<String>,

    /// Only the games in which this player had Black
    #[arg(long, value_name = "WORDS")]
    black: Option<String>,

    /// Only the games of this event
    #[arg(long, value_name = "WORDS")]
    event: Option<String>,

    /// Only the games of a year or of several, such as 1946 or 1946-1955
    #[arg(long, value_name = "YEARS", allow_hyphen_values = true)]
    year: Option<String>,

    /// Only the games that white or black won, a draw, or the first --player's win or loss
    #[arg(long, value_name = "RESULT")]
    result: Option<String>,

    /// List at most this many of the games [default: 20, or all with --json]
    #[arg(long, value_name = "N")]
    list: Option<u64>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (mut explorer, mut sought) =
            (Explorer::new(self.filter()?), Sought { args: &self, known: Vec::new(), fault: None });
        if let Some(variant) = self.read.variant()? {
            game_of(variant, self.position.as_deref(), self.after.as_deref(), English)?;
        }
        let (most, mut out) =
            (self.list.unwrap_or(if self.json { u64::MAX } else { 20 }), BufWriter::new(output::stdout()));
        for path in &self.files {
            let (mut file, mut broken) = (self.read.open(path, true)?, 0);
            while let Some(entry) = file.next()? {
                broken += u64::from(entry.record().is_err());
                let Ok(record) = entry.record() else { continue };
                let ply =
                    sought.position(record.variant()).and_then(|position| explorer.add(record, position));
                if let Some(ply) = ply.filter(|_| explorer.total().games <= most) {
                    self.list_game(
                        (path, entry.number(), ply),
                        record,
                        explorer.total().games == 1,
                        &mut out,
                    )?;
                }
            }
            if broken > 0 {
                let games = counted(broken, "game that does", "games that do");
                file.tell(
                    Level::Warning,
                    &Finding::about_file(format_args!("left out {games} not replay; `check` tells why")),
                );
            } else if file.games == 0 {
                file.tell(Level::Warning, &Finding::no_games());
            }
        }
        if let Some(fault) =
            sought.fault.filter(|_| sought.known.iter().all(|(_, position)| position.is_none()))
        {
            return Err(fault);
        }
        let listed = explorer.total().games.min(most);
        if self.json { print_json(&explorer, listed, &mut out) } else { print(&explorer, listed, &mut out) }?;
        Ok(out.flush()?)
    }

    fn filter(&self) -> Result<Filter, Failure> {
        let texts = [&self.player, &self.white, &self.black, &self.event, &self.year, &self.result];
        let [player, white, black, event, year, result] = texts.map(|text| text.clone().unwrap_or_default());
        Filter::new(&Criteria { player, white, black, event, year, result }).map_err(Failure::usage)
    }

    /// Games are printed as they are found, so that none need be kept.
    fn list_game(
        &self,
        (path, game, ply): (&Path, u64, usize),
        record: &Record,
        is_first: bool,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.json {
            let found = json!({"file": path.to_string_lossy(), "game": game, "ply": ply});
            return write!(
                out,
                "{}{}",
                if is_first { r#"{"matches":["# } else { "," },
                inert_json(&found.to_string())
            );
        }
        let heading = Heading::of(record);
        let [white, black] =
            [heading.white, heading.black].map(|name| if name.is_empty() { "?" } else { name });
        let facts = [heading.event, heading.date, &English.who_won(heading.result)].map(shortened);
        let facts: String =
            facts.iter().filter(|fact| !fact.is_empty()).flat_map(|fact| [", ", fact]).collect();
        let file = if self.files.len() > 1 { file_name(path) + ", " } else { String::new() };
        let ply = if ply > 0 { format!(", ply {ply}") } else { String::new() };
        let text = format!("{} (White) – {} (Black){facts}", shortened(white), shortened(black));
        writeln!(out, "{file}game {game}{ply}: {}", printable(&text))
    }
}

/// The position in each variant that the games are of. Its text need not suit them all.
struct Sought<'a> {
    args: &'a Args,
    known: Vec<(Variant, Option<AnyPosition>)>,
    fault: Option<Failure>,
}

impl Sought<'_> {
    fn position(&mut self, variant: Variant) -> Option<AnyPosition> {
        /// House rules give a hostile file any number of variants.
        const MOST_KEPT: usize = 64;
        if let Some(&(_, position)) = self.known.iter().find(|(known, _)| *known == variant) {
            return position;
        }
        let game = game_of(variant, self.args.position.as_deref(), self.args.after.as_deref(), English);
        let position =
            game.map_err(|fault| _ = self.fault.get_or_insert(fault)).ok().map(|game| game.position());
        if self.known.len() < MOST_KEPT {
            self.known.push((variant, position));
        }
        position
    }
}

fn print_json(explorer: &Explorer, listed: u64, out: &mut impl Write) -> io::Result<()> {
    let mut rest = json!(explorer.total());
    rest["moves"] = json!(explorer.moves());
    writeln!(out, "{}],{}", if listed == 0 { r#"{"matches":["# } else { "" }, &rest.to_string()[1..])
}

fn print(explorer: &Explorer, listed: u64, out: &mut impl Write) -> io::Result<()> {
    let total = explorer.total();
    if total.games == 0 {
        return writeln!(out, "No game was found.");
    }
    if total.games > listed && listed > 0 {
        writeln!(out, "and {} more; --list N shows them", total.games - listed)?;
    }
    let moves = explorer.moves();
    let width = moves.iter().map(|continuation| continuation.r#move.len()).fold("Move".len(), usize::max);
    writeln!(
        out,
        "{}{:width$}    Games  White won    Drawn  Black won",
        if listed > 0 { "\n" } else { "" },
        "Move"
    )?;
    let rows = moves.iter().map(|continuation| (&*continuation.r#move, continuation.tally));
    rows.chain([("All", total)]).try_for_each(|(name, Tally { games, white, draws, black, .. })| {
        writeln!(out, "{name:width$} {games:8} {white:10} {draws:8} {black:10}")
    })
}
