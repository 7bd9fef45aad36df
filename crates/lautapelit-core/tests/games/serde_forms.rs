//! The serde forms, in JSON and in postcard.

use std::fmt::Debug;

use lautapelit_core::{
    AnyPosition, Board, Color, Frisian, Game, International, Morabaraba, Move, Myllari, Outcome, Piece,
    Position, Preset, Reason, Square, SquareSet, Tammi, Variant,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{game, play, random_games, rows};

trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

/// Returns the JSON and the bytes.
fn round_trip<T: Stored>(value: &T) -> (String, Vec<u8>) {
    let (json, bytes) = (serde_json::to_string(value).unwrap(), postcard::to_allocvec(value).unwrap());
    assert_eq!(&serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    // Sorting the fields puts the variant last.
    let mut sorted = serde_json::to_value(value).unwrap();
    sorted.sort_all_objects();
    assert_eq!(&serde_json::from_value::<T>(sorted).unwrap(), value);
    (json, bytes)
}

/// Also damages the bytes in every place: whatever still reads must be a sound value.
fn check_golden<T: Stored>(json: &str, hex: &str) {
    let (written, bytes) = round_trip(&serde_json::from_str::<T>(json).unwrap());
    assert_eq!(written, json);
    assert_eq!(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), hex, "{json}");
    for place in 0..bytes.len() {
        assert!(postcard::from_bytes::<T>(&bytes[..place]).is_err());
        for byte in 0..=255 {
            if let Ok(value) =
                postcard::from_bytes::<T>(&[&bytes[..place], &[byte], &bytes[place + 1..]].concat())
            {
                round_trip(&value);
            }
        }
    }
}

#[test]
fn golden_forms() {
    macro_rules! checker {
        ($name:expr, $($type:ident)*) => {
            match $name {
                $(stringify!($type) => check_golden::<$type>,)*
                other => panic!("no type {other}"),
            }
        };
    }
    for [name, json, hex] in rows(include_str!("golden/serde.tsv")) {
        checker!(name, Color Piece Board Reason Preset Square Outcome Variant Move Tammi International Myllari Frisian Morabaraba AnyPosition Game SquareSet)(
            json, hex,
        );
    }
}

/// Today's draws would end some of these sooner, and some not at all.
#[test]
fn games_stored_under_other_draws_keep_their_moves_and_result() {
    for [json, hex] in rows(include_str!("golden/changed-draws.tsv")) {
        let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap());
        let mut game: Game = serde_json::from_str(json).unwrap();
        assert_eq!(postcard::from_bytes::<Game>(&bytes.collect::<Vec<_>>()).unwrap(), game);
        assert_eq!(game.ensure_playable().is_ok(), json.contains(r#""result":null"#), "{json}");

        // A house rule that has become the preset's own is no longer written.
        let renamed =
            json.replace("italian,repetition=4", "italian").replace("czech,quiet-moves=15", "czech");
        assert_eq!(round_trip(&game).0, renamed);
        let plies = game.moves().len();
        while game.undo().is_some() {}
        assert_eq!(std::iter::from_fn(|| game.redo()).count(), plies);
    }
}

#[test]
fn a_waived_draw_reads_back() {
    for variant in ["tammi", "czech"] {
        let mut game = game(variant, "W:WKc1:BKh6", &"c1-a3 h6-f8 a3-c1 f8-h6 ".repeat(2));
        game.waive_draw();
        assert!(round_trip(&game).0.contains(r#""result":null"#));
        play(&mut game, "c1-b2");
        round_trip(&game);
    }
}

#[test]
fn names_are_those_of_the_text() {
    let name = |json: (String, _)| json.0.trim_matches('"').to_owned();
    for preset in Preset::ALL {
        assert_eq!(name(round_trip(preset)), preset.name());
    }
    for code in 0..14 {
        let reason: Reason = postcard::from_bytes(&[code]).unwrap();
        assert_eq!(name(round_trip(&reason)), reason.name());
    }
    for color in Color::ALL {
        assert_eq!(name(round_trip(&color)), color.name());
        assert_eq!(name(round_trip(&Piece::king(color))), format!("{color}-king"));
    }
}

#[test]
fn games_and_all_in_them_round_trip() {
    for mut game in random_games(3) {
        round_trip(&game);
        for (position, m) in game.positions().iter().zip(game.moves()) {
            round_trip(position);
            round_trip(m);
        }
        game.undo();
        game.resign(Color::Black).unwrap();
        round_trip(&game);
        game.undo();
        game.agree_draw().unwrap();
        round_trip(&game);
        for reason in [Reason::Time, Reason::Forfeit, Reason::Abandonment, Reason::Adjudication] {
            for outcome in
                [None, Some(Color::Black)].into_iter().filter_map(|winner| Outcome::new(winner, reason))
            {
                game.reopen();
                game.declare(outcome).unwrap();
                round_trip(&game);
            }
        }
    }
    assert_eq!(round_trip(&Game::<Tammi>::default()), round_trip(&game("tammi", "start", "")));
}

#[test]
fn a_game_that_once_played_on_reads_back() {
    let mut game = game("tammi,repetition=2", "W:WKc1:BKh6", "c1-a3 h6-f8 a3-c1 f8-h6");
    assert!(round_trip(&game).0.ends_with(r#""play_on":false}"#));
    game.set_play_on(true);
    let mut resigned = game.clone();
    resigned.resign(Color::White).unwrap();
    play(&mut game, "c1-b2");
    for mut game in [game, resigned] {
        game.set_play_on(false);
        assert!(round_trip(&game).0.ends_with(r#""play_on":true}"#));
    }
}

#[test]
fn a_result_that_is_left_out_comes_from_the_moves() {
    let game: Game =
        serde_json::from_str(r#"{"variant":"tammi","start":"W:Wa1:Bb2","moves":["a1:c3"]}"#).unwrap();
    assert_eq!(game.outcome().unwrap().reason(), Reason::NoPieces);
}

#[track_caller]
fn refuses<T: Stored>(json: &str, cause: &str) {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn bad_values_are_refused_with_their_cause() {
    refuses::<Color>(r#""red""#, "not a colour: expected one of white black");
    refuses::<Square>(r#""k1""#, "no such square");
    refuses::<SquareSet>(r#"{"board":"8x8","squares":["a1","a2"]}"#, "a2 is not played on");
    refuses::<Variant>(r#""morris,men=13""#, "men takes 3 to 12");
    refuses::<Outcome>(r#"{"winner":"white","reason":"ending"}"#, "ending is a draw");
    refuses::<Outcome>(r#"{"winner":null,"reason":"blocked"}"#, "blocked needs a winner");
    refuses::<Tammi>(r#""W:Wa2:B""#, "a2 is a light square");
    refuses::<AnyPosition>(r#"{"variant":"tammi","position":"W:Wb8:B"}"#, "crowning row");
    refuses::<AnyPosition>(&format!(r#"{{"variant":"tammi","position":"{}"}}"#, "ä".repeat(999)), "too long");
}

#[test]
fn impossible_moves_are_refused() {
    for (board, from, to, captures, crowns, cause) in [
        ("8x8", r#""a2""#, "b3", "", false, "a2 is not played on"),
        ("8x8", "null", "b2", "", false, "has a start"),
        ("8x8", r#""a1""#, "a3", "", false, "along a diagonal"),
        ("10x10", r#""a1""#, "c3", r#""j10""#, false, "j10 cannot be jumped"),
        ("8x8", r#""a1""#, "c3", r#""b2","b2""#, false, "b2 is given twice"),
        ("8x8", r#""a1""#, "c3", &[r#""b2""#; 99].join(","), false, "so many pieces"),
        ("morris", "null", "a1", r#""a4","a7","b2","b4""#, false, "at most three mills"),
        ("morris", "null", "a1", "", true, "no kings"),
    ] {
        let json = format!(
            r#"{{"board":"{board}","from":{from},"to":"{to}","captures":[{captures}],"crowns":{crowns}}}"#
        );
        refuses::<Move>(&json, cause);
    }
}

#[test]
fn bad_games_are_refused_with_their_ply() {
    let json = |start: &str, rest: &str| {
        format!(r#"{{"variant":"tammi,repetition=2","start":"{start}","moves":{rest}}}"#)
    };
    refuses::<Game>(&json("start", r#"["c3-d4","f6-e5","a3-b4"]"#), "ply 3: a capture is compulsory (d4xf6)");
    refuses::<Game>(
        &json("W:WKc1:BKh6", r#"["c1-a3","h6-f8","a3-c1","f8-h6","c1-a3"]"#),
        "ply 5: the game is over",
    );
    refuses::<Game>(&json("B:Wa1:B", r#"[],"result":null"#), "says unfinished, and the moves say white wins");
    refuses::<Game>(&json("B:Wa1:B", r#"[],"result":{"winner":null,"reason":"agreement"}"#), "already over");
    refuses::<Game>(
        &json("start", r#"[],"result":{"winner":null,"reason":"ending"}"#),
        "the moves say unfinished",
    );
    refuses::<Game>(
        r#"{"variant":"italian","start":"start","moves":[],"result":{"winner":null,"reason":"repetition"}}"#,
        "only the moves can end a game by repetition",
    );
    refuses::<Game<Tammi>>(&json("start", "[]"), "the variant is tammi,repetition=2, not tammi");
}

#[test]
fn a_binary_game_cannot_end_in_the_middle_of_a_move() {
    let start = Tammi::new();
    let read = |actions: &[u8]| {
        let bytes =
            postcard::to_allocvec(&(start.variant(), start, actions, None::<Outcome>, false)).unwrap();
        postcard::from_bytes::<Game>(&bytes).ok()
    };
    assert_eq!(read(&[1, 5]), Some(game("tammi", "start", "a3-b4")));
    assert_eq!(read(&[1]), None);
}

#[test]
fn a_binary_game_is_not_read_as_another_preset() {
    let bytes = postcard::to_allocvec(&game("russian", "start", "")).unwrap();
    assert!(postcard::from_bytes::<Game>(&bytes).is_ok());
    assert!(postcard::from_bytes::<Game<Tammi>>(&bytes).is_err());
}
