//! `show` and `rules`.

use std::fs;

use insta::assert_snapshot;
use lautapelit_core::{Preset, Variant};

use crate::running::{Ran, run};

#[test]
fn show_draws_both_boards_for_a_pipe() {
    assert_snapshot!(run(&["show", "tammi", "--position", "W:WKa1,c3:Bd4,Kh8", "--after", "c3xe5"], "").out);
    assert_snapshot!(
        run(&["show", "myllari", "--after", "a1 d2 a4 d3 a7xd2", "--flip", "--lang", "fi"], "").out
    );
}

#[test]
fn show_writes_svg() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.svg");
    assert_eq!(run(&["show", "twelve", "--svg", file.to_str().unwrap()], "").code, 0);
    let svg = fs::read_to_string(&file).unwrap();
    assert!(svg.contains("<svg") && svg.trim_end().ends_with("</svg>"));
    assert_eq!(run(&["show", "twelve", "--svg", "-"], "").out, svg);
    assert_eq!(run(&["show", "twelve", "--svg", folder.path().to_str().unwrap()], "").code, 1);
}

#[test]
fn rules_lists_and_explains() {
    assert_snapshot!(run(&["rules"], "").out);
    assert_snapshot!(run(&["rules", "tammi,capture-priority=most", "--lang", "fi"], "").out);
}

#[test]
fn every_switch_changes_the_prose() {
    let houses = [
        (
            "russian",
            "first=black men-capture-backward=no men-capture-kings=no flying-kings=no crown-in-passing=no",
        ),
        ("russian", "capture-priority=king-first capture-priority=most capture-priority=most-then-kings"),
        (
            "russian",
            "capture-priority=italian repetition=off repetition=4 quiet-moves=off quiet-moves=1 endings=no",
        ),
        ("myllari", "men=6 flying=yes diagonals=yes move-while-placing=yes protect-mills=no"),
    ];
    let mut variants = vec![Preset::Russian.variant(), Preset::Myllari.variant()];
    for (preset, switches) in houses {
        variants.extend(
            switches.split(' ').map(|switch| format!("{preset},{switch}").parse::<Variant>().unwrap()),
        );
    }
    let mut seen = Vec::new();
    for (variant, language) in variants.iter().flat_map(|variant| [(variant, "en"), (variant, "fi")]) {
        let out = run(&["rules", &variant.to_string(), "--lang", language], "").out;
        // The first and last paragraphs name the switches themselves.
        let paragraphs: Vec<_> = out.split("\n\n").collect();
        let prose = paragraphs[1..paragraphs.len() - 1].concat();
        assert!(!seen.contains(&prose), "{variant} {language}");
        seen.push(prose);
    }
}

#[test]
fn errors_are_in_finnish_too() {
    let cases: [(&[&str], i32, &str); 4] = [
        (&["rules", "tami"], 2, "tarkoititko: tammi?"),
        (&["rules", "myllari,men=2"], 2, "säännön men arvo on 3–12"),
        (&["show", "tammi", "--position", "W:Wa2:B"], 1, "virheellinen asema: a2 on vaalea ruutu"),
        (&["play", "tammi", "--after", "c3-c5"], 1, "c3-c5 ei käy: nappula liikkuu yhden ruudun"),
    ];
    for (args, expected, message) in cases {
        let Ran { code, err, .. } = run(&[args, &["--lang", "fi"]].concat(), "");
        assert!(code == expected && err.contains(message), "{code} {err}");
    }
}
