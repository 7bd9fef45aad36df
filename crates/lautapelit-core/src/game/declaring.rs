//! The ends of a game that people declare.

use crate::{Color, Game, GameOver, Outcome, Position, Reason};

impl<P: Position> Game<P> {
    /// Ends the game as a loss for `color`, whoever is to move.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn resign(&mut self, color: Color) -> Result<(), GameOver> {
        self.end(Outcome::win(!color, Reason::Resignation))
    }

    /// Ends the game as a draw.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn agree_draw(&mut self) -> Result<(), GameOver> {
        self.end(Outcome::draw(Reason::Agreement))
    }

    /// Ends the game as a loss for `color`, whose time ran out.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn lose_on_time(&mut self, color: Color) -> Result<(), GameOver> {
        self.end(Outcome::win(!color, Reason::Time))
    }

    /// Ends the game as a loss for `color`, who did not come or broke the rules of the event.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn forfeit(&mut self, color: Color) -> Result<(), GameOver> {
        self.end(Outcome::win(!color, Reason::Forfeit))
    }

    /// Ends the game as a loss for `color`, who left it.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn abandon(&mut self, color: Color) -> Result<(), GameOver> {
        self.end(Outcome::win(!color, Reason::Abandonment))
    }

    /// Ends the game by an arbiter's decision: a win for `winner`, or with `None` a draw.
    ///
    /// # Errors
    /// If the game is already over.
    pub fn adjudicate(&mut self, winner: Option<Color>) -> Result<(), GameOver> {
        let reason = Reason::Adjudication;
        self.end(winner.map_or(Outcome::draw(reason), |winner| Outcome::win(winner, reason)))
    }

    /// Ends the game with any outcome that [people declare](Reason::is_declared), or with a draw by
    /// repetition if the position has come up three times, even where the variant asks for more.
    ///
    /// ```
    /// use lautapelit_core::{Game, Outcome, Reason, Tammi};
    ///
    /// let mut game = Game::new(Tammi::new());
    /// game.declare(Outcome::new(None, Reason::Time).unwrap())?;
    /// assert_eq!(game.outcome().unwrap().to_string(), "draw (time)");
    /// # Ok::<(), lautapelit_core::DeclareError>(())
    /// ```
    ///
    /// # Errors
    /// If the game is already over, or the outcome is one that only the moves can give.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), DeclareError> {
        match outcome.reason() {
            Reason::Repetition if self.occurrences() >= 3 => Ok(self.end(outcome)?),
            reason if reason.is_declared() => Ok(self.end(outcome)?),
            reason => Err(DeclareError::FollowsFromMoves(reason)),
        }
    }

    /// Withdraws a declared end and returns it, if there is one. The moves stay.
    pub fn reopen(&mut self) -> Option<Outcome> {
        self.declared.take()
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), GameOver> {
        self.ensure_playable()?;
        self.declared = Some(outcome);
        Ok(())
    }
}

/// Why [`Game::declare`] refused an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeclareError {
    /// The game has ended.
    Over(GameOver),
    /// Only the moves can end a game for this reason.
    FollowsFromMoves(Reason),
}

error!(DeclareError {
    Self::Over(cause) => "{cause}",
    Self::FollowsFromMoves(reason) => "only the moves can end a game by {reason}",
} from Over(GameOver));
