//! Finding the first position where another generator differs from ours.

use std::fmt;

use lautapelit_core::{AnyPosition, Move, Position};

use super::listing::pair;
use super::shard::Shard;
use super::{ParallelPerft, PerftCounts};
use crate::error::RunError;

/// The text of each move, with the sequences that start with it.
pub(super) type Divide = Vec<(String, u128)>;

impl ParallelPerft {
    /// Holds another generator's perft against this one, and follows a count that differs down to its cause.
    ///
    /// `divide` is given a position and a depth from 1. It returns the text of each move there, with the
    /// sequences of that depth that start with the move. A capture may be written by any of its paths, by its
    /// start and end alone, or by those and then its victims. In an [`unmerged`](Self::unmerged) count it may
    /// stand once for each order. The [`shard`](Self::shard) is ignored, and at depth 0 nothing is asked.
    ///
    /// ```
    /// use lautapelit_core::{AnyPosition, Position, Tammi, perft};
    /// use lautapelit_search::{Disagreement, ParallelPerft};
    ///
    /// // A generator for tammi whose men do not capture backward.
    /// let divide = |position: AnyPosition, depth| {
    ///     let mine = AnyPosition::parse("tammi,men-capture-backward=no".parse()?, &position.to_string())?;
    ///     let below = |m| perft(&mine.play_unchecked(m), depth - 1).unwrap();
    ///     let lines = mine.legal_moves().map(|m| (mine.notate(m).to_string(), below(m)));
    ///     Ok::<_, lautapelit_core::ParseError>(lines.collect())
    /// };
    /// let comparison = ParallelPerft::new().compare(&Tammi::new(), 6, divide)?;
    /// let difference = comparison.difference().unwrap();
    /// assert!(matches!(difference.disagreement(), Disagreement::Moves { .. }));
    /// println!("{difference}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `divide` fails, or as for [`count`](Self::count).
    pub fn compare<E>(
        &self,
        position: &impl Position,
        depth: u32,
        mut divide: impl FnMut(AnyPosition, u32) -> Result<Divide, E>,
    ) -> Result<Comparison, CompareError<E>> {
        let whole = self.clone().shard(Shard::WHOLE);
        let counts = whole.count(position, depth)?;
        let (mut position, mut ours, mut line) = ((*position).into(), counts.clone(), Vec::new());
        let mut difference = None;
        for depth in (1..=depth).rev() {
            let theirs = divide(position, depth).map_err(CompareError::Generator)?;
            let (rows, extra) = pair(position, ours.divide(), theirs, self.unmerged);
            let found = |disagreement| Some(Difference { position, line: line.clone(), depth, disagreement });

            let missing: Vec<_> = rows.iter().filter(|row| row.lines == 0).map(|row| row.m).collect();
            if !missing.is_empty() || !extra.is_empty() {
                difference = found(Disagreement::Moves { missing, extra });
                break;
            }
            // If all is well here, the fault was in the move that led here.
            let Some(row) = rows.iter().find(|row| row.ours != row.theirs) else { break };
            difference = found(Disagreement::Count { m: row.m, ours: row.ours, theirs: row.theirs });
            line.push(row.m);
            position = position.play_unchecked(row.m);
            ours = whole.count(&position, depth - 1)?;
        }
        Ok(Comparison { counts, difference })
    }
}

/// What [`ParallelPerft::compare`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    counts: PerftCounts,
    pub(super) difference: Option<Difference>,
}

impl Comparison {
    /// Our counts at the root.
    pub const fn counts(&self) -> &PerftCounts {
        &self.counts
    }

    /// Where the generators differ, or `None` if they agree on each move and its count.
    pub const fn difference(&self) -> Option<&Difference> {
        self.difference.as_ref()
    }
}

/// A position where another generator differs from ours. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub(super) position: AnyPosition,
    pub(super) line: Vec<Move>,
    depth: u32,
    disagreement: Disagreement,
}

impl Difference {
    /// The position.
    pub const fn position(&self) -> AnyPosition {
        self.position
    }

    /// The moves that lead to it from the root. There are none if it was found elsewhere, or has been shrunk.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// The depth that the generators were asked for there.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// What they disagree on.
    pub const fn disagreement(&self) -> &Disagreement {
        &self.disagreement
    }
}

/// What two generators disagree on in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disagreement {
    /// Which moves there are.
    #[non_exhaustive]
    Moves {
        /// The legal moves that the other generator leaves out.
        missing: Vec<Move>,
        /// What it lists that is illegal, unreadable or repeated.
        extra: Vec<String>,
    },
    /// The count below a move, though they agree once they are given the position after it. So the other
    /// generator plays the move wrongly, or counts it another number of times.
    #[non_exhaustive]
    Count {
        /// The move.
        m: Move,
        /// Our count.
        ours: u128,
        /// The other generator's.
        theirs: u128,
    },
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.position;
        write!(f, "in {position} the other generator ")?;
        match &self.disagreement {
            Disagreement::Moves { missing, extra } => {
                let missing: Vec<_> = missing.iter().map(|&m| position.notate(m).to_string()).collect();
                let extra: Vec<_> = extra.iter().map(|text| text.escape_debug().to_string()).collect();
                let lists =
                    [("misses", missing), ("adds", extra)].into_iter().filter(|(_, list)| !list.is_empty());
                let clauses: Vec<_> =
                    lists.map(|(verb, list)| format!("{verb} {}", list.join(" "))).collect();
                f.write_str(&clauses.join(" and "))
            }
            Disagreement::Count { m, ours, theirs } => {
                write!(f, "counts {theirs} for {} at depth {}, not {ours}", position.notate(*m), self.depth)
            }
        }
    }
}

/// Why two generators could not be compared.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CompareError<E> {
    /// Our count failed.
    #[error(transparent)]
    Run(#[from] RunError),
    /// The other generator failed.
    #[error(transparent)]
    Generator(E),
}
