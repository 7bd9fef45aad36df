//! What a search found.

use lautapelit_core::Move;

use crate::score::Score;

/// What a [`Search`](crate::Search) or an [`Engine`](crate::Engine) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Never empty.
    pub(crate) line: Vec<Move>,
    pub(crate) score: Score,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
}

impl Analysis {
    /// What is known before anything is searched.
    pub(crate) fn unsearched(m: Option<Move>) -> Self {
        Self { line: m.into_iter().collect(), score: Score::EVEN, depth: 0, nodes: 0 }
    }

    /// Whether the best line of a depth that was cut short tells more than this.
    pub(crate) fn gives_way_to(&self, score: Score, line: &[Move]) -> bool {
        // A loss is not forced while some moves are still unsearched.
        (self.depth == 0 || line[0] != self.best_move()) && score.win_in().is_none_or(i32::is_positive)
    }

    /// Whether it has searched as deep as the end of the game that it sees. One that only captures reach, beyond the
    /// depth, may yet have a shorter way to it.
    pub(crate) fn covers_the_end(&self) -> bool {
        self.score.win_in().is_some_and(|plies| plies.unsigned_abs() <= self.depth)
    }

    /// The move to play.
    pub fn best_move(&self) -> Move {
        self.line[0]
    }

    /// The best move, and the play that is expected to follow.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What the end of the line is worth to the side that is to move now.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The last depth that was finished. The move comes from the next one, if that had already proved
    /// it better. At 0 the search was stopped so soon that the move and the score mean little.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited, over all depths.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
