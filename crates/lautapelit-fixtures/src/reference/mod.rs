//! The rules of both games, written as plainly as they can be: a grid, loops and vectors.
//!
//! It takes only names from `lautapelit-core` (squares, pieces, the values of a variant's switches)
//! and shares no geometry, generator or text code with it. It is far too slow for an engine.
//!
//! ```
//! use lautapelit_core::Preset;
//! use lautapelit_fixtures::reference::Reference;
//!
//! let start = Reference::new(Preset::English.variant());
//! assert_eq!(start.perft(3), Ok(302));
//! let turn = &start.turns()[0];
//! assert_eq!(start.notate(turn)[0], "9-13");
//! assert_eq!(start.play(turn).turns().len(), 7);
//! ```

mod draughts;
mod draws;
mod grid;
mod morris;
mod text;
mod turn;

use lautapelit_core::{DepthError, Outcome, Piece, Reason, Variant};

pub use self::draws::game_outcome;
pub use self::grid::Reference;
use self::grid::every_square;
pub use self::turn::Turn;

impl Reference {
    /// The start position of a variant.
    pub fn new(variant: Variant) -> Self {
        let mut start = Self::empty(variant);
        if let Some(rules) = variant.morris() {
            start.hands = [rules.men(); 2];
        }
        if let Some(rules) = variant.draughts() {
            start.side = rules.first();
            for square in every_square() {
                start.put(square, draughts::piece_at_start(variant, square));
            }
        }
        start
    }

    /// The legal moves, sorted, with captures that differ only in their path merged.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = match (self.variant.draughts(), self.variant.morris()) {
            (Some(rules), _) => draughts::turns(self, rules),
            (_, Some(rules)) => morris::turns(self, rules),
            _ => unreachable!("a variant is draughts or morris"),
        };
        turns.sort();
        turns.dedup_by(|later, kept| {
            let same = (later.from, later.to, &later.captures) == (kept.from, kept.to, &kept.captures);
            if same {
                kept.paths.append(&mut later.paths);
                kept.orders.append(&mut later.orders);
            }
            same
        });
        turns
    }

    /// In how many orders one of its [`turns`](Self::turns) can take its victims. Paths that differ only in
    /// where a king pauses on a straight line have one order, and so has every move of morris.
    pub fn count_orders(&self, turn: &Turn) -> usize {
        turn.orders.len().max(1)
    }

    /// The position after one of its [`turns`](Self::turns). Any other gives a meaningless position.
    #[must_use]
    pub fn play(&self, turn: &Turn) -> Self {
        let mut next = self.clone();
        let piece = match turn.from {
            Some(from) => {
                next.put(from, None);
                self.at(from)
            }
            None => {
                next.hands[self.side as usize] = self.in_hand(self.side).saturating_sub(1);
                Some(Piece::man(self.side))
            }
        };
        for &square in &turn.captures {
            next.put(square, None);
        }
        next.put(turn.to, if turn.crowns { Some(Piece::king(self.side)) } else { piece });
        next.side = !self.side;
        match self.variant.morris() {
            Some(rules) => next.barred = morris::barred(self, rules, turn, &next),
            None => next.king_steps = draughts::king_steps(self, turn, &next),
        }
        next
    }

    /// How the game has ended, or `None` while there is a legal move.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.turns().is_empty() {
            return None;
        }
        let (winner, reason) = match self.variant.draughts() {
            Some(rules) => draughts::ending(self, rules),
            None => morris::ending(self).unwrap_or((Some(!self.side), Reason::Blocked)),
        };
        Outcome::new(winner, reason)
    }

    /// The number of move sequences of exactly `depth` plies.
    ///
    /// # Errors
    /// If the depth is past [`MAX_PERFT_DEPTH`](lautapelit_core::MAX_PERFT_DEPTH).
    pub fn perft(&self, depth: u32) -> Result<u128, DepthError> {
        match DepthError::check(depth)? {
            0 => Ok(1),
            1 => Ok(self.turns().len() as u128),
            _ => self.turns().iter().map(|turn| self.play(turn).perft(depth - 1)).sum(),
        }
    }
}
