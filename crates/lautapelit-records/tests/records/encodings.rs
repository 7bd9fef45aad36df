//! Names come out as their authors typed them.

use encoding_rs::{GBK, IBM866, KOI8_R, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use lautapelit_records::DiagnosticKind::{BadEncoding, GuessedEncoding};
use lautapelit_records::{Entry, Format, Reader, Writer};

use crate::{entries, entry, outline, record, warnings};

fn game(name: &str) -> String {
    format!("[White \"{name}\"]\n1. c3-d4 *\n")
}

fn wide(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn read_as(encoding: &str, bytes: &[u8]) -> Vec<Entry> {
    Reader::new(bytes).encoding(encoding.parse().ok()).map(Result::unwrap).collect()
}

fn names(games: &[Entry]) -> Vec<&str> {
    games.iter().map(|entry| entry.record().unwrap().tag("White").unwrap()).collect()
}

#[test]
fn an_old_encoding_is_guessed_and_named() {
    for (encoding, name) in [
        (WINDOWS_1250, "Jiří Dvořák"),
        (WINDOWS_1251, "Чемпионат СССР, 1950 г."),
        (IBM866, "Первенство города"),
        (KOI8_R, "Первенство города"),
        (WINDOWS_1252, "Jääskeläinen"),
        (WINDOWS_1252, "© 2004, prijs € 50"),
    ] {
        let entry = entry("", encoding.encode(&game(name)).0);
        assert_eq!(entry.record().unwrap().tag("White"), Some(name), "{encoding:?}");
        // KOI8-U has all of KOI8-R's letters.
        let said = format!("the text is not UTF-8; guessed {}", encoding.name().replace("-R", "-U"));
        assert_eq!(warnings(&entry, GuessedEncoding), [said]);
    }
}

#[test]
fn the_guess_is_told_once_at_the_game_that_needs_it() {
    let text = game("Smith").repeat(5_000) + &game("Первенство города").repeat(5_000);
    let games = entries("tammi", IBM866.encode(&text).0);
    assert_eq!(names(&games)[9_999], "Первенство города");
    let told: Vec<_> =
        games.iter().flat_map(Entry::warnings).map(|warning| (warning.game(), warning.line())).collect();
    assert_eq!(told, [(5_001, 10_001)]);
}

#[test]
fn a_mark_decides_and_then_the_name() {
    assert_eq!(names(&read_as("cp1251", format!("\u{feff}{}", game("Mäkelä")).as_bytes())), ["Mäkelä"]);
    assert_eq!(names(&read_as("latin1", game("Mäkelä").as_bytes())), ["MÃ¤kelÃ¤"]);
    assert_eq!(names(&read_as("gbk", &GBK.encode(&game("高文龙")).0)), ["高文龙"]);
    assert_eq!(names(&read_as("utf-16be", &wide(&game("Mäkelä"), u16::to_be_bytes))), ["Mäkelä"]);
}

#[test]
fn one_encoding_holds_for_the_whole_file() {
    let long = game("Mäkelä") + &format!("{{{}}} 1. c3-d4 *\n", " ".repeat(2 << 20));
    let games = entries("tammi", [long.as_bytes(), &WINDOWS_1252.encode(&game("Mäkelä")).0].concat());
    assert_eq!((names(&games[..1]), games[2].record().unwrap_err().kind()), (vec!["Mäkelä"], BadEncoding));
}

#[test]
fn bytes_that_the_encoding_lacks_break_their_game_and_are_not_written() {
    let latin = WINDOWS_1252.encode(&(game("Smith") + &game("Mäkelä") + &game("Jones"))).0.into_owned();
    let mut halved = wide(&(game("Smith") + &game("M🎲") + &game("Jones")), u16::to_le_bytes);
    let low = halved.iter().position(|&byte| byte == 0xdf).unwrap();
    halved[low] = 0x4e;
    for games in [read_as("utf-8", &latin), read_as("utf-16le", &halved)] {
        let errors: Vec<_> = games
            .iter()
            .map(|game| game.record().err().map(|error| (error.kind(), error.line(), error.column())))
            .collect();
        assert_eq!(errors, [None, Some((BadEncoding, 3, 10)), None]);
        assert!(Writer::new(Vec::new(), Format::Pdn).write_entry(&games[1]).is_err());
    }
}

#[test]
fn utf16_without_its_mark_is_named_as_the_cause_and_not_written() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let games = entries("", wide(&game("Smith"), bytes));
        assert!(games[0].record().unwrap_err().to_string().contains("UTF-16"));
        assert!(Writer::new(Vec::new(), Format::Pdn).write_entry(&games[0]).is_err());
    }
}

#[test]
fn unicode_with_a_mark() {
    let text = format!("\u{feff}{}", game("高文龙 Ёж 🎲"));
    for bytes in [text.clone().into_bytes(), wide(&text, u16::to_le_bytes), wide(&text, u16::to_be_bytes)] {
        let entry = entry("tammi", bytes);
        assert_eq!((entry.tag("White"), entry.warnings()), (Some("高文龙 Ёж 🎲"), &[][..]));
    }
}

#[test]
fn a_word_processor_saves_its_dashes_in_one_byte() {
    let bytes = WINDOWS_1252.encode("1.\u{a0}32–28 19–23\n2. 28×19 ½–½").0;
    assert_eq!(outline(&record("", bytes)), "32-28 19-23 28x19");
}
