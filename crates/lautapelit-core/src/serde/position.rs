//! A position: its text, or its packed number in as few bytes as its board needs, lowest first.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::read::{invalid, read_bytes, read_text};
use crate::position::preset_types::with_preset_types;
use crate::position::text::position::parse_position;
use crate::position::{pack, preset_types};
use crate::{AnyPosition, Position, UnpackError, Variant};

const EXPECTED: &str = "a position";

fn packed_len(variant: Variant) -> usize {
    pack::width(variant).div_ceil(8) as usize
}

fn from_bytes<P: Position>(variant: Variant, bytes: &[u8]) -> Result<P, UnpackError> {
    if bytes.len() != packed_len(variant) {
        return Err(UnpackError::Malformed);
    }
    pack::unpack(variant, bytes.iter().rfold(0, |packed, &byte| packed << 8 | u128::from(byte)))
}

/// Writes a position without its variant.
pub struct Bare<P>(pub P);

impl<P: Position> Serialize for Bare<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            serializer.serialize_bytes(&self.0.pack().to_le_bytes()[..packed_len(self.0.variant())])
        }
    }
}

/// A position that waits for its variant, which a map may give later.
pub struct Unread {
    bytes: [u8; Self::CAPACITY],
    len: usize,
    is_text: bool,
}

impl Unread {
    /// Over twice the longest text, that of forty kings by their coordinates.
    const CAPACITY: usize = 512;

    fn new(stored: &[u8], is_text: bool) -> Result<Self, &'static str> {
        let mut bytes = [0; Self::CAPACITY];
        bytes.get_mut(..stored.len()).ok_or("it is too long")?.copy_from_slice(stored);
        Ok(Self { bytes, len: stored.len(), is_text })
    }

    pub fn read<P: Position, E: de::Error>(&self, variant: Variant) -> Result<P, E> {
        let bytes = &self.bytes[..self.len];
        match str::from_utf8(bytes) {
            Ok(text) if self.is_text => {
                parse_position(variant, text).map_err(|cause| invalid(EXPECTED, cause))
            }
            _ => from_bytes(variant, bytes).map_err(|cause| invalid(EXPECTED, cause)),
        }
    }
}

impl<'de> Deserialize<'de> for Unread {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            read_text(deserializer, EXPECTED, |text| Self::new(text.as_bytes(), true))
        } else {
            read_bytes(deserializer, EXPECTED, |bytes| Self::new(bytes, false))
        }
    }
}

/// Stores a preset's positions without the variant, which their type tells.
macro_rules! without_variant {
    ($($(#[$doc:meta])* $preset:ident = $game:ident on $layout:ident;)*) => {$(
        impl Serialize for preset_types::$preset {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Bare(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for preset_types::$preset {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Unread::deserialize(deserializer)?.read(Self::VARIANT)
            }
        }
    )*};
}

with_preset_types!(without_variant);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Position", expecting = "a variant and a position", deny_unknown_fields)]
struct Stored<P> {
    variant: Variant,
    position: P,
}

impl Serialize for AnyPosition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { variant: self.variant(), position: Bare(*self) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyPosition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { variant, position } = Stored::<Unread>::deserialize(deserializer)?;
        position.read(variant)
    }
}
