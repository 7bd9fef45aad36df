//! Real files, from the folder that `LAUTAPELIT_PDN_CORPUS` names. It also needs `syntax/accept/`, with files that
//! must parse, and `EXPECTED.tsv`, with a header and the columns file, variant, games, legal and plies.

use std::fs;
use std::path::{Path, PathBuf};

use lautapelit_records::{DiagnosticKind, Entry, Format};

use crate::accounting::lost_word;
use crate::{convert, entries, outline, plies};

fn folder() -> PathBuf {
    std::env::var_os("LAUTAPELIT_PDN_CORPUS").expect("LAUTAPELIT_PDN_CORPUS names the folder").into()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    let files: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|extension| extension == "pdn")).collect();
    assert!(!files.is_empty(), "no records in {folder:?}");
    files
}

#[test]
#[ignore = "needs LAUTAPELIT_PDN_CORPUS"]
fn counts_match_the_referee() {
    let table = fs::read_to_string(folder().join("EXPECTED.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [file, variant, games, legal, total, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let bytes = fs::read(folder().join(file)).unwrap();
        let counts = |variant| {
            let plies = plies(variant, &bytes);
            [plies.len(), plies.iter().flatten().count(), plies.iter().flatten().sum()]
                .map(|count| count.to_string())
        };
        assert_eq!(counts(variant), [games, legal, total], "{file}");
        if games == legal {
            assert_eq!(counts(""), [games, legal, total], "{file}, inferred");
            let is_right = |entry: &Entry| entry.record().unwrap().variant().to_string() == variant;
            assert!(entries("", &bytes).iter().all(is_right), "{file} is not inferred as {variant}");
        }
    }
}

#[test]
#[ignore = "needs LAUTAPELIT_PDN_CORPUS"]
fn the_standards_examples_parse() {
    for path in files_in(&folder().join("syntax/accept")) {
        for error in entries("", fs::read(&path).unwrap()).iter().filter_map(|entry| entry.record().err()) {
            assert!(
                matches!(error.kind(), DiagnosticKind::IllegalMove | DiagnosticKind::NoVariantFits),
                "{path:?}: {error}"
            );
        }
    }
}

#[test]
#[ignore = "needs LAUTAPELIT_PDN_CORPUS"]
fn converting_loses_nothing() {
    for path in files_in(&folder()) {
        let bytes = fs::read(&path).unwrap();
        let before = entries("", &bytes);
        let text = convert(&before, Format::Pdn);
        let after = entries("", &text);
        assert!(convert(&after, Format::Pdn) == text, "{path:?} changes again");
        assert_eq!(before.len(), after.len(), "{path:?}");
        for (old, new) in before
            .iter()
            .zip(&after)
            .filter_map(|(old, new)| Some((old.record().ok()?, new.record().unwrap())))
        {
            assert_eq!((old.start(), old.result()), (new.start(), new.result()), "{path:?}");
            // Prose in parentheses becomes a comment.
            let bare = |record| outline(record).replace(['{', '}', '(', ')', '<', '>'], "");
            assert_eq!(bare(old), bare(new), "{path:?}");
            let is_own = |tag: &(&str, &str)| !["FEN", "GameType", "Result"].contains(&tag.0);
            let [old, new] = [old, new].map(|record| Vec::from_iter(record.tags().filter(is_own)));
            assert!(new.starts_with(&old), "{path:?}");
        }
        assert_eq!(str::from_utf8(&bytes).ok().and_then(lost_word), None, "{path:?}");
        // A count that does not go through the reader.
        let count = |bytes: &[u8], sign| bytes.iter().filter(|&&byte| byte == sign).count();
        assert!(b"{([$".iter().all(|&sign| count(text.as_bytes(), sign) >= count(&bytes, sign)), "{path:?}");
    }
}
