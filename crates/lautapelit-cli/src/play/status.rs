//! What the player is shown and told at each point of a game.

use lautapelit_core::Position;
use lautapelit_play::{Command, Player, Stage, line, moving_square, pieces_so_far};
use lautapelit_search::Level;

use super::session::Session;
use super::thinking::Thought;
use crate::picture::{Mark, Scene};
use crate::quoting::printable;

impl Session {
    pub fn scene(&self) -> Scene {
        let turn = &self.turn;
        let mut scene = Scene::of_game(self.game(), self.shown_ply());
        if !turn.steps().is_empty() {
            scene = Scene::new(pieces_so_far(turn));
            scene.mark(turn.steps().iter().copied(), Mark::Trail);
            scene.mark(moving_square(turn), Mark::Chosen);
            scene.mark(turn.captures(), Mark::Taken);
        }
        for square in turn.next_steps().iter().filter(|_| self.mover() == Some(Player::Human)) {
            let mark = match self.shown().piece_at(square).map(|piece| piece.color() == self.shown().turn()) {
                Some(false) if !turn.captures().contains(square) => Mark::Taken,
                Some(_) if turn.steps().is_empty() => Mark::Movable,
                _ => Mark::Target,
            };
            scene.mark([square], mark);
        }
        let hinted = self.hint.as_ref().map(|hint| self.shown().path(hint.choice));
        let ahead = hinted.as_deref().and_then(|path| path.strip_prefix(self.turn.steps()));
        scene.mark(ahead.unwrap_or_default().iter().copied(), Mark::Hint);
        scene
    }

    /// What has happened, or what to do next.
    pub fn status(&self) -> String {
        let language = self.language;
        match (self.game().outcome(), self.mover(), &self.hint) {
            (.., Some(hint)) if self.turn.steps().is_empty() => self.hint_text(hint),
            _ if self.is_looking_back() => language.looking_back(self.shown_ply(), self.game().moves().len()),
            _ if self.is_solved() => match self.study.place {
                Some((index, games)) if index + 1 < games => {
                    format!("{} {}", language.solved(), language.next_problem())
                }
                _ => language.solved(),
            },
            (Some(outcome), ..) => language.outcome(outcome, self.variant()),
            (_, Some(Player::Computer(_)), _) => language.thinking(),
            _ => language.prompt(Stage::of(&self.turn)).to_owned(),
        }
    }

    pub fn hint_text(&self, hint: &Thought) -> String {
        const PLIES: usize = 6;
        let (language, position) = (self.language, self.shown());
        let detail = hint.analysis.as_ref().map(|found| {
            let moves = &found.line()[..found.line().len().min(PLIES)];
            format!(" {}", language.hint_line(language.score(found.score()), line(position, moves).join(" ")))
        });
        language.hint(position.notate(hint.choice)) + &detail.unwrap_or_default()
    }

    /// The record's mark on the move that leads to a ply.
    pub fn mark(&self, ply: usize) -> &str {
        self.study.note(&self.game().moves()[..ply]).map_or("", |note| &note.mark)
    }

    /// What the record says at the position shown.
    pub fn notes(&self) -> Option<String> {
        let moves = &self.game().moves()[..self.shown_ply()];
        let note = self.study.note(moves).map(|note| &*note.text).filter(|text| !text.is_empty());
        let caption = self.study.caption.as_deref().filter(|_| self.study.moves == moves);
        let parts: Vec<_> = caption.into_iter().chain(note).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// Those that the help lists.
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        Command::all().filter(move |command| self.study.place.is_some() || !command.needs_list())
    }

    /// Such as `Game 2 of 14`.
    pub fn place(&self) -> Option<String> {
        self.study.place.map(|(index, games)| self.language.game_of(index + 1, games))
    }

    /// Sets `remark` to what the tables give cause to say of a thought, unless that has been said in this game.
    pub fn take_note(&mut self, thought: &Thought) {
        let (language, variant) = (self.language, self.variant());
        let is_perfect = self.mover() == Some(Player::Computer(Level::Perfect)) && !thought.is_known;
        let remark = match (&thought.fault, thought.values.first()) {
            (Some(fault), _) => language.tables_failed(printable(&fault.to_string())),
            (None, Some((_, best))) if best.settled().is_none() => language.may_be_drawn(),
            (None, None) if is_perfect && variant.morris().is_some() => language.no_tables(variant),
            (None, None) if is_perfect => language.no_tables(format!("{variant} --pieces 6")),
            _ => return,
        };
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark.clone());
            self.remark = Some(remark);
        }
    }

    /// The text and the value of each move.
    pub fn move_values(&self, hint: &Thought) -> Vec<(String, String)> {
        let row = |&(m, value)| (self.shown().notate(m).to_string(), self.language.value(value));
        hint.values.iter().map(row).collect()
    }

    /// A warning, once a draw by one of the move limits is near.
    pub fn draw_warning(&self) -> Option<String> {
        const NEAR: u32 = 10;
        // A loaded game may be past its limit, and is then drawn by the next move that makes no progress.
        let moves = self.game().clock().plies_left(self.variant())?.div_ceil(2).max(1);
        (moves <= NEAR && self.mover().is_some()).then(|| self.language.draw_in(moves))
    }
}
