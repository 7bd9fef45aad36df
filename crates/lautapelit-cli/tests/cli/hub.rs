//! `lautapelit hub`, as a client talks to it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use crate::running::{run, spawn};

struct Client {
    engine: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Client {
    fn new(args: &[&str]) -> Self {
        let mut engine = spawn(&[&["hub"], args].concat(), "C");
        Self { answers: BufReader::new(engine.stdout.take().unwrap()).lines(), engine }
    }

    /// Sends lines, and returns the answers up to the first that begins with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        writeln!(self.engine.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let mut answers: Vec<String> = Vec::new();
        while answers.last().is_none_or(|answer| !answer.starts_with(last)) {
            answers.push(self.answers.next().unwrap().unwrap());
        }
        answers
    }

    fn choice(&mut self, position: &str) -> String {
        let answers = self.ask(&format!("pos {position}\nlevel depth=3\ngo think"), "done");
        let done = answers.last().unwrap().strip_prefix("done move=");
        done.unwrap_or_else(|| panic!("{answers:?}")).split(' ').next().unwrap().to_owned()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        drop(self.engine.stdin.take());
        self.engine.wait().unwrap();
    }
}

fn count(answers: &[String], start: &str) -> usize {
    answers.iter().filter(|answer| answer.starts_with(start)).count()
}

#[test]
fn it_declares_itself_and_takes_parameters_from_its_arguments() {
    let out =
        run(&["hub", "--threads=2", "--book=false", "-x"], "\u{feff}hub\r\ninit\r\nping\r\nquit\nping\n").out;
    assert!(out.starts_with("id name=lautapelit version=") && out.ends_with("wait\nready\npong\n"), "{out}");
    assert!(out.contains("name=variant value=normal type=enum") && out.contains("name=threads value=2 "));
}

#[test]
fn a_space_may_stand_between_an_argument_and_its_value() {
    let out = run(&["hub", "-x", "--variant", "frisian", "--ponder", "--threads", "2"], "hub\n").out;
    assert!(out.contains("name=variant value=frisian ") && out.contains("name=threads value=2 "), "{out}");
}

#[test]
fn it_plays_itself_in_every_variant_that_it_lists() {
    let mut client = Client::new(&[]);
    let declared = client.ask("hub", "wait");
    let variants: Vec<_> = declared[1].split('"').nth(1).unwrap().split(' ').collect();
    for name in ["normal", "killer", "bt", "frisian", "losing", "russian", "brazilian"] {
        assert!(variants.contains(&name), "{name}");
    }
    for (variant, numbering) in variants.iter().zip(["position", "pydraughts-0.6"].iter().cycle()) {
        let set = format!(
            "set-param name=variant value={variant}\nset-param name=numbering value={numbering}\ninit"
        );
        assert_eq!(client.ask(&set, "ready"), ["ready"]);
        (0..12).fold(String::new(), |moves, _| {
            format!("{moves} {}", client.choice(&format!("start moves=\"{moves}\"")))
        });
    }
}

#[test]
fn a_capture_names_its_end_and_then_its_victims_in_any_order() {
    let mut client = Client::new(&[]);
    assert_eq!(client.choice("start moves=\"32-28 19-23\""), "28x19x23");
    let mut letters = vec![b'e'; 51];
    (letters[0], letters[46], letters[41], letters[32], letters[15]) = (b'W', b'w', b'b', b'b', b'b');
    let position = format!("pos={}", String::from_utf8(letters).unwrap());
    assert_eq!(client.choice(&position), "46x28x32x41");
    assert_eq!(client.choice(&format!("{position} moves=46x28x41x32")), "15-20");
}

#[test]
fn the_small_board_has_both_numberings() {
    let lone_man = format!("pos=Web{}w{}", "e".repeat(18), "e".repeat(11));
    for (variant, numbering, only_move) in [
        ("russian", "position", "21-17"),
        ("russian", "pydraughts-0.6", "9-13"),
        ("english", "position", "21-17"),
        ("english", "pydraughts-0.6", "12-16"),
    ] {
        let mut client = Client::new(&[&format!("--variant={variant}"), &format!("--numbering={numbering}")]);
        assert_eq!(client.choice(&lone_man), only_move);
    }
}

#[test]
fn a_win_is_scored_by_its_plies() {
    let mut client = Client::new(&["--variant=russian"]);
    let answers =
        client.ask(&format!("pos pos=W{}b{}w{}\ngo think", "e".repeat(16), "eee", "e".repeat(11)), "done");
    assert!(answers[0].contains(" score=99.99 ") && answers[0].ends_with(" pv=\"21x14x17\""), "{answers:?}");
}

#[test]
fn a_ponder_search_is_done_only_after_its_hit_or_stop() {
    let mut client = Client::new(&[]);
    for release in ["ponder-hit", "stop"] {
        client.ask("level depth=2\ngo ponder", "info depth=2");
        assert_eq!(count(&client.ask("ping", "pong"), "done"), 0);
        assert!(client.ask(release, "done").last().unwrap().contains(" ponder="));
        assert_eq!(client.ask("stop\nponder-hit\nping", "pong"), ["pong"]);
    }
    client.ask("level time=-0.5 inc=0.1\ngo ponder", "info depth=9");
    client.ask("ponder-hit", "done move=");
}

#[test]
fn an_endless_search_answers_pings_and_ends_with_the_input() {
    let ran = run(&["hub"], "level infinite\ngo analyze\nping\ngo think\nnew-game\ngo ponder\n");
    let answers: Vec<_> = ran.out.lines().map(String::from).collect();
    assert_eq!((ran.code, count(&answers, "pong"), count(&answers, "done move=")), (0, 1, 3));
}

/// The last depth that a search finishes by itself.
fn depth(client: &mut Client, lines: &str) -> u32 {
    let answers = client.ask(&format!("{lines}\ngo think"), "done move=");
    assert_eq!(count(&answers, "error"), 0, "{answers:?}");
    answers[answers.len() - 2].split([' ', '=']).nth(2).unwrap().parse().unwrap()
}

#[test]
fn levels_add_up_until_the_next_pos_or_go() {
    let mut client = Client::new(&[]);
    assert_eq!(depth(&mut client, "level depth=2\nlevel move-time=600\nlevel nodes=99999999"), 2);
    assert_eq!(depth(&mut client, "level nodes=5000\nlevel depth=1\npos start\nlevel depth=9"), 9);
    assert_eq!(depth(&mut client, "level depth=1\nlevel infinite"), 1);
    assert!(depth(&mut client, "level nodes=5000") > 1);
}

#[test]
fn the_hub_gui_is_understood_in_any_locale() {
    let mut client = Client::new(&[]);
    let declared = client.ask("set-param name = ponder value = true\nhub", "wait");
    assert!(declared.contains(&"param name=ponder value=true type=bool".to_owned()), "{declared:?}");
    client.ask("pos start\nlevel infinite\ngo analyze\nstop", "done move=");
    assert_eq!(depth(&mut client, "pos start\nlevel time=180,000 inc=0,500\nlevel depth = 3"), 3);
    client.ask("level infinite\nlevel time=0,100\ngo think", "done move=");
}

#[test]
fn a_bad_line_gets_one_error_and_the_engine_goes_on() {
    let mut client = Client::new(&[]);
    for line in [
        "level depth=deep",
        "level move-time=NaN",
        "set-param name=variant value=myllari",
        "set-param name=threads value=0",
        "set-param name=tt-size value=99",
        "set-param name=tables value=\"no such folder\"",
        "set-param name=ponder value=maybe",
        "set-param",
        "pos pos=Wäää",
        &format!("pos pos=W{}", "w".repeat(50)),
        "pos start moves=\"32-28",
        "pos start moves=\"32-28 \x1b=x\"",
        "pos start moves=\"32 x -\"",
        &format!("pos start moves=\"{}\"", "32-28 ".repeat(500_000)),
    ] {
        let answers = client.ask(&format!("{line}\nping"), "pong");
        assert!(answers.len() == 2 && answers[0].starts_with("error message=\""), "{answers:?}");
        assert!(answers[0].matches(['=', '"', '\x1b']).count() == 3, "{answers:?}");
    }
    assert_eq!(client.ask("go think", "done")[1], "done");
    assert_eq!(client.ask(&format!("pos pos=Wb{}\ngo think", "e".repeat(49)), "done")[1], "done");
    assert_eq!(client.ask("\nwhat now\nset-param name=book value=true\nping", "pong"), ["pong"]);
    assert_eq!(client.choice("start moves=\"32-28 19-23\""), "28x19x23");
}
