//! What the command line says of every game.

use std::sync::Arc;

use lautapelit_core::{Game, Position};
use lautapelit_play::{Language, Player, Players, Session, Thinker};
use lautapelit_search::Computer;
use lautapelit_tables::{Prober, Tables};

use crate::flags::tables::endgames;

#[derive(Clone, Debug)]
pub struct Settings {
    pub language: Language,
    /// The players that it names.
    pub players: [Option<Player>; 2],
    /// Fixes the computer's choices.
    pub seed: Option<u64>,
    pub tables: Option<Arc<Tables>>,
}

impl Settings {
    /// With the players that are named, or else a person who moves first against the usual opponent.
    pub fn session(&self, mut game: Game, named: [Option<Player>; 2]) -> Session {
        game.set_play_on(false);
        let usual = Players::against(Player::USUAL_OPPONENT, game.position().turn());
        Session::new(game, Players::completing(named).unwrap_or(usual), self.language)
    }

    pub fn thinker(&self) -> Thinker {
        let tables = self.tables.clone();
        Thinker::new(move |level| {
            let mut computer = Computer::new(level);
            computer.set_endgames(Some(endgames(tables.clone().map(Prober::building))));
            computer
        })
    }
}
