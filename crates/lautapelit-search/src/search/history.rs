//! The positions that can come up again.

use lautapelit_core::{AnyPosition, Game, Position};

use super::node::Node;

/// The keys of the positions before a node.
#[derive(Clone)]
pub struct History {
    /// Those before the root, sorted, since a game with no limit on quiet moves can have any number.
    played: Vec<u64>,
    /// The root's, and those on the way from it.
    path: Vec<u64>,
}

impl History {
    pub fn of<P: Position>(game: &Game<P>) -> Self {
        let mut played: Vec<_> = repeatable(game).iter().rev().skip(1).map(Position::key).collect();
        played.sort_unstable();
        Self { played, path: vec![game.position().key()] }
    }

    /// The positions of its game that draw it if they come up once more. Some are there several times.
    pub fn barred<P: Position>(&self, game: &Game<P>) -> Vec<AnyPosition> {
        let Some(limit) = game.position().variant().draws().repetition() else { return Vec::new() };
        let times = |key| self.times_played(key) + u32::from(key == self.path[0]);
        let is_barred = |position: &&P| times(position.key()) + 1 >= limit.into();
        repeatable(game).iter().filter(is_barred).map(|&position| position.into()).collect()
    }

    #[inline]
    pub fn push(&mut self, key: u64) {
        self.path.push(key);
    }

    #[inline]
    pub fn pop(&mut self) {
        self.path.pop();
    }

    /// How often a node's position, whose key is not pushed yet, has come up since the root.
    #[inline]
    pub fn on_path<P>(&self, node: &Node<P>, key: u64) -> u32 {
        // Each side must go and come back.
        if node.clock.quiet_plies() < 4 {
            return 0;
        }
        let earlier = self.path.iter().rev().take(node.clock.quiet_plies() as usize);
        earlier.skip(1).step_by(2).filter(|&&seen| seen == key).count() as u32
    }

    /// How often it came up before the root.
    #[inline]
    pub fn in_game<P>(&self, node: &Node<P>, key: u64) -> u32 {
        if node.clock.quiet_plies() as usize <= node.ply {
            return 0;
        }
        self.times_played(key)
    }

    #[inline]
    fn times_played(&self, key: u64) -> u32 {
        let first = self.played.partition_point(|&seen| seen < key);
        self.played[first..].partition_point(|&seen| seen == key) as u32
    }
}

/// The positions since the last move that cannot be taken back, and the last one too.
fn repeatable<P: Position>(game: &Game<P>) -> &[P] {
    &game.positions()[game.moves().len() - game.clock().quiet_plies() as usize..]
}
