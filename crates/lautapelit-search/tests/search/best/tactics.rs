//! Wins, losses and draws that the search must see.

use lautapelit_core::{AnyPosition, Color, Game, Position, Reason};
use lautapelit_search::{Evaluation, Score, Search};

use super::game;

fn best(game: &Game, depth: u32) -> (String, Score) {
    let analysis = Search::new().depth(depth).run(game).unwrap();
    (game.position().notate(analysis.best_move()).to_string(), analysis.score())
}

/// Whether the side to move can force a win, found by trying everything.
fn wins_within(position: AnyPosition, plies: i32) -> bool {
    let successors = |from: AnyPosition| from.legal_moves().map(move |m| from.play_unchecked(m));
    plies > 0 && successors(position).any(|next| successors(next).all(|reply| wins_within(reply, plies - 2)))
}

#[test]
fn forced_wins_are_the_shortest_and_count_down_to_the_end() {
    for (variant, position, plies, reason) in [
        ("tammi", "W:Wa3,e1,e3,g1,h2,h4,Kh8:Ba5,b6", 5, Reason::NoPieces),
        ("tammi", "W:Wa1,a7,c1,c3,d2,f2,g3,g7,h2:Bd4,f6,h8", 7, Reason::NoPieces),
        ("english", "W:WK1,14,24,26,28,31:B5,16", 5, Reason::Blocked),
        ("international", "B:W19,23,38,42:BK13,29,30,K41", 7, Reason::NoPieces),
        ("myllari", "B:Wa1,a4,a7,d1,e3:Bb4,b6,d6,e4,f2,g7:H0,0", 7, Reason::TwoMen),
        ("myllari", "W:Wd1,e4,g1,g4,g7:Ba4,d5,d6,e3,f6:H0,0", 9, Reason::TwoMen),
        ("morris", "W:Wa4,a7,b6,c5,e4,f2,f4,g4,g7:Bc4,d5,e5:H0,0", 3, Reason::TwoMen),
    ] {
        let mut game = game(variant, position, "");
        let winner = game.position().turn();
        assert!(
            wins_within(game.position(), plies) && !wins_within(game.position(), plies - 2),
            "{position}"
        );
        for left in (1..=plies).rev() {
            let analysis = Search::new().depth(20).run(&game).unwrap();
            let expected = if game.position().turn() == winner { left } else { -left };
            assert_eq!(analysis.score().win_in(), Some(expected), "{variant} {}", game.position());
            assert_eq!(analysis.depth(), left.unsigned_abs(), "a proof ends the search");
            game.play(analysis.best_move()).unwrap();
        }
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.winner(), outcome.reason()), (Some(winner), reason), "{variant} {position}");
    }
}

#[test]
fn captures_are_played_out_past_the_depth() {
    // Either step puts White's only man next to the black one.
    assert_eq!(best(&game("tammi", "W:Wd4:Bd6", ""), 1).1.win_in(), Some(-2));
    assert_eq!(best(&game("myllari", "W:Wd2,f6:Ba1,a4:H7,7", ""), 1).0, "a7");
}

#[test]
fn the_weaker_side_takes_a_repetition() {
    let (start, shuffle) = ("W:WK29,K30,K31:BK1", "29-25 1-5 25-29 5-1 29-25 1-5 25-29");
    let repeating = game("english", start, shuffle);
    assert_eq!(best(&repeating, 4), ("5-1".to_owned(), Score::EVEN));
    assert!(best(&Game::new(repeating.position()), 4).1 < Score::EVEN);
}

#[test]
fn the_stronger_side_moves_a_man_before_the_quiet_moves_run_out() {
    let game = game("english,quiet-moves=1", "B:WK29,K30,28:BK1", "1-5");
    assert_eq!(best(&game, 1).0, "28-24");
}

#[test]
fn a_win_comes_before_a_draw_on_the_same_ply() {
    let (m, score) = best(&game("myllari,quiet-moves=1", "B:Wb4,d1,d7,g4:Ba4,a7,g1:H0,0", "a4-a1"), 3);
    assert_eq!((m.as_str(), score.to_string().as_str()), ("b4-a4", "win in 1"));
}

#[test]
fn a_finished_game_is_an_error_with_its_outcome() {
    let reason = |game: &Game| Search::new().depth(1).run(game).err().map(|over| over.outcome().reason());
    assert_eq!(reason(&game("tammi", "B:Wc3:B", "")), Some(Reason::NoPieces));

    let mut drawn = game("tammi,quiet-moves=1", "W:WKa1:BKh2", "a1-b2 h2-g1");
    assert_eq!(reason(&drawn), Some(Reason::QuietMoves));
    drawn.set_play_on(true);
    assert_eq!(reason(&drawn), None);
    drawn.resign(Color::White).unwrap();
    assert_eq!(reason(&drawn), Some(Reason::Resignation));
}

#[test]
fn an_own_evaluation_steers_the_search_but_cannot_claim_a_win() {
    struct LovesTheEdge;

    impl Evaluation for LovesTheEdge {
        fn evaluate<P: Position>(&mut self, position: &P) -> i32 {
            if position.piece_at("h4".parse().unwrap()).is_some() { i32::MIN } else { 0 }
        }
    }

    let game = game("tammi", "start", "");
    let analysis = Search::with_evaluation(LovesTheEdge).depth(1).run(&game).unwrap();
    assert_eq!(analysis.best_move().to().to_string(), "h4");
    assert_eq!((analysis.score().hundredths(), analysis.score().win_in()), (Score::MAX_ESTIMATE, None));
}
