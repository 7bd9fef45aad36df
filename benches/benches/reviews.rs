//! Whether a review's marks hold up, at its usual effort.
//!
//! `cargo bench --bench reviews -- tables FOLDER VARIANT GAMES [SEED]` plays games that the tables can judge: morris from the
//! empty board, and draughts from endings of five pieces. `-- records FILE GAMES` takes a file's first decisive games,
//! and judges them by a search thirty times as long. Each move that is marked or changes the result goes to standard error.

use std::fs::File;
use std::sync::Arc;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Game, Material, Piece, Position, Setup, Variant};
use lautapelit_records::{GameResult, Reader, Record};
use lautapelit_search::{Computer, Engine, Level, Request};
use lautapelit_study::{Effort, Mark, ReviewedMove, Reviewer};
use lautapelit_tables::{SmallEndings, Tables};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LONGEST_GAME: usize = 50;
const LONG_NODES: u64 = 30 * 250_000;

/// By the long search, a move changes the result if it loses over half of the step between two results.
const CHANGE: f64 = 0.25;

#[derive(Default)]
struct Counts {
    moves: u32,
    blunders: u32,
    real: u32,
    changes: u32,
    found: u32,
}

impl Counts {
    fn add(&mut self, reviewed: &ReviewedMove, is_change: bool) {
        let mark = reviewed.mistake.as_ref().map(|mistake| mistake.mark);
        self.moves += 1;
        self.blunders += u32::from(mark == Some(Mark::Blunder));
        self.real += u32::from(mark == Some(Mark::Blunder) && is_change);
        self.changes += u32::from(is_change);
        self.found += u32::from(is_change && mark.is_some());
        if is_change || mark.is_some() {
            let ReviewedMove { position, played, value, mistake, .. } = reviewed;
            let better = mistake.as_ref().map_or("-".to_owned(), |mistake| mistake.better.value.to_string());
            eprintln!(
                "{position} {} {} {value} {better} {is_change}",
                position.notate(*played),
                mark.map_or("-", Mark::text)
            );
        }
    }
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let mut computer = Computer::with_engine(Level::Master, Engine::new());
    computer.set_endgames(Some(Arc::new(SmallEndings::new())));
    let mut reviewer = Reviewer::new(computer, Effort::new());
    let Counts { moves, blunders, real, changes, found } =
        match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
            ["tables", folder, variant, games, seed @ ..] => {
                let random = Rng::with_seed(seed.first().map_or(Ok(1), |seed| seed.parse())?);
                by_tables(
                    &mut reviewer,
                    &Arc::new(Tables::new(folder)),
                    variant.parse()?,
                    games.parse()?,
                    random,
                )?
            }
            ["records", file, games] => by_search(&mut reviewer, file, games.parse()?)?,
            _ => {
                eprintln!(
                    "reviews: skipped, because it needs tables FOLDER VARIANT GAMES, or records FILE GAMES"
                );
                return Ok(());
            }
        };
    println!("Of {moves} moves, {blunders} got ??, and {real} of those are real.");
    println!("{changes} moves change the result, and {found} of those got a mark.");
    Ok(())
}

/// The moves of the smallest endings are left out, since the reviewer has tables for them.
fn by_tables(
    reviewer: &mut Reviewer,
    tables: &Arc<Tables>,
    variant: Variant,
    games: u32,
    mut random: Rng,
) -> Result<Counts> {
    let (mut counts, small) = (Counts::default(), if variant.morris().is_some() { 8 } else { 4 });
    let is_large = |game: &Game| Material::of(&game.position()).pieces() > small;
    for _ in 0..games {
        let (mut game, mut changes) = (Game::new(start(variant, &mut random)), Vec::new());
        let (mut players, seed) =
            (Color::ALL.map(|_| Computer::new(Level::ALL[random.usize(2..5)])), random.u64(..));
        while game.outcome().is_none() && game.moves().len() < LONGEST_GAME && is_large(&game) {
            let (m, values) = (
                players[game.position().turn() as usize].choose(&game, seed, Arc::default())?,
                tables.values(&game)?,
            );
            let own = values.moves.iter().find(|(own, _)| *own == m).and_then(|(_, value)| value.settled());
            changes
                .push(own.zip(values.position.settled()).map(|(own, best)| own.verdict() != best.verdict()));
            game.play(m)?;
        }
        for (reviewed, is_change) in
            reviewer.review(&Record::from_game(&game), |_| ())?.moves().iter().zip(changes)
        {
            is_change.inspect(|&is_change| counts.add(reviewed, is_change));
        }
    }
    Ok(counts)
}

/// In draughts it is three pieces against two, with no capture at hand.
fn start(variant: Variant, random: &mut Rng) -> AnyPosition {
    while variant.draughts().is_some() {
        let (mut setup, mut squares) = (Setup::empty(variant), Vec::from_iter(variant.board().squares()));
        random.shuffle(&mut squares);
        for (&square, color) in squares.iter().zip(Color::ALL.into_iter().cycle().take(5)) {
            let _ =
                setup.add(square, if random.u8(..4) == 0 { Piece::king(color) } else { Piece::man(color) });
        }
        let is_quiet = |position: &AnyPosition| !position.has_capture() && !position.pass().has_capture();
        if let Some(position) = AnyPosition::from_setup(&setup).ok().filter(is_quiet) {
            return position;
        }
    }
    AnyPosition::new(variant)
}

/// To save time, a move with no `??` gets the long search only if one of a tenth of its length finds half a change.
fn by_search(reviewer: &mut Reviewer, file: &str, games: usize) -> Result<Counts> {
    let records = Reader::new(File::open(file)?).filter_map(|entry| entry.ok()?.into_record().ok());
    let (mut counts, mut engine) = (Counts::default(), Engine::new());
    for record in records.filter(|record| matches!(record.result(), GameResult::Win(_))).take(games) {
        let (review, mut game) = (reviewer.review(&record, |_| ())?, record.to_game()?);
        game.reopen();
        game.set_play_on(true);
        let (mut after, scale) = (None, f64::from(engine.scale(record.variant())));
        let mut points = |game: &Game, nodes| match engine.run(game, &Request::new().nodes(nodes)) {
            Ok(lines) => 1.0 / (1.0 + (-f64::from(lines[0].score().hundredths()) / scale).exp()),
            Err(over) => {
                over.outcome().winner().map_or(0.5, |winner| f64::from(winner == game.position().turn()))
            }
        };
        for reviewed in review.moves().iter().rev() {
            let (later, after_move) = (game.clone(), after.unwrap_or_else(|| points(&game, LONG_NODES / 10)));
            game.undo();
            let is_forced = game.position().nth_move(1).is_none();
            let before = if is_forced { 1.0 - after_move } else { points(&game, LONG_NODES / 10) };
            let is_blunder = reviewed.mistake.as_ref().is_some_and(|mistake| mistake.mark == Mark::Blunder);
            let is_in_doubt = is_blunder || before + after_move - 1.0 > CHANGE / 2.0;
            counts.add(
                reviewed,
                is_in_doubt && points(&later, LONG_NODES) + points(&game, LONG_NODES) - 1.0 > CHANGE,
            );
            after = Some(before);
        }
    }
    Ok(counts)
}
