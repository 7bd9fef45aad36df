//! Files of weights.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use lautapelit_core::{Position, Preset, Symmetry, Verdict};
use lautapelit_fixtures::tables;
use lautapelit_search::unstable::Book;
use lautapelit_search::{Computer, Engine, Level, Request, Weights};

use crate::best::game;

fn path(preset: Preset) -> String {
    format!("{}/weights/{preset}.bin", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn every_preset_has_weights_that_treat_the_colours_alike() {
    for preset in Preset::ALL {
        let weights = Weights::open(path(Weights::nearest(preset.variant()))).unwrap();
        weights.check(preset.variant()).unwrap();
        let cases = tables::all().filter(|case| case.variant() == preset.variant());
        for position in cases.map(|case| case.position()) {
            let swapped = position.transform(Symmetry::COLOR_SWAP);
            assert_eq!(weights.evaluate(&position), weights.evaluate(&swapped), "{preset} {position}");
        }
    }
}

#[test]
fn a_wrong_file_is_refused_by_name() {
    let sound = fs::read(path(Preset::Tammi)).unwrap();
    let changed = |at: usize| [&sound[..at], &[sound[at] ^ 2], &sound[at + 1..]].concat();
    for (bytes, cause) in [
        (Vec::new(), "not a file of weights"),
        (changed(0), "not a file of weights"),
        (changed(8), "version 3"),
        (changed(15), "damaged"),
        (changed(100_000), "damaged"),
        (sound[..9].to_vec(), "cut short"),
        (sound[..sound.len() - 4].to_vec(), "cut short"),
    ] {
        let error = Weights::from_bytes("mine.bin", &bytes).unwrap_err().to_string();
        assert!(error.starts_with("mine.bin cannot be used") && error.contains(cause), "{error}");
    }
    assert!(Weights::open("none.bin").unwrap_err().to_string().starts_with("none.bin"));
    let error =
        Weights::from_bytes("mine.bin", &sound).unwrap().check(Preset::English.variant()).unwrap_err();
    assert!(error.to_string().ends_with("weights for tammi, which do not suit english"));
}

#[test]
fn own_weights_serve_the_games_that_they_suit() {
    let features = (fs::read(path(Preset::Tammi)).unwrap().len() - "LPWEIGHTvvsumstammi\n".len()) / 2;
    let zeros = Weights::file(Preset::Tammi.variant(), std::iter::repeat_n(0, features), Default::default());
    let mut engine = Engine::new();
    engine.set_weights(Some(Weights::from_bytes("zeros", &zeros).unwrap()));
    let mut score = |rules, position| {
        engine.run(&game(rules, position, ""), &Request::new().depth(2)).unwrap()[0].score().hundredths()
    };
    assert_eq!(score("russian", "W:Wa1,c1,e1:Bh8"), 0);
    assert!(score("english", "W:W29,30,31:B4") > 100);
}

/// The tests of Python and JavaScript read the same file. `RECORD=1` writes it anew, as new weights call for.
#[test]
fn a_seed_and_a_limit_on_nodes_give_the_moves_that_the_bindings_expect() {
    let mut rows = "variant\tmaster, seed 5\tengine, 20000 nodes\tscore\n".to_owned();
    for rules in ["tammi", "frisian", "myllari"] {
        let game = game(rules, "start", "");
        let found = Engine::new().run(&game, &Request::new().nodes(20_000)).unwrap().remove(0);
        let [master, engine] = [Level::Master.choose(&game, 5).unwrap(), found.best_move()]
            .map(|m| game.position().notate(m).to_string());
        rows += &format!("{rules}\t{master}\t{engine}\t{}\n", found.score().hundredths());
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/same-moves.tsv");
    if std::env::var_os("RECORD").is_some() {
        fs::write(path, &rows).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap().lines().eq(rows.lines()), "{rows}");
}

fn first_moves(weights: impl Fn() -> Option<Weights>, rules: &str) -> BTreeSet<String> {
    let game = game(rules, "start", "");
    let choose = |seed| {
        let mut computer = Computer::new(Level::Master);
        computer.engine_mut().set_weights(weights());
        // A search that is stopped at once gives the first legal move.
        game.position().notate(computer.choose(&game, seed, Arc::new(true.into())).unwrap()).to_string()
    };
    (0..60).map(choose).collect()
}

#[test]
fn the_master_varies_among_the_moves_of_a_book_that_is_for_its_very_rules() {
    let corner = game("myllari", "start", "a1").position();
    let numbers = Weights::open(path(Preset::Myllari)).unwrap().numbers();
    let file =
        Weights::file(corner.variant(), numbers.into_iter(), Book::of([(corner, Verdict::Draw)].into_iter()));
    let own = || Weights::from_bytes("corners", &file).ok();
    assert_eq!(Vec::from_iter(first_moves(own, "myllari")), ["a1", "a7", "c3", "c5", "e3", "e5", "g1", "g7"]);
    assert_eq!(first_moves(own, "myllari,men=8").len(), 1);
    assert!(first_moves(|| None, "myllari").len() >= 8);
}

/// The book has `b6xb2` here, which only draws. The wins are those of the solution.
#[test]
fn the_master_leaves_the_book_for_a_win() {
    let game = game("myllari", "W:Wc5,d5,d6,e5,f4,f6:Ba1,b2,b4,e4,f2:H3,3", "");
    let m = Computer::new(Level::Master).choose(&game, 1, Default::default()).unwrap();
    let wins = ["b6xf2", "b6xe4", "b6xb4", "d7xf2", "d7xa1", "d7xb2", "d7xb4"];
    assert!(wins.contains(&&*game.position().notate(m).to_string()));
}

/// These are the only wins in the solution, and take over ninety plies. The search is stopped, so only the book can know them.
#[test]
fn the_book_has_the_long_wins_after_an_early_error() {
    for (position, win) in [("B:Wb2,f4:Bd6:H7,8", "b4"), ("B:Wb2,d1,f4:Bb4,d6:H6,7", "d2")] {
        let game = game("myllari", position, "");
        let m = Computer::new(Level::Master).choose(&game, 1, Arc::new(true.into())).unwrap();
        assert_eq!(game.position().notate(m).to_string(), win);
    }
}

/// Add files to that folder, and change none.
#[test]
fn the_weights_that_every_release_has_written_still_open() {
    let open = || Weights::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/myllari-1.bin")).ok();
    let positions =
        ["d2", "d2 a1 d6", "d2 a1 d6 a4 f4"].map(|moves| game("myllari", "start", moves).position());
    assert_eq!(positions.map(|position| open().unwrap().evaluate(&position)), [0, -25, -11]);
    assert_eq!(
        Vec::from_iter(first_moves(open, "myllari")),
        ["a1", "a7", "b2", "b6", "c3", "c5", "e3", "e5", "f2", "f6", "g1", "g7"]
    );
}
