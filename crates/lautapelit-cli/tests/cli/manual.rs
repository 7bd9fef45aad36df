//! `completions` and `man`.

use crate::running::{Ran, run};

#[test]
fn every_shell_gets_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let Ran { code, out, .. } = run(&["completions", shell], "");
        assert!(code == 0 && out.contains("playout") && out.contains("max-plies"), "{shell}");
    }
}

#[test]
fn one_manual_page_has_every_command() {
    let Ran { code, out, .. } = run(&["man"], "");
    assert_eq!((code, out.matches("\n.TH ").count()), (0, 1));
    for part in [".SH \"LAUTAPELIT PLAY\"", ".SH \"LAUTAPELIT CHECK\"", r"\-\-max\-plies", "Exit codes"] {
        assert!(out.contains(part), "{part}");
    }
}
