//! Positions as records spell them.

use lautapelit_core::{
    AnyPosition, Color, ParseErrorKind, Piece, Position, Setup, SetupError, SquareName, Variant,
};

use super::diagrams;
use crate::notation::Orientation;
use crate::syntax::plain;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fen {
    pub position: AnyPosition,
    /// The same with the other side to move, if the text leaves the turn open.
    pub or_else: Option<AnyPosition>,
    /// A man that stood on its crowning row, and was made a king.
    pub crowned: Option<SquareName>,
    pub form: Form,
}

/// How a position's text differs from ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Plain,
    /// It stands for the start, whatever the rules.
    Start,
    /// It ends in counters, such as `:H0:F1`.
    Counted,
    Sanmill,
}

impl Fen {
    /// Reads a `FEN` tag or its value, or a set-up with or without its slashes.
    pub fn parse(variant: Variant, original: &str, orientation: Orientation) -> Result<Self, ParseErrorKind> {
        let value = unwrapped(original);
        let text = plain(value);
        let (mut setup, form) = match text.trim_end_matches('.') {
            "" | "?" | "start" => {
                let position = AnyPosition::new(variant);
                return Ok(Self { position, or_else: None, crowned: None, form: Form::Start });
            }
            _ if variant.morris().is_some() && text.contains('/') => {
                (diagrams::sanmill(variant, value)?, Form::Sanmill)
            }
            _ if diagrams::is_hub(variant, value) => (diagrams::hub(variant, value)?, Form::Plain),
            text => {
                let (tidy, form) = tidied(text, variant);
                (Setup::parse(variant, &tidy).map_err(|error| error.kind().clone())?, form)
            }
        };
        if orientation == Orientation::Turned {
            let mut turned = Setup::empty(variant);
            turned.set_turn(setup.turn());
            for square in variant.board().squares().iter() {
                setup
                    .piece_at(square)
                    .map(|piece| turned.add(orientation.apply(variant, square), piece))
                    .transpose()?;
            }
            setup = turned;
        }
        let mut crowned = None;
        let position = loop {
            match AnyPosition::from_setup(&setup) {
                Ok(position) => break position,
                Err(SetupError::ManOnCrowningRow(name)) => {
                    let color = setup.remove(name.square()).map_or(Color::White, Piece::color);
                    setup.add(name.square(), Piece::king(color))?;
                    crowned = Some(name);
                }
                Err(error) => return Err(error.into()),
            }
        };
        setup.set_turn(!position.turn());
        let or_else = text.starts_with("?:").then(|| AnyPosition::from_setup(&setup).ok()).flatten();
        Ok(Self { position, or_else, crowned, form })
    }
}

/// The text without the brackets or slashes, the word `FEN` and the quotes round it.
fn unwrapped(text: &str) -> &str {
    let is_wrapping = |c: char| matches!(&*plain(c.encode_utf8(&mut [0; 4])), "" | "\"" | "[" | "]" | "/");
    let text = text.trim_matches(is_wrapping);
    let named = text.split_at_checked(3).filter(|(name, _)| name.eq_ignore_ascii_case("fen"));
    named.map_or(text, |(_, value)| value.trim_start_matches(is_wrapping))
}

/// The text with a turn and both sides, and without counters or stray commas.
fn tidied(text: &str, variant: Variant) -> (String, Form) {
    let is_counter = |field: &&str| {
        field.strip_prefix(['h', 'f']).is_some_and(|count| count.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let Some((turn, rest)) = text.split_once(':') else { return (text.into(), Form::Plain) };
    let turn = if turn == "?" { &variant.first().name()[..1] } else { turn };
    let mut fields = rest.split(':').map(|field| field.trim_end_matches(','));
    let [first, second] = [fields.next(), fields.next()].map(|side| side.filter(|side| !side.is_empty()));
    let other_than = |side: Option<&str>, usual| match side.and_then(|side| side.chars().next()) {
        Some('w') => "b",
        Some('b') => "w",
        _ => usual,
    };
    let (counters, rest): (Vec<_>, Vec<_>) = fields.filter(|field| !field.is_empty()).partition(is_counter);
    let start = [turn, first.unwrap_or(other_than(second, "w")), second.unwrap_or(other_than(first, "b"))];
    ([&start[..], &rest].concat().join(":"), if counters.is_empty() { Form::Plain } else { Form::Counted })
}
