//! Who played a game, where and when, from tags in any of several languages.

use lautapelit_core::Color;
use lautapelit_records::{Entry, GameResult, Record};

const WHITE: &[&str] = &[
    "White",
    "Bianco",
    "Wit",
    "Weiss",
    "Weiß",
    "Blancs",
    "Blancas",
    "Brancas",
    "Bílý",
    "Valkoinen",
    "Белые",
];
const BLACK: &[&str] =
    &["Black", "Nero", "Zwart", "Schwarz", "Noirs", "Negras", "Pretas", "Černý", "Musta", "Черные", "Чёрные"];
const EVENT: &[&str] =
    &["Event", "Dati", "Evento", "Torneo", "Toernooi", "Turnier", "Tournoi", "Turnaj", "Kilpailu", "Турнир"];
const DATE: &[&str] = &["Date", "UTCDate", "Anno", "Data", "Datum", "Fecha", "Year", "Päivä", "Дата"];

/// What a list shows of a game. What its tags do not tell is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading<'a> {
    /// White's name.
    pub white: &'a str,
    /// Black's name.
    pub black: &'a str,
    /// The tournament or the match.
    pub event: &'a str,
    /// As it was written.
    pub date: &'a str,
    /// Who won.
    pub result: GameResult,
}

impl<'a> Heading<'a> {
    /// That of a record.
    pub fn of(record: &'a Record) -> Self {
        let mut heading = Self { result: record.result(), ..Self::of_tags(|name| record.tag(name)) };
        // PlayStrategy numbers the players in the order of their first moves.
        for (side, tag) in [(record.variant().first(), "P1"), (!record.variant().first(), "P2")] {
            let name = if side == Color::White { &mut heading.white } else { &mut heading.black };
            *name = if name.is_empty() { record.tag(tag).unwrap_or_default() } else { name };
        }
        heading
    }

    /// That of a game as it was read, whether or not it replays.
    pub fn of_entry(entry: &'a Entry) -> Self {
        entry.record().map_or_else(|_| Self::of_broken(entry), Self::of)
    }

    /// A score means nothing without the rules, which only the legal part can tell.
    fn of_broken(entry: &'a Entry) -> Self {
        let result =
            entry.tag("Result").and_then(|score| GameResult::parse(score, entry.legal_part()?.variant()));
        Self { result: result.unwrap_or_default(), ..Self::of_tags(|name| entry.tag(name)) }
    }

    fn of_tags(tag: impl Fn(&str) -> Option<&'a str>) -> Self {
        let says_something = |value: &&str| value.chars().any(char::is_alphanumeric);
        let first = |names: &[&str]| names.iter().find_map(|name| tag(name).filter(says_something));
        let [white, black, event, date] =
            [WHITE, BLACK, EVENT, DATE].map(|names| first(names).unwrap_or_default());
        Self { white, black, event, date, result: GameResult::Unknown }
    }

    /// The name of a side's player.
    pub fn name(&self, side: Color) -> &'a str {
        if side == Color::White { self.white } else { self.black }
    }

    /// The year in its date, or else in the name of its event.
    pub fn year(&self) -> Option<u16> {
        let numbers =
            [self.date, self.event].into_iter().flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
        let years = numbers
            .filter(|digits| matches!(digits.len(), 4 | 8))
            .filter_map(|digits| digits[..4].parse().ok());
        years.into_iter().find(|year| (1400..2200).contains(year))
    }
}
