//! Laying out text for people.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use lautapelit_core::Variant;
use lautapelit_play::Language;
use ratatui::crossterm::terminal;
use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();

/// The size of the terminal that standard output goes to, if it goes to one.
pub fn window() -> Option<Size> {
    let size = io::stdout().is_terminal().then(terminal::size)?.ok()?;
    Some(Size::from(size)).filter(|size| size.width > 0 && size.height > 0)
}

/// Breaks a text at its spaces. A word that is wider than `width` gets a line of its own.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Writes a text wrapped for standard output.
pub fn paragraph(indent: &str, text: &str, out: &mut impl Write) -> io::Result<()> {
    const WIDEST: u16 = 80;
    let width = usize::from(window().map_or(WIDEST, |size| size.width.min(WIDEST)));
    wrapped(text, width.saturating_sub(indent.len()))
        .iter()
        .try_for_each(|line| writeln!(out, "{indent}{line}"))
}

pub fn write_rules(variant: Variant, language: Language, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#} ({variant})", language.title(variant.preset()))?;
    language.rules(variant).into_iter().try_for_each(|(heading, text)| {
        writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
        paragraph("  ", &text, out)
    })
}
