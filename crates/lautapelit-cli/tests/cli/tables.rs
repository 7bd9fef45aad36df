//! `solve`, `probe`, and tables in `best` and `play`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::running::{Ran, run};

const THREE_KINGS: &str = "W:WKa1,Kb2,Kc3:BKa3";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, args: &str, input: &str) -> Ran {
        run(&args.split(' ').chain(["--tables", self.0.path().to_str().unwrap()]).collect::<Vec<_>>(), input)
    }

    fn json(&self, args: &str) -> Value {
        let Ran { out, err, .. } = self.run(&format!("{args} --json"), "");
        serde_json::from_str(&out).expect(&err)
    }
}

#[test]
fn solve_reports_each_class_and_a_plan_builds_nothing() {
    let folder = Folder::new();
    let plan = folder.json("solve russian --pieces 2 --plan");
    assert_eq!(
        [&plan["classes"][3]["needs"], &plan["classes"][3]["built"]],
        [&json!(["1M-1K"]), &json!(false)]
    );
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);

    let solved = folder.json("solve tammi --pieces 2 --verify --threads 2");
    let kings = &solved["classes"][0];
    assert_eq!(
        [&kings["positions"], &kings["wins"], &kings["draws"], &kings["longest_win"]],
        [992, 194, 796, 3]
    );
    assert_eq!([&solved["classes"][1]["longest_loss"], &solved["verified"]], [&Value::Null, &json!(3488)]);
    assert_eq!(folder.json("solve russian --pieces 2 --plan")["classes"][3]["built"], true);
    assert_eq!(folder.json("solve tammi --class 1m-1k --wdl")["classes"].as_array().unwrap().len(), 2);
    assert!(folder.run("solve morris,men=3", "").out.contains("is a win in 23 plies"));
}

#[test]
fn a_wrong_call_to_solve_names_its_cause() {
    for (args, cause) in [
        ("tammi", "--pieces"),
        ("tammi --pieces 9", "at most 8"),
        ("myllari --pieces 5", "three men"),
        ("tammi --class 3-3", "no positions"),
        ("tammi --class kings", "2K1M-1K"),
        ("international --pieces 8", "memory"),
    ] {
        let Ran { code, err, .. } = Folder::new().run(&format!("solve {args}"), "");
        assert!(code == 2 && err.contains(cause), "{args}: {err}");
    }
}

#[test]
fn probe_builds_a_small_ending_and_tells_how_to_build_a_large_one() {
    let folder = Folder::new();
    let found = folder.json(&format!("probe tammi --position {THREE_KINGS}"));
    assert_eq!(
        [&found["value"], &found["plies"], &found["may_be_drawn"]],
        [&json!("win"), &json!(25), &json!(false)]
    );
    let moves = found["moves"].as_array().unwrap();
    assert_eq!([&moves[0]["plies"], &moves.last().unwrap()["plies"]], [&json!(25), &Value::Null]);
    for (rules, value) in [("tammi,quiet-moves=3", "draw"), ("russian", "win")] {
        let found = folder.json(&format!("probe {rules} --position {THREE_KINGS}"));
        assert_eq!([&found["value"], &found["may_be_drawn"]], [&json!(value), &json!(false)]);
    }

    let Ran { code, err, .. } = folder.run("probe myllari", "");
    assert!(code == 1 && err.contains("`lautapelit solve myllari`"), "{err}");
}

#[test]
fn best_knows_small_endings_and_their_draws_with_no_flag() {
    let best = |rules: &str| -> Value {
        serde_json::from_str(
            &run(&["best", rules, "--position", THREE_KINGS, "--depth", "2", "--json"], "").out,
        )
        .unwrap()
    };
    assert_eq!([&best("tammi,quiet-moves=3")["score"], &best("russian")["win_in"]], [0, 25]);
}

#[test]
fn a_win_that_a_limit_may_draw_is_not_called_a_win() {
    let folder = Folder::new();
    folder.json("solve myllari --class 6-3 --wdl");
    let probe = "probe myllari --position W:Wa1,a4,b2,d1,g1,g4:Bc5,d6,f6:H0,0";
    let found = folder.json(probe);
    assert_eq!([&found["value"], &found["may_be_drawn"]], [&json!("win-or-draw"), &json!(true)]);
    assert!(folder.run(probe, "").out.contains("could draw"));
}

#[test]
fn weights_for_another_variant_are_refused_by_name() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../lautapelit-search/weights/tammi.bin");
    let best = |rules| run(&["best", rules, "--depth", "2", "--weights", file], "");
    let Ran { code, err, .. } = best("english");
    assert!(best("russian").code == 0 && code == 1 && err.contains("tammi.bin cannot be used"), "{err}");
    let hub =
        run(&["hub"], &format!("set-param name=weights value=\"{file}\"\nlevel depth=1\ngo think\n")).out;
    assert!(hub.contains("do not suit international") && hub.contains("done move="), "{hub}");
}

#[test]
fn analyse_builds_each_small_ending_of_a_game() {
    let folder = Folder::new();
    let ran =
        folder.run("analyse - --depth 1", "[GameType \"25\"] [FEN \"W:WKa1,Kc1:BKh4\"] 1. c1-g5 h4xd8 *");
    assert!(ran.code == 0 && folder.0.path().join("tammi/2K-1K.dtw").exists(), "{}", ran.err);
}

#[test]
fn a_damaged_table_is_told_by_every_command() {
    let folder = Folder::new();
    folder.json("solve tammi --pieces 2");
    fs::write(folder.0.path().join("tammi/1K-1K.dtw"), "kings").unwrap();
    for args in
        ["solve tammi --pieces 2", "probe tammi --position W:WKa1:BKh2", "best tammi --position W:WKa1:BKh2"]
    {
        let Ran { code, err, .. } = folder.run(args, "");
        assert!(code == 1 && err.contains("1K-1K.dtw cannot be used"), "{args}: {err}");
    }
    let played = folder.run("play tammi --position W:WKa1:BKh2 --white perfect", "");
    assert!(played.code == 0 && played.out.contains("1K-1K.dtw cannot be used"), "{}", played.out);
}

#[test]
fn three_kings_win_by_the_shortest_way() {
    let folder = Folder::new();
    for level in ["expert", "perfect"] {
        let out = folder
            .run(&format!("play tammi --position {THREE_KINGS} --white {level} --black perfect"), "")
            .out;
        let plies =
            out.lines().filter(|line| line.starts_with("White: ") || line.starts_with("Black: ")).count();
        assert!(plies == 25 && out.contains("White wins"), "{out}");
    }
    let best = folder.json(&format!("best tammi --position {THREE_KINGS}"));
    assert_eq!((&best["win_in"], best["line"].as_array().unwrap().len()), (&json!(25), 25));

    let hint =
        folder.run(&format!("play tammi --position {THREE_KINGS} --white human --black human"), "hint\n").out;
    assert!(hint.contains("win in 25\n") && hint.contains("draw\n"), "{hint}");
}

#[test]
fn in_a_draw_the_perfect_player_leaves_the_most_losing_replies() {
    let (folder, start) = (Folder::new(), "tammi --position W:WKc1,Kg1:BKa5");
    let moves = |args: String| folder.json(&args)["moves"].as_array().unwrap().clone();
    let traps = |m: &str| {
        moves(format!("probe {start} --after {m}")).iter().filter(|reply| reply["value"] == "loss").count()
    };
    let mut drawing = moves(format!("probe {start}"));
    drawing.retain(|m| m["value"] == "draw");
    let counts: Vec<_> = drawing.iter().map(|m| traps(m["move"].as_str().unwrap())).collect();
    assert!(counts.iter().min() < counts.iter().max());

    let out = folder.run(&format!("play {start} --white perfect"), "").out;
    let played = out.lines().find_map(|line| line.strip_prefix("White: ")).unwrap();
    assert_eq!(Some(&traps(played)), counts.iter().max());
}

#[test]
fn the_perfect_player_says_once_that_it_has_no_tables() {
    let out = Folder::new().run("play myllari --black perfect --seed 1", "a1\nundo\na1\n").out;
    assert_eq!(out.matches("`lautapelit solve myllari`").count(), 1, "{out}");
}
