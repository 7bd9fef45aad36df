//! Text seen as simple symbols, whatever a word processor or a Cyrillic keyboard made of them.

use std::cell::Cell;

/// The symbol past the last character.
pub(super) const END: u8 = 0;
/// A character that has no ASCII stand-in.
pub(super) const FOREIGN: u8 = 0x80;
pub(super) const HALF: u8 = 0x81;

/// Lower case, with control characters as spaces.
const ASCII: [u8; 128] = {
    let mut table = [b' '; 128];
    table[b'\n' as usize] = b'\n';
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = byte.to_ascii_lowercase();
        byte += 1;
    }
    table
};

fn symbol_of(c: char) -> u8 {
    match c {
        _ if c.is_ascii() => ASCII[c as usize],
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ad}' => b'-',
        '×' | '✕' | 'х' | 'Х' => b'x',
        'а' | 'А' => b'a',
        'В' => b'b',
        'с' | 'С' => b'c',
        'е' | 'Е' => b'e',
        'Н' => b'h',
        '…' => b'.',
        '“' | '”' | '„' => b'"',
        '½' => HALF,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => b' ',
        _ if c.is_whitespace() || c.is_control() => b' ',
        _ => FOREIGN,
    }
}

/// Whether a character reads as a space, as control characters do.
pub(crate) fn is_blank(c: char) -> bool {
    symbol_of(c) == b' '
}

/// A short text in plain lower-case ASCII, with no spaces but those that keep two numbers apart.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for word in text.split(|c| c == '\n' || is_blank(c)) {
        if plain.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
            plain.push(' ');
        }
        plain.extend(word.chars().map(|c| if symbol_of(c).is_ascii() { symbol_of(c).into() } else { c }));
    }
    plain
}

/// The bytes of white space that a text starts with.
pub(crate) fn blank_prefix(text: &str) -> usize {
    Text::new(text).skip_space(0).0
}

/// The text from a game's start, as far as it has been read.
#[derive(Default)]
pub(crate) struct Text<'a> {
    pub source: &'a str,
    /// It runs to the end of the file.
    pub is_whole: bool,
    /// This many bytes are known to have no `}`, so that each unclosed comment need not search them.
    pub braceless: usize,
    /// Something looked past the end, so more text could change the reading.
    pub is_starved: Cell<bool>,
}

impl<'a> Text<'a> {
    pub const fn new(source: &'a str) -> Self {
        Self { source, is_whole: true, braceless: 0, is_starved: Cell::new(false) }
    }

    pub fn after(&self, bytes: usize) -> Self {
        let braceless = self.braceless.saturating_sub(bytes);
        Self { is_whole: self.is_whole, braceless, ..Self::new(&self.source[bytes..]) }
    }

    /// The symbol at an offset, and the offset after it.
    #[inline(always)]
    pub fn symbol(&self, at: usize) -> (u8, usize) {
        match self.source.as_bytes().get(at) {
            Some(&byte) if byte.is_ascii() => (ASCII[usize::from(byte)], at + 1),
            _ => self.rare_symbol(at),
        }
    }

    #[cold]
    fn rare_symbol(&self, at: usize) -> (u8, usize) {
        match self.source[at..].chars().next() {
            Some(c) => (symbol_of(c), at + c.len_utf8()),
            None => (END, self.end()),
        }
    }

    /// The end of the text, for a search that ran into it.
    pub fn end(&self) -> usize {
        self.is_starved.set(true);
        self.source.len()
    }

    #[inline(always)]
    pub fn peek(&self, at: usize) -> u8 {
        self.symbol(at).0
    }

    /// The offset after `symbols`, if they come next.
    pub fn eat(&self, at: usize, symbols: &[u8]) -> Option<usize> {
        symbols.iter().try_fold(at, |at, &wanted| {
            Some(self.symbol(at)).filter(|found| found.0 == wanted).map(|found| found.1)
        })
    }

    #[inline(always)]
    pub fn skip_while(&self, mut at: usize, mut skips: impl FnMut(u8) -> bool) -> usize {
        loop {
            match self.symbol(at) {
                (symbol, next) if symbol != END && skips(symbol) => at = next,
                _ => return at,
            }
        }
    }

    /// Skips white space within the line.
    #[inline(always)]
    pub fn skip_blanks(&self, at: usize) -> usize {
        self.skip_while(at, |symbol| symbol == b' ')
    }

    /// Skips white space, and counts the line ends in it.
    #[inline(always)]
    pub fn skip_space(&self, at: usize) -> (usize, usize) {
        let mut lines = 0;
        let next = self.skip_while(at, |symbol| {
            lines += usize::from(symbol == b'\n');
            symbol == b' ' || symbol == b'\n'
        });
        (next, lines)
    }

    pub fn line_end(&self, at: usize) -> usize {
        memchr::memchr(b'\n', &self.source.as_bytes()[at..]).map_or_else(|| self.end(), |found| at + found)
    }

    /// A run of digits: its value, which saturates, and its end.
    #[inline(always)]
    pub fn number(&self, at: usize) -> (u32, usize) {
        let (mut value, mut end) = (0_u32, at);
        while let (digit @ b'0'..=b'9', next) = self.symbol(end) {
            (value, end) = (value.saturating_mul(10).saturating_add(u32::from(digit - b'0')), next);
        }
        (value, end)
    }
}
