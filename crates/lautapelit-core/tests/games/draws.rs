//! Each draw at its exact ply. The kings shuffle along the edge, where nothing can be captured.

use lautapelit_core::Reason::{Blocked, Ending, QuietMoves, Repetition};
use lautapelit_core::{Color, Position, Preset, Reason};

use crate::{game, play};

const EDGES: &str = "c1-a3 h6-f8 a3-c1 f8-h6";
const LONG_DIAGONAL: &str = "c1-a3 h8-a1 a3-c1 a1-h8";
const MIRRORED: &str = "h1-g2 g8-h7 g2-h1 h7-g8";
const MORRIS: &str = "a1-a4 g7-g4 a4-a1 g4-g7";
const MORRIS_START: &str = "W:Wa1,c3,d2,e5:Bb6,d5,f2,g7:H0,0";

/// The ply and reason of the end, if it comes within 600 plies of repeating `cycle` after `lead`.
fn end(variant: &str, start: &str, lead: &str, cycle: &str) -> Option<(usize, Reason)> {
    let mut game = game(variant, start, lead);
    for text in cycle.split(' ').cycle().take(600) {
        if let Some(outcome) = game.outcome() {
            assert_eq!(outcome.winner(), None);
            return Some((game.moves().len(), outcome.reason()));
        }
        play(&mut game, text);
    }
    None
}

/// The ply at which an ending's limit draws, with the other draws off.
fn limit(preset: &str, start: &str, lead: &str, cycle: &str) -> Option<usize> {
    let (ply, reason) = end(&format!("{preset},repetition=off,quiet-moves=off"), start, lead, cycle)?;
    assert_eq!(reason, Ending);
    Some(ply)
}

#[test]
fn repetition_counts_the_set_up_position() {
    for (switch, ply) in [("", 8), (",repetition=2", 4), (",repetition=5", 16)] {
        assert_eq!(end(&format!("tammi{switch}"), "W:WKc1:BKh6", "", EDGES), Some((ply, Repetition)));
        assert_eq!(end(&format!("myllari{switch}"), MORRIS_START, "", MORRIS), Some((ply, Repetition)));
    }
    assert_eq!(end("tammi,repetition=off,quiet-moves=off", "W:WKc1:BKh6", "", EDGES), None);
}

#[test]
fn italian_waits_for_the_fourth_repetition_and_frisian_has_none() {
    assert_eq!(end("italian", "W:WKh1:BKg8", "", MIRRORED), Some((12, Repetition)));
    for preset in ["frisian", "frysk"] {
        assert_eq!(end(preset, "W:WK47,K50:BK1,K4", "", "47-36 4-15 36-47 15-4"), None);
    }
}

#[test]
fn repetition_counts_positions_reached_by_either_kind_of_move() {
    assert_eq!(end("tammi", "B:WKc1:BKh6,b6", "b6-a5", EDGES), Some((9, Repetition)));
    assert_eq!(end("tammi", "B:WKc1:BKg7", "g7-h6", EDGES), Some((9, Repetition)));
}

#[test]
fn repetition_needs_the_same_side_to_move() {
    // White takes three moves to come back, and Black two.
    let game = game("tammi,repetition=2", "W:WKc1:BKh6", "c1-a3 h6-f8 a3-b2 f8-h6 b2-c1");
    assert_eq!((game.position().to_string().as_str(), game.outcome()), ("B:WKc1:BKh6", None));
}

#[test]
fn quiet_moves_of_each_preset() {
    for &preset in Preset::ALL {
        let (start, cycle, moves) = match preset.name() {
            "antidraughts" | "breakthrough" | "frisian" | "frysk" => {
                assert_eq!(preset.variant().draws().quiet_moves(), None);
                continue;
            }
            "tammi" | "russian" | "brazilian" | "poddavki" | "czech" => ("W:WKc1:BKh6", EDGES, 15),
            "international" | "killer" => ("W:WK47:BK5", "47-36 5-46 36-47 46-5", 25),
            "pool" | "english" | "thai" => ("W:WKa1:BKb8", "a1-b2 b8-a7 b2-a1 a7-b8", 40),
            "spanish" => ("W:WKh1:BKg8", MIRRORED, 20),
            "italian" => ("W:WKh1:BKg8", MIRRORED, 40),
            _ => (MORRIS_START, MORRIS, 50),
        };
        let variant = format!("{preset},repetition=off,endings=no");
        assert_eq!(end(&variant, start, "", cycle), Some((2 * moves, QuietMoves)), "{preset}");
    }
    assert_eq!(
        end("tammi,repetition=off,quiet-moves=255", "W:WKc1:BKh6", "", EDGES),
        Some((510, QuietMoves))
    );
}

#[test]
fn progress_restarts_the_quiet_moves() {
    for (variant, start, lead, cycle) in [
        ("tammi", "W:WKb2:BKh6,b6", "b2-c1 b6-a5", EDGES),
        ("tammi", "W:WKb2,g5:BKe3", "b2-c1 e3xh6", EDGES),
        ("lasker", "W:Wa4,c3,d2,e5:Bb6,d5,f2:H0,1", "a4-a1 g7", MORRIS),
        ("myllari", "W:Wa4,c3,d2,e5:Bb6,d6,f4,g7:H0,0", "a4-a1 f4-f6xe5", MORRIS),
    ] {
        let variant = format!("{variant},repetition=off,quiet-moves=3");
        assert_eq!(end(&variant, start, lead, cycle), Some((8, QuietMoves)), "{lead}");
    }
}

#[test]
fn a_win_comes_before_a_draw_on_the_same_ply() {
    let game = game("myllari,quiet-moves=1", "W:Wa1,a7,g1,g4:Ba4,d1,d7,f4:H0,0", "g4-g7 f4-g4");
    let outcome = game.outcome().unwrap();
    assert_eq!(game.clock().plies_left(game.position().variant()), Some(0));
    assert_eq!(game.clock().draw(&game.position(), 1), None);
    assert_eq!((outcome.winner(), outcome.reason()), (Some(Color::Black), Blocked));
}

#[test]
fn russian_and_brazilian_endings() {
    for (start, cycle, moves) in [
        ("W:WKc1:BKh6", EDGES, Some(5)),
        ("W:WKc1,h2:BKh6", EDGES, Some(5)),
        ("W:WKc1:BKh6,Kb8", EDGES, Some(5)),
        ("W:WKc1,Ke1,Kg1:BKh6", EDGES, Some(15)),
        ("W:WKc1:BKh6,Kb8,Kd8,Kh4,a7", EDGES, Some(15)),
        ("W:WKc1,Ke1,Kg1:BKh8", LONG_DIAGONAL, Some(5)),
        ("W:WKc1,e1,g1:BKh8", LONG_DIAGONAL, Some(5)),
        // The lone king shares the long diagonal, is off it, or leaves it every other move.
        ("W:WKc1,a1,g1:BKh8", "c1-a3 h8-g7 a3-c1 g7-h8", Some(30)),
        ("W:WKc1,e1,g1:BKh6", EDGES, Some(30)),
        ("W:WKc1,e1,g1:BKg7", "c1-a3 g7-h6 a3-c1 h6-g7", Some(30)),
        ("W:WKc1,e1,g1,h2:BKh8", LONG_DIAGONAL, Some(30)),
        ("W:WKc1,e1:BKh6,b8", EDGES, Some(30)),
        ("W:WKc1,e1,g1:BKh6,b8,d8", EDGES, Some(60)),
        ("W:WKc1,e1,g1,h2:BKh6,b8,d8", EDGES, Some(60)),
        ("W:WKc1,e1,g1,h2:BKh6,b8,d8,a7", EDGES, None),
    ] {
        for preset in ["russian", "brazilian"] {
            assert_eq!(limit(preset, start, "", cycle), moves.map(|moves| 2 * moves), "{preset} {start}");
        }
        assert_eq!(limit("russian,endings=no", start, "", cycle), None);
        assert_eq!(limit("tammi", start, "", cycle), None);
    }
}

#[test]
fn international_endings() {
    for (start, moves) in [
        ("W:WK47:BK5", Some(5)),
        ("W:WK47,50:BK5", Some(5)),
        // The lone king is alone on the long diagonal, and then off it.
        ("W:WK47,49,50:BK5", Some(5)),
        ("W:WK47:BK1,K2,K5", Some(16)),
        ("W:WK47,K48,K49,K50:BK5", None),
        ("W:WK47,50:B1,K5", None),
    ] {
        let plies = limit("international", start, "", "47-36 5-46 36-47 46-5");
        assert_eq!(plies, moves.map(|moves| 2 * moves), "{start}");
    }
}

#[test]
fn no_capture_puts_off_the_end_of_sixteen_international_moves() {
    let shuffle = "47-36 4-15 36-47 15-4 ".repeat(6);
    for (start, rest) in [
        ("W:WK47,K49,K50:BK4", "49-27 4x36 47-15 36-4 15-47 4-36 47-15 36-4"),
        // With their king gone, the two men are in no ending of their own.
        ("W:WK47,49,50:BK4", "47-20 4-15 49-44 15x24 44-40 24-15 40-35 15-4"),
    ] {
        assert_eq!(limit("international", start, &format!("{shuffle}{rest}"), "none"), Some(32), "{start}");
    }
}

#[test]
fn spanish_ending() {
    for (start, cycle, plies) in [
        ("W:WKh1,Kf1,Kd1:BKg8", MIRRORED, Some(24)),
        // The count starts when a king comes to the long diagonal, and goes on when it leaves.
        ("W:WKf1,Kd1,Kh3:BKg8", "f1-g2 g8-h7 g2-f1 h7-g8", Some(1 + 24)),
        ("W:WKf1,Kd1,Kh3:BKa8", "f1-e2 a8-b7 e2-f1 b7-a8", None),
        ("W:WKh1,Kf1,d1:BKg8", MIRRORED, None),
        ("W:WKh1,Kf1:BKg8", MIRRORED, None),
    ] {
        assert_eq!(limit("spanish", start, "", cycle), plies, "{start}");
    }
}

#[test]
fn pool_ending() {
    assert_eq!(limit("pool", "W:WKc1,Ke1,Kg1:BKh6", "", EDGES), Some(26));
    for start in ["W:WKc1,Ke1,g1:BKh6", "W:WKc1,Ke1,Kg1,Kh2:BKh6", "W:WKc1:BKh6"] {
        assert_eq!(limit("pool", start, "", EDGES), None, "{start}");
    }
}

#[test]
fn a_count_starts_where_its_ending_first_holds() {
    assert_eq!(limit("russian", "B:WKc1:Bh2", "h2-g1", "c1-a3 g1-a7 a3-c1 a7-g1"), Some(1 + 10));
    // Three pieces become two, which is another ending.
    let cycle = "47-36 46-5 36-47 5-46";
    assert_eq!(limit("international", "W:W37,K42,50:BK5", "42-47 5x46", cycle), Some(2 + 10));
}

#[test]
fn only_the_counts_that_say_so_restart() {
    // A capture, then a crowning, inside an ending against a lone king.
    assert_eq!(limit("russian", "W:WKb2,g5:BKe3", "b2-c1 e3xh6", EDGES), Some(10));
    assert_eq!(limit("russian", "W:WKb2:BKh6,h2", "b2-c1 h2-g1", EDGES), Some(10));
    // The same with four or five pieces on the board, and a man's step, which restarts nothing.
    assert_eq!(limit("russian", "W:WKb2,e1,g5:BKe3,b8", "b2-c1 e3xh6", EDGES), Some(2 + 60));
    assert_eq!(limit("russian", "W:WKb2,e1:BKh6,h2", "b2-c1 h2-g1", EDGES), Some(2 + 60));
    assert_eq!(limit("russian", "W:WKb2,e1:BKh6,b6", "b2-c1 b6-a5", EDGES), Some(60));
}

#[test]
fn the_clock_tells_the_nearest_limit() {
    for (variant, left) in [("russian", Some(8)), ("tammi", Some(28)), ("tammi,quiet-moves=off", None)] {
        let game = game(variant, "W:WKc1:BKh6", "c1-a3 h6-f8");
        assert_eq!(game.clock().plies_left(game.start().variant()), left);
    }
}

#[test]
fn an_ending_needs_a_king_on_each_side() {
    for start in ["W:WKc1:Bh6", "B:WKc1:Bh6"] {
        let game = game("russian,quiet-moves=off", start, "");
        assert_eq!(game.clock().plies_left(game.start().variant()), None, "{start}");
    }
}
