//! Cutting a game tree into subtrees.

use lautapelit_core::{AnyPosition, Backend, DepthError, LegalMoves, Perft, Position};

/// The positions some plies below a root, in the order of the moves, found as they are asked for.
pub(super) struct Frontier {
    /// The line that leads to the next one, with the moves yet to try and the ways to come so far.
    line: Vec<(AnyPosition, LegalMoves<AnyPosition>, u128)>,
    unmerged: bool,
    root_moves_tried: usize,
    pub(super) plies: u32,
    pub(super) size: u64,
}

/// A position of the frontier.
pub(super) struct Subtree {
    pub(super) position: AnyPosition,
    /// The index of the root's move that leads to it.
    pub(super) root_move: usize,
    /// How many times its line counts. Even (20!)² ways to order both sides' pieces would fit.
    pub(super) ways: u128,
}

impl Frontier {
    /// The nearest one with `wanted` positions, or the one at `depth`, which is at least 1. With `unmerged`, a line
    /// counts once for each order of its captures, and the subtrees stay the same.
    pub(super) fn new(
        root: AnyPosition,
        depth: u32,
        wanted: u64,
        unmerged: bool,
    ) -> Result<Self, DepthError> {
        let size_at =
            |plies| Perft::new().backend(Backend::SCALAR).count(&root, plies).map(|size| size as u64);
        let (mut plies, mut size) = (1, size_at(1)?);
        while plies < depth && (1..wanted).contains(&size) {
            plies += 1;
            size = size_at(plies)?;
        }
        Ok(Self { line: vec![(root, root.legal_moves(), 1)], unmerged, root_moves_tried: 0, plies, size })
    }
}

impl Iterator for Frontier {
    type Item = Subtree;

    fn next(&mut self) -> Option<Subtree> {
        loop {
            let ply = self.line.len();
            let (position, moves, ways) = self.line.last_mut()?;
            let Some(m) = moves.next() else {
                self.line.pop();
                continue;
            };
            let next = position.play_unchecked(m);
            let ways = *ways * if self.unmerged { position.count_orders(m).into() } else { 1 };
            self.root_moves_tried += usize::from(ply == 1);
            if ply == self.plies as usize {
                return Some(Subtree { position: next, root_move: self.root_moves_tried - 1, ways });
            }
            self.line.push((next, next.legal_moves(), ways));
        }
    }
}
