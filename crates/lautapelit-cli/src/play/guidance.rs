//! What the player is shown and told at each point of a game.

use lautapelit_core::Position;

use super::entry::{self, Stage};
use super::player::Player;
use super::session::Session;
use crate::picture::scene::{Mark, Scene};

impl Session {
    pub fn scene(&self) -> Scene {
        let mut scene = match self.turn().steps() {
            [] => Scene::of_game(self.game(), self.shown_ply()),
            _ => Scene::new(&self.shown()),
        };
        entry::show_progress(self.turn(), &mut scene);
        if self.mover() == Some(Player::Human) {
            entry::show_choices(self.turn(), &mut scene);
        }
        let hinted = self.hint.map(|m| self.shown().path(m));
        let ahead = hinted.as_deref().and_then(|path| path.strip_prefix(self.turn().steps()));
        scene.mark(ahead.unwrap_or_default().iter().copied(), Mark::Hint);
        scene
    }

    /// What has happened, or what to do next.
    pub fn guidance(&self) -> String {
        let language = self.language;
        match (self.game().outcome(), self.mover(), self.hint) {
            _ if self.is_looking_back() => language.looking_back(self.shown_ply(), self.game().moves().len()),
            (Some(outcome), ..) => language.outcome(outcome),
            (_, Some(Player::Computer(_)), _) => language.thinking(),
            (.., Some(m)) if self.turn().steps().is_empty() => language.hint(self.shown().notate(m)),
            _ => match entry::stage(self.turn()) {
                Stage::Place => language.place(),
                Stage::PlaceOrPick => language.place_or_pick(),
                Stage::Pick => language.pick_piece(),
                Stage::PickCapturer => language.pick_capturer(),
                Stage::Land => language.land(),
                Stage::JumpOn => language.jump_on(),
                Stage::Remove => language.remove(),
            },
        }
    }

    /// A warning, once a draw by one of the move limits is near.
    pub fn draw_warning(&self) -> Option<String> {
        const NEAR: u32 = 10;
        let moves = self.game().clock().plies_left(self.variant())?.div_ceil(2);
        (moves <= NEAR && self.mover().is_some()).then(|| self.language.draw_in(moves))
    }
}
