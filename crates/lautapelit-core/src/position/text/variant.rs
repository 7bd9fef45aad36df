//! Reading a variant's text, and the names in it.

use core::ops::Range;
use core::str::FromStr;

use crate::{Color, ParseError, ParseErrorKind, Preset, Switch, SwitchError, Variant};

impl FromStr for Variant {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |kind: ParseErrorKind, part: &str| ParseError::new(kind, span_in(text, part));
        let mut parts = text.split(',').map(str::trim);
        let preset = read_preset(text, parts.next().unwrap_or(text))?;

        let mut variant = preset.variant();
        let mut seen = [false; Switch::COUNT];
        for part in parts {
            let (name, value) = part.split_once('=').ok_or_else(|| {
                error(ParseErrorKind::Expected("a switch and its value, as in repetition=off"), part)
            })?;
            let (name, value) = (name.trim_end(), value.trim_start());
            let (index, switch) = find_switch(preset, name).map_err(|kind| error(kind, name))?;
            if core::mem::replace(&mut seen[index], true) {
                return Err(error(ParseErrorKind::RepeatedSwitch(switch.name()), name));
            }
            variant = switch
                .with_word(value)
                .ok_or(switch.bad_value())
                .and_then(|switch| variant.with(switch))
                .map_err(|cause| error(cause.into(), value))?;
        }
        Ok(variant)
    }
}

/// Reads any of a preset's [`names`](Preset::names), in either case.
impl FromStr for Preset {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_preset(text, text.trim())
    }
}

/// Reads `white` or `black`, in either case.
impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim();
        let found = Self::ALL.into_iter().find(|color| name.eq_ignore_ascii_case(color.name()));
        found.ok_or_else(|| ParseError::new(ParseErrorKind::Expected("white or black"), span_in(text, name)))
    }
}

/// Where a slice of `text` lies in it.
fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// `name` is a slice of `text`.
fn read_preset(text: &str, name: &str) -> Result<Preset, ParseError> {
    // Some keyboards and file systems send ä as an a and a combining diaeresis.
    let folded = name.chars().filter(|&c| c != '\u{308}');
    let folded = folded.map(|c| if c == 'Ä' { 'ä' } else { c.to_ascii_lowercase() });
    let is_named = |preset: &Preset| preset.names().iter().any(|known| known.chars().eq(folded.clone()));
    let found = Preset::ALL.iter().copied().find(is_named);
    found.ok_or_else(|| ParseError::new(ParseErrorKind::UnknownPreset, span_in(text, name)))
}

fn find_switch(preset: Preset, name: &str) -> Result<(usize, Switch), ParseErrorKind> {
    let find_in = |preset: Preset| {
        let mut switches = preset.variant().switches().enumerate();
        switches.find(|(_, switch)| switch.name().eq_ignore_ascii_case(name))
    };
    find_in(preset).ok_or_else(|| match Preset::ALL.iter().find_map(|&other| find_in(other)) {
        Some((_, switch)) => SwitchError::OtherGame { preset, switch: switch.name() }.into(),
        None => ParseErrorKind::UnknownSwitch(preset),
    })
}
