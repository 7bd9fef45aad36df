//! The result that a record states.

use std::cmp::Ordering;

use lautapelit_core::{Board, Color, Variant};

use crate::syntax::{Score, plain};

/// The result that a record states. It need not follow from the moves: players resign.
///
/// In PDN the first number is the first mover's, so `1-0` is a win for Black in `english`.
///
/// ```
/// use lautapelit_core::Color;
/// use lautapelit_records::{GameResult, Reader};
///
/// let record = Reader::new(&br#"[GameType "21"] 1. 11-15 1-0"#[..]).next().unwrap()?.into_record()?;
/// assert_eq!(record.result(), GameResult::Win(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// The game is unfinished, or the record does not say: `*`.
    #[default]
    Unknown,
    /// That side won.
    Win(Color),
    /// The game was drawn.
    Draw,
    /// Both sides lost: `0-0`.
    DoubleForfeit,
}

impl GameResult {
    /// Reads a score in any scoring, or a text that says that there is none.
    pub fn parse(text: &str, variant: Variant) -> Option<Self> {
        let Some(score @ Score { points: [first, second], .. }) = Score::parse(text) else {
            return matches!(&*plain(text), "" | "*" | "?" | "-").then_some(Self::Unknown);
        };
        Some(match first.cmp(&second) {
            _ if score.is_shared() => Self::Draw,
            Ordering::Greater => Self::Win(variant.first()),
            Ordering::Less => Self::Win(!variant.first()),
            Ordering::Equal if first == 0 => Self::DoubleForfeit,
            Ordering::Equal => Self::Draw,
        })
    }

    /// As PDN writes it in a variant, such as `2-0` or `1/2-1/2`.
    pub fn text(self, variant: Variant) -> &'static str {
        let [win, draw, loss] = match variant.board() {
            Board::Draughts10 => ["2-0", "1-1", "0-2"],
            _ => ["1-0", "1/2-1/2", "0-1"],
        };
        match self {
            Self::Unknown => "*",
            Self::Win(winner) if winner == variant.first() => win,
            Self::Win(_) => loss,
            Self::Draw => draw,
            Self::DoubleForfeit => "0-0",
        }
    }
}
