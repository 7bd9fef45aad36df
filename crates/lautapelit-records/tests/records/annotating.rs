//! Adding to a record, and taking the legal part of a broken game.

use lautapelit_core::Position;
use lautapelit_records::{Annotation, AnnotationError, GameResult};

use crate::{entries, pdn, record};

#[test]
fn annotations_come_after_a_moves_own_remarks_and_before_its_variations() {
    let mut game =
        record("", "[GameType \"25\"] {A} 1. c3-d4! {B} (1. a3-b4 {C}) {D} f6-g5 $2 (2. g3-h4) 2. g3-f4 *");
    let [other, third] = ["e3-f4", "g3-h4"].map(|text| game.start().parse_move(text).unwrap());
    let marked = Annotation::new().mark("?").comment("ours");
    game.annotate([
        marked.clone().variation([other]).variation_comment("end").variation([third]),
        marked.clone(),
        marked,
    ])
    .unwrap();
    let text = pdn(&game).split_whitespace().collect::<Vec<_>>().join(" ");
    let moves = "{A} 1. c3-d4! {B} {ours} (1. e3-f4 {end}) (1. g3-h4) (1. a3-b4 {C}) {D} 1... f6-g5 $2 {ours} (2. g3-h4) 2. g3-f4? {ours}";
    assert!(text.contains(moves), "{text}");
    assert!(record("", pdn(&game)).walk().map(|step| step.item()).eq(game.walk().map(|step| step.item())));
}

#[test]
fn a_refused_annotation_changes_nothing() {
    let mut game = record("", "[GameType \"25\"] 1. c3-d4 f6-g5 *");
    let (before, first) = (game.clone(), game.main_line().next().unwrap());
    let fine = Annotation::new().comment("fine");
    let refused = game.annotate([fine.clone(), Annotation::new().mark("+-")]);
    assert!(matches!(refused, Err(AnnotationError::BadMark { ply: 2, .. })), "{refused:?}");
    let refused = game.annotate([fine, Annotation::new().variation([first])]);
    assert!(matches!(refused, Err(AnnotationError::IllegalVariation { ply: 2, .. })), "{refused:?}");
    assert_eq!(game, before);
}

#[test]
fn a_broken_game_has_its_tags_and_the_moves_before_the_fault() {
    for (text, plies) in [
        (
            "[White \"Aino\"] [GameType \"25\"] [Result \"1-0\"] 1. c3-d4 {kept} f6-e5 2. a3-b4 b6-a5 1-0",
            Some(2),
        ),
        ("[White \"Aino\"] 1. 32-28 19-23 2. 28x19 14x23 3. 1-7 *", Some(4)),
        ("[White \"Aino\"] [GameType \"25\"] 1. c3-c4", Some(0)),
        ("[White \"Aino\"] [GameType \"25\"] [FEN \"W:Wa2:B\"] *", None),
        ("[White \"Aino\"] [GameType \"25\"] 1. c3-d4 *", None),
    ] {
        let entry = &entries("", text)[0];
        let part = entry.legal_part().inspect(|part| assert_eq!(part.result(), GameResult::Unknown));
        assert_eq!(
            (entry.tag("white"), part.map(|part| part.main_line().count())),
            (Some("Aino"), plies),
            "{text}"
        );
    }
}

#[test]
fn the_legal_part_does_not_claim_the_end_of_the_whole() {
    let text =
        "[Round \"2\"] [PlyCount \"2\"] [Termination \"time forfeit\"] [GameType \"25\"] 1. c3-d4 a1-a2 1-0";
    let part = entries("", text)[0].legal_part().unwrap();
    assert_eq!(["Round", "PlyCount", "Termination"].map(|tag| part.tag(tag)), [Some("2"), None, None]);
}
