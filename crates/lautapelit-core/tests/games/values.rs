//! The small values: their parsing, operators and padding.

use lautapelit_core::{
    Board, Color, Myllari, Outcome, Position, Preset, Reason, Square, SquareSet, Switch, Tammi, Violation,
};

fn set(board: Board, names: &str) -> SquareSet {
    board.squares().filter(|square| names.split(' ').any(|name| name.parse() == Ok(square)))
}

#[test]
fn presets_and_colors_parse_from_their_names() {
    for &preset in Preset::ALL {
        assert!(preset.names().iter().all(|name| name.to_uppercase().parse() == Ok(preset)), "{preset}");
    }
    assert_eq!(["White", " black "].map(str::parse), Color::ALL.map(Ok));
    assert_eq!(" red".parse::<Color>().unwrap_err().span(), 1..4);
    assert_eq!("tammi,first=black".parse::<Preset>().unwrap_err().to_string(), "unknown variant");
}

#[test]
fn a_variant_reads_the_squares_that_it_plays_on() {
    for variant in Preset::ALL.iter().map(|preset| preset.variant()) {
        for square in (0..100).filter_map(|index| Square::new(index / 10, index % 10)) {
            let expected = variant.board().squares().contains(square).then_some(square);
            assert_eq!(variant.parse_square(&variant.square_name(square).to_string()).ok(), expected);
        }
    }
    assert!(Preset::Tammi.variant().parse_square("c3-d4").is_err());
}

#[test]
fn an_outcome_has_a_winner_only_if_its_reason_does() {
    assert_eq!(
        Outcome::new(Some(Color::White), Reason::NoPieces),
        "B:Wa1:B".parse::<Tammi>().unwrap().outcome()
    );
    assert_eq!(Outcome::new(None, Reason::Blocked), None);
    assert_eq!(Outcome::new(Some(Color::Black), Reason::FullBoard), None);
}

#[test]
fn a_violation_is_named_as_its_value_is() {
    let names =
        [Violation::GameOver, Violation::ManCapturesKing, Violation::ProtectedByMill].map(Violation::name);
    assert_eq!(names, ["game-over", "man-captures-king", "protected-by-mill"]);
}

#[test]
fn square_sets_combine() {
    let on_eight = |names| set(Board::Draughts8, names);
    let (a, b) = (on_eight("a1 c3"), on_eight("c3 h8"));
    assert_eq!([a & b, a | b, a ^ b, a - b], ["c3", "a1 c3 h8", "a1 h8", "a1"].map(on_eight));
    assert_eq!(((!a).len(), !a & a), (30, on_eight("")));
    assert_eq!(a | set(Board::Draughts10, "e5 j10"), on_eight("a1 c3 e5"));

    let mut c = a;
    c |= b;
    c -= on_eight("a1");
    assert_eq!(c, b);
}

#[test]
fn texts_are_padded_to_a_width() {
    let start = Myllari::new();
    let m = start.parse_move("d2").unwrap();
    assert_eq!(format!("{:>4}|{:4}|{:*^5}", m.to(), start.notate(m), m.to()), "  d2|d2  |*d2**");
    assert_eq!(
        format!("{start:>12}|{:9}|{:2}", start.variant(), Switch::Men(6)),
        "  W:W:B:H9,9|myllari  |men=6"
    );
}

#[test]
fn rules_show_their_switches() {
    let (draughts, morris) =
        (Preset::Czech.variant().draughts().unwrap(), Preset::Lasker.variant().morris().unwrap());
    assert_eq!(draughts.capture_priority().to_string(), "king-first");
    assert!(format!("{draughts:?}").contains("flying_kings: true"));
    assert!(format!("{morris:?}").contains("men: 10"));
}

#[test]
fn a_man_cannot_be_set_up_on_its_crowning_row() {
    let refused = |text: &str| text.parse::<Tammi>().is_err();
    assert_eq!(["W:Wb8:B", "W:W:Ba1", "W:Wa1:Bb8"].map(refused), [true, true, false]);
}
