//! `check` and `convert`.

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::running::lautapelit;

const GOOD: &str = "[White \"Aino\"]\n[GameType \"25\"]\n1. cd4 fe5 2. d:f6 1:0\n\n";
const TIDY: &str = "[White \"Aino\"]\n[GameType \"25\"]\n[Result \"1-0\"]\n\n1. c3-d4 f6-e5 2. d4xf6 *\n";
const ILLEGAL: &str = "[GameType \"25\"]\n1. c3-d4 f6-e5 2. a3-b4 *\n";
const UNCLOSED: &str = "[GameType \"25\"]\n1. c3-d4 {oops\n";

/// A folder with `games.pdn`, which is also standard input.
struct Folder(TempDir);

impl Folder {
    fn with(games: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("games.pdn"), games.concat()).unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = lautapelit();
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command.stdin(fs::File::open(self.0.path().join("games.pdn")).unwrap());
        let Output { status, stdout, stderr } = command.output().unwrap();
        (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    /// The exit code and the errors, when nobody reads the output.
    fn run_unheard(&self, arguments: &str) -> (i32, String) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = lautapelit();
        let output =
            command.args(arguments.split(' ')).current_dir(self.0.path()).stdout(writer).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn check_prints_a_line_of_json_a_file() {
    let (code, out, _) = Folder::with(&[GOOD, ILLEGAL, GOOD]).run("check --json games.pdn missing.pdn -");
    let message = "a3-b4 is illegal: a capture is compulsory (d4xf6)";
    let expected = |file| {
        json!({
            "file": file, "games": 3, "legal": 2, "plies": 6, "variants": {"russian": 2}, "warnings": [],
            "errors": [{"game": 2, "line": 6, "column": 19, "ply": 3, "message": message}],
        })
    };
    let [first, missing, piped] = &json_lines(&out)[..] else { panic!("{out}") };
    assert_eq!((code, first, piped), (1, &expected("games.pdn"), &expected("-")));
    assert!(missing["errors"][0]["message"].as_str().unwrap().starts_with("cannot read the file"));
}

#[test]
fn check_tells_people_where_and_why() {
    let (code, out, errors) = Folder::with(&[GOOD, ILLEGAL]).run("check games.pdn");
    assert_eq!((code, &*out), (1, "games.pdn: 2 games, 1 legal, 3 plies, 1 error (russian)\n"));
    assert!(errors.starts_with("games.pdn:6:19: error: game 2, ply 3: a3-b4 is illegal"), "{errors}");
}

#[test]
fn the_variant_is_inferred_or_asked_for() {
    let (code, _, errors) = Folder::with(&["1. 32-28"]).run("check -");
    assert!(code == 0 && errors.contains("inferred international"), "{errors}");
    let (code, _, errors) = Folder::with(&["1. 32-21"]).run("check -");
    assert!(code == 1 && errors.contains("--variant"), "{errors}");
}

#[test]
fn a_wrong_call_is_code_2() {
    for arguments in ["check", "check - --variant chess", "check - --encoding runes", "convert - --to xml"] {
        assert_eq!(Folder::with(&[GOOD]).run(arguments).0, 2, "{arguments}");
    }
}

#[test]
fn very_many_errors_are_all_listed() {
    let (_, out, _) = Folder::with(&[ILLEGAL; 12_000]).run("check --json -");
    assert_eq!(json_lines(&out)[0]["errors"][11_999]["game"], 12_000);
}

#[test]
fn convert_works_in_place_and_carries_a_broken_game_over() {
    let folder = Folder::with(&[GOOD, ILLEGAL]);
    let (code, _, errors) = folder.run("convert games.pdn --output games.pdn");
    assert!(code == 0 && errors.contains("carried over as it was read"), "{errors}");
    assert_eq!(folder.read("games.pdn"), format!("{TIDY}\n{ILLEGAL}"));
}

#[test]
fn convert_writes_json_lines_by_flag_or_by_name() {
    let folder = Folder::with(&[GOOD]);
    let (_, out, _) = folder.run("convert - --to jsonl --variant tammi");
    assert_eq!(json_lines(&out)[0]["moves"], json!(["c3-d4", "f6-e5", "d4xf6"]));
    folder.run("convert - --output games.jsonl --variant tammi");
    assert_eq!(folder.read("games.jsonl"), out);
}

#[test]
fn a_failed_convert_changes_no_file() {
    let folder = Folder::with(&[GOOD, UNCLOSED, GOOD]);
    for arguments in ["games.pdn --output games.pdn", "missing.pdn --output games.pdn", "- --output new.pdn"]
    {
        let (code, _, errors) = folder.run(&format!("convert {arguments}"));
        assert!(code == 1 && errors.contains("is left as it was"), "{errors}");
        assert_eq!(folder.read("games.pdn"), [GOOD, UNCLOSED, GOOD].concat());
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_fault() {
    let folder = Folder::with(&[UNCLOSED, ILLEGAL, &GOOD.repeat(2_000)]);
    fs::write(folder.0.path().join("good.pdn"), GOOD).unwrap();
    fs::write(folder.0.path().join("short.pdn"), [GOOD, UNCLOSED].concat()).unwrap();
    for (arguments, expected) in [
        ("check good.pdn good.pdn", 0),
        ("check games.pdn good.pdn", 1),
        ("check good.pdn games.pdn", 1),
        ("check --json games.pdn", 1),
        ("convert good.pdn", 0),
        ("convert games.pdn", 1),
        ("convert short.pdn", 1),
        ("completions bash", 0),
        ("man", 0),
    ] {
        let (code, errors) = folder.run_unheard(arguments);
        assert!(
            code == expected && errors.lines().all(|line| line.contains(": game ")),
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn an_empty_file_gets_a_warning() {
    for command in ["check -", "convert -"] {
        let (code, _, errors) = Folder::with(&[]).run(command);
        assert_eq!((code, &*errors), (0, "-: warning: the file has no games\n"));
    }
}

#[test]
fn nothing_never_replaces_something() {
    let folder = Folder::with(&[]);
    fs::write(folder.0.path().join("kept.pdn"), GOOD).unwrap();
    let (code, _, errors) = folder.run("convert - --output kept.pdn");
    assert!(code == 1 && errors.contains("is left as it was") && folder.read("kept.pdn") == GOOD, "{errors}");
    assert_eq!((folder.run("convert - --output new.pdn").0, &*folder.read("new.pdn")), (0, ""));
}

#[test]
fn a_guessed_encoding_names_the_flag_and_a_wrong_one_changes_no_file() {
    let (folder, old) = (Folder::with(&[]), b"[White \"Ji\xf8\xed Dvo\xf8\xe1k\"] [GameType \"29\"] *");
    let path = folder.0.path().join("games.pdn");
    fs::write(&path, old).unwrap();
    let (code, out, errors) = folder.run("convert -");
    assert!(
        code == 0
            && out.contains("Dvořák")
            && errors.contains("windows-1250")
            && errors.contains("--encoding"),
        "{errors}"
    );
    let (code, _, errors) = folder.run("convert games.pdn --encoding utf-8 --output games.pdn");
    assert!(code == 1 && errors.contains("not valid UTF-8") && fs::read(&path).unwrap() == old, "{errors}");
}

#[test]
fn a_guessed_encoding_never_replaces_its_file() {
    let (folder, old) =
        (Folder::with(&[]), b"[White \"J\xe2nis B\xe7rzi\xf2\xf0\"]\n[GameType \"20\"]\n1. 32-28 *\n");
    let path = folder.0.path().join("games.pdn");
    fs::write(&path, old).unwrap();
    for arguments in [
        "convert games.pdn -o games.pdn",
        "convert - -o games.pdn",
        "analyse games.pdn --depth 1 -o ./games.pdn",
        "play --load games.pdn --save games.pdn",
    ] {
        let (code, _, errors) = folder.run(arguments);
        assert!(
            code == 1 && errors.contains("--encoding") && fs::read(&path).unwrap() == old,
            "{arguments}: {errors}"
        );
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
    }
    assert_eq!(folder.run("convert games.pdn -o new.pdn").0, 0);
    assert_eq!(folder.run("convert games.pdn -o games.pdn --encoding windows-1257").0, 0);
    assert!(folder.read("games.pdn").contains("Jānis Bērziņš"));
}

#[test]
fn a_game_that_cannot_be_carried_over_does_not_cost_the_analysis() {
    let folder = Folder::with(&[GOOD, UNCLOSED, GOOD]);
    for kept in ["games.new.pdn", "games.new-2.pdn"] {
        let (code, _, errors) = folder.run("analyse games.pdn --depth 1 -o games.pdn");
        assert!(code == 1 && errors.contains(kept), "{errors}");
        assert_eq!(folder.read("games.pdn"), [GOOD, UNCLOSED, GOOD].concat());
        assert_eq!(folder.read(kept).matches("Annotator").count(), 2);
    }
}

#[test]
fn tables_without_a_folder_leaves_the_next_word_to_the_command() {
    let folder = Folder::with(&[GOOD]);
    for arguments in [
        "analyse --tables games.pdn",
        "analyse --tables mine games.pdn",
        "analyse games.pdn --tables",
        "best --tables tammi",
    ] {
        let (code, _, errors) = folder.run(&format!("{arguments} --depth 1"));
        assert_eq!(code, 0, "{arguments}: {errors}");
    }
    let (code, _, errors) = folder.run("analyse --tables games.pdn games.pdn");
    assert!(code == 2 && errors.contains("games.pdn is a file"), "{errors}");
}

#[cfg(unix)]
#[test]
fn a_stream_is_written_to_and_its_file_is_not_replaced() {
    for stream in ["/dev/stdout", "/dev/fd/1"] {
        let folder = Folder::with(&[GOOD]);
        let log = folder.0.path().join("log");
        fs::write(&log, "earlier\n").unwrap();
        let mut command = lautapelit();
        command.args(["convert", "games.pdn", "--output", stream]).current_dir(folder.0.path());
        assert!(
            command.stdout(fs::File::options().append(true).open(log).unwrap()).status().unwrap().success()
        );
        assert_eq!(folder.read("log"), format!("earlier\n{TIDY}"));
    }
}
