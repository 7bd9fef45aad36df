//! Telling Latin-1, Windows-1251 and CP866 apart.
//!
//! A general detector needs more text than a name or two, which is often all that a record has
//! outside ASCII, and gives one answer for a file that was pasted together from several. So each line
//! is judged by itself, leaning toward what the lines around it suggest.

use std::ops::Range;
use std::sync::LazyLock;

use encoding_rs::{Encoding, IBM866, WINDOWS_1251, WINDOWS_1252};

/// How much better a line must read in another encoding to leave the file's usual one.
const LOYALTY: i64 = 8;

static PAGES: LazyLock<[Page; 3]> = LazyLock::new(|| [WINDOWS_1252, WINDOWS_1251, IBM866].map(Page::new));

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    AsciiLetter,
    Latin,
    Cyrillic {
        common: bool,
        capital: bool,
    },
    Punctuation,
    /// Box drawing, rare signs and unassigned bytes.
    Odd,
    Other,
}

impl Class {
    fn of(c: char) -> Self {
        match c {
            'a'..='z' | 'A'..='Z' => Self::AsciiLetter,
            _ if c.is_ascii() => Self::Other,
            _ if "\u{a0}°ºª«»–—‘’“”„…×½§№•´".contains(c) => Self::Punctuation,
            'À'..='ÿ' | 'Š' | 'š' | 'Ž' | 'ž' | 'œ' => Self::Latin,
            'А'..='я' | 'Ё' | 'ё' | 'І' | 'і' | 'ї' | 'є' => Self::Cyrillic {
                common: c.to_lowercase().all(|small| "оеаинтсрвлкмд".contains(small)),
                capital: c.is_uppercase(),
            },
            _ => Self::Odd,
        }
    }

    /// How natural it is to see `self` right after `previous`.
    fn score_after(self, previous: Self) -> i64 {
        use Class::{AsciiLetter, Cyrillic, Latin, Odd, Punctuation};
        match (previous, self) {
            (_, Odd) => -6,
            (AsciiLetter, Cyrillic { .. }) | (Cyrillic { .. }, AsciiLetter) => -4,
            (Cyrillic { capital: false, .. }, Cyrillic { capital: true, .. }) => -4,
            (Cyrillic { .. }, Cyrillic { common, .. }) => 2 + 2 * i64::from(common),
            (AsciiLetter, Latin) | (Latin, AsciiLetter) => 2,
            (Latin, Latin) => -1,
            (_, Punctuation) => 1,
            _ => 0,
        }
    }
}

/// An encoding of one byte a character.
struct Page {
    characters: [char; 256],
    classes: [Class; 256],
}

impl Page {
    fn new(encoding: &'static Encoding) -> Self {
        let character = |byte| encoding.decode_without_bom_handling(&[byte as u8]).0.chars().next();
        let characters = std::array::from_fn(|byte| character(byte).unwrap_or(char::REPLACEMENT_CHARACTER));
        Self { characters, classes: characters.map(Class::of) }
    }

    fn score(&self, line: &[u8]) -> i64 {
        const SAMPLE: usize = 100;
        let classes = line.iter().take(SAMPLE).map(|&byte| self.classes[usize::from(byte)]);
        classes.fold((0, Class::Other), |(sum, previous), class| (sum + class.score_after(previous), class)).0
    }

    fn decode(&self, bytes: &[u8], out: &mut String) {
        out.extend(bytes.iter().map(|&byte| self.characters[usize::from(byte)]));
    }
}

#[derive(Default)]
pub(super) struct Guesser {
    /// Each page's score so far, with older blocks fading.
    totals: [i64; 3],
}

impl Guesser {
    pub fn decode(&mut self, block: &[u8], out: &mut String) {
        if let Ok(text) = str::from_utf8(block) {
            return out.push_str(text);
        }
        let scores = |line| PAGES.each_ref().map(|page| page.score(line));

        const SAMPLED_LINES: usize = 64;
        let (mut modern, mut legacy) = (0, 0);
        self.totals = self.totals.map(|total| total / 2);
        for line in foreign_lines(block).take(SAMPLED_LINES).map(|line| &block[line]) {
            if is_mostly_utf8(line) {
                modern += 1;
            } else {
                legacy += 1;
                self.totals.iter_mut().zip(scores(line)).for_each(|(total, score)| *total += score);
            }
        }
        let usual = best(self.totals);
        // With no tags in the block, no other file has been joined on.
        if modern == 0 && memchr::memchr(b'[', block).is_none() {
            return PAGES[usual].decode(block, out);
        }

        let mut done = 0;
        for span in foreign_lines(block) {
            push_ascii(&block[done..span.start], out);
            done = span.end;
            let line = &block[span];
            // A short Cyrillic word can be valid UTF-8 by chance.
            let by_chance = || legacy > modern && PAGES[usual].score(line) > 3;
            if is_mostly_utf8(line) && !by_chance() {
                for chunk in line.utf8_chunks() {
                    out.push_str(chunk.valid());
                    PAGES[usual].decode(chunk.invalid(), out);
                }
            } else {
                let mut scores = scores(line);
                scores[usual] += LOYALTY;
                PAGES[best(scores)].decode(line, out);
            }
        }
        push_ascii(&block[done..], out);
    }
}

fn push_ascii(bytes: &[u8], out: &mut String) {
    out.push_str(str::from_utf8(bytes).unwrap_or_default());
}

/// Of each line, the part from just before its first byte outside ASCII to just after its last.
fn foreign_lines(block: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let first = at + Encoding::ascii_valid_up_to(&block[at..]);
        let end = memchr::memchr2(b'\n', b'\r', &block[first..]).map_or(block.len(), |found| first + found);
        let last = first + block[first..end].iter().rposition(|byte| !byte.is_ascii())?;
        let start = first.saturating_sub(1).max(at);
        at = end.min(last + 2);
        Some(start..at)
    })
}

/// The first of the highest.
fn best(scores: [i64; 3]) -> usize {
    (0..scores.len()).min_by_key(|&page| -scores[page]).unwrap_or(0)
}

fn is_mostly_utf8(line: &[u8]) -> bool {
    let balance = |chunk: std::str::Utf8Chunk<'_>| {
        let characters = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        characters as i64 - 2 * chunk.invalid().len() as i64
    };
    line.utf8_chunks().take(16).map(balance).sum::<i64>() > 0
}
