//! Between records and the core's games.

use lautapelit_core::{Game, Outcome, Position, Reason};

use crate::item::{Item, OwnedItem};
use crate::record::{Record, RecordError};
use crate::result::GameResult;

/// The tag that says how the players ended a game.
const TERMINATION: &str = "Termination";

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, Self::Win)
    }
}

impl Record {
    /// A game's start, moves and result. A resignation or agreed draw also gets a `Termination` tag.
    ///
    /// ```
    /// use lautapelit_core::{AnyPosition, Color, Game, Position};
    /// use lautapelit_records::{Format, Reader, Record, Writer};
    ///
    /// let mut game = Game::new(AnyPosition::new("myllari,men=6".parse()?));
    /// game.play(game.position().parse_move("d2")?)?;
    /// game.resign(Color::Black)?;
    ///
    /// let mut record = Record::from_game(&game);
    /// record.set_tag("White", "Aino")?;
    /// let mut file = Vec::new();
    /// Writer::new(&mut file, Format::Pdn).write_record(&record)?;
    ///
    /// let loaded = Reader::new(&file[..]).next().unwrap()?.into_record()?;
    /// assert_eq!(loaded.to_game()?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_game<P: Position>(game: &Game<P>) -> Self {
        let declared = game
            .outcome()
            .map(Outcome::reason)
            .filter(|reason| matches!(reason, Reason::Resignation | Reason::Agreement));
        Self {
            tags: declared.map(|reason| (TERMINATION.into(), reason.name().into())).into_iter().collect(),
            items: game.moves().iter().copied().map(OwnedItem::Move).collect(),
            result: game.outcome().map_or(GameResult::Unknown, GameResult::from),
            ..Self::new(game.start().into())
        }
    }

    /// The main line as a game. A result that the rules do not give is a resignation or an agreed
    /// draw, and the game [plays on](Game::set_play_on) if the record goes past a draw. If the last
    /// position has no move, its outcome stands, whatever the record says.
    ///
    /// # Errors
    /// If the main line has a set-up between its moves.
    pub fn to_game(&self) -> Result<Game, RecordError> {
        let mut game = Game::new(self.start);
        for step in self.walk().filter(|step| step.depth() == 0) {
            match step.item() {
                Item::Setup(position) if game.moves().is_empty() => game = Game::new(position),
                Item::Setup(position) if position != game.position() => {
                    return Err(RecordError::SetupInMainLine);
                }
                Item::Move(m) => {
                    play_past_draw(&mut game);
                    // The move is legal, as long as the line is unbroken.
                    game.play(m).map_err(|_| RecordError::SetupInMainLine)?;
                }
                _ => (),
            }
        }
        let is_agreed = self.tag(TERMINATION) == Some(Reason::Agreement.name());
        if game.position().outcome().is_none()
            && (is_agreed || game.outcome().map(GameResult::from) != Some(self.result))
        {
            play_past_draw(&mut game);
            // Neither can fail: the position has moves, and no draw stops the game.
            let _ = match self.result {
                GameResult::Win(winner) => game.resign(!winner),
                GameResult::Draw => game.agree_draw(),
                GameResult::Unknown | GameResult::DoubleForfeit => Ok(()),
            };
        }
        Ok(game)
    }
}

fn play_past_draw(game: &mut Game) {
    if game.ensure_playable().is_err() {
        game.set_play_on(true);
    }
}
