//! What the player is told at each point of a game.

use lautapelit_core::{Color, Position};
use lautapelit_records::{GameResult, Item, NodeId, Visit};
use lautapelit_study::{Goal, Heading, readable};

use super::Session;
use crate::collection::{Row, row};
use crate::thinker::Thought;
use crate::{Player, Stage, shortened};

impl Session {
    /// The name of a side's player.
    pub fn name(&self, side: Color) -> String {
        let own = self.persons_name(side).filter(|_| self.players[side] == Player::Human);
        own.map_or_else(|| self.players[side].name(self.language), shortened)
    }

    /// What a list shows of it. One that has no result yet tells how far it has come.
    pub fn heading(&self) -> Row {
        let mut row = row(&Heading::of(&self.record), self.language);
        for side in Color::ALL.into_iter().filter(|_| self.problem.is_none()) {
            row[side as usize] = self.name(side);
        }
        if self.record.result() == GameResult::Unknown {
            row[4] = self.language.moves_made(self.record.main_line().count());
        }
        row
    }

    /// Whether the game's end has a reason that the rules, the record or the players have given.
    pub fn is_end_explained(&self) -> bool {
        let is_recorded = self.line().end() == self.main_end() && self.record.result() != GameResult::Unknown;
        let reason = self.game().outcome().map(|outcome| outcome.reason());
        !is_recorded
            || reason.is_none_or(|reason| !reason.is_declared())
            || self.record.termination() == reason
    }

    /// How the line on the board has ended, if it has.
    pub fn ending(&self) -> Option<String> {
        let (outcome, language) = (self.game().outcome()?, self.language);
        Some(match self.is_end_explained() {
            true => language.outcome(outcome, self.variant()),
            false => format!("{}.", language.result(outcome)),
        })
    }

    /// What has come of the position shown, unless play goes on in it.
    pub fn verdict(&self) -> Option<String> {
        match self.is_looking_back() {
            true if self.shown_ply() == self.game().moves().len() && self.is_over() => self.ending(),
            true => Some(self.language.looking_back(self.shown_ply(), self.game().moves().len())),
            false if self.is_solved() => Some(self.language.solved()),
            false => self.ending(),
        }
    }

    /// What to do next, or to wait for. There is nothing while the game is only looked at.
    pub fn prompt(&self) -> Option<String> {
        match self.mover() {
            Some(Player::Computer(_)) => Some(self.language.thinking()),
            None if self.turn.steps().is_empty() => None,
            _ => Some(self.language.prompt(Stage::of(&self.turn)).to_owned()),
        }
    }

    /// The hint, as long as the move in the making follows it.
    pub fn current_hint(&self) -> Option<&Thought> {
        self.hint.as_ref().filter(|hint| hint.path.starts_with(self.turn.steps()))
    }

    /// A warning, once a draw by one of the move limits is near.
    pub fn draw_warning(&self) -> Option<String> {
        const NEAR: u32 = 10;
        // A loaded game may be past its limit, and is then drawn by the next move that makes no progress.
        let moves = self.game().clock().plies_left(self.variant())?.div_ceil(2).max(1);
        (moves <= NEAR && self.mover().is_some()).then(|| self.language.draw_in(moves))
    }

    /// The mark on the move that leads to a ply of the line on the board.
    pub fn mark(&self, ply: usize) -> &str {
        self.line().nodes.get(ply).and_then(|&node| self.tree[node].mark()).unwrap_or_default()
    }

    /// What is said of the position shown: the task of a problem, why the record ends, and its comments.
    pub fn comments(&self) -> Vec<String> {
        let (node, language) = (self.shown_node(), self.language);
        let task = self.problem.as_ref().filter(|_| node == NodeId::ROOT).map(|problem| match problem.goal {
            Goal::Win => language.find_the_win(language.side(problem.solver)),
            Goal::Draw => language.find_the_draw(language.side(problem.solver)),
        });
        let fault =
            self.origin.as_ref().and_then(|origin| origin.fault.as_ref()).filter(|(end, _)| *end == node);
        task.into_iter()
            .chain(fault.map(|(_, fault)| language.ends_early(fault)))
            .chain(self.comments_on(node))
            .collect()
    }

    /// A node's comments, and its variations that do not replay.
    pub fn comments_on(&self, node: NodeId) -> impl Iterator<Item = String> {
        self.tree[node].notes().filter_map(|note| match note {
            Item::Comment(text) => Some(readable(text, self.language.into())),
            Item::UnplayedVariation(text) if !self.hides_solution() => Some(format!("({text})")),
            _ => None,
        })
    }

    /// The tree in the order of its text, as far as it may be shown.
    pub fn visits(&self) -> Vec<Visit> {
        match self.hides_solution() {
            true => self.played.nodes.iter().map(|&node| Visit::Node(node)).collect(),
            false => self.tree.walk().collect(),
        }
    }

    /// A node's move with its mark, or the position that it sets up.
    pub fn move_text(&self, id: NodeId) -> String {
        let node = &self.tree[id];
        match node.parent().zip(node.played()) {
            Some((parent, m)) => {
                format!("{}{}", self.tree[parent].position().notate(m), node.mark().unwrap_or_default())
            }
            None => format!("/{}/", node.position()),
        }
    }

    /// The number of a node's move, and whether it is the first of the two with that number.
    pub fn move_number(&self, id: NodeId) -> (u32, bool) {
        let before = &self.tree[self.tree[id].parent().unwrap_or(id)];
        (before.move_number(), before.position().turn() == self.variant().first())
    }

    /// The variations that follow the move shown in the record's text: `(1... b6-a5 {Calm.} 2. d4-c5)`.
    pub fn variations_text(&self) -> String {
        let (node, mut text, mut is_first) = (self.shown_node(), String::new(), true);
        let visits = self.visits().into_iter().skip_while(|&visit| visit != Visit::Node(node)).skip(1);
        for visit in visits.take_while(|&visit| visit != Visit::Leave(node) && !self.hides_solution()) {
            match visit {
                Visit::Start(_) => text += " (",
                Visit::End => text += ")",
                Visit::Leave(_) => continue,
                Visit::Node(id) => {
                    let number = match self.move_number(id) {
                        (number, true) => format!("{number}. "),
                        (number, false) if is_first => format!("{number}... "),
                        _ => String::new(),
                    };
                    text += &format!(
                        "{}{number}{}",
                        if text.ends_with('(') { "" } else { " " },
                        self.move_text(id)
                    );
                    text.extend(self.comments_on(id).map(|comment| format!(" {{{comment}}}")));
                }
            }
            is_first = !matches!(visit, Visit::Node(_));
        }
        text.trim_start().to_owned()
    }
}
