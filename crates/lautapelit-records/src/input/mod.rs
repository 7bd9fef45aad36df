//! From bytes in any encoding to a window of UTF-8 text with `\n` line ends.

pub mod decode;
mod legacy;

use std::io::{self, Read};

use crate::diagnostic::Place;
use decode::{Decoder, Encoding};

/// The text that has been read and not yet consumed.
#[derive(Debug)]
pub(crate) struct Input<R> {
    decoder: Decoder<R>,
    text: String,
    start: usize,
    place: Place,
    is_whole: bool,
}

impl<R: Read> Input<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            text: String::new(),
            start: 0,
            place: Place::START,
            is_whole: false,
        }
    }

    pub fn set_encoding(&mut self, encoding: Option<Encoding>) {
        self.decoder.set_encoding(encoding);
    }

    pub fn text(&self) -> &str {
        &self.text[self.start..]
    }

    /// Where the text starts in the file.
    pub const fn place(&self) -> Place {
        self.place
    }

    /// Whether the text runs to the end of the file.
    pub const fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn consume(&mut self, bytes: usize) {
        self.place = self.place.after(&self.text()[..bytes]);
        self.start += bytes;
    }

    /// Reads until there is that much text or the file ends. The text then ends with a whole line,
    /// unless that line is huge.
    pub fn fill(&mut self, bytes: usize) -> io::Result<()> {
        while self.text().len() < bytes && !self.is_whole {
            self.text.drain(..std::mem::take(&mut self.start));
            self.is_whole = self.decoder.read_block(&mut self.text)?;
        }
        Ok(())
    }
}
