//! Decoding a stream, block by block.

use std::fmt;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::decoded::{Decoded, Decoding};

const BLOCK: usize = 64 << 10;

/// The npm package has the browser decode its files, and so need not download the tables of every encoding.
const ONLY_UTF_8: bool = cfg!(lautapelit_small);

/// With no hint, the detector takes the few accents of a tournament file for Chinese or Greek.
const REGION: &[u8] = b"eu";

pub(super) struct Decoder<R> {
    source: R,
    pub named: Option<&'static Encoding>,
    is_started: bool,
    /// For UTF-16, or a named encoding of several bytes a letter. Any other text goes line by line.
    stream: Option<encoding_rs::Decoder>,
    detector: Option<Box<EncodingDetector>>,
    last_told: Option<Decoding>,
    /// Those that wait for the rest of their line.
    bytes: Vec<u8>,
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
            named: None,
            is_started: false,
            stream: None,
            detector: None,
            last_told: None,
            bytes: Vec::new(),
        }
    }

    /// Appends some more text, and says if it was the last.
    pub fn read_block(&mut self, out: &mut Decoded) -> io::Result<bool> {
        let mut bytes = std::mem::take(&mut self.bytes);
        bytes.reserve(BLOCK);
        let is_last = self.source.by_ref().take(BLOCK as u64).read_to_end(&mut bytes)? < BLOCK;
        if !std::mem::replace(&mut self.is_started, true) {
            let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
            self.named = self.named.filter(|_| marked.is_none());
            let wide = marked.filter(|&marked| marked != UTF_8).or_else(|| utf16_in(&bytes).next());
            self.stream =
                wide.or(self.named.filter(|named| !named.is_single_byte())).map(Encoding::new_decoder);
        }
        if is_joined(&bytes, self.stream.as_ref().map_or(UTF_8, encoding_rs::Decoder::encoding)) {
            const JOINED: &str = "it joins UTF-16 and other text: save its parts in one encoding";
            return Err(io::Error::new(io::ErrorKind::InvalidData, JOINED));
        }
        if !ONLY_UTF_8 && let Some(stream) = &mut self.stream {
            decode(stream, &bytes, is_last, out);
            return Ok(is_last);
        }
        if !is_last {
            let last_character = || (bytes.len() - 4..bytes.len()).rfind(|&at| bytes[at] & 0xc0 != 0x80);
            let cut = memchr::memrchr2(b'\n', b'\r', &bytes).map(|end| end + 1).or_else(last_character);
            self.bytes = bytes.split_off(cut.unwrap_or(bytes.len()));
        }
        match str::from_utf8(&bytes) {
            Ok(text) if self.named.is_none() => out.push(text),
            _ if !ONLY_UTF_8 => self.decode_lines(&bytes, out),
            _ => out.push(&String::from_utf8_lossy(&bytes)),
        }
        Ok(is_last)
    }

    /// A line of valid UTF-8 stays so: games get added to old files.
    fn decode_lines(&mut self, bytes: &[u8], out: &mut Decoded) {
        let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        let encoding = self.named.unwrap_or_else(|| {
            let new_detector = || Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
            let detector = self.detector.get_or_insert_with(new_detector);
            for line in lines().filter(|line| str::from_utf8(line).is_err()) {
                detector.feed(line, false);
            }
            detector.guess(Some(REGION), Utf8Detection::Deny)
        });
        for line in lines() {
            let text = str::from_utf8(line);
            let news = match (text, self.named) {
                (Err(_), None) => Some(Decoding::Guessed(encoding)),
                (Ok(text), Some(_)) if !text.is_ascii() => Some(Decoding::Utf8InsteadOf(encoding)),
                _ => None,
            };
            if let Some(news) = news.filter(|&news| self.last_told.replace(news) != Some(news)) {
                out.note(news);
            }
            match text {
                Ok(text) => out.push(text),
                Err(_) => decode(&mut encoding.new_decoder_without_bom_handling(), line, true, out),
            }
        }
    }
}

fn decode(decoder: &mut encoding_rs::Decoder, mut bytes: &[u8], is_last: bool, out: &mut Decoded) {
    let mut text = String::with_capacity(3 * bytes.len().min(1024) + 16);
    loop {
        let (result, used) = decoder.decode_to_string_without_replacement(bytes, &mut text, is_last);
        out.push(&text);
        text.clear();
        bytes = &bytes[used..];
        match result {
            DecoderResult::InputEmpty => return,
            DecoderResult::OutputFull => (),
            DecoderResult::Malformed(..) => {
                out.note(Decoding::Malformed(decoder.encoding()));
                out.push("\u{fffd}");
            }
        }
    }
}

/// The byte order wherever UTF-16 shows, by four ASCII characters with white space among them.
fn utf16_in(bytes: &[u8]) -> impl Iterator<Item = &'static Encoding> {
    memchr::memchr_iter(0, bytes).filter_map(|zero| {
        let &[a, 0, b, 0, c, 0, d, 0] = bytes[zero.checked_sub(1)?..].first_chunk()? else { return None };
        let is_text = [a, b, c, d].iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
            && [a, b, c, d].iter().any(u8::is_ascii_whitespace);
        is_text.then_some(if zero % 2 == 1 { UTF_16LE } else { UTF_16BE })
    })
}

/// Whether bytes of the other width or order are among these. They would decode, as nonsense.
fn is_joined(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let is_number_or_tag = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b'.', b' ' | b'0'..=b'9' | b'a'..=b'h'] | [b'"', b']', b'\r' | b'\n']);
    utf16_in(bytes).any(|order| order != encoding)
        || [UTF_16LE, UTF_16BE].contains(&encoding) && bytes.windows(3).any(is_number_or_tag)
}
