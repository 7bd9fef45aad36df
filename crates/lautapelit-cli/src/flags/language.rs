//! Choosing the language, by a flag or by the system's locale.

use lautapelit_play::Language;

/// A language as the flag names it.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Code {
    #[value(alias = "suomi", alias = "finnish")]
    Fi,
    #[value(alias = "english")]
    En,
}

/// The flag that chooses a language.
#[derive(Debug, clap::Args)]
pub struct LanguageArg {
    /// The language [default: the locale's]
    #[arg(long, ignore_case = true)]
    lang: Option<Code>,
}

impl LanguageArg {
    /// The flag with this value, if it is one that the flag takes.
    pub fn of_value(value: Option<&str>) -> Self {
        Self { lang: value.and_then(|value| clap::ValueEnum::from_str(value, true).ok()) }
    }

    pub fn get(&self) -> Language {
        match self.lang {
            Some(Code::Fi) => Language::Finnish,
            Some(Code::En) => Language::English,
            None => of_system(),
        }
    }
}

fn of_system() -> Language {
    // `sys_locale` puts `LANGUAGE` first, but that counts only once the locale is other than `C`.
    let mut settings =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let plain =
        settings.find(|locale| !locale.is_empty()).filter(|locale| matches!(&**locale, "C" | "POSIX"));
    Language::of_locales(plain.into_iter().chain(sys_locale::get_locales()))
}
