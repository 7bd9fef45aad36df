//! Turning the texts of a variant, a position and moves into values.

use lautapelit_core::{AnyPosition, Game, ParseError, ParseErrorKind, Preset, Variant};
use lautapelit_play::{Language, names_offered, shortened};
use lautapelit_records::{TextError, parse_moves, parse_position};

use crate::failure::Failure;

/// The arguments that name a position.
#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes"
    pub variant: String,

    /// The position to start from, such as W:Wa1,Kc3:Bh8 [default: the start]
    #[arg(long, value_name = "TEXT")]
    pub position: Option<String>,

    /// Moves to play first, in any form that a record may have
    #[arg(long, value_name = "MOVES")]
    pub after: Option<String>,
}

impl PositionArgs {
    /// The game of the `--after` moves. It plays on past draws.
    pub fn game(&self) -> Result<Game, Failure> {
        self.game_in(Language::English)
    }

    /// The same game, with any error in `language`.
    pub fn game_in(&self, language: Language) -> Result<Game, Failure> {
        let variant = parse_variant(&self.variant, language)?;
        let mut game = Game::new(match &self.position {
            Some(text) => parse_position(variant, text).map_err(|error| {
                let fault = language.bad_position(language.fault(error.kind()));
                Failure::input(fault).marking(text, error.span())
            })?,
            None => AnyPosition::new(variant),
        });
        game.set_play_on(true);
        let moves = self.after.as_deref().unwrap_or_default();
        for m in parse_moves(game.position(), moves).map_err(|error| refusal(moves, &error, language))? {
            game.play(m).map_err(Failure::input)?;
        }
        Ok(game)
    }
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
