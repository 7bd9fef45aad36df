//! `lautapelit best`.

use std::process::Output;

use lautapelit_core::{Game, Tammi};
use lautapelit_search::{Engine, Request};
use serde_json::{Value, json};

use crate::running::lautapelit;

fn best(args: &[&str]) -> Output {
    lautapelit().arg("best").args(args).output().unwrap()
}

fn printed(args: &[&str]) -> String {
    let output = best(args);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn report(args: &[&str]) -> Value {
    serde_json::from_str(&printed(&[args, &["--json"]].concat())).unwrap()
}

#[test]
fn only_a_forced_result_has_win_in() {
    let loss = report(&["tammi", "--position", "W:Wd4:Bd6", "--depth", "9"]);
    assert_eq!([&loss["win_in"], &loss["score"], &loss["depth"]], [-2, -29_998, 1]);
    assert_eq!(loss["move"], loss["line"][0]);

    let open = report(&["myllari", "--depth", "3"]);
    assert_eq!((open.get("win_in"), open["line"].as_array().unwrap().len()), (None, 3));
}

#[test]
fn the_text_has_a_row_for_each_depth_and_ends_with_the_move() {
    let text = printed(&["tammi", "--position", "B:Wd6:Bb2,d2,Kd8,g3", "--depth", "9"]);
    assert_eq!(text.lines().count(), 2 + 3 + 1, "{text}");
    assert!(text.contains("Best move for black: ") && text.ends_with("(win in 3)\n"), "{text}");
}

#[test]
fn no_time_still_gives_a_move() {
    let hasty = report(&["tammi", "--time", "0"]);
    assert!(hasty["move"].is_string() && hasty["depth"] == 0, "{hasty}");
}

#[test]
fn a_finished_game_is_said_to_be_over() {
    let drawn = ["tammi,quiet-moves=1", "--position", "W:WKa1:BKh2", "--after", "a1-b2 h2-g1"];
    let outcome = json!({"winner": null, "reason": "quiet-moves"});
    let expected =
        json!({"move": null, "score": null, "depth": 0, "nodes": 0, "line": [], "outcome": outcome});
    assert_eq!(report(&drawn), expected);
    assert!(printed(&drawn).starts_with("The game is over. Draw: too many moves made no progress."));
}

#[test]
fn limits_out_of_range_are_refused() {
    for flag in ["--depth=0", "--depth=129", "--time=-1", "--lines=0", "--threads=0"] {
        assert_eq!(best(&["tammi", flag]).status.code(), Some(2), "{flag}");
    }
}

#[test]
fn several_lines_come_from_the_best() {
    let found = report(&["tammi", "--depth", "6", "--lines", "3", "--threads", "2"]);
    let lines = found["lines"].as_array().unwrap();
    assert!(lines.len() == 3 && lines.is_sorted_by_key(|line| -line["score"].as_i64().unwrap()));
    assert_eq!([&lines[0]["move"], &lines[0]["line"]], [&found["move"], &found["line"]]);
    assert_eq!(report(&["tammi", "--depth", "2", "--lines", "99"])["lines"].as_array().unwrap().len(), 7);
    assert_eq!(report(&["tammi", "--depth", "2"]).get("lines"), None);
}

#[test]
fn a_flag_at_its_default_changes_nothing_and_exact_turns_pruning_off() {
    let depth = Request::new().depth(7);
    for (flags, request) in [
        (&[][..], depth.clone()),
        (&["--threads", "1"], depth.clone()),
        (&["--lines", "1"], depth.clone()),
        (&["--exact"], depth.exact()),
    ] {
        let expected = Engine::new().run(&Game::new(Tammi::new()), &request).unwrap().remove(0);
        let found = report(&[&["tammi", "--depth", "7"], flags].concat());
        assert!(
            found["nodes"] == expected.nodes() && found["score"] == expected.score().hundredths(),
            "{flags:?}"
        );
    }
}
