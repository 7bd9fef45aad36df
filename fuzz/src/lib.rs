//! What the fuzz targets share: valid variants and positions made from any bytes.

use lautapelit_core::{AnyPosition, Color, ParseError, Piece, Position, Preset, Setup, Variant};
use libfuzzer_sys::arbitrary::{Arbitrary, Error, Result, Unstructured};

/// A preset, with or without house rules.
#[derive(Clone, Copy, Debug)]
pub struct SomeVariant(pub Variant);

impl Arbitrary<'_> for SomeVariant {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let preset = bytes.choose(Preset::ALL)?.variant();
        if !bytes.arbitrary()? {
            return Ok(Self(preset));
        }
        let mut variant = preset;
        for switch in preset.switches() {
            let chosen = *bytes.choose(&switch.values().collect::<Vec<_>>())?;
            variant = variant.with(chosen).expect("a switch of the preset");
        }
        Ok(Self(variant))
    }
}

/// A valid position of any variant. Each square has its own byte, so one mutation changes one piece.
#[derive(Clone, Copy, Debug)]
pub struct SomePosition(pub AnyPosition);

impl Arbitrary<'_> for SomePosition {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let SomeVariant(variant) = bytes.arbitrary()?;
        let mut setup = Setup::empty(variant);
        setup.set_turn(*bytes.choose(&Color::ALL)?);
        // The reference lists every path of a capture, and under these rules many pieces make millions.
        let paths_multiply =
            variant.draughts().is_some_and(|rules| rules.captures_orthogonally() || rules.remove_at_once());
        let mut room = [variant.men().min(if paths_multiply { 7 } else { u8::MAX }); 2];
        for square in variant.board().squares() {
            let byte: u8 = bytes.arbitrary()?;
            let color = Color::ALL[usize::from(byte >> 1 & 1)];
            if byte & 1 == 0 || room[color as usize] == 0 {
                continue;
            }
            room[color as usize] -= 1;
            let must_be_king = square.rank() == [variant.board().size() - 1, 0][color as usize];
            let is_king = variant.draughts().is_some() && (byte & 4 != 0 || must_be_king);
            let piece = if is_king { Piece::king(color) } else { Piece::man(color) };
            setup.add(square, piece).expect("a free square of the board");
        }
        if variant.morris().is_some() {
            for color in Color::ALL {
                setup.set_in_hand(color, bytes.int_in_range(0..=room[color as usize])?);
            }
        }
        AnyPosition::from_setup(&setup).map(Self).map_err(|_| Error::IncorrectFormat)
    }
}

/// A refusal must have a message, and a place that slices the text.
pub fn assert_explains(error: &ParseError, text: &str) {
    assert!(text.get(error.span()).is_some(), "{error:?} does not slice {text:?}");
    assert!(!error.to_string().is_empty());
}

/// A position that was let in must be valid, and read back from its text and its number.
pub fn assert_sound(position: AnyPosition) {
    assert_eq!(AnyPosition::from_setup(&Setup::from(position)), Ok(position));
    assert_eq!(AnyPosition::parse(position.variant(), &position.to_string()), Ok(position));
    assert_eq!(AnyPosition::unpack(position.variant(), position.pack()), Ok(position));
}
