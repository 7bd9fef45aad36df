//! One way through a tree, as a game.

use lautapelit_core::Game;
use lautapelit_records::{NodeId, Tree};

/// It starts at the root or at a set-up, since a game cannot jump.
#[derive(Clone, Debug)]
pub struct Line {
    /// One for each position of the game.
    pub nodes: Vec<NodeId>,
    pub game: Game,
}

impl Line {
    /// The line that leads to a node, and goes on as far as the moves do.
    pub fn through(tree: &Tree, node: NodeId) -> Self {
        let is_move = |&id: &NodeId| tree[id].played().is_some();
        let end = tree.on_from(node).skip(1).take_while(is_move).last().unwrap_or(node);
        let moves = tree.back_from(end).take_while(is_move).count();
        let mut nodes: Vec<_> = tree.back_from(end).take(moves + 1).collect();
        nodes.reverse();
        let mut game = Game::new(tree[nodes[0]].position());
        for m in nodes[1..].iter().filter_map(|&id| tree[id].played()) {
            // A record may go on past a draw that nobody claimed.
            game.waive_draw();
            let is_played = game.play(m).is_ok();
            debug_assert!(is_played);
        }
        Self { nodes, game }
    }

    pub fn end(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    /// Its first plies.
    pub fn cut(&self, plies: usize) -> Self {
        let mut line = self.clone();
        line.nodes.truncate(plies + 1);
        (plies..self.game.moves().len()).for_each(|_| _ = line.game.undo());
        line
    }
}
