//! Between records and the core's games.

use lautapelit_core::{Game, Outcome, Position, Reason};

use crate::item::OwnedItem;
use crate::{GameResult, Item, Record, RecordError};

/// The tag that says how the players ended a game.
const TERMINATION: &str = "Termination";

/// Its values, which are the chess standard's where that has one. A reason's own name is read too.
const TERMINATIONS: [(Reason, &str); 6] = [
    (Reason::Resignation, "resignation"),
    (Reason::Agreement, "agreement"),
    (Reason::Time, "time forfeit"),
    (Reason::Forfeit, "rules infraction"),
    (Reason::Abandonment, "abandoned"),
    (Reason::Adjudication, "adjudication"),
];

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, Self::Win)
    }
}

impl Record {
    /// A game's start, moves and result. A declared end, such as a resignation, also gets a `Termination` tag.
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
        let mut record = Self::new(game.start().into());
        record.set_game(game);
        record
    }

    /// Puts a game in place of the start, moves, annotations and result. The tags and the first move's number
    /// stay, but `Termination` and `PlyCount` are brought up to date.
    pub fn set_game<P: Position>(&mut self, game: &Game<P>) {
        let outcome = game.outcome();
        let result = outcome.map_or(GameResult::Unknown, GameResult::from);
        match TERMINATIONS.iter().find(|&&(reason, _)| Some(reason) == outcome.map(Outcome::reason)) {
            Some(&(_, value)) => self.put_tag(TERMINATION, value.into()),
            None if result != self.result => self.remove_tag(TERMINATION),
            None => (),
        }
        if self.tag("PlyCount").is_some() {
            self.put_tag("PlyCount", game.moves().len().to_string());
        }
        // A guess at the rules, or at a move that is still in the game, stays a guess.
        let is_same_start = self.start == game.start().into();
        let mut items: Vec<_> = game.moves().iter().copied().map(OwnedItem::from).collect();
        let old = self.walk().filter(|step| step.depth() == 0 && matches!(step.item(), Item::Move(_)));
        for (new, old) in
            items.iter_mut().zip(old).take_while(|(new, old)| is_same_start && new.as_item() == old.item())
        {
            *new = old.item.clone();
        }
        (self.items, self.inferred) = (items, self.inferred.filter(|_| is_same_start));
        (self.start, self.result) = (game.start().into(), result);
    }

    /// The main line as a game. A result that the rules do not give has the reason that the `Termination` tag
    /// names, or else is a resignation, a third repetition or an agreed draw. The game [plays on](Game::set_play_on) if the record
    /// goes past a draw. If the last position has no move, its outcome stands, whatever the record says.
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
                    game.set_play_on(game.plays_on() || game.ensure_playable().is_err());
                    game.waive_draw();
                    // The move is legal, as long as the line is unbroken.
                    game.play(m).map_err(|_| RecordError::SetupInMainLine)?;
                }
                _ => (),
            }
        }
        let (winner, usual) = match self.result {
            GameResult::Win(winner) => (Some(winner), Some(Reason::Resignation)),
            GameResult::Draw if game.occurrences() >= 3 => (None, Some(Reason::Repetition)),
            GameResult::Draw => (None, Some(Reason::Agreement)),
            GameResult::Unknown | GameResult::DoubleForfeit => (None, None),
        };
        let named = usual.and(self.termination()).and_then(|reason| Outcome::new(winner, reason));
        if game.position().outcome().is_none()
            && (named.is_some() || game.outcome().map(GameResult::from) != Some(self.result))
        {
            game.waive_draw();
            // It cannot fail: the position has moves, and no draw stops the game.
            let _ = named.or_else(|| Outcome::new(winner, usual?)).map(|outcome| game.declare(outcome));
        }
        Ok(game)
    }

    /// The reason that its `Termination` tag names, if any.
    pub fn termination(&self) -> Option<Reason> {
        let value = self.tag(TERMINATION)?.trim();
        let is_named = |&(reason, written): &(Reason, &str)| {
            [written, reason.name()].iter().any(|name| name.eq_ignore_ascii_case(value))
        };
        TERMINATIONS.into_iter().find(is_named).map(|(reason, _)| reason)
    }
}
