//! Cutting a game tree into subtrees.

use lautapelit_core::{AnyPosition, Backend, DepthError, LegalMoves, Perft, Position};

/// The positions some plies below a root, in the order of the moves, found as they are asked for.
pub(super) struct Frontier {
    /// The line that leads to the next one, with the moves yet to try.
    line: Vec<(AnyPosition, LegalMoves<AnyPosition>)>,
    root_moves_tried: usize,
    pub(super) plies: u32,
    pub(super) size: u64,
}

/// A position of the frontier, and the index of the root's move that leads to it.
pub(super) type Subtree = (usize, AnyPosition);

impl Frontier {
    /// The nearest one with `wanted` positions, or the one at `depth`, which is at least 1.
    pub(super) fn new(root: AnyPosition, depth: u32, wanted: u64) -> Result<Self, DepthError> {
        let size_at =
            |plies| Perft::new().backend(Backend::SCALAR).count(&root, plies).map(|size| size as u64);
        let (mut plies, mut size) = (1, size_at(1)?);
        while plies < depth && (1..wanted).contains(&size) {
            plies += 1;
            size = size_at(plies)?;
        }
        Ok(Self { line: vec![(root, root.legal_moves())], root_moves_tried: 0, plies, size })
    }
}

impl Iterator for Frontier {
    type Item = Subtree;

    fn next(&mut self) -> Option<Subtree> {
        loop {
            let ply = self.line.len();
            let (position, moves) = self.line.last_mut()?;
            let Some(next) = moves.next().map(|m| position.play_unchecked(m)) else {
                self.line.pop();
                continue;
            };
            self.root_moves_tried += usize::from(ply == 1);
            if ply == self.plies as usize {
                return Some((self.root_moves_tried - 1, next));
            }
            self.line.push((next, next.legal_moves()));
        }
    }
}
