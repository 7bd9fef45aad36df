//! A variant: its text, or the preset's code and then a code and a value for each house rule.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{read_bytes, read_text};
use super::small::Coded;
use crate::ground::color::Color;
use crate::vocabulary::variant::Variant;
use crate::vocabulary::variant::draughts_rules::CapturePriority;
use crate::vocabulary::variant::preset::Preset;
use crate::vocabulary::variant::switch::{Switch, SwitchError};

/// The codes run from 0 up to this.
const SWITCHES: usize = 14;

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(self);
        }
        let (mut bytes, mut len) = ([self.preset().form().0; 1 + 2 * SWITCHES], 1);
        for switch in self.house_rules() {
            bytes[len..len + 2].copy_from_slice(&encode(switch));
            len += 2;
        }
        serializer.serialize_bytes(&bytes[..len])
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            read_text(deserializer, "a variant", str::parse)
        } else {
            read_bytes(deserializer, "a variant", from_bytes)
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("expected a preset, then two bytes for each house rule")]
    Length,
    #[error("no preset has the code {0}")]
    Preset(u8),
    #[error("no switch has the code {0} and the value {1}")]
    Unknown(u8, u8),
    #[error("the switches are repeated or out of order")]
    Order,
    #[error(transparent)]
    Switch(#[from] SwitchError),
}

fn from_bytes(bytes: &[u8]) -> Result<Variant, Fault> {
    let (&code, rest) = bytes.split_first().ok_or(Fault::Length)?;
    let (switches, []) = rest.as_chunks::<2>() else { return Err(Fault::Length) };
    if !switches.is_sorted_by(|a, b| a[0] < b[0]) {
        return Err(Fault::Order);
    }
    let preset = Preset::from_code(code).ok_or(Fault::Preset(code))?;
    switches.iter().try_fold(preset.variant(), |variant, &[code, value]| {
        Ok(variant.with(decode(code, value).ok_or(Fault::Unknown(code, value))?)?)
    })
}

fn encode(switch: Switch) -> [u8; 2] {
    match switch {
        Switch::First(color) => [0, color.form().0],
        Switch::MenCaptureBackward(on) => [1, on.into()],
        Switch::MenCaptureKings(on) => [2, on.into()],
        Switch::FlyingKings(on) => [3, on.into()],
        Switch::CrownInPassing(on) => [4, on.into()],
        Switch::CapturePriority(priority) => [5, priority_code(priority)],
        Switch::Men(men) => [6, men],
        Switch::Flying(on) => [7, on.into()],
        Switch::Diagonals(on) => [8, on.into()],
        Switch::MoveWhilePlacing(on) => [9, on.into()],
        Switch::ProtectMills(on) => [10, on.into()],
        Switch::Repetition(limit) => [11, limit.unwrap_or(0)],
        Switch::QuietMoves(limit) => [12, limit.unwrap_or(0)],
        Switch::Endings(on) => [13, on.into()],
    }
}

fn decode(code: u8, value: u8) -> Option<Switch> {
    let (flag, limit) = (bool::then_some(value <= 1, value == 1), Some(value).filter(|&limit| limit != 0));
    Some(match code {
        0 => Switch::First(Color::from_code(value)?),
        1 => Switch::MenCaptureBackward(flag?),
        2 => Switch::MenCaptureKings(flag?),
        3 => Switch::FlyingKings(flag?),
        4 => Switch::CrownInPassing(flag?),
        5 => Switch::CapturePriority(*CapturePriority::ALL.iter().find(|&&p| priority_code(p) == value)?),
        6 => Switch::Men(value),
        7 => Switch::Flying(flag?),
        8 => Switch::Diagonals(flag?),
        9 => Switch::MoveWhilePlacing(flag?),
        10 => Switch::ProtectMills(flag?),
        11 => Switch::Repetition(limit),
        12 => Switch::QuietMoves(limit),
        13 => Switch::Endings(flag?),
        _ => return None,
    })
}

const fn priority_code(priority: CapturePriority) -> u8 {
    match priority {
        CapturePriority::Free => 0,
        CapturePriority::KingFirst => 1,
        CapturePriority::Most => 2,
        CapturePriority::MostThenKings => 3,
        CapturePriority::Italian => 4,
    }
}
