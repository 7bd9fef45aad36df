//! The result that a record states.

use std::cmp::Ordering;

use lautapelit_core::{Color, Preset, Variant};

use crate::syntax::text::plain;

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
    pub(crate) fn parse(text: &str, variant: Variant) -> Option<Self> {
        let (first, second) = match text {
            "*" => return Some(Self::Unknown),
            "1-0" | "2-0" => (1, 0),
            "0-1" | "0-2" => (0, 1),
            "1/2-1/2" | "1-1" => (1, 1),
            _ if matches!(&*plain(text), "" | "*" | "?" | "-") => return Some(Self::Unknown),
            _ => half_points(text)?,
        };
        Some(match first.cmp(&second) {
            Ordering::Greater => Self::Win(variant.first()),
            Ordering::Less => Self::Win(!variant.first()),
            Ordering::Equal if first == 0 => Self::DoubleForfeit,
            Ordering::Equal => Self::Draw,
        })
    }

    /// Whether a score says more than who won, as `4-6` does.
    pub(crate) fn is_graded(text: &str) -> bool {
        half_points(text).is_some_and(|(first, second)| first + second > 4)
    }

    pub(crate) fn text(self, variant: Variant) -> &'static str {
        let [win, draw, loss] = match variant.preset() {
            Preset::International => ["2-0", "1-1", "0-2"],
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

fn half_points(score: &str) -> Option<(u32, u32)> {
    let side = |text: &str| match text {
        "1/2" | "0.5" | "0,5" => Some(1),
        _ => text.parse::<u8>().ok().map(|points| 2 * u32::from(points)),
    };
    let score = plain(score);
    match score.split_once(['-', ':']) {
        Some((first, second)) => side(first).zip(side(second)),
        None => (side(&score) == Some(1)).then_some((1, 1)),
    }
}
