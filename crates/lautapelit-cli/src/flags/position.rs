//! Turning the texts of a variant, a position and moves into values.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use lautapelit_core::{AnyPosition, Game, ParseError, ParseErrorKind, Preset, Variant};
use lautapelit_play::{Language, names_offered, shortened};
use lautapelit_records::{Item, TextError, parse_moves, parse_position};

use crate::failure::Failure;
use crate::output::counted;
use crate::record_file::RecordFile;

/// The arguments that name a position.
#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes"
    #[arg(required_unless_present = "record")]
    variant: Option<String>,

    /// The position to start from, such as W:Wa1,Kc3:Bh8 [default: the start]
    #[arg(long, value_name = "TEXT", conflicts_with = "record")]
    position: Option<String>,

    /// Start from a game of this PDN file; - is standard input
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Which game of the file, from 1 [default: 1]
    #[arg(long, value_name = "N", requires = "record")]
    game: Option<NonZeroU64>,

    /// After how many plies of that game [default: all]
    #[arg(long, value_name = "N", requires = "record")]
    ply: Option<usize>,

    /// Moves to play first, in any form that a record may have
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

impl PositionArgs {
    /// For a command with another argument after the variant, which could not tell the two apart.
    pub fn needing_variant(argument: clap::Arg) -> clap::Arg {
        clap::Arg::new("variant")
            .value_name("VARIANT")
            .help(argument.get_help().cloned().unwrap_or_default())
            .required(true)
            .index(1)
    }

    /// Whether a flag names a position.
    pub fn is_given(&self) -> bool {
        self.position.is_some() || self.record.is_some() || self.after.is_some()
    }

    /// The game that leads to the position. It plays on past draws.
    pub fn game(&self) -> Result<Game, Failure> {
        self.game_in(Language::English)
    }

    /// The same game, with any error in `language`.
    pub fn game_in(&self, language: Language) -> Result<Game, Failure> {
        let (variant, after) = (self.variant.as_deref(), self.after.as_deref());
        let Some(path) = &self.record else {
            let variant = parse_variant(variant.unwrap_or_default(), language)?;
            return game_of(variant, self.position.as_deref(), after, language);
        };
        let variant = variant.map(|text| parse_variant(text, language)).transpose()?;
        go_on(self.recorded(path, variant)?, after, language)
    }

    /// A broken game serves as far as it is legal.
    fn recorded(&self, path: &Path, variant: Option<Variant>) -> Result<Game, Failure> {
        let number = self.game.map_or(1, NonZeroU64::get);
        let entry = RecordFile::open(path, variant, None, false).game(number)?;
        let broken = |error| Failure::input(Language::English.broken_game(number, entry.line(), error));
        let legal_part = entry.record().is_err().then(|| self.ply.and(entry.legal_part())).flatten();
        let record = legal_part.as_ref().map_or(entry.record(), Ok).map_err(broken)?;
        let plies = record.main_line().count();
        if let Some(ply) = self.ply.filter(|&ply| ply > plies) {
            entry.record().map_err(broken)?;
            let plies = counted(plies as u64, "ply", "plies");
            return Err(Failure::input(format_args!("there is no ply {ply}: game {number} has {plies}")));
        }
        let mut game = playing_on(record.start());
        for step in record.walk().filter(|step| step.depth() == 0) {
            match step.item() {
                Item::Move(_) if self.ply == Some(step.ply()) => break,
                Item::Move(m) => game.play(m).map_err(Failure::input)?,
                Item::Setup(position) if position != game.position() => game = playing_on(position),
                _ => {}
            }
        }
        Ok(game)
    }
}

/// The game of a `--position` and the moves `--after` it. It plays on past draws.
pub fn game_of(
    variant: Variant,
    position: Option<&str>,
    after: Option<&str>,
    language: Language,
) -> Result<Game, Failure> {
    let start = match position {
        Some(text) => parse_position(variant, text).map_err(|error| {
            Failure::input(language.bad_position(language.fault(error.kind()))).marking(text, error.span())
        })?,
        None => AnyPosition::new(variant),
    };
    go_on(playing_on(start), after, language)
}

fn playing_on(start: AnyPosition) -> Game {
    let mut game = Game::new(start);
    game.set_play_on(true);
    game
}

fn go_on(mut game: Game, after: Option<&str>, language: Language) -> Result<Game, Failure> {
    let moves = after.unwrap_or_default();
    for m in parse_moves(game.position(), moves).map_err(|error| refusal(moves, &error, language))? {
        game.play(m).map_err(Failure::input)?;
    }
    Ok(game)
}

fn refusal(moves: &str, error: &TextError, language: Language) -> Failure {
    let failure = match error.refused_move() {
        Some((word, position)) => {
            Failure::input(language.refused_move(&shortened(&moves[word]), &position, error.kind()))
                .with_help(language.position_is(position))
        }
        None => Failure::input(language.bad_moves(language.fault(error.kind()))),
    };
    failure.marking(moves, error.span())
}

pub fn parse_variant(text: &str, language: Language) -> Result<Variant, Failure> {
    text.parse().map_err(|error: ParseError| {
        let failure = Failure::usage(language.fault(error.kind())).marking(text, error.span());
        suggestion(language, &text[error.span()], error.kind()).into_iter().fold(failure, Failure::with_help)
    })
}

/// The name that is nearest to what was typed, or the list of names if none is near.
fn suggestion(language: Language, typed: &str, kind: &ParseErrorKind) -> Option<String> {
    const NEAR: f64 = 0.75;
    let (typed, offered) = (shortened(typed).to_lowercase(), names_offered(kind));
    let names = match kind {
        ParseErrorKind::UnknownPreset => {
            Preset::ALL.iter().flat_map(|preset| preset.names()).copied().collect()
        }
        _ => offered.clone(),
    };
    let likenesses = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, name), name));
    let (likeness, name) = likenesses.max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(if likeness > NEAR {
        language.did_you_mean(name)
    } else {
        language.choose_one_of(offered.join(", "))
    })
}
