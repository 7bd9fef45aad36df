//! From bytes in any encoding to a window of UTF-8 text with `\n` line ends.

use std::collections::VecDeque;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};

use crate::Diagnostic;
use crate::diagnostic::DiagnosticKind::{BadEncoding, GuessedEncoding};
use crate::diagnostic::Place;
use crate::syntax::Text;

const BLOCK: usize = 64 << 10;

/// How much more of the file a guess at its encoding goes by.
const SAMPLE: usize = 1 << 20;

/// The text that has been read and not yet consumed.
#[derive(Debug)]
pub(crate) struct Input<R> {
    source: R,
    /// Unless it is named, it is left open while the file is ASCII.
    encoding: Option<&'static Encoding>,
    decoder: Decoder,
    text: String,
    start: usize,
    place: Place,
    is_whole: bool,
    is_after_return: bool,
    /// How much of the text has no `}`.
    braceless: usize,
    /// The bytes of text that have been consumed, from which the offsets in `damage` count too.
    consumed: u64,
    damage: VecDeque<u64>,
    /// The encoding is a guess, which has not yet been told.
    is_guessed: bool,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            decoder: UTF_8.new_decoder(),
            text: String::new(),
            start: 0,
            place: Place::START,
            is_whole: false,
            is_after_return: false,
            braceless: 0,
            consumed: 0,
            damage: VecDeque::new(),
            is_guessed: false,
        }
    }

    pub fn set_encoding(&mut self, encoding: Option<&'static Encoding>) {
        (self.encoding, self.decoder) = (encoding, encoding.unwrap_or(UTF_8).new_decoder());
    }

    pub fn text(&self) -> &str {
        &self.text[self.start..]
    }

    pub fn window(&self) -> Text<'_> {
        Text { is_whole: self.is_whole, braceless: self.braceless, ..Text::new(self.text()) }
    }

    /// Where the text starts in the file.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// The warning of a guessed encoding, if the next `bytes` bytes are the first that depend on it.
    pub fn take_guess(&mut self, bytes: usize) -> Option<Diagnostic> {
        let at = self.is_guessed.then(|| self.text()[..bytes].find(|c: char| !c.is_ascii()))??;
        self.is_guessed = false;
        let message = format!("the text is not UTF-8; guessed {}", self.decoder.encoding().name());
        Some(Diagnostic::new(GuessedEncoding, at, message))
    }

    /// The error for what is not text among the next `bytes` bytes.
    pub fn damage(&self, bytes: usize) -> Option<Diagnostic> {
        // Read as spaces, so many zeros could even leave a legal game, and a wrong one.
        if memchr::memchr_iter(0, &self.text().as_bytes()[..bytes]).count() > bytes / 4 {
            return Some(Diagnostic::new(BadEncoding, 0, "the text is full of zeros, as UTF-16 is"));
        }
        let at = self.damage.front().map(|at| (at - self.consumed) as usize).filter(|&at| at < bytes)?;
        let name = self.decoder.encoding().name();
        Some(Diagnostic::new(BadEncoding, at, format_args!("the text is not valid {name}")))
    }

    pub fn consume(&mut self, bytes: usize) {
        self.place = self.place.after(&self.text()[..bytes]);
        (self.start, self.consumed) = (self.start + bytes, self.consumed + bytes as u64);
        self.damage.drain(..self.damage.partition_point(|&at| at < self.consumed));
        self.find_brace(self.braceless.saturating_sub(bytes));
    }

    /// Reads until there is that much text or the file ends.
    pub fn fill(&mut self, length: usize) -> io::Result<()> {
        while self.text().len() < length && !self.is_whole {
            self.text.drain(..std::mem::take(&mut self.start));
            let mut bytes = Vec::with_capacity(BLOCK);
            self.read(&mut bytes, BLOCK)?;
            if self.encoding.is_none() && !bytes.is_ascii() {
                self.read(&mut bytes, SAMPLE)?;
                let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
                let encoding = marked.unwrap_or_else(|| detect(&bytes));
                self.is_guessed = marked.is_none() && encoding != UTF_8;
                self.set_encoding(Some(encoding));
            }
            self.decode(&bytes);
            self.find_brace(self.braceless);
        }
        Ok(())
    }

    fn read(&mut self, bytes: &mut Vec<u8>, more: usize) -> io::Result<()> {
        self.is_whole = self.is_whole || self.source.by_ref().take(more as u64).read_to_end(bytes)? < more;
        Ok(())
    }

    fn decode(&mut self, mut bytes: &[u8]) {
        let mut text = String::with_capacity(4 << 10);
        loop {
            let (result, used) =
                self.decoder.decode_to_string_without_replacement(bytes, &mut text, self.is_whole);
            self.push(&text);
            text.clear();
            bytes = &bytes[used..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => (),
                DecoderResult::Malformed(..) => {
                    self.damage.push_back(self.consumed + self.text.len() as u64);
                    self.push("\u{fffd}");
                }
            }
        }
    }

    fn push(&mut self, mut text: &str) {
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

    fn find_brace(&mut self, from: usize) {
        let rest = &self.text().as_bytes()[from..];
        self.braceless = from + memchr::memchr(b'}', rest).unwrap_or(rest.len());
    }
}

/// What `chardetng` says. It is several times slower than reading PDN, so it is spared valid UTF-8, which it
/// always calls that, and lines of ASCII, which tell it nothing.
fn detect(sample: &[u8]) -> &'static Encoding {
    if str::from_utf8(sample).err().and_then(|error| error.error_len()).is_none() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in sample.split_inclusive(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    // With no region, it takes the few accents of a tournament file for Chinese or Greek.
    detector.guess(Some(b"eu"), Utf8Detection::Allow)
}
