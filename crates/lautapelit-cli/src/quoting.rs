//! Making users' text safe and short enough to show.

use std::path::Path;

/// Users' text with every character that could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// A file's name for a message: printable, and without its middle if it is huge.
pub fn file_name(path: &Path) -> String {
    const LONGEST: usize = 256;
    const KEPT: usize = 48;
    let mut name: Vec<_> = path.to_string_lossy().chars().collect();
    if name.len() > LONGEST {
        name.splice(KEPT..name.len() - KEPT, ['…']);
    }
    printable(&String::from_iter(name))
}

/// JSON with the controls and line ends escaped that it allows raw. They can stand only in its strings.
pub fn inert_json(json: &str) -> String {
    let mut inert = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' => inert += &format!("\\u{:04x}", u32::from(c)),
            _ => inert.push(c),
        }
    }
    inert
}
