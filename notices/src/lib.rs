//! The licence notices of the crates that a package links.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

const FILE_NAMES: [&str; 6] = ["license", "licence", "unlicense", "copying", "copyright", "notice"];

/// For a package of the workspace in the current folder. It must be called under Cargo.
///
/// # Errors
/// If Cargo fails, or a file cannot be read.
pub fn notices(package: &str, target: &str) -> Result<String, Box<dyn Error>> {
    let tree = cargo(&[
        "tree",
        "-p",
        package,
        "--target",
        target,
        "--edges",
        "normal,no-proc-macro",
        "--prefix",
        "none",
    ])?;
    let linked: BTreeSet<_> =
        tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")).collect();
    let metadata: serde_json::Value =
        cargo(&["metadata", "--format-version", "1", "--filter-platform", target])?.parse()?;

    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    for other in metadata["packages"].as_array().into_iter().flatten() {
        let [name, version, license, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| other[key].as_str().unwrap_or_default());
        if other["source"].is_null() || !linked.contains(&format!("{name} v{version}")) {
            continue;
        }
        let mut texts = texts_in(Path::new(manifest).with_file_name("").as_path())?;
        if texts.is_empty() {
            texts.push(format!("The crate has no file of its own for its licence, {license}."));
        }
        texts
            .into_iter()
            .for_each(|text| crates_by_text.entry(text).or_default().push(format!("{name} {version}")));
    }
    let opening =
        "This build of lautapelit holds Rust's standard library (MIT or Apache-2.0) and these crates.\n"
            .to_owned();
    Ok(crates_by_text.iter().fold(opening, |all, (text, crates)| {
        all + &format!("\n{:=<79}\n{}\n\n{text}\n", "", crates.join(", "))
    }))
}

fn texts_in(folder: &Path) -> std::io::Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_file() && FILE_NAMES.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().to_owned());
        }
    }
    Ok(texts)
}

fn cargo(arguments: &[&str]) -> Result<String, Box<dyn Error>> {
    let output = Command::new(env::var("CARGO")?).args(arguments).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("cargo {} failed", arguments[0]).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
