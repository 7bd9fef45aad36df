//! Telling that the command line is wrong.

use std::error::Error as _;

use clap::error::ContextKind;
use clap::{CommandFactory, Error, Parser};
use lautapelit_play::{Language, Player, shortened};

use crate::commands::Cli;
use crate::failure::Failure;
use crate::flags::LanguageArg;
use crate::quoting::printable;

/// Prints the help or version that the parser's error stands for, or else says what is wrong.
pub fn answer(error: Error) -> Result<(), Failure> {
    if !error.use_stderr() {
        return Ok(error.print()?);
    }
    // The parser and its value parsers quote arguments raw, so it is asked again with harmless ones.
    let words = words();
    let again = Cli::try_parse_from(&words).err().filter(|again| again.kind() == error.kind());
    let error = again.unwrap_or_else(|| Error::new(error.kind()).with_cmd(&Cli::command()));
    if language() == Language::Finnish { Err(in_finnish(&error, &words[1])) } else { error.exit() }
}

/// The language of errors, whether or not the arguments parse. Only a command that takes `--lang` speaks Finnish.
pub fn language() -> Language {
    let takes_lang = |command: &clap::Command| command.get_arguments().any(|flag| flag.get_id() == "lang");
    let words = words();
    if !words.get(1).is_some_and(|name| Cli::command().find_subcommand(name).is_some_and(takes_lang)) {
        return Language::English;
    }
    let mut from_flag =
        words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    LanguageArg::of_value(from_flag.nth(1)).get()
}

fn words() -> Vec<String> {
    std::env::args_os().map(|word| printable(&shortened(&word.to_string_lossy()))).collect()
}

/// The parser speaks only English.
fn in_finnish(error: &Error, command: &str) -> Failure {
    use clap::error::ErrorKind::*;
    let language = Language::Finnish;
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg).unwrap_or_default();
    let message = match (error.kind(), part(ContextKind::InvalidValue), part(ContextKind::PriorArg)) {
        (InvalidValue | ValueValidation | TooManyValues, Some(value), _) => {
            format!("arvo '{value}' ei käy kohtaan {argument}")
        }
        (InvalidValue | ValueValidation, None, _) => format!("kohdasta {argument} puuttuu arvo"),
        (UnknownArgument, ..) => format!("tuntematon tai ylimääräinen argumentti '{argument}'"),
        (MissingRequiredArgument, ..) => format!("komennosta puuttuu {argument}"),
        (ArgumentConflict, _, Some(other)) if other == argument => format!("{other} on annettu kahdesti"),
        (ArgumentConflict, _, Some(other)) => format!("{argument} ja {other} eivät käy yhdessä"),
        (InvalidUtf8, ..) => "jokin argumentti ei ole UTF-8-tekstiä".into(),
        _ => error.kind().to_string(),
    };
    let help = match (error.source(), part(ContextKind::ValidValue), part(ContextKind::SuggestedArg)) {
        (Some(_), ..) if argument.ends_with("<PLAYER>") => Player::choices(language),
        (Some(cause), ..) if cause.is::<std::num::ParseIntError>() => "anna positiivinen kokonaisluku".into(),
        (_, Some(values), _) => language.choose_one_of(values),
        (.., Some(flag)) => language.did_you_mean(flag),
        _ => format!("katso lautapelit {command} --help"),
    };
    Failure::usage(message).with_help(help)
}
