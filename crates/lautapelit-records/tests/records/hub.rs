//! The Hub protocol's notation.

use std::time::Duration;

use lautapelit_core::{AnyPosition, Game, Position, Preset};
use lautapelit_records::hub::{HubError, Limits, Line, Notation, Numbering, quoted};

#[test]
fn every_game_reads_back_in_every_numbering() {
    for preset in Preset::ALL.iter().filter(|preset| preset.variant().draughts().is_some()) {
        let mut game = Game::new(AnyPosition::new(preset.variant()));
        while game.outcome().is_none() {
            let position = game.position();
            game.play(position.nth_move(position.key() as usize % position.count_moves()).unwrap()).unwrap();
        }
        for numbering in [Numbering::Position, Numbering::Pydraughts, Numbering::Pdn] {
            let notation = Notation::new(preset.variant()).unwrap().with_numbering(numbering);
            let read = notation.parse_game(&Line::parse(&notation.write_game(&game)).unwrap()).unwrap();
            assert_eq!(read.positions(), game.positions(), "{preset} {numbering:?}");
            for position in game.positions() {
                let read = notation.parse_position(&notation.write_position(position)).unwrap();
                assert_eq!((read.bitboards(), read.turn()), (position.bitboards(), position.turn()));
            }
        }
    }
}

#[test]
fn the_first_mover_is_white_except_in_records() {
    let english = AnyPosition::parse("english".parse().unwrap(), "B:W32:BK1").unwrap();
    let (notation, empty) = (Notation::new(english.variant()).unwrap(), "e".repeat(30));
    assert_eq!(notation.write_position(&english), format!("Wb{empty}W"));
    assert_eq!(notation.with_numbering(Numbering::Pdn).write_position(&english), format!("BB{empty}w"));
}

#[test]
fn other_boards_cause_no_panic() {
    let morris = AnyPosition::new(Preset::Myllari.variant());
    assert_eq!(Notation::new(morris.variant()), Err(HubError::NotDraughts(morris.variant())));
    let notation = Notation::new(Preset::English.variant()).unwrap();
    for position in [morris, AnyPosition::new(Preset::International.variant())] {
        assert_eq!(notation.write_position(&position).len(), 33);
        assert!(position.legal_moves().all(|m| !notation.write_move(m).is_empty()));
        assert!(notation.parse_move(&position, "99-98").is_err());
    }
}

#[test]
fn a_line_has_pairs_and_flags_however_it_is_spaced() {
    for text in [r#"go a=1 think b="x y" c="""#, "  go\ta = 1 think b =\"x y\" c= \"\" "] {
        let line = Line::parse(text).unwrap();
        assert_eq!(line.command(), "go");
        assert_eq!(["a", "think", "b", "c"].map(|name| line.get(name).unwrap()), ["1", "", "x y", ""]);
    }
    assert_eq!(Line::parse("pos moves = \"32-28"), Err(HubError::OpenQuote));
    assert_eq!(quoted("a=\"b\"\nquit"), "\"a:'b' quit\"");
}

fn limits(lines: &[&str]) -> Limits {
    let mut limits = Limits::default();
    lines.iter().for_each(|text| _ = limits.add(&Line::parse(&format!("level {text}")).unwrap()));
    limits
}

#[test]
fn levels_add_up_and_take_a_decimal_comma() {
    let all = limits(&["depth=5", "nodes=9", "moves=3 time=1", "time=180,000 inc=0,5", "move-time=2"]);
    assert_eq!(all, limits(&["depth=5 nodes=9 time=180 inc=0.5 move-time=2"]));
    assert_eq!((all.depth, all.nodes, all.move_time), (Some(5), Some(9), Some(Duration::from_secs(2))));
    assert_eq!((all.time_left, all.moves_to_go), (Some(Duration::from_millis(180_500)), None));
    assert_eq!(limits(&["time=-1 inc=0.5"]).time_left, Some(Duration::ZERO));
    assert_eq!(limits(&["depth=5", "infinite"]).depth, Some(5));
    assert!(!limits(&["infinite"]).is_unset() && limits(&["infinite", "time=soon"]).is_unset());
}
