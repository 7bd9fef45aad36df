//! The names of encodings.

use std::fmt;
use std::str::FromStr;

/// A text encoding, for a file whose own cannot be guessed. It parses from the names that web
/// browsers know, and displays as the usual one.
///
/// ```
/// use lautapelit_records::{Encoding, Reader};
///
/// let encoding: Encoding = "windows-1250".parse()?;
/// let mut reader = Reader::new(&b"[White \"Dvo\xf8\xe1k\"] *"[..]).encoding(encoding);
/// assert_eq!(reader.next().unwrap()?.into_record()?.tag("White"), Some("Dvořák"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// A name that is no [`Encoding`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("unknown encoding: try a name such as utf-8, latin1, windows-1250, koi8-r or cp866")]
#[non_exhaustive]
pub struct ParseEncodingError;

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(name: &str) -> Result<Self, ParseEncodingError> {
        let find = |name: &str| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        find(name).or_else(|| find(&name.replace('-', ""))).map(Self).ok_or(ParseEncodingError)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
