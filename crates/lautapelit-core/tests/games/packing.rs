//! Packed positions and keys.

use std::collections::{HashMap, HashSet};

use lautapelit_core::{AnyPosition, International, Myllari, Position, SetupError, Tammi, UnpackError};

use crate::{position, random_positions, rows};

#[test]
fn golden_numbers() {
    for [variant, text, packed, key] in rows(include_str!("golden/packed.tsv")) {
        let position = position(variant, text);
        assert_eq!(
            format!("{:x} {:016x}", position.pack(), position.key()),
            format!("{packed} {key}"),
            "{text}"
        );
    }
}

#[test]
fn unpacking_gives_the_position_back_and_keys_differ() {
    let mut by_key = HashMap::new();
    for position in random_positions(10) {
        assert_eq!(AnyPosition::unpack(position.variant(), position.pack()), Ok(position));
        assert_eq!(*by_key.entry(position.key()).or_insert(position.pack()), position.pack());
    }
    // Either end of a key spreads them as chance would.
    let by_chance = 65_536.0 * (1.0 - (-(by_key.len() as f64) / 65_536.0).exp());
    for shift in [0, 48] {
        let slots: HashSet<_> = by_key.keys().map(|key| (key >> shift) as u16).collect();
        assert!(slots.len() as f64 > 0.98 * by_chance);
    }
}

#[test]
fn a_changed_bit_is_refused_or_is_another_position() {
    for position in random_positions(1).step_by(10) {
        for bit in 0..128 {
            if let Ok(other) = AnyPosition::unpack(position.variant(), position.pack() ^ 1 << bit) {
                assert_eq!(other.pack(), position.pack() ^ 1 << bit);
                assert_eq!(AnyPosition::parse(other.variant(), &other.to_string()), Ok(other));
            }
        }
    }
}

#[test]
fn unpacking_names_the_fault() {
    let (both_sides, king_of_nobody, past_the_turn) = (1 | 1 << 32, 1 << 64, 1 << 97);
    for packed in [both_sides, king_of_nobody, past_the_turn] {
        assert_eq!(Tammi::unpack(packed), Err(UnpackError::Malformed));
    }
    assert_eq!(International::unpack(5_u128.pow(5)), Err(UnpackError::Malformed));
    assert_eq!(Tammi::unpack(1 << 32).unwrap_err().to_string(), "the man on a1 stands on its crowning row");
    assert_eq!(Myllari::unpack(10 << 24).unwrap_err().to_string(), "white has more than 9 pieces");
    assert_eq!(Myllari::unpack(0), Err(SetupError::BothSidesLost.into()));
}

#[test]
fn every_rank_of_ten_by_ten_reads_back_or_is_refused() {
    for number in 0..1 << 12 {
        let unpacked = International::unpack(number << 48).map(|position| position.pack());
        assert_eq!(unpacked, if number < 3125 { Ok(number << 48) } else { Err(UnpackError::Malformed) });
    }
}
