//! Telling that the command line is wrong.

use std::error::Error as _;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Error, Parser};
use lautapelit_play::{Language, Player, UnknownPlayer, shortened};

use crate::commands::Cli;
use crate::failure::Failure;
use crate::locale::LanguageArg;
use crate::quoting::printable;

/// Prints the parser's error, or the help or version that it stands for.
pub fn report(error: &Error) -> ExitCode {
    if !error.use_stderr() {
        let unwritable = |cause| Failure::from(cause).report(Language::English);
        return error.print().map_or_else(unwritable, |()| ExitCode::SUCCESS);
    }
    // The parser and its value parsers quote arguments raw, so it is asked again with harmless ones.
    let words: Vec<_> =
        std::env::args_os().map(|word| printable(&shortened(&word.to_string_lossy()))).collect();
    let again = Cli::try_parse_from(&words).err().filter(|again| again.kind() == error.kind());
    let error = again.unwrap_or_else(|| Error::new(error.kind()).with_cmd(&Cli::command()));
    if let [_, command, rest @ ..] = &words[..]
        && language_of(command, rest) == Language::Finnish
    {
        return in_finnish(&error, command).report(Language::Finnish);
    }
    error.exit()
}

/// The language that a command would have spoken, had its arguments parsed.
fn language_of(command: &str, arguments: &[String]) -> Language {
    let takes_lang = |command: &clap::Command| command.get_arguments().any(|flag| flag.get_id() == "lang");
    if !Cli::command().find_subcommand(command).is_some_and(takes_lang) {
        return Language::English;
    }
    let mut from_flag =
        arguments.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    LanguageArg::of_value(from_flag.nth(1)).get()
}

fn in_finnish(error: &Error, command: &str) -> Failure {
    let language = Language::Finnish;
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg).unwrap_or_default();
    let message = match (error.kind(), part(ContextKind::InvalidValue), part(ContextKind::PriorArg)) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues, Some(value), _) => {
            language.bad_value(value, argument)
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None, _) => language.missing_value(argument),
        (ErrorKind::UnknownArgument, ..) => language.unknown_argument(argument),
        (ErrorKind::MissingRequiredArgument, ..) => language.missing_argument(argument),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => language.given_twice(argument),
        (ErrorKind::ArgumentConflict, _, Some(other)) => language.conflict(argument, other),
        (ErrorKind::InvalidUtf8, ..) => language.not_utf8(),
        _ => error.kind().to_string(),
    };
    let help = match (error.source(), part(ContextKind::ValidValue), part(ContextKind::SuggestedArg)) {
        (Some(cause), ..) if cause.is::<UnknownPlayer>() => Player::choices(language),
        (Some(cause), ..) if cause.is::<std::num::ParseIntError>() => language.whole_number(),
        (_, Some(values), _) => language.choose_one_of(values),
        (.., Some(flag)) => language.did_you_mean(flag),
        _ => language.see_help(command),
    };
    Failure::usage(message).with_help(help)
}
