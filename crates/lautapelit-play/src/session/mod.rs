//! A game being played or studied, apart from how it is shown.
//!
//! Its record is a tree that only grows. In a player's own game the main line follows the play, and moves that are taken
//! back stay as a variation. Any other record keeps its main line and its result, and gains variations.

mod commands;
mod line;
mod opening;
pub mod saved;
pub mod scene;
mod telling;

use lautapelit_core::{AnyPosition, Color, Game, Move, Position, Square, Variant};
use lautapelit_records::{GameResult, NodeId, Record, Tree};
use lautapelit_study::{Heading, Problem, Review};

use self::line::Line;
use crate::thinker::{Question, Thought};
use crate::{Language, Player, Players, Turn, touch};

/// Nothing, or why the player cannot do that.
pub type Reply = Result<(), String>;

/// A game with its players, and all that they can do to it.
#[derive(Clone, Debug)]
pub struct Session {
    /// That of all that it says.
    pub language: Language,
    /// Who plays each side.
    pub players: Players,
    /// Whether Black is at the bottom.
    pub flipped: bool,
    /// The move in the making, in the position shown.
    pub turn: Turn,
    /// The move that was advised there.
    pub hint: Option<Thought>,
    /// What has been said since a person last moved.
    pub remark: Option<String>,
    /// Where it was opened from, unless it is a new game.
    pub origin: Option<Origin>,
    record: Record,
    tree: Tree,
    /// The line that ends where play goes on.
    played: Line,
    /// Another position that is on the board, by a line through it and its ply. Looking changes nothing in the game.
    looking_at: Option<(Line, usize)>,
    /// What redo plays, the next last.
    undone: Vec<NodeId>,
    is_own: bool,
    is_changed: bool,
    problem: Option<Problem>,
    is_revealed: bool,
    review: Option<Review>,
}

/// What is known of a loaded game besides its record.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The game's index in its file and the file's games, if there are several.
    pub place: Option<(usize, usize)>,
    /// The record lacks nothing that the game's text had, and its encoding was not guessed.
    pub is_exact: bool,
    /// Why the record ends early, and where.
    fault: Option<(NodeId, String)>,
}

impl Session {
    /// The line that is on the board. Unless someone looks at a variation, it is the game as it stands.
    pub fn game(&self) -> &Game {
        &self.line().game
    }

    /// The rules.
    pub fn variant(&self) -> Variant {
        self.record.variant()
    }

    /// All the moves that it has had.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// All of it, with its players in the tags. A record that was only looked at is as it came.
    pub fn record(&self) -> Record {
        let mut record = self.record.clone();
        for side in
            Color::ALL.into_iter().filter(|_| self.is_own && (self.is_changed || self.origin.is_none()))
        {
            let (player, tag) = (self.players[side], Language::English.side(side));
            // These are sound names for tags.
            let _ = match self.persons_name(side) {
                Some(_) if player == Player::Human => continue,
                Some(name) => record.set_tag(&format!("Original{tag}"), name),
                None => Ok(()),
            };
            let _ = record.set_tag(tag, player.tag());
        }
        record
    }

    /// Whether its record has gained or lost anything since it was opened.
    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// The name that the record gives a side's player, if that is a person's.
    pub fn persons_name(&self, side: Color) -> Option<&str> {
        let name = Heading::of(&self.record).name(side);
        Some(name).filter(|name| !name.is_empty() && Player::of_tag(name).is_none() && self.problem.is_none())
    }

    /// Whether the line on the board has ended.
    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// Whether the position shown is another than that where play goes on.
    pub fn is_looking_back(&self) -> bool {
        self.looking_at.is_some()
    }

    /// How many moves of [`game`](Self::game) lead to the position shown.
    pub fn shown_ply(&self) -> usize {
        self.looking_at.as_ref().map_or(self.played.game.moves().len(), |&(_, ply)| ply)
    }

    /// The position on the board.
    pub fn shown(&self) -> AnyPosition {
        self.game().positions()[self.shown_ply()]
    }

    /// Its node.
    pub fn shown_node(&self) -> NodeId {
        self.line().nodes[self.shown_ply()]
    }

    /// The game as far as it is shown.
    pub fn shown_game(&self) -> Game {
        self.line().cut(self.shown_ply()).game
    }

    /// Who is to move, unless the game is over, is solved, or waits while someone looks back.
    pub fn mover(&self) -> Option<Player> {
        (!self.is_over() && !self.is_solved() && !self.is_looking_back())
            .then(|| self.players[self.shown().turn()])
    }

    /// Refuses unless a person may move in the position shown.
    ///
    /// # Errors
    /// Says why not.
    pub fn expect_human(&self) -> Reply {
        let is_the_end = self.shown_ply() == self.game().moves().len();
        match self.players[self.shown().turn()] {
            _ if is_the_end && (self.is_over() || self.is_solved()) => Err(self.language.game_is_over()),
            Player::Human => Ok(()),
            Player::Computer(_) => Err(self.language.not_your_turn()),
        }
    }

    /// A person touches a square.
    ///
    /// # Errors
    /// Names the rule that forbids it.
    pub fn touch(&mut self, square: Square) -> Reply {
        self.expect_human()?;
        self.step(square)
    }

    /// Takes a step for whoever is to move.
    ///
    /// # Errors
    /// Names the rule that forbids it.
    pub fn step(&mut self, square: Square) -> Reply {
        let m = touch(&mut self.turn, square).map_err(|error| self.language.refusal(&error))?;
        m.map_or(Ok(()), |m| self.play(m))
    }

    /// Plays a move in the position shown, and goes on from there.
    ///
    /// # Errors
    /// If it is illegal, or is not the solution of a problem.
    pub fn play(&mut self, m: Move) -> Reply {
        let (position, solution, language) = (self.shown(), self.solution_move(), self.language);
        let is_human = self.players[position.turn()] == Player::Human;
        self.clear_turn();
        if is_human && solution.is_some_and(|right| right != m) {
            return Err(language.not_the_solution(position.notate(m)));
        }
        let mut line = self.line().cut(self.shown_ply());
        line.game.play(m).map_err(|error| language.refusal(&error))?;
        self.leave_a_result_alone();
        let (at, nodes) = (line.end(), self.tree.ids().len());
        let next = self.tree.play(at, m).map_err(|error| language.refusal(&error))?;
        // A result that a record states belongs to its last move, so a move after that is a variation.
        let is_stated_end = at == self.main_end() && self.record.result() != GameResult::Unknown;
        if self.tree[at].children() == [next] && self.tree.ids().len() > nodes && !is_stated_end {
            self.tree.promote(next);
        }
        // Whoever goes on with an unfinished record makes it their own game.
        self.is_own |= next == self.main_end() && next.index() == nodes && line.nodes[0] == NodeId::ROOT;
        line.nodes.push(next);
        self.undone.clear();
        self.go_on_from(line, self.tree.ids().len() > nodes);
        if self.is_endless() && self.played.game.agree_draw().is_ok() {
            self.update_record(false);
        }
        if is_human {
            self.remark = solution.filter(|_| !self.is_solved()).map(|_| language.right_move());
        }
        Ok(())
    }

    /// Gives a side to a person or the computer.
    pub fn seat(&mut self, side: Color, player: Player) {
        self.players.0[side as usize] = player;
        self.clear_turn();
    }

    /// Returns to where play goes on, with no move begun.
    pub fn start_turn(&mut self) {
        self.looking_at = None;
        self.clear_turn();
    }

    /// Shows a ply of the line that is on the board.
    pub fn look_at(&mut self, ply: usize) {
        let nodes = &self.line().nodes;
        let node = nodes[ply.min(nodes.len() - 1)];
        match &mut self.looking_at {
            Some((line, shown)) if node != self.played.end() => *shown = ply.min(line.nodes.len() - 1),
            _ => return self.go_to(node),
        }
        self.clear_turn();
    }

    /// Shows any position of the tree.
    pub fn go_to(&mut self, node: NodeId) {
        let line =
            if self.played.nodes.contains(&node) { self.played.clone() } else { self.line_through(node) };
        let ply = line.nodes.iter().position(|&own| own == node);
        if ply.is_some() && (!self.hides_solution() || self.played.nodes.contains(&node)) {
            self.looking_at = Some(line).zip(ply).filter(|_| node != self.played.end());
        }
        self.clear_turn();
    }

    /// What the computer is to think about: its move, or else a hint in the position shown.
    pub fn question(&self) -> Question {
        let mut game = self.shown_game();
        match (self.solution_move(), self.mover()) {
            (Some(m), _) => Question::Known(self.shown(), m),
            (_, Some(Player::Computer(level))) => Question::Move(game, level),
            _ => {
                game.reopen();
                game.set_play_on(true);
                Question::Hint(game, self.turn)
            }
        }
    }

    /// Refuses unless there is a move to suggest in the position shown.
    ///
    /// # Errors
    /// Says why not.
    pub fn expect_hint(&self) -> Reply {
        match self.mover() {
            Some(Player::Computer(_)) => Err(self.language.not_your_turn()),
            _ if self.shown().outcome().is_some() => Err(self.language.game_is_over()),
            _ => Ok(()),
        }
    }

    /// Shows a hint. A piece that was only picked up is put down if the hint is another's move.
    pub fn show_hint(&mut self, hint: Thought) {
        if !hint.path.starts_with(self.turn.steps()) && !self.has_begun_move() {
            self.clear_turn();
        }
        self.hint = Some(hint);
    }

    /// The problem that it is, if any.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Whether the player has found the whole solution of a problem.
    pub fn is_solved(&self) -> bool {
        !self.is_revealed
            && self.problem.as_ref().is_some_and(|problem| problem.is_solved_by(self.played.game.moves()))
    }

    /// Whether it is a problem whose record has moves that the player is yet to find.
    pub fn hides_solution(&self) -> bool {
        self.problem.is_some()
            && !self.is_revealed
            && !self.is_solved()
            && self.played.game.outcome().is_none()
    }

    /// Gives up a problem, which then is a record like any other.
    pub fn reveal(&mut self) {
        (self.is_revealed, self.players) = (true, Players([Player::Human; 2]));
        self.clear_turn();
    }

    /// The review that the record has, if any.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Whether a review would be of use, and give nothing away.
    pub fn can_review(&self) -> bool {
        let is_going_on = self.is_own && self.played.game.outcome().is_none();
        self.tree[NodeId::ROOT].next().is_some() && !is_going_on && !self.hides_solution()
    }

    /// Writes a review into the record, unless the main line has changed since it was asked for.
    pub fn take_review(&mut self, review: &Review) {
        let Some(record) = review.annotate(&self.record, self.language.into()) else { return };
        let (game, path) = (self.played.game.clone(), self.path_to(self.played.end()));
        (self.tree, self.review, self.record) = (record.tree(), Some(review.clone()), record);
        self.origin.iter_mut().for_each(|origin| origin.fault = None);
        self.undone.clear();
        self.graft(game, &path);
        self.is_changed = true;
    }

    fn line(&self) -> &Line {
        self.looking_at.as_ref().map_or(&self.played, |(line, _)| line)
    }

    fn clear_turn(&mut self) {
        (self.turn, self.hint) = (Turn::new(self.shown()), None);
    }

    fn main_end(&self) -> NodeId {
        self.tree.on_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The line that leads to a node and goes on to its end. The main line has the record's result.
    fn line_through(&self, node: NodeId) -> Line {
        let mut line = Line::through(&self.tree, node);
        if line.end() == self.main_end() && line.nodes[0] == NodeId::ROOT {
            line.game = self.record.to_game().unwrap_or(line.game);
        }
        line.game.set_play_on(self.played.game.plays_on());
        line
    }

    fn solution_move(&self) -> Option<Move> {
        self.problem
            .as_ref()
            .filter(|_| self.hides_solution())?
            .next(&self.game().moves()[..self.shown_ply()])
    }

    /// Trying again in a finished game must not undo how it ended.
    fn leave_a_result_alone(&mut self) {
        if self.is_own && self.is_looking_back() && self.played.game.outcome().is_some() {
            (self.record, self.is_own) = (self.record(), false);
        }
    }

    fn go_on_from(&mut self, line: Line, has_grown: bool) {
        self.played = line;
        self.start_turn();
        self.update_record(has_grown);
    }

    fn update_record(&mut self, has_grown: bool) {
        if self.is_own {
            self.tree.set_main_line(self.played.end());
            self.record.set_game(&self.played.game);
        }
        if self.is_own || has_grown {
            self.record.set_tree(&self.tree);
            (self.review, self.is_changed) = (Review::of_record(&self.record), true);
        }
    }

    /// Whether two computers have long made no progress in a game that no rule would end, as can happen in Frisian.
    fn is_endless(&self) -> bool {
        const QUIET_PLIES: u32 = 100;
        let (variant, clock) = (self.variant(), self.played.game.clock());
        let has_no_limit = variant.draws().repetition().is_none() && clock.plies_left(variant).is_none();
        !self.players.any_human() && has_no_limit && clock.quiet_plies() >= QUIET_PLIES
    }
}
