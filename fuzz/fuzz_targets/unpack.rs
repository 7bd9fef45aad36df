//! Any number is refused, or is the one packed form of a valid position.

#![no_main]

use lautapelit_core::{AnyPosition, Position};
use lautapelit_fuzz::{SomePosition, assert_sound};

libfuzzer_sys::fuzz_target!(|input: (u128, SomePosition)| {
    let (noise, SomePosition(near)) = input;
    assert_sound(near);
    for packed in [noise, near.pack() ^ noise] {
        if let Ok(position) = AnyPosition::unpack(near.variant(), packed) {
            assert_eq!(position.pack(), packed);
            assert_sound(position);
        }
    }
});
