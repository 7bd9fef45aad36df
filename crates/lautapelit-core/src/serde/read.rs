//! Reading a string, some bytes or a list, and refusing them.

use core::fmt::{self, Display};

use serde::de::{self, Deserializer, SeqAccess, Visitor};

use crate::Square;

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

/// Reads a list of squares, and adds each to what `add` has made of those before it.
pub fn read_squares<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    empty: T,
    add: fn(T, Square) -> Result<T, &'static str>,
) -> Result<T, D::Error> {
    struct Squares<T>(T, fn(T, Square) -> Result<T, &'static str>);

    impl<'de, T> Visitor<'de> for Squares<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of squares")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut squares: A) -> Result<T, A::Error> {
            core::iter::from_fn(|| squares.next_element().transpose())
                .try_fold(self.0, |so_far, square| self.1(so_far, square?).map_err(de::Error::custom))
        }
    }

    deserializer.deserialize_seq(Squares(empty, add))
}

pub fn invalid<E: de::Error>(expected: &str, cause: impl Display) -> E {
    E::custom(format_args!("not {expected}: {cause}"))
}
