//! In any position, any text is refused with a place, or is a legal move that reads back.

#![no_main]

use lautapelit_core::Position;
use lautapelit_fuzz::{SomePosition, assert_explains, assert_sound};

libfuzzer_sys::fuzz_target!(|input: (SomePosition, u8, u8, &str)| {
    let (SomePosition(position), nth, cut, tail) = input;
    // Random text is seldom near a legal move, so it may follow the start of one.
    let legal = position.nth_move(nth.into()).map(|m| position.notate(m).to_string()).unwrap_or_default();
    let text = format!("{}{tail}", legal.get(..cut.into()).unwrap_or(&legal));
    match position.parse_move(&text) {
        Ok(m) => {
            assert_sound(position.play(m).expect("a parsed move is legal"));
            assert_eq!(position.parse_move(&position.notate(m).to_string()), Ok(m));
        }
        Err(error) => assert_explains(&error, &text),
    }
});
