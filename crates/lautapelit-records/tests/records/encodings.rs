//! Names come out as their authors typed them.

use encoding_rs::{Encoding, IBM866, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::{entries, outline, record};

const CYRILLIC: [&str; 8] =
    ["Иванов", "Петров В.", "Ким", "ШАШКИ", "Ёлкин Ю.", "москва", "Чемпионат СССР, 1950 г.", "Цой"];
const LATIN: [&str; 8] =
    ["Mäkelä", "Jääskeläinen", "Öhman", "André", "69° Assoluto", "Città", "Müller–Weiß", "São João"];

fn game(name: &str) -> String {
    format!("[White \"{name}\"]\n1. c3-d4 *\n")
}

fn cases() -> impl Iterator<Item = (&'static Encoding, &'static str)> {
    let pairs = [
        (WINDOWS_1251, CYRILLIC),
        (IBM866, CYRILLIC),
        (WINDOWS_1252, LATIN),
        (UTF_8, CYRILLIC),
        (UTF_8, LATIN),
    ];
    pairs.into_iter().flat_map(|(encoding, names)| names.map(|name| (encoding, name)))
}

#[test]
fn one_name_is_enough() {
    for (encoding, name) in cases() {
        assert_eq!(record("", encoding.encode(&game(name)).0).tag("White"), Some(name), "{encoding:?}");
    }
}

#[test]
fn the_first_name_may_come_late() {
    let text = game("Smith").repeat(5_000) + &game("Иванов");
    let last = entries("tammi", IBM866.encode(&text).0).pop().unwrap();
    assert_eq!(last.record().unwrap().tag("White"), Some("Иванов"));
}

#[test]
fn files_of_several_encodings_may_be_joined() {
    let parts = [
        (WINDOWS_1251, "Первенство города"),
        (UTF_8, "Mäkelä"),
        (IBM866, "Первенство города"),
        (WINDOWS_1252, "Jääskeläinen"),
    ];
    let bytes: Vec<_> =
        parts.iter().flat_map(|(encoding, name)| encoding.encode(&game(name)).0.into_owned()).collect();
    let games = entries("", bytes);
    let names: Vec<_> = games.iter().map(|entry| entry.record().unwrap().tag("White").unwrap()).collect();
    assert_eq!(names, parts.map(|(_, name)| name));
}

#[test]
fn unicode_with_or_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", game("高文龙 Ёж 🎲"));
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            assert_eq!(record("", bytes).tag("White"), Some("高文龙 Ёж 🎲"));
        }
    }
}

#[test]
fn a_word_processor_saves_its_dashes_in_one_byte() {
    let bytes = WINDOWS_1252.encode("1.\u{a0}32–28 19–23\n2. 28×19 ½–½").0;
    assert_eq!(outline(&record("", bytes)), "32-28 19-23 28x19");
}
