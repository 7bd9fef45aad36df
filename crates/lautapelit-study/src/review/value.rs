//! What positions and lines are worth.

use std::fmt;

use lautapelit_core::{AnyPosition, Color, Move, Outcome, Position, TableValue, Verdict};
use lautapelit_search::Score;

/// What a position is worth. It displays as in a record: `+0.35`, `draw`, `#7` or `#-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// In hundredths of a man, for White.
    Estimate(i32),
    /// A draw that the tables or the rules make sure of.
    Draw,
    /// A forced win, in so many plies if that is known.
    Win(Color, Option<u32>),
}

impl Value {
    pub(super) fn of_score(score: Score, turn: Color) -> Self {
        let leader = if score > Score::EVEN { turn } else { !turn };
        match score.is_decided() {
            true => Self::Win(leader, score.win_in().map(i32::unsigned_abs)),
            false => Self::Estimate(sign(turn) * score.hundredths()),
        }
    }

    pub(super) fn of_table(value: TableValue, turn: Color) -> Self {
        match value.verdict() {
            Verdict::Draw => Self::Draw,
            verdict => {
                Self::Win(if verdict == Verdict::Win { turn } else { !turn }, value.plies().map(u32::from))
            }
        }
    }

    pub(super) fn of_outcome(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, |winner| Self::Win(winner, Some(0)))
    }

    /// The same end, seen so many plies earlier.
    pub(super) fn earlier(self, by: i32) -> Self {
        match self {
            Self::Win(winner, plies) => Self::Win(winner, plies.map(|plies| plies.saturating_add_signed(by))),
            other => other,
        }
    }

    /// In hundredths of a man for White. A win in `n` plies is `30_000 - n`, as in a [`Score`].
    pub fn hundredths(self) -> i32 {
        match self {
            Self::Estimate(hundredths) => hundredths,
            Self::Draw => 0,
            Self::Win(winner, plies) => sign(winner) * (30_000 - plies.unwrap_or(u32::MAX).min(9_000) as i32),
        }
    }

    /// The greater is the better for that side.
    pub(super) fn rank(self, side: Color) -> i32 {
        sign(side) * self.hundredths()
    }

    /// The reverse of displaying it.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let value = match text.strip_prefix('#') {
            Some(win) => {
                let (winner, plies) =
                    win.strip_prefix('-').map_or((Color::White, win), |plies| (Color::Black, plies));
                Self::Win(winner, plies.parse().ok())
            }
            None if text == "draw" => Self::Draw,
            None => Self::Estimate(text.replacen('.', "", 1).parse::<i16>().ok()?.into()),
        };
        (value.to_string() == text).then_some(value)
    }
}

fn sign(side: Color) -> i32 {
    if side == Color::White { 1 } else { -1 }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Estimate(hundredths) => {
                let (sign, size) = (if hundredths < 0 { '-' } else { '+' }, hundredths.unsigned_abs());
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)
            }
            Self::Draw => f.write_str("draw"),
            Self::Win(winner, plies) => {
                f.write_str(if winner == Color::White { "#" } else { "#-" })?;
                plies.map_or(Ok(()), |plies| plies.fmt(f))
            }
        }
    }
}

/// Moves from a position, and what the position after the first is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// There is at least one.
    pub moves: Vec<Move>,
    /// Of the position after the first move.
    pub value: Value,
}

impl Line {
    /// A move, with what is known of the position after it.
    pub(super) fn through(m: Move, after: &Outlook) -> Self {
        const KEPT: usize = 24;
        Self {
            moves: [m].into_iter().chain(after.moves.iter().copied()).take(KEPT).collect(),
            value: after.value,
        }
    }

    /// Its start, and the position after each move.
    pub(super) fn positions(&self, start: &AnyPosition) -> Vec<AnyPosition> {
        let later = self.moves.iter().scan(*start, |position, &m| {
            *position = position.play_unchecked(m);
            Some(*position)
        });
        [*start].into_iter().chain(later).collect()
    }

    /// The end of a long line is guesswork. It is cut where no exchange is half done, so that what it wins can be counted.
    pub(super) fn shown(mut self, start: &AnyPosition) -> Self {
        const PLIES: usize = 8;
        let positions = self.positions(start);
        let is_quiet = |&plies: &usize| {
            let goes_on = |ply: usize| self.moves.get(ply).is_some_and(|m| m.is_capture());
            !positions[plies].has_capture() && !goes_on(plies + 1)
        };
        let later = (PLIES..=self.moves.len()).find(is_quiet);
        let cut = later.or_else(|| (2..=self.moves.len()).rfind(is_quiet));
        let is_to_the_end = matches!(self.value, Value::Win(_, Some(plies)) if plies as usize <= 2 * PLIES);
        self.moves.truncate(cut.filter(|_| !is_to_the_end).unwrap_or(usize::MAX));
        self
    }
}

/// What a position is worth, and the best play from it. A finished game has none.
#[derive(Clone, Debug)]
pub(super) struct Outlook {
    pub value: Value,
    pub moves: Vec<Move>,
}

impl From<Line> for Outlook {
    fn from(line: Line) -> Self {
        Self { value: line.value.earlier(1), moves: line.moves }
    }
}
