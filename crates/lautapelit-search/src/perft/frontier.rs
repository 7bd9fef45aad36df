//! Cutting a game tree into subtrees.

use lautapelit_core::{AnyPosition, Backend, DepthError, Perft, Position};

/// A position some plies below the root.
#[derive(Clone, Copy)]
pub struct Subtree {
    pub position: AnyPosition,
    /// The index of the root's move that leads to it.
    pub root_move: usize,
    /// How many times its line counts. Even (20!)² ways to order both sides' pieces would fit.
    pub ways: u128,
}

/// The nearest ply that has `wanted` positions, or else `depth`, which is at least 1. With it comes their number.
pub fn nearest(root: AnyPosition, depth: u32, wanted: u64) -> Result<(u32, u64), DepthError> {
    let (mut plies, mut size) = (0, 1);
    while plies < depth && (1..wanted).contains(&size) {
        plies += 1;
        size = Perft::new().backend(Backend::SCALAR).count(&root, plies)? as u64;
    }
    Ok((plies, size))
}

/// Those at a ply from 1, in the order of the moves, found as they are asked for. With `unmerged`, a line counts once
/// for each order of its captures, and the subtrees stay the same.
pub fn subtrees(root: AnyPosition, plies: u32, unmerged: bool) -> Box<dyn Iterator<Item = Subtree> + Send> {
    let children = move |Subtree { position, root_move, ways }| {
        position.legal_moves().map(move |m| {
            let orders = if unmerged { position.count_orders(m).into() } else { 1 };
            Subtree { position: position.play_unchecked(m), root_move, ways: ways * orders }
        })
    };
    if plies > 1 {
        return Box::new(subtrees(root, plies - 1, unmerged).flat_map(children));
    }
    let first = children(Subtree { position: root, root_move: 0, ways: 1 });
    Box::new(first.enumerate().map(|(root_move, subtree)| Subtree { root_move, ..subtree }))
}
