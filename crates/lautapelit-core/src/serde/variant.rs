//! A variant: its text, or the preset's code and then a code and a value for each house rule.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::read::{read_bytes, read_text};
use crate::rules::named::Named;
use crate::{Preset, Switch, SwitchError, Variant};

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(self);
        }
        let (mut bytes, mut len) = ([self.preset().place(); 1 + 2 * Switch::COUNT], 1);
        for switch in self.house_rules() {
            bytes[len..len + 2].copy_from_slice(&switch.codes());
            len += 2;
        }
        bytes[1..len].as_chunks_mut::<2>().0.sort_unstable();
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

#[derive(Debug)]
enum Fault {
    Length,
    Preset(u8),
    Unknown(u8, u8),
    Order,
    Switch(SwitchError),
}

error!(Fault {
    Self::Length => "expected a preset, then two bytes for each house rule",
    Self::Preset(code) => "no preset has the code {code}",
    Self::Unknown(code, value) => "no switch has the code {code} and the value {value}",
    Self::Order => "the switches are repeated or out of order",
    Self::Switch(cause) => "{cause}",
} from Switch(SwitchError));

fn from_bytes(bytes: &[u8]) -> Result<Variant, Fault> {
    let (&code, rest) = bytes.split_first().ok_or(Fault::Length)?;
    let (switches, []) = rest.as_chunks::<2>() else { return Err(Fault::Length) };
    if !switches.is_sorted_by(|a, b| a[0] < b[0]) {
        return Err(Fault::Order);
    }
    let preset = Preset::at(code).ok_or(Fault::Preset(code))?;
    switches.iter().try_fold(preset.variant(), |variant, &[code, value]| {
        Ok(variant.with(Switch::from_codes([code, value]).ok_or(Fault::Unknown(code, value))?)?)
    })
}
