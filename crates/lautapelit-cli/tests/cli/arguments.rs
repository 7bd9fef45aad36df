//! What every command makes of its arguments, good and bad.

use crate::running::{Ran, run};
#[cfg(target_os = "linux")]
use crate::running::{finish, lautapelit, spawn};

#[test]
fn no_error_echoes_a_text_raw_or_whole() {
    let calls = [
        "@",
        "--@",
        "-@",
        "help @",
        "perft tammi @",
        "perft @ 1",
        "perft tammi 1 --@",
        "perft tammi 1 --shard @",
        "perft tammi 1 --backend=@",
        "playout tammi @",
        "moves tammi @",
        "moves tammi --json=@",
        "best tammi --time @",
        "check @",
        "check --@",
        "check - --encoding @",
        "convert @",
        "convert - --to @",
        "convert - -o none/@",
        "show tammi --svg none/@",
        "rules --lang @",
        "play --black @",
        "play --lang fi --black @",
        "play --load @",
        "play tammi --save none/@",
        "completions @",
        "man @",
    ];
    for text in ["\x1b[41mX\x1b]2;title\x07\r\nforged\u{202e}", &"x".repeat(30_000), &"x/".repeat(1_500)] {
        for call in calls {
            let words: Vec<_> = call.split(' ').map(|word| word.replace('@', text)).collect();
            let Ran { code, out, err } = run(&words.iter().map(String::as_str).collect::<Vec<_>>(), "");
            assert!(matches!(code, 1 | 2) && out.len() + err.len() < 800, "{call}: {code} {err:.900}");
            let said = out + &err;
            assert!(
                !said.contains(['\x1b', '\x07', '\r', '\u{202e}']) && !said.contains("\nforged"),
                "{said:?}"
            );
        }
    }
    assert!(run(&["perft", "tammi", "\x1b[41m"], "").err.contains(r"invalid value '\u{1b}[41m'"));
}

#[test]
fn a_wrong_call_is_told_in_finnish() {
    for (call, message) in [
        ("play --lang fi --black helppoo", "ohje: pelaaja on ihminen tai koneen taso: aloittelija, helppo,"),
        ("play --black helppoo --lang=FI", "arvo 'helppoo' ei käy kohtaan --black"),
        ("play --lang fi --seed x", "kokonaisluku"),
        ("play --lang fi --save", "puuttuu arvo"),
        ("play --lang fi --plain --plain", "--plain on annettu kahdesti"),
        ("play tammi --lang fi --load a --after b", "eivät käy yhdessä"),
        ("show --lang fi", "komennosta puuttuu <VARIANT>"),
        ("show tammi --lang fi --flp", "ohje: tarkoititko: --flip?"),
        ("rules tami --lang fi", "ohje: tarkoititko: tammi?"),
    ] {
        let Ran { code, err, .. } = run(&call.split(' ').collect::<Vec<_>>(), "");
        assert!(code == 2 && err.starts_with("virhe: ") && err.contains(message), "{call}: {err}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn only_the_commands_for_players_follow_the_locale() {
    let said = |args: &[&str]| finish(spawn(args, "fi_FI.UTF-8"), "").err;
    assert!(said(&["show"]).starts_with("virhe: "));
    assert!(said(&["show", "--lang", "en"]).starts_with("error: "));
    assert!(said(&["moves"]).starts_with("error: "));
    assert_eq!(said(&["show", "--help"]), "");
}

#[test]
fn draughts_is_international() {
    assert!(run(&["moves", "draughts"], "").out.contains("32-28"));
}

#[test]
fn the_other_games_switch_gets_a_suggestion() {
    for (variant, help) in [
        ("tammi,flying=yes", "did you mean flying-kings?"),
        ("myllari,flying-kings=yes", "did you mean flying?"),
        ("tammi,diagonals=yes", "choose one of first, "),
    ] {
        assert!(run(&["moves", variant], "").err.contains(help), "{variant}");
    }
}

#[test]
fn after_skips_move_numbers() {
    let after = |moves| run(&["moves", "english", "--after", moves], "");
    for moves in ["1. 11-15 22-18 2. 15x22", "1.11-15 1...22-18 2) 15x22", "11-15 1. ... 22-18 15x22 2."] {
        assert_eq!((after(moves).code, after(moves).out), (0, after("11-15 22-18 15x22").out), "{moves}");
    }
    assert!(after("1. 11-15 22").err.contains("22 is "));
}

#[test]
fn a_position_and_moves_are_read_as_in_a_record() {
    let moves = |position, after| run(&["moves", "russian", "--position", position, "--after", after], "");
    let (typed, plain) =
        (moves("[FEN \"W:Wc3:Bf6,h8:H0:F1\"]", "1. cd4!, f6–e5 {?}"), moves("W:Wc3:Bf6,h8", "c3-d4 f6-e5"));
    assert_eq!((typed.code, typed.out), (0, plain.out));
    assert!(moves("start", "cd4 {fe5").err.contains("bad moves: expected a } to close the comment"));
}

#[test]
fn people_read_an_outcome_in_prose() {
    for command in ["moves", "best", "show"] {
        let out = run(&[command, "tammi", "--position", "W:W:Bh8"], "").out;
        assert!(out.contains("Black wins: White has no pieces left."), "{out}");
    }
}

#[test]
fn a_game_number_needs_a_file() {
    for rest in [&[][..], &["--after", "c3-d4"], &["--position", "start"]] {
        assert_eq!(run(&[&["play", "tammi", "--game", "2"], rest].concat(), "").code, 2, "{rest:?}");
    }
}

#[test]
fn a_negative_number_is_a_bad_value_and_no_flag() {
    for call in ["perft tammi -5", "playout tammi -5", "best tammi --time -5", "play --seed -5"] {
        let err = run(&call.split(' ').collect::<Vec<_>>(), "").err;
        assert!(err.contains("invalid value '-5'"), "{err}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_eq!(lautapelit().arg("--help").stdout(full).output().unwrap().status.code(), Some(1));
}

#[test]
fn json_holds_no_raw_control_character() {
    let out = run(&["check", "--json", "a\u{9b}b", "-"], "[GameType \"25\"] 1. c3\u{9b}\u{2028}d").out;
    assert!(out.contains(r#""a\u009bb""#) && !out.contains(['\u{9b}', '\u{2028}']), "{out:?}");
}

#[test]
fn a_flag_that_does_not_apply_is_refused_unless_it_is_at_its_default() {
    for call in ["perft tammi 2 --unique --hash", "solve tammi --pieces 2 --plan --seed"] {
        let words: Vec<_> = call.split(' ').collect();
        let with = |value| run(&[&words[..], &[value]].concat(), "");
        assert_eq!((with("0").code, with("0").out), (0, run(&words[..words.len() - 1], "").out), "{call}");
        assert_eq!(with("1").code, 2, "{call}");
    }
}
