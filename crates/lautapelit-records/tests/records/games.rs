//! Saving and loading the core's games.

use lautapelit_core::{AnyPosition, Color, Game, Outcome, Position, Reason};
use lautapelit_records::{Record, RecordError};

use crate::{entries, pdn, record};

fn shuffled(plies: usize) -> Game {
    let mut game =
        Game::new(AnyPosition::parse("tammi,quiet-moves=9".parse().unwrap(), "B:WKa1:BKh2").unwrap());
    game.set_play_on(true);
    for text in ["h2-g1", "a1-b2", "g1-h2", "b2-a1"].iter().cycle().take(plies) {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

#[test]
fn every_ending_survives() {
    let endings: [fn(&mut Game); 9] = [
        |_| (),
        |game| game.resign(Color::White).unwrap(),
        |game| game.agree_draw().unwrap(),
        |game| game.lose_on_time(Color::Black).unwrap(),
        |game| game.declare(Outcome::new(None, Reason::Time).unwrap()).unwrap(),
        |game| game.forfeit(Color::White).unwrap(),
        |game| game.abandon(Color::Black).unwrap(),
        |game| game.adjudicate(None).unwrap(),
        |game| game.adjudicate(Some(Color::White)).unwrap(),
    ];
    for (plies, end) in [0, 3, 8, 9, 30].into_iter().flat_map(|plies| endings.map(|end| (plies, end))) {
        let mut game = shuffled(plies);
        end(&mut game);
        let loaded = record("", pdn(&Record::from_game(&game))).to_game().unwrap();
        assert_eq!((loaded.outcome(), &loaded), (game.outcome(), &game));
    }
}

#[test]
fn a_game_plays_on_only_if_its_record_does() {
    let load = |plies| Record::from_game(&shuffled(plies)).to_game().unwrap();
    assert_eq!([3, 8, 9].map(|plies| load(plies).plays_on()), [false, false, true]);
    assert_eq!(load(8).outcome().unwrap().reason(), Reason::Repetition);
}

#[test]
fn a_stated_win_is_a_resignation() {
    let outcome = record("english", "1. 11-15 1-0").to_game().unwrap().outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::Black), Reason::Resignation));
}

#[test]
fn a_game_cannot_jump() {
    assert_eq!(record("tammi", "1. c3-d4 /FEN \"B:Wa1:Bh8\"/").to_game(), Err(RecordError::SetupInMainLine));
}

#[test]
fn the_termination_tag_gives_the_reason_where_it_fits_the_result() {
    for (value, result, expected) in [
        ("Time forfeit", "0-1", Some(Reason::Time)),
        ("Abandoned", "1-0", Some(Reason::Abandonment)),
        ("forfeit", "1-0", Some(Reason::Forfeit)),
        ("forfeit", "1/2-1/2", Some(Reason::Agreement)),
        ("Normal", "1-0", Some(Reason::Resignation)),
        ("Abandoned", "*", None),
    ] {
        let game = record("tammi", format!("[Termination \"{value}\"] 1. c3-d4 {result}")).to_game().unwrap();
        assert_eq!(game.outcome().map(Outcome::reason), expected, "{value} {result}");
    }
}

#[test]
fn a_game_that_is_played_on_keeps_its_tags_and_numbers() {
    let tags = "[Note \"a\"]\n[Note \"b\"]\n[GameType \"25\"]\n[FEN \"W:Wc3:Bh8\"]\n";
    let mut saved = record("", format!("{tags}[PlyCount \"1\"] 31. c3-d4 *"));
    let mut game = saved.to_game().unwrap();
    game.play(game.position().parse_move("h8-g7").unwrap()).unwrap();
    game.lose_on_time(Color::White).unwrap();
    saved.set_game(&game);
    let rest = "[PlyCount \"2\"]\n[Termination \"time forfeit\"]\n[Result \"0-1\"]\n\n31. c3-d4 h8-g7 *\n";
    assert_eq!(pdn(&saved), format!("{tags}{rest}"));
}

/// Today's draws would end some of these sooner, and some not at all.
#[test]
fn games_stored_under_other_draws_keep_their_moves_and_result() {
    let stored = entries("", include_str!("../golden/changed-draws.pdn"));
    let lines: Vec<_> = include_str!("../golden/changed-draws.jsonl").lines().collect();
    assert_eq!(stored.len(), lines.len());
    for (entry, line) in stored.iter().zip(lines) {
        let (opened, line) = (entry.record().unwrap(), line.parse::<serde_json::Value>().unwrap());
        let game = opened.to_game().unwrap();
        let saved = Record::from_game(&game);
        assert_eq!(game.moves().len(), line["moves"].as_array().unwrap().len());
        assert_eq!(saved.result().text(saved.variant()), line["result"], "{line}");
        assert_eq!(saved.tag("Termination"), opened.tag("Termination"), "{line}");
        assert_eq!(record("", pdn(&saved)).to_game().unwrap(), game);
    }
}

#[test]
fn an_unfinished_record_is_not_drawn_by_being_opened() {
    let mut unfinished = Record::from_game(&shuffled(8));
    unfinished.set_result(lautapelit_records::GameResult::Unknown);
    let game = unfinished.to_game().unwrap();
    assert_eq!((game.outcome(), game.ensure_playable()), (None, Ok(())));
}
