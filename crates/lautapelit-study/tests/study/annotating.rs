//! A review in a record, beside a person's own notes.

use std::sync::LazyLock;

use lautapelit_study::{Language, Review, readable};

use crate::{BLAME, pdn, record, review};

static REVIEW: LazyLock<Review> = LazyLock::new(|| review(BLAME, 6));

fn annotated(text: &str) -> String {
    pdn(&REVIEW.annotate(&record(text), Language::English).unwrap())
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn a_deep_review_after_a_shallow_one_is_as_if_it_were_the_first() {
    let own = "[GameType \"20\"] {Start.} 1. 32-28!? {+0.50} (1. 31-27 {+0.10}) 18-23 $1 2. 37-32 {[%clk 0:01:00]} \
               (2. 38-32) {After.} 23-29 3. 34x23 17-22 4. 28x17 19x26 {End.} *";
    for text in [BLAME, own, &own.replace("37-32", "37-32??"), &own.replace("37-32", "37-32 $2")] {
        let shallow = pdn(&review(text, 1).annotate(&record(text), Language::Finnish).unwrap());
        let (at_once, before) = (annotated(text), record(text));
        assert_eq!(annotated(&shallow), at_once);
        let after = record(&at_once);
        let mut kept = after.walk().map(|step| step.item());
        assert!(before.walk().all(|step| kept.any(|item| item == step.item())), "{at_once}");
    }
}

#[test]
fn a_record_gives_its_review_back() {
    let text = annotated(BLAME);
    assert_eq!(Review::of_record(&record(&text)).as_ref(), Some(&*REVIEW));
    assert!(one_line(&text).contains("] White: 1 blunder"), "{text}");
    assert_eq!(Review::of_record(&record(BLAME)), None);
    assert_eq!(REVIEW.annotate(&record("1. 32-28 *"), Language::English), None);
}

#[test]
fn what_a_person_writes_into_our_notes_stays() {
    let text = one_line(&annotated(BLAME));
    let again = |text: &str| one_line(&annotated(text));
    let added = again(&text.replace("men.}", "men. I was tired.}").replace("man.}", "man. I was tired.}"));
    assert!(
        added.contains("37-32?? {I was tired.} {[%score") && added.matches("Allows").count() == 1,
        "{added}"
    );
    let reworded = again(&text.replace("Allows a", "Oh dear, a"));
    assert!(reworded.contains("{Oh dear, a combination"), "{reworded}");
    assert!(again(&text.replace("37-32??", "37-32?")).contains("2. 37-32? {"));
    let in_a_line = again(&text.replace("(2. 37-32 23-29", "(2. 37-32 23-29!"));
    assert_eq!((in_a_line.matches("23-29!").count(), in_a_line.matches("(2. 37-32").count()), (1, 2));
    assert_eq!(again(&text.replace("} {", " ")), text);
}

/// As the command of 0.1.0 wrote it, twice over.
#[test]
fn old_scores_and_lines_are_replaced_and_old_marks_stay() {
    let old = "[GameType \"20\"] [Annotator \"lautapelit\"] 1. 32-28?? {+9.99} {-1.21} {-1.30} (1. 31-27 19-23 {+0.02}) \
               (1. 33-28 {+0.01}) (1. 34-30 {Mine.}) 18-23 {-1.21} {-1.30} (1... 19-23 {+0.00}) 2. 37-32 {-1.21} {-1.30} 23-29 {-1.21} \
               {-1.30} 3. 34x23 {-1.21} {-1.30} 17-22 {-1.21} {-1.30} 4. 28x17 {-1.21} {-1.30} 19x26 {Black wins} {Black wins in 9} *";
    let bare = "[GameType \"20\"] [Annotator \"lautapelit\"] 1. 32-28?? {+9.99} (1. 34-30 {Mine.}) 18-23 (1... 19-23 {+0.00}) \
                2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *";
    assert_eq!(annotated(old), annotated(bare));
    // Another program's scores look the same.
    let foreign = annotated(&old.replace("[Annotator \"lautapelit\"]", ""));
    assert_eq!(annotated(&foreign).matches("{-1.21}").count(), 7);
}

#[test]
fn a_player_reads_no_commands() {
    assert_eq!(readable("[%score -1.30,??,7f3a] Loses a man.", Language::Finnish), "(-1,30) Loses a man.");
    assert_eq!(readable("[%score #-4]", Language::English), "(Black wins in 4)");
    assert_eq!(
        readable("[%summary depth 6,7f3a] White: no mistakes.", Language::English),
        "White: no mistakes."
    );
    for other in ["[%score", "[%score ]", "[%score 1.3]", "[%score #x]", "[%summary]", "[%clk 0:01:00]"] {
        assert_eq!(readable(other, Language::English), other);
    }
}
