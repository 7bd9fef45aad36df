//! Turning the texts of a variant, a position and moves into values.

use std::io::{self, BufRead, Read};

use lautapelit_core::{AnyPosition, Game, ParseError, ParseErrorKind, Preset, Variant};
use lautapelit_play::{Language, names_offered, shortened};
use lautapelit_records::{TextError, parse_moves, parse_position};

use crate::failure::Failure;

/// The arguments that name a position.
#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes"
    variant: String,

    /// The position to start from, such as W:Wa1,Kc3:Bh8 [default: the start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,

    /// Moves to play first, in any form that a record may have
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

impl PositionArgs {
    pub fn new(variant: String, position: Option<String>, after: Option<String>) -> Self {
        Self { variant, position, after }
    }

    pub fn is_given(&self) -> bool {
        self.position.is_some() || self.after.is_some()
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
        for m in parse_moves(game.position(), moves).map_err(|error| refusal(moves, &error, language))? {
            game.play(m).map_err(Failure::input)?;
        }
        Ok(game)
    }

    fn start(&self, language: Language) -> Result<AnyPosition, Failure> {
        let variant = parse_variant_in(language, &self.variant)?;
        self.position.as_ref().map_or(Ok(AnyPosition::new(variant)), |text| {
            parse_position(variant, text).map_err(|error| {
                Failure::input(language.bad_position(language.fault(error.kind())))
                    .marking(text, error.span())
            })
        })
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

pub fn parse_variant(text: &str) -> Result<Variant, Failure> {
    parse_variant_in(Language::English, text)
}

pub fn parse_variant_in(language: Language, text: &str) -> Result<Variant, Failure> {
    text.parse().map_err(|error: ParseError| {
        let failure = Failure::usage(language.fault(error.kind())).marking(text, error.span());
        match suggestion(language, &text[error.span()], error.kind()) {
            Some(help) => failure.with_help(help),
            None => failure,
        }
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

/// The next line of standard input, trimmed, or `None` at its end. What lies past `longest` bytes is dropped.
pub fn read_line(longest: usize) -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(longest as u64).read_until(b'\n', &mut line)?;
    if length == longest && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}
