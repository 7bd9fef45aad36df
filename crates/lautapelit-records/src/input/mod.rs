//! From bytes in any encoding to a window of UTF-8 text with `\n` line ends.

mod decode;
mod decoded;
pub mod encoding;

use std::io::{self, Read};

use crate::diagnostic::{Note, Place};
use crate::syntax::text::Window;
use decode::Decoder;
use decoded::{Decoded, Decoding};
use encoding::Encoding;

/// The text that has been read and not yet consumed.
#[derive(Debug)]
pub(crate) struct Input<R> {
    decoder: Decoder<R>,
    decoded: Decoded,
    start: usize,
    place: Place,
    is_whole: bool,
    /// How much of the text has no `}`.
    braceless: usize,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        let (decoder, decoded) = (Decoder::new(source), Decoded::default());
        Self { decoder, decoded, start: 0, place: Place::START, is_whole: false, braceless: 0 }
    }

    pub fn set_encoding(&mut self, encoding: Option<Encoding>) {
        self.decoder.named = encoding.map(|encoding| encoding.0);
    }

    pub fn text(&self) -> &str {
        &self.decoded.text[self.start..]
    }

    pub fn window(&self) -> Window<'_> {
        Window { text: self.text(), is_whole: self.is_whole, braceless: self.braceless }
    }

    /// Where the text starts in the file.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// What there is to say about the decoding, up to the end of the next `bytes` bytes.
    pub fn take_notes(&mut self, bytes: usize) -> impl Iterator<Item = Note> {
        let (start, notes) = (self.start, &mut self.decoded.notes);
        let count = notes.partition_point(|&(at, _)| at < start + bytes);
        // Damage in text that was skipped is none of this game's.
        let own = move |&(at, decoding): &_| at >= start || !matches!(decoding, Decoding::Malformed(_));
        notes.drain(..count).filter(own).map(move |(at, decoding)| decoding.at(at.saturating_sub(start)))
    }

    pub fn consume(&mut self, bytes: usize) {
        self.place = self.place.after(&self.text()[..bytes]);
        self.start += bytes;
        self.find_brace(self.braceless.saturating_sub(bytes));
    }

    /// Reads until there is that much text or the file ends.
    pub fn fill(&mut self, bytes: usize) -> io::Result<()> {
        while self.text().len() < bytes && !self.is_whole {
            self.decoded.drop_front(std::mem::take(&mut self.start));
            self.is_whole = self.decoder.read_block(&mut self.decoded)?;
            self.find_brace(self.braceless);
        }
        Ok(())
    }

    fn find_brace(&mut self, from: usize) {
        let rest = &self.text().as_bytes()[from..];
        self.braceless = from + memchr::memchr(b'}', rest).unwrap_or(rest.len());
    }
}
