//! The search against plain minimax, which asks `Game` for every rule and prunes nothing.

use lautapelit_core::{Game, Move, Position};
use lautapelit_fixtures::tables;
use lautapelit_search::{Evaluation, Search, StandardEvaluation};

use super::game;

const WIN: i32 = 30_000;
const OPTIONAL_CAPTURE_PLIES: i32 = 6;

/// Gives up with `None` when its fuel runs out, as it does where mills follow each other for long.
struct Minimax {
    game: Game,
    fuel: u32,
}

impl Minimax {
    fn score(&mut self, depth: i32, ply: i32) -> Option<i32> {
        self.fuel = self.fuel.checked_sub(1)?;
        let position = self.game.position();
        if let Some(outcome) = self.game.outcome() {
            let sign = outcome.winner().map_or(0, |winner| if winner == position.turn() { 1 } else { -1 });
            return Some(sign * (WIN - ply));
        }
        let optional = position.variant().draughts().is_none_or(|rules| !rules.must_capture());
        let is_searched =
            |m: &Move| depth > 0 || m.is_capture() && (!optional || depth > -OPTIONAL_CAPTURE_PLIES);
        let moves: Vec<_> = position.legal_moves().filter(is_searched).collect();
        let may_stop = depth <= 0 && (moves.is_empty() || optional);
        let stopped = if may_stop { StandardEvaluation::default().evaluate(&position) } else { -WIN };
        moves.into_iter().try_fold(stopped, |best, m| Some(best.max(self.score_of(m, depth, ply)?)))
    }

    fn score_of(&mut self, m: Move, depth: i32, ply: i32) -> Option<i32> {
        self.game.play(m).unwrap();
        let score = self.score(depth - 1, ply + 1)?;
        self.game.undo();
        Some(-score)
    }
}

/// Checks each depth that minimax reaches on its fuel, and returns the last.
fn compare(game: &Game, fuel: u32) -> i32 {
    for depth in 1..=12 {
        let Some(expected) = Minimax { game: game.clone(), fuel }.score(depth, 0) else { return depth - 1 };
        let case = format!("{} {} at depth {depth}", game.position().variant(), game.position());
        let analysis = Search::new().depth(depth as u32).run(game).unwrap();
        assert_eq!(analysis.score().hundredths(), expected, "{case}");

        // Every move of the line must be a best one.
        let (mut minimax, mut expected) = (Minimax { game: game.clone(), fuel: u32::MAX }, expected);
        for (ply, &m) in (0..).zip(analysis.line()) {
            assert_eq!(minimax.score_of(m, depth - ply, ply), Some(expected), "{case}");
            minimax.game.play(m).unwrap();
            expected = -expected;
        }
        assert!(analysis.line().len() >= depth as usize || minimax.game.outcome().is_some(), "{case}");
    }
    12
}

#[test]
fn scores_and_lines_are_those_of_minimax() {
    let light_traps = tables::traps().iter().filter(|case| case.nodes(1) < Some(200));
    let games =
        tables::positions().iter().step_by(3).chain(light_traps).map(|case| Game::new(case.position()));
    let depths: Vec<_> =
        games.filter(|game| game.outcome().is_none()).map(|game| compare(&game, 4_000)).collect();
    let deep = depths.iter().filter(|&&depth| depth >= 3).count();
    assert!(deep >= 80, "only {deep} positions were compared to depth 3");
}

#[test]
fn draws_are_those_of_minimax() {
    for (variant, position, moves, depth) in [
        ("english,repetition=2", "W:WK29,K30:BK4", "", 7),
        ("english", "W:WK29,K30:BK1", "29-25 1-5 25-29 5-1 29-25", 7),
        ("english,quiet-moves=2", "W:WK14,K15,28:BK5,4", "", 6),
        ("tammi,quiet-moves=2", "W:WKa1,h2:BKa7,h6", "a1-b2", 4),
        ("russian", "W:WKa1,h2:BKa7", "a1-b2 a7-b6 b2-c3 b6-a7 c3-a1 a7-g1 a1-h8", 4),
        ("myllari,repetition=2", "W:Wa1,a7,g1,d2:Bc3,e5,f6:H0,0", "a1-a4 c3-c4", 5),
        ("myllari,quiet-moves=2", "W:Wa1,a7,b4,g1:Bc3,e5,f6,g7:H0,0", "g1-g4", 5),
    ] {
        assert!(compare(&game(variant, position, moves), 100_000) >= depth, "{variant} {position}");
    }
}

/// A king's move and a man's reach one position in either order, but leave different quiet counts.
#[test]
fn transpositions_keep_their_own_draw_counts() {
    for position in ["W:WK29,K30,28:BK1,5", "W:WK18,32:B1,2,K4", "B:WK22,K26,29:B3,K12", "W:WK14,31,32:BK4,5"]
    {
        for variant in ["english,quiet-moves=1", "english,quiet-moves=2"] {
            assert!(compare(&game(variant, position, ""), 40_000) >= 5, "{variant} {position}");
        }
    }
}
