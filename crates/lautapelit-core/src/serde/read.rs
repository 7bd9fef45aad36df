//! Reading a string or some bytes, and refusing them.

use core::fmt::{self, Display};

use serde::de::{self, Deserializer, Visitor};

/// Reads a string, and parses it.
pub fn read_text<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expected: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    struct Text<F>(&'static str, F);

    impl<T, E: Display, F: FnOnce(&str) -> Result<T, E>> Visitor<'_> for Text<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
            self.1(text).map_err(|cause| invalid(self.0, cause))
        }
    }

    deserializer.deserialize_str(Text(expected, parse))
}

/// Reads a byte string, and decodes it.
pub fn read_bytes<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expected: &'static str,
    decode: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, D::Error> {
    struct Bytes<F>(&'static str, F);

    impl<T, E: Display, F: FnOnce(&[u8]) -> Result<T, E>> Visitor<'_> for Bytes<F> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "the bytes of {}", self.0)
        }

        fn visit_bytes<Error: de::Error>(self, bytes: &[u8]) -> Result<T, Error> {
            self.1(bytes).map_err(|cause| invalid(self.0, cause))
        }
    }

    deserializer.deserialize_bytes(Bytes(expected, decode))
}

pub fn invalid<E: de::Error>(expected: &str, cause: impl Display) -> E {
    E::custom(format_args!("not {expected}: {cause}"))
}
