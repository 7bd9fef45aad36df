//! A review as plain values and text.

use lautapelit_core::{AnyPosition, Color, Position};
use serde::Serialize;

use super::value::Line;
use super::words::Language;
use super::{Mark, Mistake, Review, ReviewedMove};

/// A review with its moves and causes as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The marked moves, in the order of the game.
    pub marks: Vec<MarkReport>,
    /// The score after each move, as [`Value::hundredths`](crate::Value::hundredths) gives it.
    pub scores: Vec<i32>,
    /// How White played.
    pub white: Summary,
    /// How Black played.
    pub black: Summary,
}

/// One marked move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarkReport {
    /// Its place in the main line, from 1.
    pub ply: usize,
    /// The move that was played.
    pub r#move: String,
    /// `?!`, `?` or `??`.
    pub mark: &'static str,
    /// The better move.
    pub better: String,
    /// The cause, in words.
    pub why: String,
    /// The better move, and what follows it.
    pub line: Vec<String>,
    /// The best answer to the move that was played, and what follows it.
    pub refutation: Vec<String>,
}

/// One player's marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The moves with `??`.
    pub blunders: u32,
    /// Those with `?`.
    pub mistakes: u32,
    /// Those with `?!`.
    pub inaccuracies: u32,
    /// The same in words.
    pub text: String,
}

impl Review {
    /// All of it as plain values.
    pub fn report(&self, language: Language) -> Report {
        let mark = |(reviewed, mistake): (&ReviewedMove, &Mistake)| {
            let position = &reviewed.position;
            let (line, mut refutation) =
                (texts(position, &mistake.better), texts(position, &mistake.refutation));
            MarkReport {
                ply: reviewed.ply,
                r#move: refutation.remove(0),
                mark: mistake.mark.text(),
                better: line[0].clone(),
                why: language.cause(mistake.cause(position), position.turn()),
                line,
                refutation,
            }
        };
        let [white, black] = Color::ALL.map(|side| self.summary(side, language));
        let scores = self.moves.iter().map(|reviewed| reviewed.value.hundredths()).collect();
        Report { marks: self.mistakes().map(mark).collect(), scores, white, black }
    }

    /// A few lines on each player's worst moves. The names are White's and Black's, ready to be shown.
    pub fn digest(&self, game: u64, names: [&str; 2], language: Language) -> String {
        const WORST: usize = 3;
        let mut text = language.game(game) + "\n";
        for side in Color::ALL {
            let (name, counts) = (names[side as usize], self.summary(side, language).text);
            text += &format!(
                "  {}{}{name}: {counts}\n",
                language.side(side),
                if name.is_empty() { "" } else { ", " }
            );
            let own = || self.mistakes().filter(|(reviewed, _)| reviewed.position.turn() == side);
            let worst =
                Mark::ALL.into_iter().rev().flat_map(|mark| own().filter(move |(_, own)| own.mark == mark));
            for (ReviewedMove { number, position, played, value, .. }, mistake) in worst.take(WORST) {
                let dots = if side == position.variant().first() { "." } else { "..." };
                let (mark, why) = (mistake.mark.text(), language.cause(mistake.cause(position), side));
                let better = language.better_is(&position.notate(mistake.better.moves[0]).to_string());
                let [value, best] = [*value, mistake.better.value].map(|value| language.value(value));
                text += &format!(
                    "    {number}{dots} {}{mark} {why} ({value}); {better} ({best})\n",
                    position.notate(*played)
                );
            }
        }
        text
    }

    pub(super) fn summary(&self, side: Color, language: Language) -> Summary {
        let own = || self.mistakes().filter(|(reviewed, _)| reviewed.position.turn() == side);
        let counts = Mark::ALL.map(|mark| own().filter(|(_, mistake)| mistake.mark == mark).count() as u32);
        let [inaccuracies, mistakes, blunders] = counts;
        Summary { blunders, mistakes, inaccuracies, text: language.counts(counts) }
    }
}

fn texts(start: &AnyPosition, line: &Line) -> Vec<String> {
    line.positions(start)
        .iter()
        .zip(&line.moves)
        .map(|(position, &m)| position.notate(m).to_string())
        .collect()
}
