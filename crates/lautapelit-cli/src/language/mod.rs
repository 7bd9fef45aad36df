//! What players read, in English and Finnish. The Finnish keeps to the words of the boxed set.

/// Defines methods of [`Language`] from a table: a name and its arguments, the English, the Finnish.
macro_rules! phrases {
    ($($name:ident($($argument:ident),*) $english:literal, $finnish:literal;)*) => {
        impl $crate::language::Language {
            $(pub fn $name(self $(, $argument: impl std::fmt::Display)*) -> String {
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

mod draws;
pub mod faults;
mod names;
mod play;
mod rulebook;
mod usage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[value(name = "fi", alias = "suomi", alias = "finnish")]
    Finnish,
    #[value(name = "en", alias = "english")]
    English,
}

/// The flag that chooses a language.
#[derive(Debug, clap::Args)]
pub struct LanguageArg {
    /// The language [default: the locale's]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

impl LanguageArg {
    pub fn get(&self) -> Language {
        self.lang.unwrap_or_else(Language::of_system)
    }
}

impl Language {
    pub fn of_system() -> Self {
        // `sys_locale` puts `LANGUAGE` first, but that counts only once the locale is other than `C`.
        let mut settings =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
        let plain =
            settings.find(|locale| !locale.is_empty()).filter(|locale| matches!(&**locale, "C" | "POSIX"));
        Self::of_locales(plain.into_iter().chain(sys_locale::get_locales()))
    }

    /// Goes by the first locale, in order of preference, that we can serve. `C` asks for English.
    fn of_locales(locales: impl Iterator<Item = String>) -> Self {
        let served = |locale: String| match locale.split(['-', '_', '.']).next() {
            Some("fi") => Some(Self::Finnish),
            Some("en" | "C" | "POSIX") => Some(Self::English),
            _ => None,
        };
        locales.filter_map(served).next().unwrap_or(Self::English)
    }

    pub const fn pick(self, english: &'static str, finnish: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Finnish => finnish,
        }
    }
}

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
