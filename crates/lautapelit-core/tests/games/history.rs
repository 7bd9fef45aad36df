//! Undo, redo, resignation, agreement and playing on.

use lautapelit_core::{Color, Game, Position, Reason, Tammi, Violation};

use crate::{dice, game, play, position, random_games};

const TWICE_ROUND: &str = "c1-a3 h6-f8 a3-c1 f8-h6 c1-a3 h6-f8 a3-c1 f8-h6";

fn reason(game: &Game) -> Option<Reason> {
    game.outcome().map(|outcome| outcome.reason())
}

#[test]
fn undo_and_redo_pass_through_the_same_states() {
    let state = |game: &Game| (game.position(), game.clock(), game.occurrences(), game.outcome());
    for whole in random_games(3) {
        let (mut game, mut states) = (whole.clone(), Vec::new());
        for &m in whole.moves().iter().rev() {
            states.push((m, state(&game)));
            assert_eq!(game.undo(), Some(m));
        }
        assert_eq!((game.undo(), game.positions()), (None, &[whole.start()][..]));
        for &(m, expected) in states.iter().rev() {
            assert_eq!((game.redo(), state(&game)), (Some(m), expected));
        }
        assert_eq!((game.redo(), game), (None, whole));
    }
}

#[test]
fn occurrences_equal_a_plain_count_through_long_play_and_undo() {
    let (mut game, mut roll) = (Game::new(position("english", "W:WK29:BK5")), dice(1));
    game.set_play_on(true);
    let mut most = 0;
    for _ in 0..12_000 {
        let now = game.position();
        match now.nth_move(roll(now.count_moves().max(1))).filter(|m| !m.is_capture() && roll(4) > 0) {
            Some(m) => game.play(m).unwrap(),
            None => (0..=roll(2)).for_each(|_| _ = game.undo()),
        }
        let count = game.positions().iter().filter(|&&earlier| earlier == game.position()).count();
        assert_eq!(game.occurrences() as usize, count);
        most = most.max(count);
    }
    assert!(most > 5 && game.moves().len() > 1000, "{most} in {}", game.moves().len());
}

#[test]
fn only_an_accepted_move_forgets_the_moves_to_redo() {
    let mut game = game("tammi", "start", "c3-d4 f6-e5");
    let (first, second) = (game.moves()[0], game.moves()[1]);
    game.undo();
    assert_eq!(game.play(first).unwrap_err().violation(), Violation::NoPiece);
    assert_eq!(game.clone().redo(), Some(second));
    play(&mut game, "f6-g5");
    assert_eq!(game.redo(), None);
}

#[test]
fn a_draw_stops_the_game_unless_it_plays_on() {
    let mut game = game("tammi", "W:WKc1:BKh6", TWICE_ROUND);
    let away = game.position().parse_move("c1-b2").unwrap();
    assert_eq!(game.play(away).unwrap_err().violation(), Violation::GameOver);
    assert_eq!(game.resign(Color::White).unwrap_err().outcome().reason(), Reason::Repetition);

    assert!(!game.plays_on());
    game.set_play_on(true);
    assert!(game.plays_on());
    assert_eq!(reason(&game), Some(Reason::Repetition));
    game.play(away).unwrap();
    assert_eq!(reason(&game), None);

    game.undo();
    game.set_play_on(false);
    assert_eq!(game.redo(), None);
}

#[test]
fn a_waived_draw_does_not_count_and_a_later_one_does() {
    let mut game = game("tammi", "W:WKc1:BKh6", TWICE_ROUND);
    game.waive_draw();
    assert_eq!((reason(&game), lautapelit_core::Episode::from(&game).end()), (None, None));
    play(&mut game, "c1-a3");
    assert_eq!(reason(&game), Some(Reason::Repetition));

    // The waiver goes with the moves that it was given for.
    (0..2).for_each(|_| _ = game.undo());
    assert_eq!((game.clone().redo().is_some(), reason(&game)), (true, None));
    play(&mut game, "f8-h6");
    assert_eq!(reason(&game), Some(Reason::Repetition));
}

#[test]
fn a_count_that_has_run_out_stays_so() {
    let mut game = game("russian,repetition=off,quiet-moves=off", "W:WKc1:BKh6", TWICE_ROUND);
    game.set_play_on(true);
    for _ in 0..100 {
        play(&mut game, TWICE_ROUND);
        assert_eq!(reason(&game), Some(Reason::Ending));
    }
}

#[test]
fn resignation_and_agreement_end_the_game_until_undone() {
    let mut game = game("myllari", "start", "d2");
    let reply = game.position().nth_move(0).unwrap();
    game.set_play_on(true);
    game.resign(Color::White).unwrap();
    assert_eq!(game.outcome().unwrap().to_string(), "black wins (resignation)");
    assert_eq!(game.play(reply).unwrap_err().violation(), Violation::GameOver);
    assert_eq!(
        game.agree_draw().unwrap_err().to_string(),
        "the game is already over: black wins (resignation)"
    );

    game.undo();
    assert_eq!(game.outcome(), None);
    game.agree_draw().unwrap();
    assert_eq!((game.outcome().unwrap().to_string().as_str(), game.redo()), ("draw (agreement)", None));
}

#[test]
fn a_won_game_cannot_be_resigned() {
    let mut game = game("tammi", "W:Wa1:Bb2", "a1xc3");
    game.set_play_on(true);
    assert_eq!(game.resign(Color::White).unwrap_err().outcome().winner(), Some(Color::White));
}

#[test]
fn a_resignation_is_withdrawn_alone_by_reopening() {
    for moves in ["", "d2"] {
        let (before, mut game) = (game("myllari", "start", moves), game("myllari", "start", moves));
        game.resign(Color::White).unwrap();
        let resigned = game.outcome();
        assert_eq!((game.reopen(), game.reopen(), game), (resigned, None, before));
    }
}

#[test]
fn an_undo_with_no_move_changes_nothing() {
    let mut game = game("myllari", "start", "");
    game.agree_draw().unwrap();
    assert_eq!((game.undo(), reason(&game)), (None, Some(Reason::Agreement)));
}

#[test]
fn a_presets_game_keeps_all_as_any_game() {
    let mut typed = Game::new("W:WKc1:BKh6".parse::<Tammi>().unwrap());
    for text in TWICE_ROUND.split(' ') {
        typed.play(typed.position().parse_move(text).unwrap()).unwrap();
    }
    typed.undo();
    let mut any = typed.into_any();
    any.redo();
    assert_eq!((reason(&any), any), (Some(Reason::Repetition), game("tammi", "W:WKc1:BKh6", TWICE_ROUND)));
}

#[test]
fn games_differ_by_start_moves_or_end() {
    let mut resigned = game("myllari", "start", "d2");
    resigned.resign(Color::White).unwrap();
    for other in [game("morris", "start", "d2"), game("myllari", "start", "d6"), resigned] {
        assert_ne!(other, game("myllari", "start", "d2"));
    }
}

#[test]
fn people_declare_the_ends_that_the_moves_do_not_give() {
    type End = fn(&mut Game) -> Result<(), lautapelit_core::GameOver>;
    let ends: [(End, _); 5] = [
        (|game| game.lose_on_time(Color::White), "black wins (time)"),
        (|game| game.forfeit(Color::Black), "white wins (forfeit)"),
        (|game| game.abandon(Color::White), "black wins (abandonment)"),
        (|game| game.adjudicate(Some(Color::White)), "white wins (adjudication)"),
        (|game| game.adjudicate(None), "draw (adjudication)"),
    ];
    for (end, expected) in ends {
        let mut game = game("tammi", "start", "c3-d4");
        end(&mut game).unwrap();
        assert_eq!(game.outcome().unwrap().to_string(), expected);
        assert!(end(&mut game).is_err() && game.ensure_playable().is_err());
        assert_eq!((game.reopen().unwrap().to_string(), game.outcome()), (expected.into(), None));
    }
    let blocked = lautapelit_core::Outcome::new(Some(Color::White), Reason::Blocked).unwrap();
    let refusal = game("tammi", "start", "").declare(blocked).unwrap_err();
    assert_eq!(refusal.to_string(), "only the moves can end a game by blocked");
}
