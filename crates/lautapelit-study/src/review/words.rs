//! A review in words, in English and Finnish.

use std::str::FromStr;

use lautapelit_core::Color;

use super::Mark;
use super::cause::{Cause, Gain};
use super::value::Value;

/// The language of a review's words. It parses from `en` or `fi`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Suomi.
    Finnish,
}

/// Formats the English or the Finnish.
macro_rules! say {
    ($language:expr, $english:literal, $finnish:literal) => {
        match $language {
            Language::English => format!($english),
            Language::Finnish => format!($finnish),
        }
    };
}

/// A text is not the code of a [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a language is en or fi")]
#[non_exhaustive]
pub struct ParseLanguageError;

impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(code: &str) -> Result<Self, ParseLanguageError> {
        match code {
            "en" => Ok(Self::English),
            "fi" => Ok(Self::Finnish),
            _ => Err(ParseLanguageError),
        }
    }
}

impl Language {
    /// Why a side's move is a mistake, such as `allows a combination that wins two men`.
    pub fn cause(self, cause: Cause, side: Color) -> String {
        let opponent = self.pick(["White", "Black"], ["valkoisen", "mustan"])[!side as usize];
        let within = |plies: Option<u32>| {
            plies
                .filter(|&plies| plies > 0)
                .map_or(String::new(), |plies| say!(self, " in {plies}", " {plies} puolisiirrossa"))
        };
        match cause {
            Cause::MissesWin(plies) => {
                say!(self, "misses a win", "jättää käyttämättä voiton") + &within(plies)
            }
            Cause::AllowsWin(plies) => {
                say!(self, "lets {opponent} win", "antaa {opponent} voittaa") + &within(plies)
            }
            Cause::GivesUpDraw => say!(self, "gives up the draw", "menettää tasapelin"),
            Cause::Allows(Gain::Mill) => {
                say!(self, "lets {opponent} close a mill", "antaa {opponent} sulkea myllyn")
            }
            Cause::Misses(Gain::Mill) => say!(self, "misses a mill", "jättää myllyn käyttämättä"),
            Cause::Allows(Gain::King) => {
                say!(self, "lets {opponent} get a king", "antaa {opponent} saada kuningattaren")
            }
            Cause::Misses(Gain::King) => {
                say!(self, "misses a way to a king", "jättää kuningattaren hankkimatta")
            }
            Cause::Allows(Gain::Pieces { count, are_men, is_combination }) => {
                let pieces = self.pieces(count, are_men);
                match is_combination {
                    true => say!(
                        self,
                        "allows a combination that wins {pieces}",
                        "sallii yhdistelmän, joka voittaa {pieces}"
                    ),
                    false => say!(self, "loses {pieces}", "menettää {pieces}"),
                }
            }
            Cause::Misses(Gain::Pieces { count, are_men, is_combination }) => {
                let pieces = self.pieces(count, are_men);
                match is_combination {
                    true => say!(
                        self,
                        "misses a combination that wins {pieces}",
                        "ohittaa yhdistelmän, joka voittaa {pieces}"
                    ),
                    false => {
                        say!(self, "misses a chance to win {pieces}", "ohittaa tilaisuuden voittaa {pieces}")
                    }
                }
            }
            Cause::Position => say!(self, "weakens the position", "heikentää asemaa"),
        }
    }

    /// Such as `+0.35`, `draw` or `White wins in 7`.
    pub fn value(self, value: Value) -> String {
        match value {
            Value::Estimate(_) => value.to_string().replace('.', self.pick(".", ",")),
            Value::Draw => say!(self, "draw", "tasapeli"),
            Value::Win(winner, plies) => {
                let winner = self.side(winner);
                match plies {
                    None | Some(0) => say!(self, "{winner} wins", "{winner} voittaa"),
                    Some(plies) => {
                        say!(self, "{winner} wins in {plies}", "{winner} voittaa {plies} puolisiirrossa")
                    }
                }
            }
        }
    }

    /// Such as `1 blunder, 2 inaccuracies`, from the counts in the order of [`Mark::ALL`].
    pub(super) fn counts(self, counts: [u32; 3]) -> String {
        let names = self.pick(
            [["inaccuracy", "inaccuracies"], ["mistake", "mistakes"], ["blunder", "blunders"]],
            [["epätarkkuus", "epätarkkuutta"], ["virhe", "virhettä"], ["karkea virhe", "karkeaa virhettä"]],
        );
        let counted = |mark: Mark| {
            let count = counts[mark as usize];
            (count > 0).then(|| format!("{count} {}", names[mark as usize][usize::from(count > 1)]))
        };
        let parts: Vec<_> = Mark::ALL.into_iter().rev().filter_map(counted).collect();
        if parts.is_empty() { say!(self, "no mistakes", "ei virheitä") } else { parts.join(", ") }
    }

    pub(super) fn better_is(self, m: &str) -> String {
        say!(self, "better is {m}", "parempi on {m}")
    }

    pub(super) fn game(self, number: u64) -> String {
        say!(self, "Game {number}", "Peli {number}")
    }

    pub(super) fn side(self, side: Color) -> &'static str {
        self.pick(["White", "Black"], ["Valkoinen", "Musta"])[side as usize]
    }

    fn pieces(self, count: u32, are_men: bool) -> String {
        let words =
            self.pick(["a", "two", "three", "four", "five"], ["yhden", "kaksi", "kolme", "neljä", "viisi"]);
        let number = words
            .get((count as usize).wrapping_sub(1))
            .map_or_else(|| count.to_string(), |&word| word.to_owned());
        let names =
            self.pick(if are_men { ["man", "men"] } else { ["piece", "pieces"] }, ["nappulan", "nappulaa"]);
        format!("{number} {}", names[usize::from(count != 1)])
    }

    fn pick<T>(self, english: T, finnish: T) -> T {
        if self == Self::English { english } else { finnish }
    }
}
