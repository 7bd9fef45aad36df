//! Positions as records spell them.

use lautapelit_core::{
    AnyPosition, Color, ParseErrorKind, Piece, Position, Setup, SetupError, SquareName, Variant,
};

use crate::syntax::text::plain;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fen {
    pub position: AnyPosition,
    /// The same with the other side to move, if the text leaves the turn open.
    pub or_else: Option<AnyPosition>,
    /// A man that stood on its crowning row, and was made a king.
    pub crowned: Option<SquareName>,
}

impl Fen {
    pub fn start(variant: Variant) -> Self {
        Self { position: AnyPosition::new(variant), or_else: None, crowned: None }
    }

    /// Reads a `FEN` tag's value, or what stands between a set-up's slashes.
    pub fn parse(variant: Variant, original: &str) -> Result<Self, ParseErrorKind> {
        let text = plain(original);
        let text = text.strip_prefix("fen").unwrap_or(&text).trim_matches('"').trim_end_matches('.');
        if text.is_empty() {
            return Ok(Self::start(variant));
        }
        let mut setup =
            Setup::parse(variant, &tidied(text, variant)).map_err(|error| error.kind().clone())?;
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
        let or_else = text.starts_with('?').then(|| AnyPosition::from_setup(&setup).ok()).flatten();
        Ok(Self { position, or_else, crowned })
    }
}

/// The text with a turn and both sides, and without counters or stray commas.
fn tidied(text: &str, variant: Variant) -> String {
    let is_counter = |field: &str| {
        field.strip_prefix(['h', 'f']).is_some_and(|count| count.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let Some((turn, rest)) = text.split_once(':') else { return text.into() };
    let mut tidy = String::from(if turn == "?" { &variant.first().name()[..1] } else { turn });
    let mut fields = rest.split(':').map(|field| field.trim_end_matches(','));
    let first = fields.next().filter(|side| !side.is_empty());
    let second = fields.next().filter(|side| !side.is_empty());
    let other_than = |side: Option<&str>, usual| match side.and_then(|side| side.chars().next()) {
        Some('w') => "b",
        Some('b') => "w",
        _ => usual,
    };
    let sides = [first.unwrap_or(other_than(second, "w")), second.unwrap_or(other_than(first, "b"))];
    for field in sides.into_iter().chain(fields.filter(|field| !field.is_empty() && !is_counter(field))) {
        tidy.push(':');
        tidy.push_str(field);
    }
    tidy
}
