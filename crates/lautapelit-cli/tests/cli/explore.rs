//! `lautapelit explore`, and `--record`.

use serde_json::{Value, json};

use crate::running::run;

const GAMES: &str = "[Black \"Aino\u{1b}[2J\"] [White \"Eino\"] [GameType \"21\"] 1. 11-15 23-19 2. 9-14 22-17 1-0\n\n\
                     [GameType \"20\"] 1. 32-28 19-23 2. 31-27 *\n\n\
                     [Black \"Eino\"] [GameType \"21\"] 1. 9-14 23-19 2. 11-15 22-17 0-1\n\n[GameType \"25\"] 1. c3-d4 *\n";

fn json_of(args: &[&str]) -> Value {
    serde_json::from_str(&run(&[args, &["--json"]].concat(), GAMES).out).unwrap()
}

#[test]
fn the_games_that_reach_a_position_are_counted_and_listed() {
    let found = json_of(&["explore", "-", "--after", "11-15 23-19 9-14"]);
    assert_eq!(found["moves"], json!([{"move": "22-17", "games": 2, "white": 1, "draws": 0, "black": 1}]));
    assert_eq!(
        found["matches"],
        json!([{"file": "-", "game": 1, "ply": 3}, {"file": "-", "game": 3, "ply": 3}])
    );
    let none = json_of(&["explore", "-", "--player", "nobody"]);
    assert_eq!((&none["games"], &none["matches"]), (&json!(0), &json!([])));

    let losses = run(&["explore", "-", "--player", "eino", "--result", "loss"], GAMES);
    assert!(
        losses.out.starts_with("game 1: Eino (White) – Aino\\u{1b}[2J (Black), Black won\ngame 3:"),
        "{}",
        losses.out
    );
    assert!(losses.code == 0 && losses.err.contains("left out 1 game"));
}

#[test]
fn a_wrong_question_is_refused() {
    for (args, code, cause) in [
        (["--after", "11-18"], 1, "11-18"),
        (["--year", "soon"], 2, "1946"),
        (["--result", "win"], 2, "player"),
    ] {
        let ran = run(&[&["explore", "-"], &args[..]].concat(), GAMES);
        assert!(ran.code == code && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_record_gives_a_command_its_position() {
    let position = |args: &[&str]| json_of(&[&["moves"], args].concat())["position"].clone();
    let expected = position(&["english", "--after", "11-15 23-19 9-14"]);
    assert_eq!(position(&["--record", "-", "--game", "3", "--ply", "3"]), expected);
    assert_eq!(position(&["english", "--record", "-", "--ply", "2", "--after", "9-14"]), expected);
    assert_eq!(position(&["--record", "-", "--game", "4"]), position(&["russian", "--after", "c3-d4"]));
    assert_eq!(
        position(&["--record", "-", "--game", "2", "--ply", "1"]),
        position(&["international", "--after", "32-28"])
    );
    for (args, cause) in
        [(["--game", "5"], "has 4 games"), (["--ply", "5"], "has 4 plies"), (["--game", "2"], "compulsory")]
    {
        let ran = run(&[&["show", "--record", "-"], &args[..]].concat(), GAMES);
        assert!(ran.code == 1 && ran.err.contains(cause), "{}", ran.err);
    }
}
