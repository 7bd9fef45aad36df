//! Signals during `convert --output`.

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
