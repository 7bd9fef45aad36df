//! `lautapelit analyse`.

use std::fs;

use lautapelit_core::{AnyPosition, Game, Position, Preset};
use lautapelit_records::{Item, Reader, Record};
use lautapelit_search::{Engine, Request, Search};
use lautapelit_study::{Problem, Review};
use serde_json::{Value, json};

use crate::running::{run, scratch};

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).map(|entry| entry.unwrap().into_record().unwrap()).collect()
}

/// The engine's own game, up to a move that the exact search says loses about two men, and the answer to it.
fn game_with_a_blunder(preset: Preset) -> Game {
    let (mut game, mut engine) = (Game::new(AnyPosition::new(preset.variant())), Engine::new());
    let exact = |game: &Game| Search::new().depth(4).run(game).map_or(0, |found| found.score().hundredths());
    let mut go_on =
        |game: &mut Game| game.play(engine.run(game, &Request::new().depth(6)).unwrap()[0].best_move());
    loop {
        if exact(&game).abs() < 50 {
            for m in game.position().legal_moves() {
                game.play(m).unwrap();
                if exact(&game) > 180 {
                    go_on(&mut game).unwrap();
                    return game;
                }
                game.undo();
            }
        }
        go_on(&mut game).unwrap();
    }
}

#[test]
fn a_losing_move_is_marked_and_gets_a_better_line() {
    for preset in [Preset::Tammi, Preset::International, Preset::Myllari] {
        let game = game_with_a_blunder(preset);
        let ran =
            run(&["analyse", "-", "--depth", "6"], &lautapelit_play::pdn(&Record::from_game(&game)).unwrap());
        let (record, ply) = (&records(&ran.out)[0], game.moves().len() - 2);
        let plies_of = |wanted| {
            record.walk().filter(|step| step.item() == wanted).map(|step| step.ply()).collect::<Vec<_>>()
        };
        assert_eq!(plies_of(Item::Mark("??")), [ply + 1], "{}", ran.out);
        assert!(plies_of(Item::StartVariation).contains(&(ply + 1)));
        assert_eq!(Review::of_record(record).unwrap().moves().len(), game.moves().len());
        let blunder = game.positions()[ply].notate(game.moves()[ply]);
        assert!(ran.err.contains(&format!(" {blunder}?? ")) && ran.code == 0, "{}", ran.err);
    }
}

#[test]
fn all_that_a_game_had_stays() {
    let text = "[White \"Aino\"] [Note \"a\"] [Note \"b\"] [GameType \"25\"] [FEN \"W:Wa1,c3,e3:Bh8,f6\"] {Before} \
                31. c3-d4! {[%clk 0:01:00]} (31. a1-b2 h8-g7 (31... f6-g5)) h8-g7 $3 (32. a1-b2) 32. d4-e5 \
                /FEN \"W:WKa1:BKh2\"/ 32. a1-b2 1/2-1/2";
    let ran = run(&["analyse", "-", "--depth", "4"], text);
    let (before, after) = (&records(text)[0], &records(&ran.out)[0]);
    let mut kept = after.walk().map(|step| step.item());
    assert!(before.walk().all(|step| kept.any(|item| item == step.item())), "{}", ran.out);
    assert!(before.tags().all(|tag| tag.0 == "FEN" || after.tags().any(|own| own == tag)), "{}", ran.out);
    assert!(after.result() == before.result() && after.main_line().eq(before.main_line()));
    assert!(ran.err.contains("White, Aino: 1 blunder\n    32. d4-e5?"), "{}", ran.err);
}

#[test]
fn one_game_of_a_file_is_analysed_in_place_and_the_others_stay() {
    let (_folder, file) = scratch();
    let game = |moves| format!("[GameType \"25\"]\n1. {moves} *\n\n");
    fs::write(&file, [game("c3-d4"), game("a3-b4"), game("c3-c4")].concat()).unwrap();
    let analyse = |args: &[&str]| run(&[&["analyse", &file, "--depth", "2"], args].concat(), "");

    assert_eq!(records(&analyse(&["--game", "2"]).out).len(), 1);
    let (all, before) = (analyse(&[]), fs::read_to_string(&file).unwrap());
    assert!(all.code == 1 && all.out.contains("c3-c4") && all.err.contains("1 game could not be analysed"));
    let missing = analyse(&["--game", "4", "--output", &file]);
    assert!(
        missing.code == 1
            && missing.err.contains("has 3 games")
            && fs::read_to_string(&file).unwrap() == before
    );

    assert!(analyse(&["--game", "2", "--output", &file]).out.starts_with("Game 2\n  White: no mistakes\n"));
    let after = fs::read_to_string(&file).unwrap();
    assert!(after.contains("c3-d4 *") && after.contains("a3-b4 {") && after.contains("c3-c4 *"), "{after}");
}

const BLAME: &str = "[GameType \"20\"]\n1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *\n\n";

#[test]
fn json_has_a_line_a_game_whatever_the_threads() {
    let games = [BLAME, "[GameType \"25\"]\n1. c3-d4 *\n\n", BLAME].concat();
    let [one, two] = ["1", "2"]
        .map(|threads| run(&["analyse", "-", "--depth", "3", "--json", "--threads", threads], &games).out);
    let lines: Vec<Value> = one.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&one, lines.len(), &lines[2]["game"]), (&two, 3, &json!(3)));
    let blunder = lines[0]["marks"].as_array().unwrap().iter().find(|mark| mark["mark"] == "??").unwrap();
    assert_eq!(
        (&blunder["ply"], &blunder["move"], &blunder["better"]),
        (&json!(3), &json!("37-32"), &blunder["line"][0])
    );
}

#[test]
fn a_stopped_run_goes_on_where_it_ended() {
    let (folder, file) = scratch();
    let (kept, first) = (folder.path().join("game.new.pdn"), "[GameType \"25\"]\n1. c3-d4 *\n\n");
    let analyse =
        |depth, input: &str| run(&["analyse", "-", "--depth", depth, "--output", &file], input).code;
    // No search gives this score, so it shows where a game came from.
    let left = run(&["analyse", "-", "--depth", "2"], first).out;
    let score = left.find("[%score ").unwrap();
    let left = [&left[..score], "[%score +7.77", &left[score + "[%score +0.00".len()..]].concat();
    let games = format!("{first}[GameType \"25\"]\n1. a3-b4 *\n");
    let state = || (fs::read_to_string(&file).unwrap().contains("+7.77"), kept.exists());

    fs::write(&kept, &left).unwrap();
    assert_eq!((analyse("3", &games), state()), (0, (false, true)));
    assert_eq!((analyse("2", &games), state()), (0, (true, false)));
    fs::write(&kept, left.replace("c3-d4", "c3-d4 {Mine.}")).unwrap();
    assert_eq!((analyse("2", &games), state()), (0, (true, true)));
}

#[test]
fn puzzles_are_written_and_then_solved_one_after_another() {
    let (_folder, file) = scratch();
    let game = "[GameType \"21\"] [FEN \"W:W31,27,19:B17,12,5\"] 1. 27-23 *\n\n".repeat(2);
    let ran = run(&["analyse", "-", "--depth", "8", "--puzzles", &file], &game);
    assert!(ran.code == 0 && ran.err.contains("2 puzzles"), "{}", ran.err);
    let problem = Problem::of(&records(&fs::read_to_string(&file).unwrap())[0]).unwrap();
    let line = lautapelit_play::line(problem.start, &problem.solution);
    let answers: String = line.iter().step_by(2).flat_map(|m| [m, "\n"]).collect();
    let played = run(&["play", "--load", &file], &format!("27-23\n{answers}{answers}"));
    assert_eq!(played.err, "27-23 is not the solution. Try again.\n");
    assert_eq!(played.out.matches("The problem is solved").count(), 2, "{}", played.out);
    assert!(played.out.ends_with("That was the last problem.\n") && played.out.contains("Right!\n"));
    let before = fs::read_to_string(&file).unwrap();
    assert_eq!(run(&["analyse", &file, "--puzzles", &file], "").code, 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), before);
}
