//! The computer's move, found in the background and made at a pace that the eye can follow.

use std::time::{Duration, Instant};

use lautapelit_core::{Move, Position};
use lautapelit_play::{Player, Reply, Session};

use crate::play::thinking::{Opponent, Thinking};

const PAUSE: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub enum Pacing {
    #[default]
    Idle,
    /// For the computer's move or for a hint, whichever the turn calls for.
    Thinking { search: Thinking, since: Instant },
    /// A step a pause.
    Moving { m: Move, since: Instant },
}

impl Pacing {
    pub fn think(session: &Session, opponent: &Opponent, now: Instant) -> Self {
        Self::Thinking { search: opponent.think(session.question()), since: now }
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self, Self::Idle)
    }

    pub fn advance(&mut self, session: &mut Session, opponent: &mut Opponent, now: Instant) -> Reply {
        let computers_turn = matches!(session.mover(), Some(Player::Computer(_)));
        *self = match std::mem::take(self) {
            Self::Thinking { search, since } if search.is_done() => {
                match search.finish().inspect(|thought| opponent.take_note(thought, session)) {
                    Some(thought) if computers_turn => Self::Moving { m: thought.choice, since },
                    hint => {
                        hint.into_iter().for_each(|hint| session.show_hint(hint));
                        Self::Idle
                    }
                }
            }
            Self::Moving { m, since } if now >= since + PAUSE => {
                let (path, done) = (session.shown().path(m), session.turn.steps().len());
                if done + 1 < path.len() {
                    session.step(path[done])?;
                    Self::Moving { m, since: now }
                } else {
                    session.play(m)?;
                    Self::Idle
                }
            }
            unchanged => unchanged,
        };
        if !self.is_busy() && matches!(session.mover(), Some(Player::Computer(_))) {
            session.start_turn();
            *self = Self::think(session, opponent, now);
        }
        Ok(())
    }
}
