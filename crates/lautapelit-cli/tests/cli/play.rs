//! `play` through pipes, and its files.

use std::fs;
use std::io::{BufRead, BufReader};

use insta::assert_snapshot;

use crate::running::{Ran, finish, run, scratch, spawn};

fn two_people(args: &[&str], input: &str) -> Ran {
    run(&[&["play", "--white", "human", "--black", "human"], args].concat(), input)
}

fn read(file: &str) -> String {
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_game_by_lines() {
    let ran = two_people(&["tammi", "--position", "W:Wb6,c3:Bc7,g5"], "c3-d4\nwhat\nb6\nd8\nhint\nh4\n");
    assert_snapshot!(format!("{}---\n{}", ran.out, ran.err));
    assert_eq!(ran.code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_finnish_and_the_menu_a_game() {
    let ran = finish(spawn(&["play"], "fi_FI.UTF-8"), "mylläri\n99\nihminen\nd2\nd2\nluovuta\n");
    assert!(ran.out.ends_with("Valkoinen voitti: musta luovutti.\n"), "{}", ran.out);
    assert!(ran.err.ends_with("Ruutu on varattu.\n"), "{}", ran.err);
}

#[test]
fn computers_finish_a_game_that_loads_again() {
    for variant in ["tammi", "english", "myllari,flying=yes"] {
        let (_folder, file) = scratch();
        let played =
            run(&["play", variant, "--white", "1", "--black", "2", "--seed", "5", "--save", &file], "");
        let result = played.out.lines().last().unwrap();
        assert!(result.contains(" wins: ") || result.starts_with("Draw: "), "{result}");
        let reviewed = run(&["play", "--load", &file], "\nnext\nlast\n");
        assert!(reviewed.out.contains("Looking back: 2 of "));
        assert_eq!(reviewed.out.lines().last(), Some(result));
    }
}

#[test]
fn a_saved_game_resumes_with_its_players() {
    let (_folder, file) = scratch();
    run(&["play", "tammi", "--black", "hard", "--position", "W:Wc3,a1:Bf6,h8", "--save", &file], "");
    assert_snapshot!(read(&file));
    assert_eq!(run(&["play", "--load", &file, "--save", &file], "c3-b4\n").code, 0);
    let saved = read(&file);
    assert!(
        saved.contains("[Black \"lautapelit hard\"]")
            && saved.contains("1. c3-b4 ")
            && !saved.contains("b4 *")
    );
    assert_eq!(saved.matches("[White ").count(), 1);
}

#[test]
fn an_undone_move_stays_as_a_variation_and_looking_back_changes_nothing() {
    let (_folder, file) = scratch();
    two_people(&["myllari", "--save", &file], "d2\nd6\nf4\nundo\nfirst\n");
    assert!(read(&file).ends_with("1. d2 d6 (2. f4) *\n"));
}

#[test]
fn another_game_is_not_overwritten_unasked() {
    let (_folder, file) = scratch();
    fs::write(&file, "1. c3-d4 *").unwrap();
    let refused = two_people(&["myllari", "--save", &file], "y\nd2\n");
    assert!(refused.code == 1 && refused.err.contains("--overwrite"));
    assert_eq!(read(&file), "1. c3-d4 *");
    two_people(&["myllari", "--save", &file, "--overwrite"], "d2\n");
    assert!(read(&file).ends_with("1. d2 *\n"));
}

#[test]
fn other_games_and_annotations_stay() {
    let (_folder, file) = scratch();
    let annotated = "[White \"Aino\"]\n[GameType \"25\"]\n1. cd4 {keep this} *";
    fs::write(&file, annotated).unwrap();
    for lines in ["f6-g5\n", "g3-h4\nnew\nmyllari\nhuman\nd2\n"] {
        assert_eq!(two_people(&["--load", &file, "--save", &file], lines).code, 0);
    }
    assert_snapshot!(read(&file));
    assert!(read(&file).starts_with(annotated));
}

#[test]
fn a_file_that_another_program_changed_is_left_alone() {
    let (_folder, file) = scratch();
    let mut child = spawn(&["play", "tammi", "--save", &file], "C");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().starts_with("White to move")).unwrap().unwrap();
    fs::write(&file, "theirs").unwrap();
    let ran = finish(child, "c3-d4\n");
    assert!(ran.code == 1 && ran.err.contains("another program"), "{}", ran.err);
    assert_eq!(read(&file), "theirs");
}

#[test]
fn bad_files_are_named_before_play() {
    let (folder, file) = scratch();
    let refusal = |args: &[&str], cause: &str| {
        let ran = two_people(args, "");
        assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    };
    refusal(&["tammi", "--save", folder.path().to_str().unwrap()], "cannot save");
    refusal(&["--load", &file], "cannot load");
    fs::write(&file, "").unwrap();
    refusal(&["--load", &file], "it holds no game");
    fs::write(&file, "[GameType \"25\"]\n1. c3-d4 f6-e5 2. a3-b4 {").unwrap();
    refusal(&["--load", &file], "game 1, line 2: ");
    fs::write(&file, "1. c3-d4 *").unwrap();
    refusal(&["--load", &file, "--game", "2"], "its last game is number 1");
}

#[test]
fn a_broken_file_is_explained_in_finnish() {
    let (_folder, file) = scratch();
    for (game, cause) in [
        ("[GameType \"25\"] 1. c3-d4 f6-e5 2. a3-b4", "siirto (a3-b4): lyönti on pakollinen (d4xf6)\n"),
        ("1. c3-d4 f6-e5 2. a3-b4", "sääntöihin (a3-b4): lyönti on pakollinen (d4xf6)\n"),
        ("[GameType \"25\"] [FEN \"W:Wa2:B\"]", "asema (W:Wa2:B): a2 on vaalea ruutu\n"),
        ("1. c3-d4 f6-", "PDN-muotoa (f6-)\n"),
    ] {
        fs::write(&file, game).unwrap();
        let Ran { out, err, .. } = run(&["play", "--lang", "fi", "--load", &file], "");
        let told = (out + &err).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(told.contains(cause.trim()), "{told}");
    }
}

#[test]
fn a_finished_or_repaired_game_is_never_replaced() {
    for old in ["[GameType \"25\"]\n1. c3-d4 f6-g5 0-0\n", "[GameType \"25\"]\n7. c3-d4 f6-g5 *\n"] {
        let (_folder, file) = scratch();
        fs::write(&file, old).unwrap();
        assert_eq!(two_people(&["--load", &file, "--save", &file], "g3-h4\n").code, 0);
        assert!(read(&file).starts_with(old) && read(&file).contains("2. g3-h4"), "{}", read(&file));
    }
}

#[test]
fn a_resumed_game_keeps_its_tags_names_and_move_numbers() {
    let (_folder, file) = scratch();
    let tags = "[Note \"a\"]\n[Note \"b\"]\n[GameType \"25\"]\n[FEN \"W:Wa1,c3:Bh8\"]\n[White \"Aino\"]\n";
    fs::write(&file, format!("{tags}[Black \"Eino\"]\n31. c3-b4 h8-g7 *")).unwrap();
    assert_eq!(run(&["play", "--black", "1", "--load", &file, "--save", &file], "a1-b2\n").code, 0);
    let saved = read(&file);
    assert!(saved.starts_with(tags) && saved.matches("[FEN").count() == 1, "{saved}");
    assert!(
        saved.contains("[OriginalBlack \"Eino\"]") && saved.contains("31. c3-b4 h8-g7 32. a1-b2 "),
        "{saved}"
    );
}

#[test]
fn a_loss_on_time_is_told_as_one() {
    let (_folder, file) = scratch();
    fs::write(&file, "[GameType \"25\"] [Termination \"Time forfeit\"] 1. c3-d4 1-0").unwrap();
    assert!(run(&["play", "--load", &file], "last\n").out.ends_with("White wins: Black ran out of time.\n"));
}

#[test]
fn two_computers_agree_a_draw_in_a_game_that_no_rule_would_end() {
    let shuffle = "47-36 4-15 36-47 15-4 ".repeat(25);
    let game = ["play", "frisian", "--position", "W:WK47,K50:BK1,K4", "--after", &shuffle];
    let Ran { out, .. } =
        run(&[&game[..], &["--white", "hard", "--black", "hard", "--seed", "1"]].concat(), "");
    assert!(out.ends_with("Draw: the players agreed.\n"), "{out}");
}

#[test]
fn a_file_is_not_taken_for_the_folder_of_tables() {
    let Ran { code, err, .. } = two_people(&["tammi", "--tables", "Cargo.toml"], "");
    assert!(code == 2 && err.contains("Cargo.toml is a file"), "{err}");
}
