//! Decoding a stream, block by block.

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::legacy::Guesser;

const BLOCK: usize = 64 << 10;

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
pub struct Encoding(&'static encoding_rs::Encoding);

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

enum Method {
    /// Nothing has been read yet.
    Undecided,
    Fixed(encoding_rs::Decoder),
    /// UTF-8 where it is valid, and elsewhere the likeliest encoding of one byte a letter.
    Guessed(Guesser),
}

pub(super) struct Decoder<R> {
    source: R,
    method: Method,
    /// Bytes that wait for the rest of their line.
    bytes: Vec<u8>,
    /// Text that does.
    text: String,
    after_return: bool,
}

impl<R> fmt::Debug for Decoder<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            method: Method::Undecided,
            bytes: Vec::new(),
            text: String::new(),
            after_return: false,
        }
    }

    pub fn set_encoding(&mut self, encoding: Option<Encoding>) {
        self.method = encoding.map_or(Method::Undecided, |encoding| Method::Fixed(encoding.0.new_decoder()));
    }

    /// Appends some more lines, and says if they were the last.
    pub fn read_block(&mut self, out: &mut String) -> io::Result<bool> {
        self.bytes.reserve(BLOCK);
        let is_last = self.source.by_ref().take(BLOCK as u64).read_to_end(&mut self.bytes)? < BLOCK;
        let used = self.decode(is_last);
        self.bytes.drain(..used);

        let lines = whole_lines(self.text.as_bytes()).filter(|_| !is_last).unwrap_or(self.text.len());
        let mut rest = &self.text[..lines];
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_return) {
                rest = rest.strip_prefix('\n').unwrap_or(rest);
            }
            let Some(end) = memchr::memchr(b'\r', rest.as_bytes()) else { break };
            out.push_str(&rest[..end]);
            out.push('\n');
            (rest, self.after_return) = (&rest[end + 1..], true);
        }
        out.push_str(rest);
        self.text.drain(..lines);
        Ok(is_last)
    }

    /// Returns how many bytes it used.
    fn decode(&mut self, is_last: bool) -> usize {
        let bytes = &self.bytes[..];
        match &mut self.method {
            Method::Undecided => {
                self.method = match sniff_utf16(bytes) {
                    Some(encoding) => Method::Fixed(encoding.new_decoder()),
                    None => Method::Guessed(Guesser::default()),
                };
                self.decode(is_last)
            }
            Method::Fixed(decoder) => {
                self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(BLOCK));
                decoder.decode_to_string(bytes, &mut self.text, is_last).1
            }
            Method::Guessed(guesser) => {
                let last_character = || (bytes.len() - 4..bytes.len()).rfind(|&at| bytes[at] & 0xc0 != 0x80);
                let cut = if is_last { None } else { whole_lines(bytes).or_else(last_character) };
                let used = cut.unwrap_or(bytes.len());
                guesser.decode(&bytes[..used], &mut self.text);
                used
            }
        }
    }
}

fn whole_lines(bytes: &[u8]) -> Option<usize> {
    memchr::memrchr2(b'\n', b'\r', bytes).map(|end| end + 1)
}

/// Without a mark, UTF-16 shows by its ASCII characters: every other byte is zero.
fn sniff_utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let dominate = |ours: usize, theirs: usize| ours > 4 * theirs && ours >= bytes.len() / 16;
    match (bytes, zeros(0), zeros(1)) {
        ([0xff, 0xfe, ..], ..) => Some(UTF_16LE),
        ([0xfe, 0xff, ..], ..) => Some(UTF_16BE),
        (_, even, odd) if odd > 1 && dominate(odd, even) => Some(UTF_16LE),
        (_, even, odd) if even > 1 && dominate(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}
