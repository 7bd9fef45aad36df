//! A book of the placing phase, from the tables of a solved game.
//!
//! It follows the games that an opponent who keeps the draw can bring about, for as long as they are likely enough.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use lautapelit_core::{AnyPosition, Game, Position, TableValue, Variant};
use lautapelit_search::{Engine, Request, Weights};
use lautapelit_tables::{TableError, Tables};

/// The first move of each side has this many choices. The symmetries and the transpositions vary the games further.
const FIRST_CHOICES: usize = 2;
const NODES: u64 = 1_000;

/// How much likelier a position is for leaving so few sound moves: a strong opponent seeks those out.
fn appeal(sound_moves: usize) -> f64 {
    0.5 + 3.0 / sound_moves as f64
}

/// Canonical positions by their packed form, each with its share of the games.
#[derive(Default)]
struct Layer(BTreeMap<u128, (AnyPosition, f64)>);

impl Layer {
    fn spread(&mut self, share: f64, positions: &[AnyPosition]) {
        for &position in positions {
            self.0.entry(position.pack()).or_insert((position, 0.0)).1 += share / positions.len() as f64;
        }
    }
}

pub struct Writer<'a> {
    tables: &'a Tables,
    weights: Arc<Weights>,
    engine: Engine,
    least_share: f64,
    book: HashSet<AnyPosition>,
}

impl<'a> Writer<'a> {
    /// The book has an answer for the positions that come up once in so many `games`.
    pub fn write(
        tables: &'a Tables,
        weights: Weights,
        games: u32,
    ) -> Result<HashSet<AnyPosition>, TableError> {
        let (variant, weights) = (weights.variant(), Arc::new(weights));
        let shared = Arc::clone(&weights);
        let engine = Engine::with_weights(move |_| Some(Arc::clone(&shared)), 1 << 20);
        let mut writer =
            Self { tables, weights, engine, least_share: 1.0 / f64::from(games), book: HashSet::new() };
        for is_first in [true, false] {
            writer.write_side(variant, is_first)?;
        }
        Ok(writer.book)
    }

    fn write_side(&mut self, variant: Variant, is_first: bool) -> Result<(), TableError> {
        let mut layer = Layer::default();
        layer.spread(1.0, &[AnyPosition::new(variant)]);
        for ply in 0.. {
            layer.0.retain(|_, (position, _)| position.in_hand(position.turn()) > 0);
            if layer.0.is_empty() {
                break;
            }
            layer = match (ply % 2 == 0) == is_first {
                true => self.answer(&layer, ply)?,
                false => self.replies(&layer)?,
            };
        }
        Ok(())
    }

    fn replies(&self, layer: &Layer) -> Result<Layer, TableError> {
        let mut next = Layer::default();
        for &(position, share) in layer.0.values() {
            next.spread(share, &self.draws(position)?);
        }
        Ok(next)
    }

    fn answer(&mut self, layer: &Layer, ply: usize) -> Result<Layer, TableError> {
        let (mut asked, mut covered) = (Vec::new(), 0.0);
        for &(position, share) in layer.0.values().filter(|(_, share)| share * appeal(1) >= self.least_share)
        {
            let draws = self.draws(position)?;
            if !draws.is_empty() && share * appeal(draws.len()) >= self.least_share {
                asked.push((position, share * appeal(draws.len()), draws));
                covered += share;
            }
        }
        let all: f64 = layer.0.values().map(|(_, share)| share).sum();
        // The likeliest choose first, and the others join them where they can.
        asked.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (position, _, draws) in &mut asked {
            if !draws.iter().any(|draw| self.book.contains(draw)) {
                self.bring_best_first(*position, draws);
                draws.dedup();
                self.book.extend(draws.iter().take(if ply < 2 { FIRST_CHOICES } else { 1 }));
            }
        }
        eprintln!(
            "ply {}: {:.1}% answered, {} positions in all",
            ply + 1,
            100.0 * covered / all,
            self.book.len()
        );
        let mut next = Layer::default();
        for (_, share, mut draws) in asked {
            draws.retain(|draw| self.book.contains(draw));
            next.spread(share, &draws);
        }
        Ok(next)
    }

    /// The canonical positions after the moves that keep the draw.
    fn draws(&self, position: AnyPosition) -> Result<Vec<AnyPosition>, TableError> {
        let moves = self.tables.moves(&position)?.into_iter().filter(|&(_, value)| value == TableValue::Draw);
        Ok(moves.map(|(m, _)| position.play_unchecked(m).canonical()).collect())
    }

    /// The engine goes on from where the book ends, so the book leads to the draws that the engine likes.
    fn bring_best_first(&mut self, position: AnyPosition, draws: &mut [AnyPosition]) {
        let found = self.engine.run(&Game::new(position), &Request::new().nodes(NODES));
        let best = found.ok().map(|lines| position.play_unchecked(lines[0].best_move()).canonical());
        draws.sort_by_cached_key(|&draw| (Some(draw) != best, self.weights.evaluate(&draw), draw.pack()));
    }
}
