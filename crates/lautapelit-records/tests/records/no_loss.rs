//! Whatever was in the input is in the output, or a warning names it.

use lautapelit_records::Format;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::accounting::{lost_word, missing_word};
use crate::{convert, entries};

const MOVES: [&str; 6] = ["1. c3-d4", "f6-e5", "2. d4xf6", "g7:e5", "3.bc3", "h8-g7"];

/// In these, `@` becomes a word and `#` a number that the text has nowhere else.
const TAGS: &[&str] = &[
    "[Event \"@\"]",
    "[Event \"@\"]",
    "[Note \"@ #\"]",
    "[@ #]",
    "[Result \"@\"]",
    "[Variant \"@\"]",
    "% @",
];
const ASIDES: &[&str] = &[
    "{@}",
    "{[%clk 0:01:#]}",
    "@",
    "0.#",
    "1.#",
    "2.#.#",
    "0:#",
    "(@ #)",
    "(#)",
    "()",
    "$#",
    "(1. a3-a4 {@})",
    "% @ #\n",
    "@ 19#.",
    "1#",
    "!?",
    "\n",
];
const ENDS: &[&str] =
    &["*", "1-0", "1/2-1/2 @", "10-0", "1+ - 1-", "1 1/2 - 1/2", "0-1 (@)", "1-0\n{@}", "*\n@ #", "$1\n@"];

/// Scraps of everything that the reader knows, in any order.
const SCRAPS: &[&str] = &[
    "[",
    "]",
    "\"",
    "{",
    "}",
    "(",
    ")",
    "\n",
    "\n\n",
    " ",
    " ",
    " ",
    ".",
    "-",
    "x",
    "*",
    "/",
    "%",
    "!",
    "@",
    "@",
    "#",
    "#.",
    "1.",
    "2.",
    "0.#",
    "1-0",
    "9-0",
    "c3-d4",
    "f6-e5",
    "32-28",
    "d6",
    "[GameType \"25\"]",
    "[GameType \"25,@\"]",
    "[Event \"@\"]",
    "[White \"@\"]",
    "[Result \"#-3\"]",
    "[FEN \"W:Wc3:Bf6:H#:F#\"]",
    "/FEN \"W:Wc3:Bf6:H#\"/",
];

/// Fills in words and numbers, and lists the words.
fn filled(template: &str, serial: &mut u32) -> (String, Vec<String>) {
    let (mut text, mut words) = (String::new(), Vec::new());
    for c in template.chars() {
        *serial += u32::from("@#".contains(c));
        match c {
            '@' => {
                let letters = serial
                    .to_string()
                    .bytes()
                    .map(|digit| char::from(digit - b'0' + b'l'))
                    .collect::<String>();
                words.push(format!("z{letters}z"));
                text.extend(words.last().cloned());
            }
            '#' => text.push_str(&(52 + 2 * (*serial % 24)).to_string()),
            _ => text.push(c),
        }
    }
    (text, words)
}

fn game() -> impl Strategy<Value = String> {
    let some = |choices, most| prop::collection::vec(prop::sample::select(choices), 0..=most);
    (some(TAGS, 4), prop::collection::vec(some(ASIDES, 1), 1..=MOVES.len()), prop::sample::select(ENDS))
        .prop_map(|(tags, asides, end)| {
            let moves: Vec<_> = MOVES
                .iter()
                .zip(asides)
                .map(|(m, aside)| format!("{m} {}", aside.concat().trim_start()))
                .collect();
            format!(
                "[White \"@\"]\n[GameType \"25\"]\n{}\n{} {end}",
                tags.join("\n"),
                moves.join(" ").trim_end_matches(' ')
            )
        })
}

#[test]
fn the_check_sees_a_loss() {
    let told = "[White \"Aino\"] 1. c3-d4 f6-e5 *";
    for (input, lost) in [
        ("[White \"Aino\"] 1.cd4 fe5 2. 1:0", None),
        ("1. c3-d4 0.45 f6-e5", Some("45")),
        ("1. c3-d4 f6-e5 {on time}", Some("on")),
        ("[White \"Aino\"] [Black \"Aino\"]", Some("black")),
        ("Aino Aino", Some("aino")),
    ] {
        assert_eq!(missing_word(input, told, false).as_deref(), lost, "{input}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_word_stays_with_its_game(games in prop::collection::vec(prop_oneof![5 => game(), 1 => Just("[Round \"@\"]\n[White \"@\"]".to_owned())], 1..4)) {
        let mut serial = 0;
        let (texts, words): (Vec<_>, Vec<_>) = games.iter().map(|game| filled(&game.replace("\n\n", "\n").replace("\n \n", "\n"), &mut serial)).unzip();
        let text = texts.join("\n\n");
        prop_assert_eq!(lost_word(&text), None, "{}", text);
        let read = entries("", &text);
        prop_assert_eq!(read.len(), games.len(), "{}", text);
        for (entry, words) in read.chunks(1).zip(words) {
            prop_assert!(entry[0].record().is_ok(), "{}\n{:?}", text, entry[0].record());
            for output in [Format::Pdn, Format::JsonLines].map(|format| convert(entry, format)) {
                prop_assert!(words.iter().all(|word| output.contains(word)), "{}\n{}", text, output);
            }
        }
        let once = convert(&read, Format::Pdn);
        prop_assert_eq!(convert(&entries("", &once), Format::Pdn), once);
    }

    #[test]
    fn no_scrap_is_lost(scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..12), after_move: bool) {
        let lead = if after_move { "1. c3-d4 " } else { "" };
        let text = filled(&(lead.to_owned() + &scraps.concat()), &mut 0).0;
        prop_assert_eq!(lost_word(&text), None, "{}", text);
    }
}
