//! What a mistake's two lines show.

use lautapelit_core::{AnyPosition, Color, Goal, Position};

use super::value::{Line, Value};

/// Why a move is a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The better move wins by force, in so many plies if that is known.
    MissesWin(Option<u32>),
    /// The better move draws for sure, and this one loses.
    GivesUpDraw,
    /// The opponent now wins by force, in so many plies if that is known.
    AllowsWin(Option<u32>),
    /// The opponent now gains something.
    Allows(Gain),
    /// The better move gains something.
    Misses(Gain),
    /// The lines differ in no way that can be counted.
    Position,
}

/// What a line gains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gain {
    /// More pieces than it gives up.
    Pieces {
        /// How many more.
        count: u32,
        /// Whether none that changes hands is a king.
        are_men: bool,
        /// Whether it gives some up first.
        is_combination: bool,
    },
    /// A mill, in morris.
    Mill,
    /// A king.
    King,
}

impl Cause {
    pub(super) fn of(position: &AnyPosition, better: &Line, refutation: &Line) -> Self {
        let side = position.turn();
        match (better.value, refutation.value) {
            (Value::Win(winner, plies), _) if winner == side => {
                return Self::MissesWin(plies.map(|plies| plies.saturating_add(1)));
            }
            (Value::Draw, Value::Win(..)) => return Self::GivesUpDraw,
            (_, Value::Win(winner, plies)) if winner != side => return Self::AllowsWin(plies),
            _ => {}
        }
        // Where the aim is to lose one's pieces, no count tells anything.
        if position.variant().draughts().is_some_and(|rules| rules.goal() == Goal::Giveaway) {
            return Self::Position;
        }
        let [better, refutation] = [better, refutation].map(|line| Course::of(position, line));
        let causes = |gain: fn(&Course, &Course, Color) -> Option<Gain>| {
            gain(&refutation, &better, !side)
                .map(Self::Allows)
                .or_else(|| gain(&better, &refutation, side).map(Self::Misses))
        };
        causes(Course::pieces).or_else(|| causes(Course::king)).unwrap_or(Self::Position)
    }
}

/// What happens in a line. The counts are White's and Black's.
#[derive(Default)]
struct Course {
    taken: [i32; 2],
    kings: [i32; 2],
    takes_kings: bool,
    first_taker: Option<Color>,
    is_morris: bool,
}

impl Course {
    fn of(start: &AnyPosition, line: &Line) -> Self {
        let mut course = Self { is_morris: start.variant().morris().is_some(), ..Self::default() };
        for (ply, (position, m)) in line.positions(start).iter().zip(&line.moves).enumerate() {
            let (side, kings) = (position.turn(), (m.captures() & position.kings()).len() as i32);
            course.taken[side as usize] += m.captures().len() as i32;
            course.kings[side as usize] += i32::from(m.crowns());
            course.kings[!side as usize] -= kings;
            course.takes_kings |= kings > 0;
            // A capture by the first move takes nothing that the line has offered.
            course.first_taker = course.first_taker.or((m.is_capture() && ply > 0).then_some(side));
        }
        course
    }

    /// The pieces that a side wins here, if that is more than in the other line.
    fn pieces(&self, other: &Self, side: Color) -> Option<Gain> {
        let count = lead(self.taken, side);
        let (are_men, is_combination) = (!self.takes_kings, self.first_taker == Some(!side));
        let gain = if self.is_morris {
            Gain::Mill
        } else {
            Gain::Pieces { count: count as u32, are_men, is_combination }
        };
        (count > lead(other.taken, side).max(0)).then_some(gain)
    }

    fn king(&self, other: &Self, side: Color) -> Option<Gain> {
        (self.kings[side as usize] > 0 && lead(self.kings, side) > lead(other.kings, side).max(0))
            .then_some(Gain::King)
    }
}

fn lead(counts: [i32; 2], side: Color) -> i32 {
    counts[side as usize] - counts[!side as usize]
}
