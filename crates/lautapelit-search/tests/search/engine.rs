//! The engine. Its strength is measured by the trainer's `duel`.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use lautapelit_core::{AnyPosition, Color, Game, Position, Preset};
use lautapelit_fixtures::tables;
use lautapelit_search::{
    Analysis, Clock, Computer, Endgames, Engine, Evaluation, Level, Request, Score, Search,
    StandardEvaluation, TableValue,
};

use crate::best::game;

fn best(game: &Game, request: Request) -> Analysis {
    Engine::new().run(game, &request).unwrap().swap_remove(0)
}

fn samples() -> impl Iterator<Item = Game> {
    let cases = tables::positions().iter().step_by(3);
    let light_traps = tables::traps().iter().filter(|case| case.nodes(1) < Some(200));
    cases.chain(light_traps).map(|case| Game::new(case.position())).filter(|game| game.outcome().is_none())
}

#[test]
fn however_soon_it_stops_its_lines_are_legal_distinct_and_in_order() {
    let stopped = Request::new().stop_on(Arc::new(AtomicBool::new(true)));
    let at_once =
        [stopped, Request::new().time(Duration::ZERO), Request::new().clock(Clock::new(Duration::ZERO))];
    let soon = [0, 1, 30, 700].map(|nodes| Request::new().nodes(nodes));
    let mut engine = Engine::new();
    engine.set_hash_mib(1).unwrap();
    for game in samples() {
        for (request, wanted) in at_once.iter().chain(&soon).flat_map(|request| [(request, 1), (request, 3)])
        {
            let lines = engine.run(&game, &request.clone().lines(wanted)).unwrap();
            let moves: HashSet<_> = lines.iter().map(Analysis::best_move).collect();
            let all = lines[0].depth() == 0 || lines.len() == wanted.min(game.position().count_moves());
            assert!(all && moves.len() == lines.len() && lines.is_sorted_by(|a, b| a.score() >= b.score()));
            for found in lines {
                let mut played = game.clone();
                found.line().iter().for_each(|&m| played.play(m).unwrap());
            }
        }
    }
}

#[test]
fn the_wins_that_it_claims_are_true_and_it_finds_the_short_ones() {
    let mut claims = 0;
    for game in samples() {
        let found = best(&game, Request::new().nodes(5_000));
        let claimed = found.score().win_in();
        let exact =
            Search::new().depth(claimed.map_or(3, i32::unsigned_abs)).nodes(100_000).run(&game).unwrap();
        let (truth, case) =
            (exact.score().win_in(), format!("{} {}", game.position().variant(), game.position()));
        match claimed {
            Some(plies) if exact.nodes() < 100_000 => {
                assert_eq!(truth.map(i32::signum), Some(plies.signum()), "{case}")
            }
            Some(_) => continue,
            None => assert!(found.depth() < 6 || truth.is_none_or(|plies| plies.abs() > 3), "{case}"),
        }
        claims += u32::from(claimed.is_some());
    }
    assert!(claims >= 20, "{claims}");
}

#[test]
fn it_remembers_until_it_is_cleared() {
    let (game, mut engine) = (game("international", "start", ""), Engine::new());
    let run = |engine: &mut Engine| engine.run(&game, &Request::new().depth(8)).unwrap();
    let first = run(&mut engine);
    assert!(run(&mut engine)[0].nodes() < first[0].nodes());
    engine.clear();
    assert_eq!(run(&mut engine), first);
}

#[test]
fn threads_find_the_same_win_and_end_with_the_search() {
    let mut engine = Engine::new();
    assert!(engine.set_threads(0).is_err() && engine.set_hash_mib(u64::MAX).is_err());
    engine.set_threads(4).unwrap();
    let game = game("tammi", "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6", "");
    let found = &engine.run(&game, &Request::new().depth(30)).unwrap()[0];
    assert!(found.score().win_in().is_some_and(i32::is_positive));
}

#[test]
fn an_own_evaluation_drives_the_engine_on_every_thread() {
    #[derive(Clone)]
    struct LovesTheEdge(Arc<Mutex<HashSet<ThreadId>>>);

    impl Evaluation for LovesTheEdge {
        fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
            assert!(position.outcome().is_none() && !position.has_capture());
            self.0.lock().unwrap().insert(thread::current().id());
            let sign = if position.turn() == Color::White { 1 } else { -1 };
            sign * i32::from(position.pieces(Color::White).contains("h4".parse().unwrap())) * i32::MAX
        }
    }

    let (threads, stop) = (Arc::new(Mutex::new(HashSet::new())), Arc::new(AtomicBool::new(false)));
    let mut engine = Engine::with_evaluation(LovesTheEdge(Arc::clone(&threads)));
    let found = engine.run(&game("tammi", "start", ""), &Request::new().depth(1)).unwrap().remove(0);
    assert_eq!((found.best_move().to().to_string(), found.score().hundredths()), ("h4".into(), 5_000));

    engine.set_threads(2).unwrap();
    let cores = lautapelit_search::default_threads().min(2);
    let until_both = |_: &[Analysis]| stop.store(threads.lock().unwrap().len() == cores, Ordering::Relaxed);
    let request = Request::new().stop_on(Arc::clone(&stop));
    engine.run_with_progress(&game("tammi", "start", ""), &request, until_both).unwrap();
    assert_eq!(threads.lock().unwrap().len(), cores);
}

#[test]
fn an_exact_request_is_minimax_whatever_came_before_it_and_on_any_threads() {
    let mut engine = Engine::with_evaluation(StandardEvaluation::default());
    engine.set_hash_mib(1).unwrap();
    for (game, threads) in samples().step_by(5).zip([1, 3].into_iter().cycle()) {
        let expected = Search::new().depth(4).nodes(50_000).run(&game).unwrap();
        let exact = Request::new().depth(expected.depth()).lines(2).exact();
        engine.set_threads(threads).unwrap();
        engine.run(&game, &Request::new().nodes(3_000)).unwrap();
        if expected.nodes() < 50_000 {
            assert_eq!(
                engine.run(&game, &exact).unwrap()[0].score(),
                expected.score(),
                "{}",
                game.position()
            );
        }
    }
}

#[test]
fn a_computer_keeps_its_table_through_a_game() {
    let (game, mut computer) = (game("tammi", "start", ""), Computer::new(Level::Master));
    let nodes = |computer: &mut Computer| {
        computer.analyse(&game, Request::new().depth(8), |_| ()).unwrap()[0].nodes()
    };
    computer.choose(&game, 1, Arc::default()).unwrap();
    assert!(nodes(&mut computer) < nodes(&mut Computer::new(Level::Master)));
}

#[test]
fn a_weak_computer_analyses_as_well_as_an_engine() {
    let (game, request) = (game("tammi", "start", ""), Request::new().depth(11));
    let found = Computer::new(Level::Beginner).analyse(&game, request.clone(), |_| ()).unwrap();
    assert_eq!(found, [best(&game, request)]);
}

#[test]
fn only_the_high_levels_decline_draws_by_the_tables() {
    let game = game("tammi", "W:WKa3:BKh2,Kh4,Kh6", "");
    for &level in Level::ALL {
        let mut computer = Computer::new(level);
        computer.set_endgames(Some(Arc::new(KingOracle)));
        assert_eq!(computer.accepts_draw(&game, Color::White), level < Level::Expert, "{level}");
    }
}

#[test]
fn time_does_not_run_out_while_it_ponders() {
    let pondering = Arc::new(AtomicBool::new(true));
    let request = Request::new().clock(Clock::new(Duration::ZERO)).ponder_while(Arc::clone(&pondering));
    let hit = |lines: &[Analysis]| pondering.store(lines[0].depth() < 6, Ordering::Relaxed);
    let lines = Engine::new().run_with_progress(&game("tammi", "start", ""), &request, hit).unwrap();
    assert_eq!(lines[0].depth(), 6);
}

#[test]
fn a_forced_move_takes_none_of_the_clock() {
    let request = Request::new().clock(Clock::new(Duration::from_secs(3_600)));
    assert!(best(&game("international", "start", "32-28 19-23"), request).depth() <= 4);
}

#[test]
fn it_takes_a_repetition_when_behind() {
    let shuffle = "29-25 1-5 25-29 5-1 29-25 1-5 25-29";
    let found = best(&game("english", "W:WK29,K30,K31:BK1", shuffle), Request::new().depth(6));
    assert_eq!((found.score(), found.line().len()), (Score::EVEN, 1));
}

#[test]
fn a_draw_by_the_limit_on_moves_is_not_remembered_where_more_are_left() {
    let (mut engine, request) = (Engine::new(), Request::new().depth(6));
    let late = game("english,quiet-moves=4", "W:WK29,K30,K31:BK1", "29-25 1-5 25-29 5-1");
    assert_eq!(engine.run(&late, &request).unwrap()[0].score(), Score::EVEN);
    assert!(engine.run(&Game::new(late.position()), &request).unwrap()[0].score().hundredths() > 100);
}

#[test]
fn the_move_that_draws_gives_no_piece_away() {
    let mut could = 0;
    for square in [1, 2, 3, 4, 5, 9, 10, 11, 12, 13, 14, 15, 16] {
        let start = game("english,quiet-moves=1", &format!("B:WK22,K23:BK{square}"), "");
        for m in start.position().legal_moves() {
            let mut game = start.clone();
            game.play(m).unwrap();
            let hangs = |m| game.position().play_unchecked(m).has_capture();
            assert!(!hangs(best(&game, Request::new().depth(4)).best_move()), "{}", game.position());
            could += u32::from(game.position().legal_moves().any(hangs));
        }
    }
    assert!(could >= 5, "{could}");
}

#[test]
fn past_a_draw_it_still_tells_moves_apart() {
    let mut game = game("english,quiet-moves=1", "W:WK29,K30,K31:BK1", "29-25 1-5");
    game.set_play_on(true);
    let lines = Engine::new().run(&game, &Request::new().depth(1)).unwrap();
    assert!(lines[0].score().hundredths() > 100);
}

#[test]
fn a_long_quiet_history_is_counted() {
    let mut game = game("english,quiet-moves=off", "W:WK29,K30,K31:BK1", "");
    game.set_play_on(true);
    for text in ["29-25", "1-5", "25-29", "5-1"].iter().cycle().take(200_003) {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    assert_eq!(best(&game, Request::new().depth(8)).score(), Score::EVEN);
    assert_eq!(Search::new().depth(8).run(&game).unwrap().score(), Score::EVEN);
}

/// Says that only a man on a3 loses for White.
#[derive(Debug)]
struct Oracle;

impl Endgames for Oracle {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        let left = position.turn() == Color::Black && position.piece_at("a3".parse().unwrap()).is_none();
        Some(if left { TableValue::Loss(Some(8)) } else { TableValue::Draw })
    }
}

#[test]
fn tables_that_know_every_move_end_the_search() {
    let found = best(&game("tammi", "start", ""), Request::new().depth(20).endgames(Arc::new(Oracle)));
    assert_eq!((found.depth(), found.score().win_in()), (1, Some(9)));
    assert_eq!(found.best_move().from(), "a3".parse().ok());
}

/// Says that White wins only with a king on a3.
#[derive(Debug)]
struct KingOracle;

impl Endgames for KingOracle {
    fn value(&self, position: &AnyPosition) -> Option<TableValue> {
        let wins = position.piece_at("a3".parse().unwrap()).is_some();
        let won = if position.turn() == Color::White {
            TableValue::Win(Some(9))
        } else {
            TableValue::Loss(Some(8))
        };
        Some(if wins { won } else { TableValue::Draw })
    }
}

#[test]
fn past_a_draw_the_perfect_level_still_follows_the_tables() {
    let mut game = game("tammi,quiet-moves=1", "W:WKd2:BKh2", "d2-c1 h2-g1");
    game.set_play_on(true);
    let choice = Level::Perfect.choose_with_endgames(&game, 1, Arc::default(), Arc::new(KingOracle)).unwrap();
    assert_eq!(game.position().notate(choice).to_string(), "c1-a3");
}

#[test]
fn with_equal_nodes_it_beats_the_exact_search() {
    const NODES: u64 = 1_500;
    for preset in [Preset::Tammi, Preset::English, Preset::International, Preset::Myllari, Preset::Morris] {
        let half_points = |round: usize| {
            let (mut game, side) = (Game::new(AnyPosition::new(preset.variant())), Color::ALL[round % 2]);
            game.play(game.position().nth_move(round / 2).unwrap()).unwrap();
            let mut engine = Engine::new();
            while game.outcome().is_none() {
                let found = match game.position().turn() == side {
                    true => engine.run(&game, &Request::new().nodes(NODES)).unwrap().swap_remove(0),
                    false => Search::new().nodes(NODES).run(&game).unwrap(),
                };
                game.play(found.best_move()).unwrap();
            }
            game.outcome().unwrap().winner().map_or(1, |winner| 2 * u32::from(winner == side))
        };
        let half_points: u32 = (0..10).map(half_points).sum();
        assert!(half_points >= 13, "{half_points} of 20 in {preset}");
    }
}
