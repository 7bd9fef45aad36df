//! The generators agree with the naive reference, as a preset's own type and with rules read at run time.

#![no_main]

#[path = "../../crates/lautapelit-fixtures/tests/fixtures/compare.rs"]
mod compare;

use compare::assert_agrees;
use lautapelit_core::{Job, Position};
use lautapelit_fuzz::SomePosition;

struct Compare;

impl Job for Compare {
    type Output = ();

    fn run<P: Position>(self, position: P) {
        assert_agrees(&position);
    }
}

libfuzzer_sys::fuzz_target!(|input: (SomePosition, u8)| {
    let (SomePosition(position), nth) = input;
    position.specialize(Compare);

    let m = position.legal_moves().nth(nth.into());
    assert_eq!(position.nth_move(nth.into()), m);
    if let Some(m) = m {
        assert_eq!(position.parse_move(&position.notate(m).to_string()), Ok(m));
        assert_agrees(&position.play_unchecked(m));
    }
});
