//! Scores as an annotator uses them.

use std::fmt;

use lautapelit_core::{Color, Outcome};
use lautapelit_search::Score;

/// What a position is worth to White.
#[derive(Clone, Copy, Debug)]
pub enum WhiteScore {
    /// In hundredths of a man.
    Estimate(i32),
    /// In so many plies, if that is known.
    Win(Color, Option<u32>),
}

impl WhiteScore {
    pub fn of_score(score: Score, turn: Color) -> Self {
        let hundredths = if turn == Color::White { score.hundredths() } else { -score.hundredths() };
        if !score.is_decided() {
            return Self::Estimate(hundredths);
        }
        Self::Win(
            if hundredths > 0 { Color::White } else { Color::Black },
            score.win_in().map(i32::unsigned_abs),
        )
    }

    pub fn of_outcome(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Estimate(0), |winner| Self::Win(winner, Some(0)))
    }

    pub fn a_ply_earlier(self) -> Self {
        match self {
            Self::Win(winner, Some(plies)) => Self::Win(winner, Some(plies + 1)),
            other => other,
        }
    }

    /// The points out of 1 that a side can expect. Losing a man matters in a level game, and hardly in a decided one.
    pub fn points(self, side: Color) -> f64 {
        /// With this, a man more is worth about 0.8.
        const HUNDREDTHS_PER_LOG_ODDS: f64 = 70.0;
        let white = match self {
            Self::Estimate(hundredths) => {
                1.0 / (1.0 + (-f64::from(hundredths) / HUNDREDTHS_PER_LOG_ODDS).exp())
            }
            Self::Win(winner, _) => f64::from(winner == Color::White),
        };
        if side == Color::White { white } else { 1.0 - white }
    }
}

impl fmt::Display for WhiteScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |winner| lautapelit_play::Language::English.side(winner);
        match *self {
            Self::Estimate(hundredths) => write!(f, "{:+.2}", f64::from(hundredths) / 100.0),
            Self::Win(winner, None | Some(0)) => write!(f, "{} wins", name(winner)),
            Self::Win(winner, Some(plies)) => write!(f, "{} wins in {plies}", name(winner)),
        }
    }
}
