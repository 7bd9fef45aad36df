//! Decoded text, and what a user should hear of its decoding.

use std::collections::VecDeque;

use encoding_rs::Encoding;

use crate::diagnostic::{DiagnosticKind, Note};

#[derive(Debug, Default)]
pub(super) struct Decoded {
    /// With `\n` line ends.
    pub text: String,
    /// Each with its offset in the text.
    pub notes: VecDeque<(usize, Decoding)>,
    is_after_return: bool,
}

impl Decoded {
    pub fn push(&mut self, mut text: &str) {
        while !text.is_empty() {
            if std::mem::take(&mut self.is_after_return) {
                text = text.strip_prefix('\n').unwrap_or(text);
            }
            let Some(end) = memchr::memchr(b'\r', text.as_bytes()) else { break };
            self.text.extend([&text[..end], "\n"]);
            (text, self.is_after_return) = (&text[end + 1..], true);
        }
        self.text.push_str(text);
    }

    /// Notes something about the text that comes next.
    pub fn note(&mut self, decoding: Decoding) {
        self.notes.push_back((self.text.len(), decoding));
    }

    pub fn drop_front(&mut self, bytes: usize) {
        self.text.drain(..bytes);
        self.notes.retain(|&(at, decoding)| at >= bytes || !matches!(decoding, Decoding::Malformed(_)));
        self.notes.iter_mut().for_each(|(at, _)| *at = at.saturating_sub(bytes));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decoding {
    Guessed(&'static Encoding),
    Utf8InsteadOf(&'static Encoding),
    Malformed(&'static Encoding),
}

impl Decoding {
    pub fn at(self, at: usize) -> Note {
        use DiagnosticKind::{BadEncoding, GuessedEncoding, Repaired};
        let (kind, lead, encoding) = match self {
            Self::Guessed(encoding) => (GuessedEncoding, "the text is not UTF-8; guessed", encoding),
            Self::Utf8InsteadOf(named) => (Repaired, "lines of valid UTF-8 are read as that, not as", named),
            Self::Malformed(encoding) => (BadEncoding, "the text is not valid", encoding),
        };
        Note::new(kind, at, format_args!("{lead} {}", encoding.name()))
    }
}
