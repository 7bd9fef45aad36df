//! Running the command through pipes.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The command, untouched by the language and colour settings of whoever runs the tests.
pub fn lautapelit() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lautapelit"));
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
    // Tables go into the user's cache, which the tests must neither read nor fill.
    command.env("HOME", env!("CARGO_TARGET_TMPDIR")).env_remove("XDG_CACHE_HOME");
    command
}

pub fn spawn(args: &[&str], locale: &str) -> Child {
    let mut command = lautapelit();
    command.args(args).env("LC_ALL", locale);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(mut child: Child, input: &str) -> Ran {
    // The program may rightly end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(args: &[&str], input: &str) -> Ran {
    finish(spawn(args, "C"), input)
}

/// A path in a folder of its own, which lasts as long as the first value.
pub fn scratch() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pdn").to_str().unwrap().to_owned();
    (folder, file)
}

#[cfg(unix)]
pub fn send_signal(name: &str, process: u32) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap().success());
}
