//! The core's imports show its layers.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 5] = ["ground", "vocabulary", "games", "position", "uses"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// What follows each `use crate::` of the files in a folder of `src`. Tests may import anything.
fn imports(folder: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for file in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
        if !file.ends_with("tests.rs") {
            let text = fs::read_to_string(&file).unwrap();
            let paths = text.lines().filter_map(|line| line.strip_prefix("use crate::"));
            found.extend(paths.map(|path| (file.clone(), path.to_owned())));
        }
    }
    assert!(!found.is_empty(), "{folder} imports nothing");
    found
}

#[test]
fn a_layer_imports_only_from_itself_and_those_below() {
    for (height, layer) in LAYERS.into_iter().enumerate() {
        for (file, path) in imports(layer) {
            let source = path.split("::").next().unwrap();
            assert!(LAYERS[..=height].contains(&source), "{} imports {path}", file.display());
        }
    }
}

#[test]
fn the_games_know_nothing_of_each_other() {
    for (game, other) in [("games/draughts", "morris"), ("games/morris", "draughts")] {
        for (file, path) in imports(game) {
            assert!(!path.contains(other), "{} imports {path}", file.display());
        }
    }
}
