//! `perft`, `playout` and `moves`.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::running::lautapelit;

fn command(line: &str) -> Command {
    let mut command = lautapelit();
    command.args(line.split(' '));
    command
}

fn printed(line: &str) -> String {
    let output = command(line).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn report(line: &str) -> Value {
    let mut report: Value = serde_json::from_str(&printed(&format!("{line} --json"))).unwrap();
    if let Some(seconds) = report.as_object_mut().unwrap().remove("seconds") {
        assert!(seconds.is_f64());
    }
    report
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(printed("perft tammi 7"), "190146\n");
    assert_eq!(printed("perft MYLLÄRI 4 --no-bulk --hash 1"), "255024\n");
    let shards =
        (1..=3).map(|k| printed(&format!("perft tammi 7 --shard {k}/3")).trim().parse::<u64>().unwrap());
    assert_eq!(shards.sum::<u64>(), 190_146);
}

#[test]
fn perft_json_has_its_keys() {
    let expected = json!({
        "variant": "tammi", "position": "W:Wa1,h2:Bb2,d4,g3", "depth": 2, "nodes": 4, "threads": 3,
        "backend": "scalar", "divide": [{"move": "a1xc3xe5", "nodes": 1}, {"move": "h2xf4", "nodes": 3}],
    });
    assert_eq!(
        report("perft tammi 2 --position W:Wh2,a1:Bb2,d4,g3 --divide --threads 3 --backend scalar"),
        expected
    );
}

#[test]
fn perft_counts_unmerged_captures_or_distinct_positions() {
    let (unmerged, unique) = (report("perft tammi 9 --unmerged"), report("perft english 6 --unique"));
    assert_eq!((&unmerged["nodes"], &unmerged["unmerged"]), (&json!(4_570_667), &json!(true)));
    assert_eq!((&unique["nodes"], &unique["unique"]), (&json!(9_105), &json!(true)));
}

/// This very program is the other generator, with `theirs` for its rules.
#[cfg(unix)]
fn against(ours: &str, theirs: &str) -> std::process::Output {
    let script = format!(
        r#"echo "Perft $0"; "$LAUTAPELIT" perft {theirs} $0 --position $1 --divide | sed "s/  */: /""#
    );
    let mut command = command(ours);
    command
        .env("LAUTAPELIT", env!("CARGO_BIN_EXE_lautapelit"))
        .arg("--against")
        .arg(format!("sh -c '{script}'"));
    command.output().unwrap()
}

#[cfg(unix)]
#[test]
fn perft_finds_where_another_generator_differs() {
    let same = against("perft tammi 5 --position start", "russian");
    assert_eq!((same.status.code(), &same.stdout[..]), (Some(0), &b"7482\n"[..]));

    let other = against("perft tammi 3 --position B:Wb6:Bd8,g5 --json", "brazilian");
    let report: Value = serde_json::from_slice(&other.stdout).unwrap();
    let expected = json!({
        "position": "W:Wb6:Bc7,g5", "line": ["d8-c7"], "depth": 2,
        "missing": ["b6xd8xh4"], "extra": ["b6xd8"], "count": null,
    });
    assert_eq!((other.status.code(), &report["difference"]), (Some(1), &expected));
    let error = String::from_utf8(other.stderr).unwrap();
    assert!(
        error.contains("after d8-c7, in W:Wb6:Bc7,g5 the other generator misses b6xd8xh4 and adds b6xd8"),
        "{error}"
    );
}

#[cfg(unix)]
#[test]
fn without_a_position_it_goes_on_to_the_traps_and_shrinks_the_one_that_fails() {
    let late = "tammi,crown-in-passing=no";
    assert!(against("perft tammi 3 --after c3-d4", late).status.success());
    let found = against("perft tammi 3 --json", late);
    let report: Value = serde_json::from_slice(&found.stdout).unwrap();
    let (position, missing) = (&report["difference"]["position"], &report["difference"]["missing"]);
    assert_eq!((found.status.code(), &report["nodes"]), (Some(1), &json!(302)));
    assert_eq!(position.as_str().unwrap().matches(char::is_numeric).count(), 3, "{position}");
    assert_ne!(missing, &json!([]));
}

#[cfg(unix)]
#[test]
fn a_generator_that_fails_or_babbles_is_reported() {
    for (generator, cause) in
        [("false", "false failed"), ("yes", "more than 1 MiB"), ("true", "must print a line")]
    {
        let output = command("perft tammi 2 --against").arg(generator).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn a_count_past_64_bits_is_an_exact_json_integer() {
    let line = "perft english 45 --position W:WK29:BK4 --hash 4";
    let nodes: u128 = printed(line).trim().parse().unwrap();
    assert!(nodes > u64::MAX.into());
    assert!(printed(&format!("{line} --json")).contains(&format!("\"nodes\":{nodes},")));
}

#[test]
fn playout_json_has_its_keys() {
    let expected = json!({"games": 5, "plies": 5, "white": 5, "black": 0, "drawn": 0, "unfinished": 0, "backend": "scalar"});
    assert_eq!(report("playout tammi 5 --position W:Wc3:Bd4 --backend scalar"), expected);
    assert_eq!(report("playout myllari 5 --max-plies 2 --seed 1")["unfinished"], 5);
}

#[test]
fn moves_json_has_its_keys() {
    let expected = json!({"position": "W:Wc3:Bd4", "outcome": null, "moves": [{"move": "c3xe5", "position": "B:We5:B"}]});
    assert_eq!(report("moves tammi --position W:Wc3:Bd4"), expected);
    let won = report("moves tammi --position W:Wc3:Bd4 --after c3:e5");
    assert_eq!(won["outcome"], json!({"winner": "white", "reason": "no-pieces"}));
}

#[test]
fn faults_name_their_cause_and_have_their_exit_code() {
    let faults = [
        (
            "moves tammi --position W:Wc3,e3:Bf4 --after c3-d4",
            1,
            "c3-d4 is illegal: a capture is compulsory (e3xg5)",
        ),
        ("moves tammi --position W:Wa2:Bh8", 1, "a2 is a light square"),
        ("perft tami 1", 2, "did you mean tammi?"),
        ("perft tammi 129", 2, "128"),
        ("perft tammi 1 --threads 0", 2, "1024"),
        ("perft tammi 1 --shard 3/2", 2, "K from 1 to N"),
        ("perft tammi 1 --unique --shard 1/2", 2, "cannot be used with"),
        ("perft tammi 0 --against sort", 2, "a depth of at least 1"),
        ("perft tammi 1 --against ./no-such-generator", 2, "cannot run ./no-such-generator"),
        ("perft tammi 1 --hash 1000000000000", 2, "does not fit in this machine's memory"),
        ("perft english 128 --position W:WK29:BK4 --hash 16", 2, "does not fit in 128 bits"),
        ("playout tammi 1 --backend neon", 2, "those at hand are auto, scalar"),
    ];
    for (line, code, cause) in faults {
        let output = command(line).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains(cause) && output.stdout.is_empty(), "{line}: {error}");
        assert_eq!(output.status.code(), Some(code), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for line in ["perft tammi 2 --divide", "playout tammi 1", "moves tammi --json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}
