//! Turning the texts of a variant, a position and moves into values.

use lautapelit_core::{
    AnyPosition, Game, Move, ParseError, ParseErrorKind, Position, Preset, SwitchError, Variant,
};

use crate::failure::Failure;
use crate::language::Language;
use crate::quoting::shortened;

/// The arguments that name a position.
#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes"
    variant: String,

    /// The position to start from, such as W:Wa1,Kc3:Bh8 [default: the start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// Moves to play first, separated by spaces, with or without their numbers
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

impl PositionArgs {
    pub fn new(variant: String, position: Option<String>, after: Option<String>) -> Self {
        Self { variant, position, after }
    }

    pub fn position(&self) -> Result<AnyPosition, Failure> {
        Ok(self.game()?.position())
    }

    /// The game of the `--after` moves. It plays on past draws.
    pub fn game(&self) -> Result<Game, Failure> {
        self.game_in(Language::English)
    }

    /// The same game, with any error in `language`.
    pub fn game_in(&self, language: Language) -> Result<Game, Failure> {
        let mut game = Game::new(self.start(language)?);
        game.set_play_on(true);
        let moves = self.after.as_deref().unwrap_or_default();
        for word in moves.split_whitespace().map(without_number).filter(|word| !word.is_empty()) {
            game.play(parse_move(&game.position(), moves, word, language)?).map_err(Failure::input)?;
        }
        Ok(game)
    }

    fn start(&self, language: Language) -> Result<AnyPosition, Failure> {
        let variant = parse_variant_in(language, &self.variant)?;
        self.position.as_ref().map_or(Ok(AnyPosition::new(variant)), |text| {
            AnyPosition::parse(variant, text).map_err(|error| {
                Failure::input(language.bad_position(language.fault(&error))).marking(text, error.span())
            })
        })
    }
}

/// What is left of a word after a move number: `1.`, `1...`, `1)` or the `...` of a missing move.
fn without_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…', ')']);
    if rest.len() < after_digits.len() { rest } else { word }
}

/// `word` is a slice of `moves`.
fn parse_move(position: &AnyPosition, moves: &str, word: &str, language: Language) -> Result<Move, Failure> {
    position.parse_move(word).map_err(|error| {
        let (start, span) = (word.as_ptr().addr() - moves.as_ptr().addr(), error.span());
        Failure::input(language.refused_move(&shortened(word), position, &error))
            .marking(moves, start + span.start..start + span.end)
            .with_help(language.position_is(position))
    })
}

pub fn parse_variant(text: &str) -> Result<Variant, Failure> {
    parse_variant_in(Language::English, text)
}

pub fn parse_variant_in(language: Language, text: &str) -> Result<Variant, Failure> {
    text.parse().map_err(|error: ParseError| {
        let failure = Failure::usage(language.fault(&error)).marking(text, error.span());
        let typed = &text[error.span()];
        match error.kind() {
            ParseErrorKind::UnknownPreset => {
                let aliases = Preset::ALL.iter().flat_map(|preset| preset.names()).copied();
                failure.with_help(suggest(
                    language,
                    typed,
                    aliases,
                    Preset::ALL.iter().map(|preset| preset.name()),
                ))
            }
            ParseErrorKind::UnknownSwitch(preset)
            | ParseErrorKind::Switch(SwitchError::OtherGame { preset, .. }) => {
                let names = || preset.variant().switches().map(|switch| switch.name());
                failure.with_help(suggest(language, typed, names(), names()))
            }
            _ => failure,
        }
    })
}

/// The nearest of `names`, or the list of `choices` if none is near.
fn suggest<'a>(
    language: Language,
    typed: &str,
    names: impl Iterator<Item = &'a str>,
    choices: impl Iterator<Item = &'a str>,
) -> String {
    const NEAR: f64 = 0.75;
    let typed = shortened(typed).to_lowercase();
    let nearest =
        names.map(|name| (strsim::jaro_winkler(&typed, name), name)).max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, name)) if likeness > NEAR => language.did_you_mean(name),
        _ => language.choose_one_of(choices.collect::<Vec<_>>().join(", ")),
    }
}
