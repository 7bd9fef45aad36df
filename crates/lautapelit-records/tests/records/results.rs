//! Results, and the other numbers that stand among the moves.

use lautapelit_core::Color::{Black, White};
use lautapelit_records::DiagnosticKind::Repaired;
use lautapelit_records::GameResult::{DoubleForfeit, Draw, Unknown, Win};

use crate::{entry, outline, pdn, record, warnings};

#[test]
fn results_in_any_scoring() {
    for (result, spellings) in [
        (Win(White), &["1-0", "2-0", "1:0", "1 – 0", "1-0 *"][..]),
        (Win(Black), &["0-1", "0-2", "0:1"]),
        (Draw, &["1-1", "1:1", "1/2-1/2", "1/2:1/2", "½–½", "0.5-0.5", "1/2"]),
        (DoubleForfeit, &["0-0"]),
        (Unknown, &["*", ""]),
    ] {
        for text in spellings {
            let game = record("international", format!("1. 32-28 {text}"));
            assert_eq!((game.result(), game.main_line().count()), (result, 1), "{text}");
        }
    }
    assert_eq!(record("english", "1. 11-15 1-0").result(), Win(Black));
    assert_eq!(record("international", "[Result \"4-6\"] 1. 32-28 4-6\n").result(), Win(Black));
}

#[test]
fn the_result_tag_outweighs_the_terminator() {
    let entry = entry("tammi", "[Result \"0-1\"] 1. c3-d4 1-0");
    assert_eq!((entry.record().unwrap().result(), warnings(&entry, Repaired).len()), (Win(Black), 1));
}

#[test]
fn a_score_that_says_more_than_who_won_is_kept() {
    for (score, result) in [
        ("1+ - 1-", Draw),
        ("1- - 1+", Draw),
        ("1 1/2 - 1/2", Draw),
        ("1/2 - 1 1/2", Draw),
        ("1½–½", Draw),
        ("1.01-0.99", Draw),
        ("0.98-1.02", Draw),
        ("10-0", Win(White)),
        ("0-7", Win(Black)),
    ] {
        for text in [
            format!("[Result \"{score}\"] 1. 32-28 *"),
            format!("1. 32-28 {score}"),
            format!("[Result \"*\"] 1. 32-28 {score}"),
        ] {
            let game = record("", pdn(&record("international", &text)));
            assert_eq!(
                (game.result(), game.tag("Result"), &*outline(&game)),
                (result, Some(score), "32-28"),
                "{text}"
            );
        }
    }
    assert_eq!(record("international", "[Result \"-0.98-1.02\"] 1. 32-28 -0.98-1.02").result(), Draw);
    assert_eq!(outline(&record("international", "[Result \"2-0\"] 1. 32-28 10-0")), "32-28 {10-0}");
}

#[test]
fn a_move_number_is_no_part_of_a_result() {
    assert_eq!(
        ["1.0-1", "1.1-0", "1.0-0"].map(|text| record("tammi", format!("[Round \"1\"] {text}")).result()),
        [Win(Black), Win(White), DoubleForfeit]
    );
    assert_eq!(outline(&record("morris", "1.10 5 2.12 1 1/2-1/2")), "a4 d6 c4 a7");
}

#[test]
fn times_after_moves_become_comments() {
    let entry =
        entry("", "[GameType \"20\"] 1.32-28 0.45 19-23\n1.12 2.28x19 2.30 14x23 0:01 3.37-32 1.02.03, 1-1");
    assert_eq!(
        outline(entry.record().unwrap()),
        "32-28 {0.45} 19-23 {1.12} 28x19 {2.30} 14x23 {0:01} 37-32 {1.02.03}"
    );
    assert_eq!(entry.warnings(), []);
}

#[test]
fn a_number_out_of_step_is_kept_or_named() {
    let entry = entry("international", "1. 32-28 45 19-23 3. 28x19 14x23 4. 37-32 {in} 1947.");
    assert_eq!(outline(entry.record().unwrap()), "32-28 {45} 19-23 28x19 14x23 37-32 {in} {1947.}");
    assert_eq!(
        warnings(&entry, Repaired),
        [
            "\"45\" is not the next move's number; kept as a comment",
            "\"3.\" stands before move 2; renumbered from here",
            "\"1947.\" is not the next move's number; kept as a comment"
        ]
    );
}
