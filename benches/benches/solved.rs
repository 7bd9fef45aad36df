//! How the master plays a solved game without its tables: `cargo bench --bench solved -- FOLDER VARIANT GAMES [SEED]`.
//!
//! Its opponent mixes `perfect` with random moves that keep the draw. In every fifth game the opponent also errs once,
//! and then defends perfectly. The variable `WEIGHTS` gives the master a file of other weights.

use std::sync::Arc;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Game, Position, Variant, Verdict};
use lautapelit_search::{Computer, Level, Weights};
use lautapelit_tables::{Prober, SmallEndings, Tables};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The opponent errs at its first chance from a random ply before this.
const LATEST_ERROR: usize = 30;

enum End {
    Held,
    /// At this ply.
    Lost(usize),
    Won,
    Missed,
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [folder, variant, games, seed @ ..] = &arguments[..] else {
        eprintln!("solved: skipped, because it needs FOLDER VARIANT GAMES");
        return Ok(());
    };
    let (tables, variant, games) = (Arc::new(Tables::new(folder)), variant.parse()?, games.parse()?);
    let mut random = Rng::with_seed(seed.first().map_or(Ok(1), |seed| seed.parse())?);
    let (mut lost, mut won, mut missed) = (Vec::new(), 0, 0);
    for number in 0..games {
        let errs_from = (number % 5 == 4).then(|| random.usize(..LATEST_ERROR));
        match play(&tables, variant, Color::ALL[number % 2], errs_from, &mut random)? {
            End::Held => {}
            End::Lost(ply) => lost.push(ply),
            End::Won => won += 1,
            End::Missed => missed += 1,
        }
    }
    lost.sort_unstable();
    println!("It reached a lost position in {} games of {games}, at the plies {lost:?}.", lost.len());
    println!("It won {won} of {} won positions.", won + missed);
    Ok(())
}

fn play(
    tables: &Arc<Tables>,
    variant: Variant,
    side: Color,
    errs_from: Option<usize>,
    random: &mut Rng,
) -> Result<End> {
    let (mut master, mut perfect) = (Computer::new(Level::Master), Computer::new(Level::Perfect));
    master.engine_mut().set_weights(std::env::var_os("WEIGHTS").map(Weights::open).transpose()?);
    master.set_endgames(Some(Arc::new(SmallEndings::new())));
    perfect.set_endgames(Some(Arc::new(Prober::new(Arc::clone(tables), variant))));
    let (mut game, seed, mut has_erred) = (Game::new(AnyPosition::new(variant)), random.u64(..), false);
    while game.outcome().is_none() {
        let (position, ply) = (game.position(), game.moves().len());
        if position.turn() == side {
            game.play(master.choose(&game, seed, Arc::default())?)?;
            if !has_erred && tables.probe(&game.position())?.verdict() == Verdict::Win {
                return Ok(End::Lost(ply + 1));
            }
            continue;
        }
        let moves = tables.moves(&position)?;
        let mut any = |verdict| {
            let moves: Vec<_> = moves.iter().filter(|(_, value)| value.verdict() == verdict).collect();
            random.choice(moves).map(|&(m, _)| m).zip(Some(random.bool()))
        };
        let error = errs_from.filter(|&from| ply >= from && !has_erred).and_then(|_| any(Verdict::Loss));
        has_erred |= error.is_some();
        let m = match error.or_else(|| any(Verdict::Draw).filter(|&(_, is_random)| is_random && !has_erred)) {
            Some((m, _)) => m,
            None => perfect.choose(&game, seed, Arc::default())?,
        };
        game.play(m)?;
    }
    let has_won = game.outcome().and_then(|outcome| outcome.winner()) == Some(side);
    Ok(if !has_erred {
        End::Held
    } else if has_won {
        End::Won
    } else {
        End::Missed
    })
}
