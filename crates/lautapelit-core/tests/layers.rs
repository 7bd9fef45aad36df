//! The core's imports show its layers.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 8] = [
    &["cpu"],
    &["board"],
    &["rules"],
    &["generator"],
    &["draughts", "morris"],
    &["position"],
    &["batch", "game", "index", "svg"],
    &["learning", "perft", "serde"],
];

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

/// So the two games, which share a layer, know nothing of each other.
#[test]
fn a_folder_imports_only_from_itself_and_the_layers_below() {
    for (height, layer) in LAYERS.into_iter().enumerate() {
        let below = LAYERS[..height].concat();
        for &folder in layer {
            for (file, path) in imports(folder) {
                let source = path.split([':', ';']).next().unwrap();
                assert!(source == folder || below.contains(&source), "{} imports {path}", file.display());
            }
        }
    }
}
