//! Stopping. How soon a time limit stops a search is measured in the `best` benchmark.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use lautapelit_core::Game;
use lautapelit_fixtures::tables;
use lautapelit_search::Search;

use super::game;

#[test]
fn a_search_stopped_at_any_point_gives_a_legal_line() {
    let stopped = Arc::new(AtomicBool::new(true));
    let at_once =
        [Search::new().time(Duration::ZERO), Search::new().stop_on(stopped)].map(|search| (search, 0));
    let soon = [0, 1, 2, 30, 500].map(|nodes| (Search::new().nodes(nodes), nodes));
    let games = tables::traps().iter().map(|trap| Game::new(trap.position()));
    for game in games.filter(|game| game.outcome().is_none()) {
        for (search, nodes) in at_once.iter().chain(&soon) {
            let (analysis, mut played) = (search.clone().run(&game).unwrap(), game.clone());
            assert!(analysis.nodes() <= *nodes && !analysis.line().is_empty(), "{}", game.position());
            analysis.line().iter().for_each(|&m| played.play(m).unwrap());
        }
    }
}

#[test]
fn another_thread_stops_a_search_with_no_other_limit() {
    let (game, stop) = (game("myllari", "start", ""), &Arc::new(AtomicBool::new(false)));
    let (sender, depths) = mpsc::channel();
    let analysis = thread::scope(|scope| {
        scope.spawn(move || {
            assert_eq!(depths.iter().take(3).collect::<Vec<_>>(), [1, 2, 3]);
            stop.store(true, Ordering::Relaxed);
        });
        // The listener leaves after three depths.
        Search::new()
            .stop_on(Arc::clone(stop))
            .run_with_progress(&game, |found| _ = sender.send(found.depth()))
            .unwrap()
    });
    assert!((3..20).contains(&analysis.depth()));
}

#[test]
fn a_time_limit_ends_a_search_and_may_be_endless() {
    let game = game("international", "start", "");
    assert!(Search::new().time(Duration::from_millis(20)).run(&game).unwrap().depth() < 30);
    assert_eq!(Search::new().time(Duration::MAX).depth(3).run(&game).unwrap().depth(), 3);
}

#[test]
fn a_node_limit_is_exact_and_repeats() {
    let (game, mut search) = (game("tammi", "start", ""), Search::new().nodes(5_000));
    assert_eq!(search.run(&game).unwrap().nodes(), 5_000);
    assert_eq!(search.run(&game), search.run(&game));
}

#[test]
fn depths_are_kept_within_bounds() {
    let game = game("english,quiet-moves=1", "W:WK29:BK4", "");
    let reached = |depth| Search::new().depth(depth).run(&game).unwrap().depth();
    assert_eq!([0, 256].map(reached), [1, Search::MAX_DEPTH]);
}

#[test]
fn a_search_with_no_limit_ends() {
    assert!(Search::new().run(&game("international", "start", "")).unwrap().depth() < 40);
}

#[test]
fn mill_after_mill_is_not_followed_to_the_end() {
    let position = "W:Wa1,a4,d1,b2,c3,d3,e4:Bg7,d7,g4,f6,e5,d5,c4:H5,5";
    let game = game("twelve,protect-mills=no,move-while-placing=yes", position, "");
    assert_eq!(Search::new().depth(1).nodes(2_000_000).run(&game).unwrap().depth(), 1);
}
