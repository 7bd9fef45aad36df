//! Any text is refused with a place, or is a variant that reads back and can be played.

#![no_main]

use lautapelit_core::{AnyPosition, Variant};
use lautapelit_fuzz::{assert_explains, assert_sound};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Variant>() {
        Ok(variant) => {
            assert_eq!(variant.to_string().parse(), Ok(variant));
            assert_sound(AnyPosition::new(variant));
        }
        Err(error) => assert_explains(&error, text),
    }
});
