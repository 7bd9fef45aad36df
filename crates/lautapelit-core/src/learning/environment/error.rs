//! Why an environment refuses a call.

use crate::{End, Variant};

/// Why an [`Environment`](crate::Environment) refused a call. It is then unchanged, and so are the caller's
/// slices. Games count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EnvironmentError {
    /// The action is 0 in the game's mask.
    #[non_exhaustive]
    IllegalAction {
        /// The first game with a wrong action.
        game: usize,
        /// Its action.
        action: usize,
    },
    /// The number is below −1, or past the board's last action.
    #[non_exhaustive]
    NoSuchAction {
        /// The first game with a wrong action.
        game: usize,
        /// The highest action.
        last: usize,
    },
    /// A slice does not have room for exactly these games.
    #[non_exhaustive]
    WrongLength {
        /// The parameter's name.
        slice: &'static str,
        /// The length that it needs.
        expected: usize,
        /// The length that it has.
        found: usize,
    },
    /// The index is past the last game.
    #[non_exhaustive]
    NoSuchGame {
        /// The index.
        game: usize,
        /// How many there are.
        games: usize,
    },
    /// The episode has other rules.
    #[non_exhaustive]
    WrongVariant {
        /// The environment's variant.
        expected: Variant,
        /// The episode's.
        found: Variant,
    },
    /// An environment that resets finished games cannot hold one, nor one that its forced steps finish.
    AlreadyOver(End),
    /// The memory for so many games was refused.
    TooManyGames(usize),
}

error!(EnvironmentError {
    Self::IllegalAction { game, action } => "game {game}: the mask does not allow action {action}",
    Self::NoSuchAction { game, last } => "game {game}: an action must be from 0 to {last}, or -1 for none",
    Self::WrongLength { slice, expected, found } => "the slice of {slice} holds {found} values, and these games need {expected}",
    Self::NoSuchGame { game, games } => "there is no game {game} among {games}",
    Self::WrongVariant { expected, found } => "the variant is {found}, not {expected}",
    Self::AlreadyOver(end) => "the game ends before any action: {end}",
    Self::TooManyGames(games) => "there is no memory for {games} games",
});

impl EnvironmentError {
    pub(super) fn check_length(slice: &'static str, found: usize, expected: usize) -> Result<(), Self> {
        if found == expected { Ok(()) } else { Err(Self::WrongLength { slice, expected, found }) }
    }
}
