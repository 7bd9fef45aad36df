//! The command on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::running::{scratch, send_signal};
use crate::signals::{assert_untouched, await_draft};

struct Terminal {
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    /// The line settings from before the program started.
    settings: String,
}

impl Terminal {
    fn start(args: &[&str]) -> Self {
        Self::run(env!("CARGO_BIN_EXE_lautapelit"), args)
    }

    fn run(program: &str, args: &[&str]) -> Self {
        let pty = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let settings = format!("{:?}", pty.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("LC_ALL", "C");
        // The `C` locale outweighs it.
        command.env("LANGUAGE", "fi");
        command.env("TERM", "xterm-256color");
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while reader
                .read(&mut bytes)
                .is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok())
            {}
        });
        let keys = pty.master.take_writer().unwrap();
        Self { pty, child, keys, output, parser: Parser::new(24, 80, 0), settings }
    }

    fn wait_until(&mut self, holds: impl Fn(&Screen) -> bool) {
        while !holds(self.parser.screen()) {
            let bytes = self.output.recv_timeout(Duration::from_secs(60));
            self.parser
                .process(&bytes.unwrap_or_else(|_| panic!("stuck at\n{}", self.parser.screen().contents())));
        }
    }

    fn press(&mut self, keys: &str, until: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.wait_until(|screen| screen.contents().contains(until));
    }

    fn assert_restored(&mut self) {
        self.wait_until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        });
        assert_eq!(format!("{:?}", self.pty.master.get_termios().unwrap()), self.settings);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn a_game_from_the_menu_with_mouse_keys_and_a_resize() {
    let (_folder, file) = scratch();
    let mut terminal = Terminal::start(&["play", "--save", &file]);
    terminal.press("", "Which game?");
    terminal.press("\r", "Against whom?");
    terminal.press("\x1b[A\x1b[A\r", "Choose a piece");
    terminal.press("\x1b[<0;16;13M\x1b[<0;16;13m", "Choose where it goes");
    terminal.press("\x1b[<0;21;11M\x1b[<0;21;11m", "1. c3-d4");
    terminal.press("f6-e77\x08\x7f5\r", "You must capture");
    terminal.press("a3-b4\r", "a capture is compulsory (d4xf6)");

    terminal.parser.screen_mut().set_size(40, 120);
    terminal.pty.master.resize(PtySize { rows: 40, cols: 120, ..PtySize::default() }).unwrap();
    terminal.wait_until(|screen| screen.rows(0, 120).skip(30).any(|row| row.contains("q quit")));
    terminal.press("\t\r\t\r", "2. d4xf6");
    terminal.press("quit\r", "To go on");
    assert!(terminal.child.wait().unwrap().success());
    terminal.assert_restored();
    assert!(fs::read_to_string(&file).unwrap().contains("1. c3-d4 f6-e5 2. d4xf6"));
}

#[test]
fn a_signal_restores_the_terminal_and_loses_no_move() {
    for signal in ["TERM", "HUP", "INT"] {
        let (_folder, file) = scratch();
        let mut terminal = Terminal::start(&["play", "myllari", "--black", "expert", "--save", &file]);
        terminal.press("", "Place a man");
        terminal.press("d2\r", "1. d2");
        send_signal(signal, terminal.child.process_id().unwrap());
        assert!(terminal.child.wait().unwrap().signal().is_some());
        terminal.assert_restored();
        assert!(fs::read_to_string(&file).unwrap().contains("1. d2"));
    }
}

#[test]
fn ctrl_c_during_convert_leaves_no_draft() {
    let (folder, file) = scratch();
    fs::write(&file, "old").unwrap();
    let mut terminal = Terminal::start(&["convert", "-", "--output", &file]);
    await_draft(folder.path());
    terminal.press("\x03", "");
    assert!(terminal.child.wait().unwrap().signal().is_some());
    assert_untouched(folder.path(), &file);
}

#[test]
fn ctrl_z_stops_the_script_that_started_the_game_too() {
    let script =
        r#"sh -c '"$0" play myllari --black human --white human; :' "$0"; echo stopped; read line; fg"#;
    let mut terminal = Terminal::run("sh", &["-mc", script, env!("CARGO_BIN_EXE_lautapelit")]);
    terminal.press("", "Place a man");
    terminal.press("\x1a", "stopped");
    terminal.assert_restored();
    terminal.press("\r", "Place a man");
    terminal.press("d2\r", "1. d2");
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_is_ignored() {
    let mut terminal = Terminal::start(&["play", "myllari"]);
    terminal.press("", "Place a man");
    terminal.press("\x1ad2\r", "1. d2");
}
