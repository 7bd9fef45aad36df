//! What players read, in English and Finnish. The Finnish keeps to the words of the boxed set.

/// Defines methods of [`Language`] from a table: a name and its arguments, the English, the Finnish.
macro_rules! phrases {
    ($($name:ident($($argument:ident),*) $english:literal, $finnish:literal;)*) => {
        impl $crate::language::Language {
            $(#[doc = concat!("```text\n", $english, "\n```")]
            pub fn $name(self $(, $argument: impl std::fmt::Display)*) -> String {
                say!(self, $english, $finnish)
            })*
        }
    };
}

/// Formats the English or the Finnish.
macro_rules! say {
    ($language:expr, $english:literal, $finnish:literal $(,)?) => {
        match $language {
            $crate::language::Language::English => format!($english),
            $crate::language::Language::Finnish => format!($finnish),
        }
    };
}

/// Joins sentences, each given in English and in Finnish. One that has a condition is left out unless that holds.
macro_rules! paragraph {
    ($language:expr; $($(if $condition:expr =>)? $english:literal, $finnish:literal;)*) => {{
        let mut sentences = Vec::new();
        $($(if $condition)? {
            sentences.push(say!($language, $english, $finnish));
        })*
        sentences.join(" ")
    }};
}

mod draughts_rules;
mod draws;
pub mod faults;
mod morris_rules;
mod names;
mod play;
mod rulebook;
mod study;
mod switches;
mod terminal;

/// A language, with a method for each thing that is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Suomi.
    Finnish,
    /// English.
    English,
}

impl Language {
    /// Goes by the first locale, in order of preference, that we can serve. `C` asks for English.
    pub fn of_locales(locales: impl Iterator<Item = String>) -> Self {
        let served = |locale: String| match locale.split(['-', '_', '.']).next() {
            Some("fi") => Some(Self::Finnish),
            Some("en" | "C" | "POSIX") => Some(Self::English),
            _ => None,
        };
        locales.filter_map(served).next().unwrap_or(Self::English)
    }

    /// The one of two texts that is in this language.
    pub const fn pick(self, english: &'static str, finnish: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Finnish => finnish,
        }
    }
}

/// A text with its first letter in upper case.
pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::{self, English, Finnish};

    #[test]
    fn the_first_locale_that_we_serve_decides() {
        let of = |locales: &[&str]| Language::of_locales(locales.iter().map(|&locale| locale.to_owned()));
        assert_eq!(of(&["fi-FI"]), Finnish);
        assert_eq!(of(&["sv-FI", "fi"]), Finnish);
        assert_eq!(of(&["C", "fi-FI"]), English);
        assert_eq!(of(&["fil-PH"]), English);
        assert_eq!(of(&[]), English);
    }
}
