//! The tables' values under a game's own draw rules, and the players that go by them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Game, MaterialIndex, Position, TableValue, Verdict};
use lautapelit_search::{Computer, Endgames, Engine, GameValue, GameValues, Level, Request, Search};
use lautapelit_tables::{Form, Prober, SmallEndings, Solver, Tables};

use crate::support::{ending, position, variant};

const THREE_KINGS: &str = "W:WKa1,Kb2,Kc3:BKa3";

fn game(rules: &str, start: &str, moves: &str) -> Game {
    let mut game = Game::new(position(rules, start));
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

fn values(game: &Game) -> GameValues {
    GameValues::of(game, &SmallEndings::new(), Arc::default()).unwrap()
}

fn by_tables(position: &AnyPosition) -> TableValue {
    let small = SmallEndings::new();
    assert!(small.prepare(position, Arc::default(), None));
    small.value(position).unwrap()
}

fn computer(level: Level, endgames: impl Endgames + 'static) -> Computer {
    let mut computer = Computer::new(level);
    computer.set_endgames(Some(Arc::new(endgames)));
    computer
}

/// Random positions that the tables call won in at least so many plies.
fn wins(rules: &str, material: &str, plies: u16) -> impl Iterator<Item = Game> {
    let index = MaterialIndex::new(variant(rules), material.parse().unwrap()).unwrap();
    let mut random = Rng::with_seed(7);
    let positions = (0..100_000).map(move |_| index.position(random.u64(..index.len())).unwrap());
    let is_long = move |value: TableValue| value.verdict() == Verdict::Win && value.plies() >= Some(plies);
    positions.filter(move |position| is_long(by_tables(position))).map(Game::new)
}

/// The plies that the side to move takes to win against the best defence.
fn plies_to_win(mut game: Game, player: &mut Computer) -> Option<u16> {
    let (side, before) = (game.position().turn(), game.moves().len());
    let mut defender = computer(Level::Perfect, SmallEndings::new());
    while game.outcome().is_none() {
        let mover = if game.position().turn() == side { &mut *player } else { &mut defender };
        game.play(mover.choose(&game, 1, Arc::default()).unwrap()).unwrap();
    }
    (game.outcome()?.winner() == Some(side)).then_some((game.moves().len() - before) as u16)
}

#[test]
fn a_limit_on_moves_draws_a_win_only_where_it_comes_first() {
    for (rules, value) in [("tammi,quiet-moves=3", TableValue::Draw), ("russian", TableValue::Win(Some(25)))]
    {
        assert_eq!(values(&game(rules, THREE_KINGS, "")).position, GameValue::Settled(value), "{rules}");
    }
}

#[test]
fn a_repetition_or_a_limit_changes_the_best_move() {
    let shuffle = "b2-c3 e3-h6 c3-a5 h6-c1 a5-c3 c1-e3 c3-b2 e3-d2 b2-a3 d2-e1 a3-b2 e1-h4 b2-d4 h4-g3 d4-f6 g3-e1 f6-g5 \
        e1-f2 g5-e7 f2-g3 e7-f6 g3-f4 f6-b2 f4-b8 b2-c3 b8-a7";
    for (game, best, by_the_file) in [
        (game("english", "W:WK17,K32:BK19", "17-21 19-23 21-17 23-19 17-21 19-23"), "32-28", "21-17"),
        (game("tammi", "W:WKb2,b6,c5:BKe3", shuffle), "c3-e1", "c3-e5"),
    ] {
        let GameValues { position, moves, .. } = values(&game);
        let value = |text| moves.iter().find(|(m, _)| Ok(*m) == game.position().parse_move(text)).unwrap().1;
        assert!(value(best) == position && value(by_the_file) < position, "{moves:?}");
        for level in [Level::Expert, Level::Master, Level::Perfect] {
            assert!(
                plies_to_win(game.clone(), &mut computer(level, SmallEndings::new())).is_some(),
                "{level}"
            );
        }
    }
}

#[test]
fn values_are_those_of_minimax_under_the_draw_rules() {
    const DEPTH: u16 = 11;
    let (mut random, mut changed) = (Rng::with_seed(3), 0);
    for (rules, material) in [
        ("english,quiet-moves=5", "2K-1K"),
        ("english,quiet-moves=3", "1K1M-1K"),
        ("english,repetition=2,quiet-moves=off", "2K-1K"),
        ("russian,quiet-moves=2", "1K1M-1M"),
        ("poddavki,quiet-moves=3", "1K1M-1K"),
    ] {
        for mut game in
            wins(rules, material, 5).filter(|game| by_tables(&game.position()).plies() < Some(DEPTH)).take(25)
        {
            for _ in 0..random.usize(..5) {
                let Some(m) = game.position().nth_move(random.usize(..game.position().count_moves().max(1)))
                else {
                    break;
                };
                let _ = game.play(m);
            }
            let Ok(exact) = Search::new().depth(DEPTH.into()).run(&game) else { continue };
            let value = values(&game).position.settled().unwrap();
            let plies = value
                .plies()
                .filter(|&plies| plies <= DEPTH)
                .map(|plies| value.verdict() as i32 * i32::from(plies));
            let expected = exact.score().win_in().filter(|plies| plies.abs() <= DEPTH.into());
            assert_eq!(plies, expected, "{rules} {} {:?}", game.start(), game.moves());
            changed += u32::from(value != by_tables(&game.position()));
        }
    }
    assert!(changed >= 10, "{changed}");
}

#[test]
fn from_the_expert_up_every_won_ending_is_won_in_time() {
    for (rules, material, plies) in [
        ("tammi", "3K-1K", 21),
        ("russian", "2K1M-1K", 25),
        ("english", "2K-1K", 21),
        ("international", "2M-1M", 11),
        ("morris", "3-3", 11),
    ] {
        let levels = [Level::Expert, Level::Master, Level::Perfect];
        let mut played = 0;
        for (game, level) in wins(rules, material, plies).zip(levels) {
            let promised = values(&game).position.settled().unwrap().plies();
            let taken = plies_to_win(game.clone(), &mut computer(level, SmallEndings::new()));
            assert_eq!(taken, promised, "{level} in {rules} {}", game.position());
            played += u32::from(taken.is_some());
        }
        assert!(played >= 2, "{rules}");
    }
}

#[test]
fn verdicts_alone_are_enough_to_win() {
    let folder = tempfile::tempdir().unwrap();
    for (rules, material, plies) in [("english", "2K-1K", 25), ("myllari", "4-3", 15)] {
        Solver::new(&folder).form(Form::Verdicts).solve(&ending(rules, material), |_, _| ()).unwrap();
        let prober = || Prober::new(Arc::new(Tables::new(&folder)), variant(rules));
        let game = wins(rules, material, plies).next().unwrap();
        let value = GameValues::of(&game, &prober(), Arc::default()).unwrap().position;
        assert_eq!(value, GameValue::WinOrDraw);
        assert!(plies_to_win(game, &mut computer(Level::Perfect, prober())).is_some(), "{rules}");
    }
}

#[test]
fn a_win_that_is_not_proved_is_not_called_one() {
    let (game, stopped) = (game("russian", THREE_KINGS, ""), Arc::new(AtomicBool::new(true)));
    by_tables(&game.position());
    assert_eq!(
        GameValues::of(&game, &SmallEndings::new(), Arc::clone(&stopped)).unwrap().position,
        GameValue::WinOrDraw
    );
    let request = Request::new().time(Duration::ZERO).endgames(Arc::new(SmallEndings::new()));
    let score = Engine::new().run(&game, &request).unwrap()[0].score();
    assert!(!score.is_decided() && score.hundredths() > 0, "{score}");
}

#[test]
fn tables_built_before_tell_nothing_to_a_search_with_more_pieces() {
    by_tables(&position("tammi", THREE_KINGS));
    assert!(!SmallEndings::new().prepare(&position("tammi", "W:WKa1,Kb2,Kc3:BKa3,h8"), Arc::default(), None));
}
