//! The rule against silent loss, as a check of any text. The fuzz target `pdn_no_loss` shares this file.
//!
//! It knows nothing of the reader's tokens. Each run of letters or digits in the input must be in the output,
//! be named by a warning, or look like notation, which the writer spells in its own way.

use std::collections::{HashMap, HashSet};

use lautapelit_records::{Format, Reader, Writer};

/// A word that converting the text loses in silence.
pub fn lost_word(input: &str) -> Option<String> {
    let (mut writer, mut messages, mut has_morris) =
        (Writer::new(Vec::new(), Format::Pdn), String::new(), false);
    for entry in Reader::new(input.as_bytes()) {
        // After either error, `convert` fails and replaces nothing.
        let entry = entry.ok()?;
        writer.write_entry(&entry).ok()?;
        messages.extend(entry.warnings().iter().map(|warning| format!("{warning}\n")));
        has_morris |= entry.record().is_ok_and(|record| record.variant().morris().is_some());
    }
    // These say that there is more than they name.
    if messages.contains("further warnings") || messages.contains('…') && messages.contains("left out") {
        return None;
    }
    missing_word(input, &(String::from_utf8(writer.into_inner()).expect("UTF-8") + &messages), has_morris)
}

/// A word of the input that the output and the warnings, together in `told`, do not account for.
pub fn missing_word(input: &str, told: &str, has_morris: bool) -> Option<String> {
    let told = told.to_ascii_lowercase();
    let input = input
        .replace(r"\r", " ")
        .replace(r"\n", " ")
        .replace(r"\R", " ")
        .replace(r"\N", " ")
        .to_ascii_lowercase();

    let mut counts = HashMap::new();
    for word in input.split(|c: char| !c.is_alphabetic()).filter(|word| !is_notation(word)) {
        let count = counts.entry(word).and_modify(|count| *count += 1).or_insert(1);
        if told.matches(word).take(*count).count() < *count {
            return Some(word.into());
        }
    }

    let known: HashSet<_> = numbers(&told).map(|(_, number, _)| number).collect();
    let is_renumbered = told.contains("renumbered") || told.contains("in place of a move");
    numbers(&input).find_map(|(before, number, after)| {
        let value = number.parse::<u64>().unwrap_or(u64::MAX);
        let [last, next] = [before.chars().rfind(|&c| !is_blank(c)), after.chars().find(|&c| !is_blank(c))];
        let is_square = last.is_some_and(is_joint)
            || next.is_some_and(is_joint)
            || before.ends_with(is_square_letter)
            || last.is_some_and(|c| ",kwb".contains(c))
            || value <= 24 && has_morris
            || value / 100 <= 50
                && value % 100 <= 50
                && (number.len() == 4 || number.len() == 3 && before.ends_with('0'));
        // A result has the first of these, and the number of a move that was never made follows the last one.
        let is_implied = [0, 1, 2, 5, 50].contains(&value) || known.contains(&*(value - 1).to_string());
        let is_move_number = is_renumbered && after.starts_with(['.', '…', ')']);
        (!known.contains(number) && !is_square && !is_implied && !is_move_number).then(|| number.into())
    })
}

/// Each number without its leading zeros, and the text before and after it.
fn numbers(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    text.split(|c: char| !c.is_ascii_digit())
        .map(|run| run.trim_start_matches('0'))
        .filter(|run| !run.is_empty())
        .map(|run| {
            let start = run.as_ptr().addr() - text.as_ptr().addr();
            (&text[..start], run, &text[start + run.len()..])
        })
}

fn is_notation(word: &str) -> bool {
    word.chars().count() <= 3 && word.chars().all(|c| is_square_letter(c) || is_joint(c) || "kw".contains(c))
        || word.chars().all(|c| "wbe".contains(c))
        || word.starts_with("fen")
        || word == "start"
}

fn is_square_letter(c: char) -> bool {
    "abcdefghijаАВсСеЕН".contains(c)
}

fn is_joint(c: char) -> bool {
    matches!(c, '-' | 'x' | ':' | '×' | '✕' | 'х' | 'Х' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ad}')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}
