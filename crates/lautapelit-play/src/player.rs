//! Who makes each side's moves.

use std::ops::Index;
use std::str::FromStr;

use lautapelit_core::Color;
use lautapelit_search::Level;

use crate::language::Language;

/// Who makes a side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person.
    Human,
    /// The engine.
    Computer(Level),
}

impl Player {
    /// The level that is offered first.
    pub const USUAL_LEVEL: Level = Level::Easy;

    /// The opponent that is offered first.
    pub const USUAL_OPPONENT: Self = Self::Computer(Self::USUAL_LEVEL);

    /// The player in a record's `White` or `Black` tag, the same in every language.
    pub fn tag(self) -> String {
        match self {
            Self::Human => "Human".to_owned(),
            Self::Computer(level) => format!("lautapelit {level}"),
        }
    }

    /// The player that [`tag`](Self::tag) names so.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::all().find(|player| player.tag() == tag)
    }

    /// The levels from the weakest, and then a person.
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.iter().map(|&level| Self::Computer(level)).chain([Self::Human])
    }

    /// Says what a player can be.
    pub fn choices(language: Language) -> String {
        let levels: Vec<_> = Level::ALL.iter().map(|&level| language.level(level)).collect();
        language.player_choices(levels.join(", "), levels.len())
    }

    /// The player's name for players.
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Human => language.human(),
            Self::Computer(level) => language.computer(language.level(level)),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is = |word: &str| word.eq_ignore_ascii_case(text);
        if is("human") || is("ihminen") {
            return Ok(Self::Human);
        }
        let in_finnish = Level::ALL.iter().copied().find(|&level| is(Language::Finnish.level(level)));
        let level = in_finnish.map_or_else(|| text.parse(), Ok);
        level.map(Self::Computer).map_err(|_| Self::choices(Language::English))
    }
}

/// White's player and Black's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players(pub [Player; 2]);

impl Players {
    /// A person on `side`, against `opponent`.
    pub fn against(opponent: Player, side: Color) -> Self {
        Self(Color::ALL.map(|color| if color == side { Player::Human } else { opponent }))
    }

    /// Fills in the sides not given so that a person meets the computer, if either side is given.
    pub fn completing(given: [Option<Player>; 2]) -> Option<Self> {
        let opposite = |player| if player == Player::Human { Player::USUAL_OPPONENT } else { Player::Human };
        let [white, black] = given;
        Some(Self([white.or(black.map(opposite))?, black.or(white.map(opposite))?]))
    }

    /// The side of the one person who plays against the computer.
    pub fn lone_human(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self[color] == Player::Human && self[!color] != Player::Human)
    }

    /// Whether a person plays.
    pub fn any_human(self) -> bool {
        self.0.contains(&Player::Human)
    }
}

impl Index<Color> for Players {
    type Output = Player;

    fn index(&self, color: Color) -> &Player {
        &self.0[color as usize]
    }
}
