//! Studying a file's games in `play`, through pipes.

use std::fs;

use crate::running::{Ran, run, scratch};

const CLUB: &str = include_str!("club.pdn");

fn study(args: &[&str], input: &str) -> Ran {
    let (_folder, file) = scratch();
    fs::write(&file, CLUB).unwrap();
    let ran = run(&[&["play", "--load", &file], args].concat(), input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    Ran { out: ran.out.split_whitespace().collect::<Vec<_>>().join(" "), ..ran }
}

#[test]
fn a_file_of_games_opens_as_a_list_that_can_be_searched() {
    let out = study(&[], "VÄINÖ cup\n2\n").out;
    assert!(
        out.contains(
            "4 of 4 games 1 Aino Eino Spring 2024.04.01 White won 2 Väinö Aino Cup 2024.05.02 Black won 3 "
        ),
        "{out}"
    );
    assert!(out.contains("1 of 4 games 2 Väinö ") && out.contains("Game 2 of 4: Väinö – Aino"), "{out}");
}

#[test]
fn a_script_that_knows_no_list_still_gets_the_last_game() {
    let out = study(&["--white", "human", "--black", "human"], "c3-d4\n").out;
    assert!(out.contains("Game 4 of 4") && out.contains("White: c3-d4"), "{out}");
}

#[test]
fn keys_turn_to_the_next_and_the_previous_game() {
    let Ran { out, err, .. } = study(&["--game", "1"], "[\n]\nlater\nearlier\ngames\n4\n");
    let numbers: String = out.split("Game ").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!((&*numbers, &*err), ("12324", "The file has no more games that way.\n"));
}

#[test]
fn comments_marks_and_variations_are_shown() {
    let out = study(&["--game", "1"], "\n\n").out;
    assert!(out.contains("A short one. Looking back: 0 of 4"), "{out}");
    assert!(
        out.contains("Black: f6-e5?! ")
            && out.contains("Bold \\u{1b}[2J. (1... b6-a5 {Calm.} 2. d4-c5 (2. b2-c3))"),
        "{out}"
    );
}

#[test]
fn a_finished_game_gives_hints_with_a_score_and_a_line() {
    let out = study(&["--game", "1"], "\n\nhint\nlast\nhint\n").out;
    assert!(
        out.contains("Hint: d4xf6 (") && out.contains(") Line: d4xf6 ") && out.matches("Hint: ").count() == 2,
        "{out}"
    );
}

#[test]
fn a_game_with_an_illegal_move_opens_up_to_it() {
    let out = study(&["--game", "2"], "moves\n").out;
    assert!(
        out.contains("The record ends here: game 2, line 5: a3-b4 is illegal")
            && out.ends_with("1. c3-d4 f6-e5"),
        "{out}"
    );
}

#[test]
fn a_problem_is_to_be_solved() {
    let out = study(&["--game", "3"], "h8-d4\nd4xa7\na3xc5\n").out;
    assert!(out.contains("Problem: White can win.") && !out.contains("resigned"), "{out}");
    assert!(out.ends_with("White wins: Black has no pieces left."), "{out}");
}

#[test]
fn games_that_are_only_looked_at_are_not_saved_again() {
    let (_folder, file) = scratch();
    fs::write(&file, CLUB).unwrap();
    let play = |input| {
        run(&["play", "--load", &file, "--save", &file, "--white", "human", "--black", "human"], input)
    };
    play("[\n[\n[\n");
    assert_eq!(fs::read_to_string(&file).unwrap(), CLUB);
    play("[\n[\nd4xf6\n");
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.starts_with(CLUB) && saved.ends_with("2. d4xf6 *\n"), "{saved}");
}
