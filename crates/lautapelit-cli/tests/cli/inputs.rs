//! The made-up files and texts of `tests/inputs`, which are in forms that real programs and people use.

use serde_json::Value;

use crate::running::run;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");

fn rows<const N: usize>(table: &str) -> Vec<[String; N]> {
    let text = std::fs::read_to_string(format!("{FOLDER}/{table}")).unwrap();
    let row = |line: &str| Vec::from_iter(line.split('\t').map(String::from)).try_into().unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(row).collect();
    assert!(rows.len() > 10);
    rows
}

#[test]
fn each_file_has_its_games_and_keeps_its_text() {
    for [file, games, legal, plies, text] in rows("EXPECTED.tsv") {
        let path = format!("{FOLDER}/{file}");
        let report: Value = serde_json::from_str(&run(&["check", "--json", &path], "").out).unwrap();
        let counts = ["games", "legal", "plies"].map(|key| report[key].to_string());
        assert_eq!(counts, [&*games, &legal, &plies], "{file}");
        let converted = run(&["convert", &path], "");
        assert_eq!(converted.code, 0, "{file}");
        assert_eq!(run(&["convert", "-"], &converted.out).out, converted.out, "{file}");
        let last = match games == legal {
            true => converted.out.trim_end().rsplit("*\n\n").next().unwrap(),
            false => report["errors"][0]["message"].as_str().unwrap(),
        };
        assert!(last.contains(&text), "{file}: {last}");
    }
}

#[test]
fn each_typed_text_is_the_same_as_its_plain_form() {
    for [variant, flag, text, same] in rows("TYPED.tsv") {
        let [typed, plain] = [&text, &same].map(|text| run(&["moves", &variant, &flag, text, "--json"], ""));
        assert_eq!((typed.code, plain.code, typed.out), (0, 0, plain.out), "{text}");
    }
}

#[test]
fn positions_on_32_squares_are_english_and_get_no_tag() {
    let path = format!("{FOLDER}/positions-8x8.pdn");
    assert!(run(&["check", &path], "").out.ends_with("(english)\n"));
    let converted = run(&["convert", &path], "").out;
    assert!(converted.matches("[FEN").count() == 2 && !converted.contains("GameType"), "{converted}");
}
