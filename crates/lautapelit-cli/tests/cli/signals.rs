//! Signals and other programs during `convert --output` and `analyse --output`.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGTERM, SIGUSR1};

use crate::running::{finish, scratch, send_signal, spawn};

/// Waits until a draft lies beside the folder's one file.
pub fn await_draft(folder: &Path) {
    for _ in 0..6_000 {
        if fs::read_dir(folder).unwrap().count() == 2 {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("no draft was made");
}

#[track_caller]
pub fn assert_untouched(folder: &Path, file: &str) {
    assert_eq!((fs::read_dir(folder).unwrap().count(), &*fs::read_to_string(file).unwrap()), (1, "old"));
}

#[test]
fn a_signal_leaves_the_output_as_it_was_and_no_draft() {
    // The end of the input races with the signal, so that case is tried many times.
    let races = [("TERM", SIGTERM, true); 50];
    for (name, signal, input_ends) in
        [("TERM", SIGTERM, false), ("USR1", SIGUSR1, false)].into_iter().chain(races)
    {
        let (folder, file) = scratch();
        fs::write(&file, "old").unwrap();
        let mut child = spawn(&["convert", "-", "--output", &file], "C");
        let mut input = child.stdin.take();
        await_draft(folder.path());
        send_signal(name, child.id());
        input.take_if(|_| input_ends);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_untouched(folder.path(), &file);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells which signals are ignored")]
fn an_ignored_signal_stays_ignored() {
    let (folder, file) = scratch();
    fs::write(&file, "old").unwrap();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_lautapelit"), "convert", "-", "--output", &file]);
    let child = nohup.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    await_draft(folder.path());
    send_signal("HUP", child.id());
    assert_eq!(finish(child, "1. 32-28").code, 0);
    assert!(fs::read_to_string(&file).unwrap().ends_with("1. 32-28 *\n"));
}

#[test]
fn what_another_program_saves_meanwhile_stays() {
    for command in [&["convert"][..], &["analyse", "--depth", "1"]] {
        let (folder, file) = scratch();
        fs::write(&file, "old").unwrap();
        let time = fs::metadata(&file).unwrap().modified().unwrap();
        let mut child = spawn(&[command, &["-", "--output", &file]].concat(), "C");
        // This is more than a pipe holds, so the command has begun to read once it is written.
        child.stdin.as_mut().unwrap().write_all(&vec![b' '; 1 << 20]).unwrap();
        fs::write(&file, "new").unwrap();
        fs::File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
        let ran = finish(child, "1. 32-28");
        assert!(
            ran.code == 1 && ran.err.contains("has changed") && ran.err.contains("game.new.pdn"),
            "{}",
            ran.err
        );
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert!(fs::read_to_string(folder.path().join("game.new.pdn")).unwrap().contains("1. 32-28"));
    }
}

#[test]
fn a_signal_keeps_the_games_that_are_analysed() {
    let (folder, file) = scratch();
    // The first game has no move to think about, and the second takes for ever.
    let games = "[White \"Quick\"]\n[GameType \"20\"]\n[FEN \"W:W28:B23\"]\n1. 28x19 *\n\n[GameType \"20\"]\n1. 32-28 *\n";
    fs::write(&file, games).unwrap();
    let child = spawn(&["analyse", &file, "--depth", "100", "--output", &file], "C");
    let kept = folder.path().join("game.new.pdn");
    let is_kept = || fs::read_to_string(&kept).is_ok_and(|text| text.ends_with("*\n"));
    let has_finished_one = (0..6_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        is_kept()
    });
    // Ctrl-C is handled alike, but a shell has its background jobs ignore that.
    send_signal("TERM", child.id());
    let output = child.wait_with_output().unwrap();
    assert_eq!((has_finished_one, output.status.signal()), (true, Some(SIGTERM)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("game.new.pdn"));
    assert!(is_kept() && fs::read_to_string(&kept).unwrap().contains("28x19 {[%score #0]}"));
    assert_eq!(fs::read_to_string(&file).unwrap(), games);
}
