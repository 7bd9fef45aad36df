//! Widths and alignments, as in `{:>8}`, for a text that is written in pieces.

use core::fmt::{self, Alignment, Formatter, Write};

/// As [`Formatter::pad`], but with no buffer: the text is written once to be measured. It is never cut short.
pub(crate) fn pad(f: &mut Formatter<'_>, write: &dyn Fn(&mut dyn Write) -> fmt::Result) -> fmt::Result {
    let Some(width) = f.width() else { return write(f) };
    let mut length = Length(0);
    write(&mut length)?;
    let (room, fill) = (width.saturating_sub(length.0), f.fill());
    let before = match f.align() {
        None | Some(Alignment::Left) => 0,
        Some(Alignment::Center) => room / 2,
        Some(Alignment::Right) => room,
    };
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..room).try_for_each(|_| f.write_char(fill))
}

/// Counts bytes, since all these texts are ASCII.
struct Length(usize);

impl Write for Length {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text.len();
        Ok(())
    }
}

/// Writes a number below 100 with no leading zero, in a fraction of the time that `write!` takes.
pub(crate) fn write_two_digits(out: &mut dyn fmt::Write, number: u8) -> fmt::Result {
    if number >= 10 {
        out.write_char(char::from(b'0' + number / 10))?;
    }
    out.write_char(char::from(b'0' + number % 10))
}
