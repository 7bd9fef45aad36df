//! Any bytes are refused by serde, or are a valid value that round-trips as text and as binary.

#![no_main]

use std::fmt::Debug;

use lautapelit_core::{AnyPosition, Environment, Game, Move, Outcome, Position, Tammi, Variant};
use lautapelit_fuzz::{SomePosition, assert_sound};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Random bytes are seldom JSON, so they also overwrite a part of a valid value.
fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    valid: &T,
    place: u16,
    noise: &[u8],
    then: impl Fn(T),
) {
    let forms = |value: &T| [serde_json::to_vec(value).unwrap(), postcard::to_allocvec(value).unwrap()];
    let read = |[text, binary]: [Vec<u8>; 2]| {
        [serde_json::from_slice(&text).ok(), postcard::from_bytes(&binary).ok()]
    };
    let damaged = forms(valid).map(|mut bytes| {
        let start = usize::from(place) % bytes.len();
        bytes.splice(start..bytes.len().min(start + noise.len()), noise.iter().copied());
        bytes
    });
    for value in read(damaged).into_iter().flatten() {
        assert!(read(forms(&value)).iter().all(|again| again.as_ref() == Some(&value)), "{value:?}");
        then(value);
    }
}

/// Takes the first action that each mask allows.
fn step(environment: &mut Environment) {
    let first = |episode| environment.actions(episode).next().map_or(-1, |action| action as i64);
    let actions = Vec::from_iter(environment.episodes().iter().map(first));
    environment.step(&actions, &mut vec![0.0; actions.len()], &mut vec![None; actions.len()]).unwrap();
}

libfuzzer_sys::fuzz_target!(|input: (SomePosition, [u8; 4], u16, &[u8])| {
    let (SomePosition(position), choices, place, noise) = input;
    let mut game = Game::new(position);
    for choice in choices {
        let _ = game.position().nth_move(choice.into()).map(|m| game.play(m));
    }
    check(&position.variant(), place, noise, |variant: Variant| assert_sound(AnyPosition::new(variant)));
    check(&position, place, noise, assert_sound);
    check(&Tammi::new(), place, noise, |tammi| assert_sound(tammi.into()));
    check(&game, place, noise, |game| assert_sound(game.position()));
    check(&game.outcome(), place, noise, drop::<Option<Outcome>>);
    if let Ok(mut environment) = Environment::builder(&game).skip_forced(choices[0] > 127).build(1) {
        step(&mut environment);
        check(&environment, place, noise, |mut environment| (0..4).for_each(|_| step(&mut environment)));
    }
    if let Some(m) = position.nth_move(0) {
        // A stored move belongs to no position, so this is also how garbage reaches one.
        check(&m, place, noise, |m: Move| {
            let played = position.play(m).map_err(|error| error.to_string());
            assert_eq!(played.is_ok(), position.legal_moves().any(|legal| legal == m));
            std::hint::black_box((position.notate(m).to_string(), position.play_unchecked(m).count_moves()));
        });
    }
});
