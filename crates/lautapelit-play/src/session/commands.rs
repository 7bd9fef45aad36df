//! Taking moves back, looking through the game, and ending it.

use lautapelit_core::{Color, Position};
use lautapelit_records::{GameResult, NodeId};
use lautapelit_search::Level;

use super::{Reply, Session};
use crate::thinker::DrawOffer;
use crate::{Command, Player, Players, Stage};

impl Session {
    /// Carries out a command that means the same however the game is shown, and ignores the others. `Draw` is a draw
    /// that has been agreed.
    ///
    /// # Errors
    /// If there is nothing to do it to.
    pub fn execute(&mut self, command: Command) -> Reply {
        match command {
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Resign | Command::Draw => self.end_by(command)?,
            Command::Flip => self.flipped ^= true,
            Command::Variation => self.go_to(self.other_move().ok_or_else(|| self.language.no_variation())?),
            Command::Back if self.shown_ply() > 0 => self.look_at(self.shown_ply() - 1),
            Command::Next if self.shown_ply() < self.game().moves().len() => {
                self.look_at(self.shown_ply() + 1)
            }
            Command::Back | Command::Next | Command::First | Command::Last => {
                self.go_to(self.target(command))
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether [`execute`](Self::execute) would do anything. A hint, a resignation and a draw count too.
    pub fn allows(&self, command: Command) -> bool {
        match command {
            Command::Hint => self.expect_hint().is_ok(),
            Command::Undo => self.has_begun_move() || self.is_declared() || self.undo_to().is_some(),
            Command::Redo => self.redo_to().is_some(),
            Command::Resign | Command::Draw => self.acting_side().is_ok(),
            Command::Variation => self.other_move().is_some(),
            Command::Back | Command::Next | Command::First | Command::Last => {
                self.target(command) != self.shown_node()
            }
            _ => true,
        }
    }

    /// Makes the position shown the one where play goes on. The later moves stay in the record.
    pub fn play_from_here(&mut self) {
        let mut line = self.line().cut(self.shown_ply());
        line.game.reopen();
        self.leave_a_result_alone();
        self.undone = self.line().nodes[line.nodes.len()..].iter().rev().copied().collect();
        self.go_on_from(line, false);
    }

    /// Goes back to before a node's move. Its player is then a person, who meets the computer.
    pub fn try_again(&mut self, node: NodeId) {
        let Some(before) = self.tree[node].parent() else { return };
        self.go_to(before);
        self.play_from_here();
        let side = self.shown().turn();
        let opponent = Some(self.players[!side]).filter(|&player| player != Player::Human);
        self.players = Players::against(opponent.unwrap_or(Player::Computer(Level::Master)), side);
        self.flipped = side == Color::Black;
    }

    /// Takes back a person's last touch.
    pub fn step_back(&mut self) {
        if self.expect_human().is_ok() {
            self.turn.step_back();
        }
    }

    /// The side that resigns or offers a draw.
    ///
    /// # Errors
    /// If nobody can.
    pub fn acting_side(&self) -> Result<Color, String> {
        match self.players.lone_human() {
            _ if self.played.game.outcome().is_some() || self.is_solved() => {
                Err(self.language.game_is_over())
            }
            _ if !self.players.any_human() => Err(self.language.not_your_turn()),
            lone => Ok(lone.unwrap_or(self.played.game.position().turn())),
        }
    }

    /// The offer that the computer has to answer, if it is the opponent. Otherwise the other person does.
    pub fn draw_offer(&self) -> Option<DrawOffer> {
        let side = !self.acting_side().ok()?;
        let Player::Computer(level) = self.players[side] else { return None };
        Some(DrawOffer { game: self.played.game.clone(), level, side })
    }

    /// Ends the game as a draw if the computer has agreed.
    ///
    /// # Errors
    /// If it has not.
    pub fn answer_draw(&mut self, is_accepted: bool) -> Reply {
        if is_accepted { self.execute(Command::Draw) } else { Err(self.language.draw_declined()) }
    }

    /// Whether a person's piece has left its square or the hand.
    pub(super) fn has_begun_move(&self) -> bool {
        self.expect_human().is_ok() && (self.turn.steps().len() > 1 || Stage::of(&self.turn) == Stage::Remove)
    }

    fn is_declared(&self) -> bool {
        !self.is_looking_back()
            && self.played.game.outcome().is_some()
            && self.played.game.clone().reopen().is_some()
    }

    /// Where a step through the game leads. It goes on past a set-up, and past where play stands in a studied record.
    fn target(&self, command: Command) -> NodeId {
        let (node, nodes) = (self.shown_node(), &self.line().nodes);
        let mut later = self.tree.on_from(node).skip(1).filter(|_| !self.hides_solution());
        let target = match command {
            Command::Back => self.tree[node].parent(),
            Command::Next => nodes.get(self.shown_ply() + 1).copied().or_else(|| later.next()),
            Command::First => Some(NodeId::ROOT),
            _ if self.is_looking_back() => Some(self.played.end()),
            _ => later.last(),
        };
        target.unwrap_or(node)
    }

    /// The next of the moves that the record has in place of the one shown. At the end of a line, one that follows it.
    fn other_move(&self) -> Option<NodeId> {
        let node = self.shown_node();
        let siblings = self.tree[node].parent().map_or(&[][..], |parent| self.tree[parent].children());
        let next =
            siblings.iter().cycle().take(siblings.len() + 1).skip_while(|&&sibling| sibling != node).nth(1);
        let after = self.tree[node].variations().first().filter(|_| self.tree[node].next().is_none());
        next.filter(|&&next| next != node).or(after).copied().filter(|_| !self.hides_solution())
    }

    /// Whether undo and redo stop at a node: against the computer, they skip its turns.
    fn rests_at(&self, node: NodeId) -> bool {
        self.players.lone_human().is_none_or(|human| self.tree[node].position().turn() == human)
    }

    fn undo_to(&self) -> Option<usize> {
        let earlier =
            || (0..self.played.game.moves().len()).rfind(|&ply| self.rests_at(self.played.nodes[ply]));
        self.looking_at.as_ref().map(|&(_, ply)| ply).or_else(earlier)
    }

    /// Takes back the least that there is: a move begun, a resignation, a person's last move. While looking back, it
    /// takes the game back to there.
    fn undo(&mut self) -> Reply {
        if self.has_begun_move() {
            self.clear_turn();
        } else if self.is_looking_back() {
            self.play_from_here();
        } else if self.played.game.reopen().is_some() {
            self.update_record(false);
        } else {
            let ply = self.undo_to().ok_or_else(|| self.language.nothing_to_undo())?;
            self.undone.extend(self.played.nodes[ply + 1..].iter().rev());
            self.go_on_from(self.played.cut(ply), false);
        }
        Ok(())
    }

    /// The move that was taken back last. The tree knows it even after the game has been stored.
    fn redo_to(&self) -> Option<NodeId> {
        let first = self.tree[self.played.end()].children().first().filter(|_| !self.hides_solution());
        let is_move = |&node: &NodeId| self.tree[node].played().is_some();
        self.undone
            .last()
            .or(first)
            .copied()
            .filter(is_move)
            .filter(|_| self.played.game.ensure_playable().is_ok())
    }

    fn redo(&mut self) -> Reply {
        self.redo_to().ok_or_else(|| self.language.nothing_to_redo())?;
        for _ in 0..2 {
            let Some(node) = self.redo_to() else { break };
            let line = self.line_through(node);
            let plies = line.nodes.iter().position(|&own| own == node).unwrap_or_default();
            self.undone.pop();
            self.go_on_from(line.cut(plies), false);
            if self.rests_at(node) {
                break;
            }
        }
        Ok(())
    }

    fn end_by(&mut self, command: Command) -> Reply {
        let (side, game) = (self.acting_side()?, &mut self.played.game);
        let ended = if command == Command::Resign { game.resign(side) } else { game.agree_draw() };
        ended.map_err(|_| self.language.game_is_over())?;
        // A studied record that had no result gets this one only if its main line led to it.
        self.is_own |= self.played.nodes == Vec::from_iter(self.tree.on_from(NodeId::ROOT))
            && self.record.result() == GameResult::Unknown;
        self.start_turn();
        self.update_record(false);
        Ok(())
    }
}
