//! Other programs' positions, which have a letter for each square.

use lautapelit_core::ParseErrorKind::{self, Expected};
use lautapelit_core::{Color, Piece, Setup, Variant};

use crate::hub::{HubError, Notation, Numbering};
use crate::syntax::is_blank;

/// The points in Sanmill's order: the inner, middle and outer ring, each clockwise from its top.
const RINGS: &str = "d5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7";

pub(super) fn sanmill(variant: Variant, text: &str) -> Result<Setup, ParseErrorKind> {
    const MALFORMED: ParseErrorKind =
        Expected("Sanmill's three rings of O, @ and *, its turn and its counts");
    let fields: Vec<_> = text.split(is_blank).filter(|field| !field.is_empty()).take(10).collect();
    let [rings, turn, _, action, _, white, _, black, white_owes, black_owes] = fields[..] else {
        return Err(MALFORMED);
    };
    if !rings.split('/').map(str::len).eq([8; 3]) {
        return Err(MALFORMED);
    } else if action == "r" || [white_owes, black_owes] != ["0"; 2] {
        return Err(Expected("a position between two moves, where no removal is owed"));
    }
    let mut setup = Setup::empty(variant);
    setup.set_turn(color(turn).ok_or(MALFORMED)?);
    for (color, count) in [(Color::White, white), (Color::Black, black)] {
        setup.set_in_hand(color, count.parse().or(Err(MALFORMED))?);
    }
    for (letter, point) in rings.replace('/', "").chars().zip(RINGS.split(' ').flat_map(str::parse)) {
        match letter {
            'O' => setup.add(point, Piece::man(Color::White))?,
            '@' => setup.add(point, Piece::man(Color::Black))?,
            '*' => (),
            _ => return Err(MALFORMED),
        }
    }
    Ok(setup)
}

pub(super) fn is_hub(variant: Variant, text: &str) -> bool {
    variant.draughts().is_some() && text.len() > 8 && text.bytes().all(|letter| b"wWbBe".contains(&letter))
}

/// The Hub protocol's form: the turn, and then a letter for each square by number.
pub(super) fn hub(variant: Variant, text: &str) -> Result<Setup, ParseErrorKind> {
    match Notation::new(variant).and_then(|hub| hub.with_numbering(Numbering::Pdn).parse_setup(text)) {
        Err(HubError::Setup(error)) => Err(error.into()),
        setup => setup.or(Err(Expected("W or B for the turn, and one of w, W, b, B and e for each square"))),
    }
}

fn color(letter: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|color| color.name()[..1].eq_ignore_ascii_case(letter))
}
