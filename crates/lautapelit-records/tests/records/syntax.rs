//! Everything round the moves.

use lautapelit_records::DiagnosticKind::{Repaired, UnplayedVariation};

use crate::{entries, entry, outline, plies, record, warnings};

#[test]
fn annotations() {
    for (text, expected) in [
        ("{a} 1. c3-d4!? $14 {b\nc} f6-e5(?)", "{a} c3-d4 !? $14 {b\nc} f6-e5 (?)"),
        ("% one\n1. c3-d4 % two (\nf6-e5", "{ one} c3-d4 { two (} f6-e5"),
        (
            "1. c3-d4 (1. a3-b4 b6-a5 (1... b6-c5)) (1. g3-h4) f6-e5",
            "c3-d4 ( a3-b4 b6-a5 ( b6-c5 ) ) ( g3-h4 ) f6-e5",
        ),
        ("1. c3-d4 (1... b6-a5 1-0) f6-e5", "c3-d4 (+ b6-a5 {1-0} ) f6-e5"),
        ("1. c3-d4* {only} f6-e5 {x} ?", "c3-d4 $7 {only} f6-e5 {x} $2"),
        ("1. c3-d4 /FEN \"B:Wa1:Bh8\"/ h8-g7", "c3-d4 /B:Wa1:Bh8/ h8-g7"),
        ("/FEN \"B:Wa1:Bh8\"/ h8-g7", "h8-g7"),
        ("1. c3-d4 f6-e5White resigns 0-1 {late}\n\nThe end", "c3-d4 f6-e5 {White resigns} {late} {The end}"),
        ("2. kierros, 2024\n[Event \"x\"]\n1. c3-d4", "{2. kierros, 2024} c3-d4"),
    ] {
        assert_eq!(outline(&record("tammi", text)), expected, "{text}");
    }
}

#[test]
fn a_variation_that_does_not_replay_stays_text() {
    let entry = entry("tammi", "1. c3-d4 (1. a3-b4 (1. a3-a4 {x}) b6-a5) (see game 7, 50% won) f6-e5");
    let expected = "c3-d4 ( a3-b4 <1. a3-a4 {x}> b6-a5 ) <see game 7, 50% won> f6-e5";
    assert_eq!(outline(entry.record().unwrap()), expected);
    assert_eq!(warnings(&entry, UnplayedVariation).len(), 2);
}

#[test]
fn tags() {
    for (text, name, value, repairs) in [
        (r#"[Site "\"64\", 1974"]"#, "Site", r#""64", 1974"#, 0),
        (r#"[ File   "C:\new\\" ]"#, "File", r"C:\new\", 0),
        (r#"[White "Matti "Masa" M."]"#, "White", r#"Matti "Masa" M."#, 0),
        (r#"[Event "Cup [final]"]"#, "Event", "Cup [final]", 0),
        ("[Белые “Иванов”]", "Белые", "Иванов", 0),
        (r#"[White Elo "2000"]"#, "White_Elo", "2000", 0),
        ("[\nEvent \"Club night\"]", "Event", "Club night", 0),
        ("[Event\n  \"Club night\"]", "Event", "Club night", 0),
        ("[Event \"Club\nnight\"]", "Event", "Club night", 0),
        ("[Event \"Club night\"\n]", "Event", "Club night", 0),
        (r#"[Round "11.3]"#, "Round", "11.3", 1),
        (r#"[Round 11.3"]"#, "Round", "11.3", 1),
        (r#"[Round "11.3""#, "Round", "11.3", 1),
        ("[Game # 612]", "Game", "# 612", 1),
        ("% a\n\0\u{a0}[Round 17]", "Round", "17", 1),
    ] {
        let entry = entry("tammi", format!("{text}\n[Last \"z\"]\n1. c3-d4 *"));
        assert_eq!(
            entry.record().unwrap().tags().collect::<Vec<_>>(),
            [(name, value), ("Last", "z")],
            "{text}"
        );
        assert_eq!(warnings(&entry, Repaired).len(), repairs, "{text}");
    }
}

#[test]
fn positions() {
    for (variant, fen, expected) in [
        ("international", "W:W48-50:BK1,2.", "W:W48,49,50:BK1,2"),
        ("english", "B:B1,2:W32:H0:F12", "B:W32:B1,2"),
        ("english", "W:W32,:B", "W:W32:B"),
        ("english", "W::.", "W:W:B"),
        ("english", "W:W1:B32", "W:WK1:BK32"),
        ("tammi", "W:W29:B4", "W:Wa1:Bh8"),
        ("lasker", "B:Wa1:Bg7:H7,8:F3", "B:Wa1:Bg7:H7,8"),
    ] {
        assert_eq!(record(variant, format!("[FEN \"{fen}\"]")).start().to_string(), expected);
    }
    for (first, turn) in [("a1-b2", 'W'), ("h8-g7", 'B')] {
        assert!(
            record("tammi", format!("[FEN \"?:Wa1:Bh8\"] {first}")).start().to_string().starts_with(turn)
        );
    }
}

#[test]
fn any_line_ending_counts_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let text = "[A \"a\"]\n{x\ny} *\n\n[A \"b\"]\n*\n".replace('\n', end);
        let games = entries("tammi", text);
        assert_eq!(outline(games[0].record().unwrap()), "{x\ny}");
        assert_eq!((games[1].number(), games[1].line()), (2, 5));
    }
}

#[test]
fn block_edges_change_nothing() {
    let game = "[White \"Сергей\"]\r\n[Result \"4-6\"]\r\n1. 32-28* {a\r\nb} 19-\r\n23 4-6\r\n";
    let expected = record("international", game);
    for ending in ["\r\n", " "] {
        for shift in 0..game.len() {
            let text =
                " ".repeat((64 << 10) - shift) + &game.repeat(2).replace("]\r\n", &format!("]{ending}"));
            let games: Vec<_> =
                entries("international", text).into_iter().map(|entry| entry.into_record()).collect();
            assert_eq!(games, [Ok(expected.clone()), Ok(expected.clone())], "{shift}");
        }
    }
}

#[test]
fn move_numbers_may_end_in_a_parenthesis() {
    for text in ["1) c3-d4 f6-e5 2) d4xf6", "1)c3-d4 f6-e5\n102)d4xf6", "1.) c3-d4 f6-e5 2.) d4xf6 {a b c}"] {
        assert!(outline(&record("tammi", text)).starts_with("c3-d4 f6-e5 d4xf6"), "{text}");
    }
    assert_eq!(
        plies("english", "1) 11-15 22-18 2) 15x22 (2. 9-14 18x11) 25x18 1-0 1) 9-13"),
        [Some(4), Some(1)]
    );
    assert_eq!(outline(&record("morris", "1) 10 (1) 2")), "a4 ( a7 ) d7");
}

#[test]
fn spaces_at_a_lines_end_count_only_in_braces() {
    let text = "Club night\n[Event \"x\"]\n%a note\n1. c3-d4 { fine } 1-0 on time\n%the end\n";
    for blank in ["", " ", " \t", "\u{a0}"] {
        assert_eq!(
            outline(&record("tammi", text.replace('\n', &format!("{blank}\n")))),
            "{Club night} {a note} c3-d4 { fine } {on time} {the end}"
        );
    }
}

#[test]
fn a_word_means_the_same_with_a_bracket_glued_to_it() {
    for word in ["112", "1923", "19-23", "--", "2.", "2", "$1", "!", "word", "1-1", "1/2"] {
        for next in ["[Event \"a\"] 1. 32-28", "{a}", "(1. 31-27)"] {
            let read = |gap| {
                let text = format!("1. 32-28 {word}{gap}{next}");
                let games = crate::entries("international", text);
                games.iter().map(|entry| entry.record().ok().map(outline)).collect::<Vec<_>>()
            };
            assert_eq!(read(""), read(" "), "{word}{next}");
        }
    }
}

#[test]
fn a_control_character_reads_as_a_space_wherever_it_stands() {
    for game in [
        r#"[Variant "tammi,repetition=2"][FEN "W:Wc3:Bb8,f6."][Result "1-0"] 1. c3-d4 (1. c3-b4) /W:Wa1:Bh8/ *"#,
        r#"[GameType "english"][FEN "B:W21-24:BK1"] 1. 1-5 $1 1/2-1/2"#,
        r#"[GameType "70"][FEN "W:Wa1:Bd2:H8,8"] 1. d6 *"#,
    ] {
        for at in 0..game.len() {
            let read = |blank| {
                let games = crate::entries("", format!("{}{blank}{}", &game[..at], &game[at..]));
                let essence = |record: &lautapelit_records::Record| {
                    (record.start(), record.result(), record.walk().count())
                };
                games.iter().map(|entry| entry.record().ok().map(essence)).collect::<Vec<_>>()
            };
            assert_eq!([read('\u{18}'), read('\u{9b}')], [read(' '), read(' ')], "{}", &game[at..]);
        }
    }
}
