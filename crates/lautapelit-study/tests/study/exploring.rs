//! The explorer, its filter and the search by name.

use lautapelit_core::{AnyPosition, Position};
use lautapelit_study::{Criteria, Explorer, Filter, FilterError, Heading, Query};

use crate::record;

const GAMES: [&str; 4] = [
    "[Event \"Ohio State Ty 1946\"] [Black \"MF Tinsley\"] [White \"W. Hellman\"] [GameType \"21\"] 1. 11-15 23-19 2. 9-14 22-17 1-0",
    "[Date \"1955.05.??\"] [Black \"Hellman, W\"] [White \"Tinsley, M.F.\"] [GameType \"21\"] 1. 9-14 23-19 2. 11-15 27-23 1-0",
    "[Anno \"2005\"] [Nero \"NICOLÒ D'Amico\"] [Bianco \"Søren Weiß\"] [GameType \"21\"] 1. 11-15 23-19 2. 9-14 1/2-1/2",
    "[GameType \"21\"] 1. 11-15 (1. 9-14 23-19 2. 11-15) 24-20 *",
];

fn found(criteria: Criteria) -> Vec<usize> {
    let filter = Filter::new(&criteria).unwrap();
    (0..GAMES.len()).filter(|&game| filter.takes(&Heading::of(&record(GAMES[game])))).collect()
}

#[test]
fn a_position_is_found_by_any_order_of_moves_and_results_go_by_who_won() {
    let (mut explorer, position) = (Explorer::default(), record(GAMES[2]).to_game().unwrap().position());
    assert_eq!(GAMES.map(|game| explorer.add(&record(game), position)), [Some(3), Some(3), Some(3), None]);
    let total = explorer.total();
    assert_eq!([total.games, total.white, total.draws, total.black], [3, 0, 1, 2]);
    let moves: Vec<_> = explorer.moves().into_iter().map(|found| (found.r#move, found.tally.black)).collect();
    assert_eq!(moves, [("22-17".to_owned(), 1), ("27-23".to_owned(), 1)]);
    assert_eq!(explorer.add(&record(GAMES[0]), position.pass()), None);
    assert_eq!(explorer.add(&record(GAMES[0]), AnyPosition::new("myllari".parse().unwrap())), None);
}

#[test]
fn games_are_chosen_by_player_year_and_result() {
    let by = |player: &str, year: &str, result: &str| Criteria {
        player: player.into(),
        year: year.into(),
        result: result.into(),
        ..Criteria::default()
    };
    assert_eq!(found(by("hellman TINSLEY", "", "")), [0, 1]);
    assert_eq!(found(by("tinsley hellman", "", "loss")), [1]);
    assert_eq!(found(by("m.f. tinsley", "", "win")), [0]);
    assert_eq!(found(by("damico nicolo soren weiss", "", "draw")), [2]);
    assert_eq!(found(by("", "1946", "black")), [0]);
    assert_eq!(found(by("", "1950-", "")), [1, 2]);
    assert_eq!(found(Criteria { white: "tinsley".into(), ..Criteria::default() }), [1]);
    assert_eq!(found(Criteria { event: "state, ohio".into(), ..Criteria::default() }), [0]);
    for (criteria, error) in [
        (by("", "1955-1946", ""), FilterError::Years),
        (by("", "", "1-0"), FilterError::Result),
        (by("", "", "win"), FilterError::NoPlayer),
    ] {
        assert_eq!(Filter::new(&criteria).unwrap_err(), error);
    }
}

#[test]
fn accents_count_for_nothing_however_they_are_typed() {
    for (query, name) in
        [("Ma\u{308}kela\u{308}", "Mäkelä"), ("čech", "CECH"), ("семенов", "СЕМЁНОВ"), ("o'brien", "O’Brien")]
    {
        assert!(Query::new(query).finds(&[name]), "{query}");
    }
    assert!(!Query::new("makela b").finds(&["Mäkelä"]) && !Query::new("aino").finds(&["Väinö", "VÄINÖ"]));
}
