//! The core's imports show its layers.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 9] = [
    &["cpu"],
    &["board"],
    &["rules"],
    &["generator"],
    &["draughts", "morris"],
    &["position"],
    &["batch", "game", "index", "svg"],
    &["perft", "serde"],
    &["learning"],
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The folder that a name after `use crate::` stands for, or that the crate's root takes it from.
fn home(name: &str) -> &'static str {
    let exports = include_str!("../src/lib.rs").split("pub use ").skip(1);
    let mut exporters =
        exports.filter(|export| words(export.split(';').next().unwrap()).any(|word| word == name));
    let folder = LAYERS.concat().into_iter().find(|&folder| folder == name);
    // Only the presets' types are exported without being named.
    folder.or_else(|| words(exporters.next()?).next()).unwrap_or("position")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The folders that the files in a folder of `src` import from. Tests may import anything.
fn imports(folder: &str) -> Vec<(PathBuf, &'static str)> {
    let mut found = Vec::new();
    for file in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
        if !file.ends_with("tests.rs") {
            for rest in fs::read_to_string(&file).unwrap().split("\nuse crate::").skip(1) {
                let path = rest.split(';').next().unwrap();
                let count = if path.starts_with('{') { usize::MAX } else { 1 };
                found.extend(words(path).take(count).map(|name| (file.clone(), home(name))));
            }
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
            for (file, source) in imports(folder) {
                assert!(source == folder || below.contains(&source), "{} imports {source}", file.display());
            }
        }
    }
}
