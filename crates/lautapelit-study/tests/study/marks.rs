//! Which moves are marked, and why.

use std::sync::Arc;

use lautapelit_study::{Language, ReviewError};

use crate::{BLAME, record, review, reviewer};

fn blunders(text: &str, depth: u32, language: Language) -> Vec<(usize, String)> {
    let marks = review(text, depth).report(language).marks.into_iter();
    marks.filter(|mark| mark.mark == "??").map(|mark| (mark.ply, mark.why)).collect()
}

#[test]
fn the_move_that_allows_a_combination_is_blamed_at_any_depth() {
    for depth in [1, 5, 6] {
        let found = blunders(BLAME, depth, Language::English);
        assert!(
            matches!(&found[..], [(3, why)] if why.starts_with("allows a combination that wins")),
            "{depth}: {found:?}"
        );
    }
}

#[test]
fn a_blunder_that_the_opponent_misses_is_two_mistakes() {
    let found = blunders("[GameType \"20\"] 1. 32-28 18-23 2. 37-32 12-18 *", 10, Language::English);
    assert!(matches!(&found[..], [(3, _), (4, why)] if why.starts_with("misses a combination")), "{found:?}");
}

#[test]
fn in_a_small_ending_a_mark_follows_the_value() {
    let game = |moves| format!("[GameType \"21\"] [FEN \"W:WK14,K23:BK5\"] {moves} *");
    assert_eq!(blunders(&game("1. 23-27 5-1"), 2, Language::English), []);
    let found = blunders(&game("1. 14-9 5x14"), 2, Language::English);
    assert!(matches!(&found[..], [(1, why)] if why.starts_with("misses a win in ")), "{found:?}");
    let drawn = "[GameType \"25\"] [FEN \"W:WKa1:BKb8,Kh2\"] 1. a1-e5 *";
    assert_eq!(blunders(drawn, 2, Language::English), [(1, "gives up the draw".to_owned())]);
    assert_eq!(blunders(drawn, 2, Language::Finnish), [(1, "menettää tasapelin".to_owned())]);
}

#[test]
fn a_win_that_the_limit_on_moves_spoils_cannot_be_missed() {
    let game = |rules| format!("[Variant \"{rules}\"] [FEN \"W:WKa1,Kb2,Kc3:BKa3\"] 1. b2-c1 *");
    let value = |rules| review(&game(rules), 2).moves()[0].value.to_string();
    assert_eq!(value("tammi,quiet-moves=3"), "draw");
    assert_eq!(review(&game("tammi,quiet-moves=3"), 2).mistakes().count(), 0);
    assert!(value("russian").starts_with('#'));
}

#[test]
fn a_mill_that_is_let_through_is_named() {
    let marks =
        review("[Variant \"myllari\"] 1. d2 a1 2. d6 a4 3. g7 a7xd2 *", 4).report(Language::English).marks;
    assert!(marks.iter().any(|mark| (mark.ply, &*mark.why) == (5, "lets Black close a mill")), "{marks:?}");
}

#[test]
fn a_stopped_reviewer_says_so() {
    let mut reviewer = reviewer(100);
    reviewer.stop_on(Arc::new(true.into()));
    assert!(matches!(reviewer.review(&record(BLAME), |_| ()), Err(ReviewError::Stopped)));
}
