//! A book of morris, from the tables of a solved game.
//!
//! It holds the draw against every placing of the opponent. That takes few positions, since most have a move to one that
//! is there already. For the likelier games it also has the slides that follow, and the long wins after an error.

use std::collections::{BTreeMap, HashMap};

use lautapelit_core::{AnyPosition, Position, TableValue, Verdict};
use lautapelit_search::Weights;
use lautapelit_search::unstable::Book;
use lautapelit_tables::{TableError, Tables};

/// The first move of each side has this many choices. The symmetries and the transpositions vary the games further.
const FIRST_CHOICES: usize = 2;
const LAST_DRAWN_PLY: usize = 60;
/// What all the opponent's errors in a position count for, beside all his sound moves.
const ERRORS: f64 = 0.5;
/// The engine finds a win of up to so many plies by itself.
const EASY_WIN: u16 = 26;
/// A won slide must be so many times as likely as a drawn one, since a long line follows it.
const FOR_A_WON_SLIDE: f64 = 8.0;
/// What each sound reply that a draw leaves the opponent costs, in hundredths of a man. Forcing moves keep the book small.
const FOR_A_REPLY: i32 = 6;

/// The canonical position after a move, and the move's value.
type Choice = (AnyPosition, TableValue);

/// Canonical positions by their packed form, each with its share of the games.
#[derive(Default)]
struct Layer(BTreeMap<u128, (AnyPosition, f64)>);

impl Layer {
    fn spread(&mut self, share: f64, choices: &[Choice]) {
        for &(position, _) in choices {
            self.0.entry(position.pack()).or_insert((position, 0.0)).1 += share / choices.len() as f64;
        }
    }
}

/// The best moves of a position that the book answers, and its share of the games.
struct Question {
    answers: Vec<Choice>,
    share: f64,
}

pub struct Writer<'a> {
    tables: &'a Tables,
    weights: &'a Weights,
    least_share: f64,
    book: HashMap<AnyPosition, Verdict>,
}

impl<'a> Writer<'a> {
    /// It has the drawn slides that come up once in so many `games`.
    pub fn write(tables: &'a Tables, weights: &'a Weights, games: u32) -> Result<Book, TableError> {
        let mut writer = Self { tables, weights, least_share: 1.0 / f64::from(games), book: HashMap::new() };
        for side in 0..2 {
            let mut layer = Layer::default();
            layer.spread(1.0, &[(AnyPosition::new(weights.variant()), TableValue::Draw)]);
            for ply in 0.. {
                if layer.0.is_empty() {
                    break;
                }
                layer = match ply % 2 == side {
                    true => writer.answer(writer.questions(&layer, ply)?, ply)?,
                    false => writer.replies(&layer)?,
                };
            }
        }
        Ok(Book::of(writer.book.into_iter()))
    }

    /// Half of the opponent's draws are those that leave the most ways to lose. After an error he holds out longest.
    fn replies(&self, layer: &Layer) -> Result<Layer, TableError> {
        let mut next = Layer::default();
        for &(position, share) in layer.0.values() {
            let mut best = self.choices(position)?;
            let errors = best.split_off(best.partition_point(|choice| choice.1 == best[0].1));
            next.spread(share / 2.0, &best);
            if best.iter().all(|choice| choice.1 == TableValue::Draw) {
                next.spread(ERRORS * share, &errors);
                if share >= self.least_share {
                    best = self.sharpest(best)?;
                }
            }
            next.spread(share / 2.0, &best);
        }
        Ok(next)
    }

    fn sharpest(&self, draws: Vec<Choice>) -> Result<Vec<Choice>, TableError> {
        let counts =
            draws.iter().map(|draw| self.count(draw.0, Verdict::Loss)).collect::<Result<Vec<_>, _>>()?;
        let most = counts.iter().max();
        Ok(draws
            .into_iter()
            .zip(&counts)
            .filter(|&(_, count)| Some(count) == most)
            .map(|(draw, _)| draw)
            .collect())
    }

    /// From the likeliest.
    fn questions(&self, layer: &Layer, ply: usize) -> Result<Vec<Question>, TableError> {
        let mut questions = Vec::new();
        for &(position, share) in layer.0.values() {
            let is_placing = position.in_hand(position.turn()) > 0;
            if !is_placing && share < self.least_share {
                continue;
            }
            let value = self.tables.probe(&position)?;
            let least_for_win = self.least_share * if is_placing { 1.0 } else { FOR_A_WON_SLIDE };
            let is_asked = match value.verdict() {
                Verdict::Win => value.plies() > Some(EASY_WIN) && share >= least_for_win,
                Verdict::Draw => ply < LAST_DRAWN_PLY,
                Verdict::Loss => false,
            };
            if is_asked {
                let mut answers = self.choices(position)?;
                answers.retain(|answer| answer.1 == value);
                questions.push(Question { answers, share });
            }
        }
        questions.sort_by(|a, b| b.share.total_cmp(&a.share));
        Ok(questions)
    }

    fn answer(&mut self, questions: Vec<Question>, ply: usize) -> Result<Layer, TableError> {
        for Question { answers, .. } in &questions {
            if !answers.iter().any(|answer| self.book.contains_key(&answer.0)) {
                let mut ranked = BTreeMap::new();
                for &(after, value) in answers {
                    let is_in_doubt = answers.len() > 1 && value == TableValue::Draw;
                    let replies = if is_in_doubt { self.count(after, Verdict::Draw)? } else { 0 };
                    ranked.insert(
                        (self.weights.evaluate(&after) + FOR_A_REPLY * replies, after.pack()),
                        (after, value.verdict()),
                    );
                }
                self.book.extend(ranked.into_values().take(if ply < 2 { FIRST_CHOICES } else { 1 }));
            }
        }
        let wins = self.book.values().filter(|&&holds| holds == Verdict::Win).count();
        eprintln!("ply {}: {} draws and {wins} wins in all", ply + 1, self.book.len() - wins);
        let mut next = Layer::default();
        for Question { mut answers, share } in questions {
            answers.retain(|answer| self.book.contains_key(&answer.0));
            if answers[0].1 == TableValue::Draw {
                self.weights.keep_best_looking(&mut answers, |answer| answer.0);
            }
            next.spread(share, &answers);
        }
        Ok(next)
    }

    /// How many moves of a position have a verdict.
    fn count(&self, position: AnyPosition, verdict: Verdict) -> Result<i32, TableError> {
        Ok(self.tables.moves(&position)?.iter().filter(|(_, value)| value.verdict() == verdict).count()
            as i32)
    }

    /// From the best.
    fn choices(&self, position: AnyPosition) -> Result<Vec<Choice>, TableError> {
        let moves = self.tables.moves(&position)?.into_iter();
        Ok(moves.map(|(m, value)| (position.play_unchecked(m).canonical(), value)).collect())
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use lautapelit_tables::{Plan, Solver};

    use super::*;
    use crate::model::Model;

    #[test]
    fn it_holds_the_draw_against_any_placing() {
        let (variant, folder) = ("myllari,men=3".parse().unwrap(), tempfile::tempdir().unwrap());
        Solver::new(&folder).solve(&Plan::whole_game(variant).unwrap(), |_, _| ()).unwrap();
        let (tables, mut random) = (Tables::new(&folder), Rng::with_seed(1));
        let weights =
            Weights::from_bytes("new", &Model::new(variant.board(), &mut random).file(variant, 0.01))
                .unwrap();
        let book = Writer::write(&tables, &weights, 100).unwrap();
        for game in 0..200 {
            let mut position = AnyPosition::new(variant);
            for ply in 0..6 {
                let moves = tables.moves(&position).unwrap().into_iter();
                let mut draws =
                    Vec::from_iter(moves.filter(|(_, value)| *value == TableValue::Draw).map(|(m, _)| m));
                if ply % 2 == game % 2 {
                    let answers = book.moves(&position, Verdict::Draw);
                    assert!(!answers.is_empty() && answers.iter().all(|m| draws.contains(m)), "{position}");
                    draws = answers;
                }
                position = position.play_unchecked(random.choice(draws).unwrap());
            }
        }
    }
}
