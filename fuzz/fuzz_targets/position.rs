//! Any text is refused with a place, or is a valid position that reads back.

#![no_main]

use lautapelit_core::{AnyPosition, Position, Setup, Square};
use lautapelit_fuzz::{SomeVariant, assert_explains, assert_sound};

libfuzzer_sys::fuzz_target!(|input: (SomeVariant, &str)| {
    let (SomeVariant(variant), text) = input;
    let parsed = AnyPosition::parse(variant, text);
    let through_setup =
        Setup::parse(variant, text).ok().and_then(|setup| AnyPosition::from_setup(&setup).ok());
    assert_eq!(parsed.clone().ok(), through_setup);
    match parsed {
        Ok(position) => assert_sound(position),
        Err(error) => assert_explains(&error, text),
    }
    match text.parse::<Square>() {
        Ok(square) => assert_eq!(square.to_string().parse(), Ok(square)),
        Err(error) => assert_explains(&error, text),
    }
});
