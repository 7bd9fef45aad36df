//! Finding a game's mistakes, and telling of them.

pub mod cause;
pub mod effort;
mod judging;
pub mod notes;
mod old_notes;
pub mod pool;
mod puzzles;
pub mod report;
pub mod reviewer;
pub mod value;
pub mod words;

use lautapelit_core::{AnyPosition, Move};
use lautapelit_records::{Item, Record};

use self::cause::Cause;
use self::value::{Line, Value};

/// What a [`Reviewer`](crate::Reviewer) makes of a game's main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    moves: Vec<ReviewedMove>,
    method: String,
}

impl Review {
    /// One for each move of the main line.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Its reviewer's [`method`](crate::Reviewer::method).
    pub fn method(&self) -> &str {
        &self.method
    }

    /// Each mistake with its move.
    pub fn mistakes(&self) -> impl Iterator<Item = (&ReviewedMove, &Mistake)> {
        self.moves.iter().filter_map(|reviewed| Some((reviewed, reviewed.mistake.as_ref()?)))
    }
}

/// A move of a game, and what it was worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the main line, from 1.
    pub ply: usize,
    /// Its number, as the record is written.
    pub number: u32,
    /// The position that it was played in.
    pub position: AnyPosition,
    /// The move.
    pub played: Move,
    /// What the position after it is worth.
    pub value: Value,
    /// What was wrong with it, if anything.
    pub mistake: Option<Mistake>,
}

/// A record's main line, with nothing known of it yet.
fn unreviewed(record: &Record) -> Vec<ReviewedMove> {
    let moves = record.walk().filter(|step| step.depth() == 0).filter_map(|step| {
        let Item::Move(played) = step.item() else { return None };
        let (ply, number, position) = (step.ply() + 1, step.move_number(), step.position());
        Some(ReviewedMove { ply, number, position, played, value: Value::Estimate(0), mistake: None })
    });
    moves.collect()
}

/// Why a move is marked. Both lines begin in the position that it was played in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How bad it is.
    pub mark: Mark,
    /// The better move, and what follows it.
    pub better: Line,
    /// The move that was played, and the best answer to it.
    pub refutation: Line,
}

impl Mistake {
    /// What its two lines show, from the position that they begin in.
    pub fn cause(&self, position: &AnyPosition) -> Cause {
        Cause::of(position, &self.better, &self.refutation)
    }
}

/// How bad a move is. The worse mark is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`: it changes the result.
    Blunder,
}

impl Mark {
    /// From the mildest.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// As a record has it.
    pub const fn text(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// The least share of the point that a move must lose to get it.
    const fn least_loss(self) -> f64 {
        [0.09, 0.2, 0.33][self as usize]
    }

    fn of_loss(loss: f64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|mark| loss >= mark.least_loss())
    }
}
