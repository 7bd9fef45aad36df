//! Choosing games by their players, event, year and result.

use std::ops::RangeInclusive;

use lautapelit_core::Color;
use lautapelit_records::GameResult;
use serde::Deserialize;

use crate::{Heading, Query};

/// Which games count, as people write it. Names are found as by a [`Query`], and what is empty leaves no game out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Criteria {
    /// Words in the players' names, on either side.
    pub player: String,
    /// Words in White's name.
    pub white: String,
    /// Words in Black's name.
    pub black: String,
    /// Words in the name of the event.
    pub event: String,
    /// `1946`, `1946-1955`, `1946-` or `-1955`.
    pub year: String,
    /// `white` or `black` for the winner, `draw`, or the `win` or `loss` of the first `player`.
    pub result: String,
}

/// Which games count. The default takes them all.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    player: Query,
    sides: [Query; 2],
    event: Query,
    years: Option<RangeInclusive<u16>>,
    result: Option<Wanted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wanted {
    Winner(Color),
    Draw,
    Win,
    Loss,
}

impl Filter {
    /// The games that meet all the criteria.
    ///
    /// # Errors
    /// If the year or the result is not understood.
    pub fn new(criteria: &Criteria) -> Result<Self, FilterError> {
        let Criteria { player, white, black, event, year, result } = criteria;
        let [player, white, black, event] = [player, white, black, event].map(|words| Query::new(words));
        let result = match &*result.trim().to_ascii_lowercase() {
            "" => None,
            "win" | "loss" if player == Query::default() => return Err(FilterError::NoPlayer),
            "win" => Some(Wanted::Win),
            "loss" => Some(Wanted::Loss),
            "draw" => Some(Wanted::Draw),
            side => Some(Wanted::Winner(side.parse().or(Err(FilterError::Result))?)),
        };
        let years = (!year.trim().is_empty()).then(|| years(year).ok_or(FilterError::Years)).transpose()?;
        Ok(Self { player, sides: [white, black], event, years, result })
    }

    /// Whether a game counts.
    pub fn takes(&self, game: &Heading<'_>) -> bool {
        let is_player = |side| self.player.names(game.name(side), game.name(!side));
        let has_result = |wanted| match (wanted, game.result) {
            (Wanted::Winner(side), GameResult::Win(winner)) => side == winner,
            (Wanted::Win, GameResult::Win(winner)) => is_player(winner),
            (Wanted::Loss, GameResult::Win(winner)) => is_player(!winner),
            (wanted, result) => (wanted, result) == (Wanted::Draw, GameResult::Draw),
        };
        self.player.finds(&[game.white, game.black])
            && Color::ALL.into_iter().all(|side| self.sides[side as usize].finds(&[game.name(side)]))
            && self.event.finds(&[game.event])
            && self.years.as_ref().is_none_or(|years| game.year().is_some_and(|year| years.contains(&year)))
            && self.result.is_none_or(has_result)
    }
}

fn years(text: &str) -> Option<RangeInclusive<u16>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let year = |text: &str, open| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    Some(year(first, 0)?..=year(last, u16::MAX)?).filter(|years| !years.is_empty())
}

/// Why a filter cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FilterError {
    /// The year is not understood.
    #[error("a year is written as 1946, and a span of them as 1946-1955")]
    Years,
    /// The result is not understood.
    #[error("a result is white, black or draw, or else a player's win or loss")]
    Result,
    /// A win or a loss is nobody's.
    #[error("name the player whose wins or losses you want")]
    NoPlayer,
}
