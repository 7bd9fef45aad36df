//! `completions` and `man`.

use crate::running::{Ran, run};

/// Each command that `--help` lists, with the long flags that its own help lists.
fn commands() -> Vec<(String, Vec<String>)> {
    let help = run(&["--help"], "").out;
    let listed =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let with_flags = |name: &str| {
        let help = run(&[name, "-h"], "").out;
        let flags = help.lines().filter_map(|line| line.get(6..)?.strip_prefix("--")?.split(' ').next());
        (name.to_owned(), flags.map(String::from).collect())
    };
    let commands: Vec<(_, Vec<_>)> =
        names.filter(|name| !["", "help"].contains(name)).map(with_flags).collect();
    assert!(commands.iter().any(|(name, flags)| name == "playout" && flags.contains(&"max-plies".into())));
    commands
}

#[test]
fn every_shell_gets_the_commands_and_their_flags() {
    let commands = commands();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let Ran { code, out, .. } = run(&["completions", shell], "");
        assert_eq!(code, 0);
        for word in commands.iter().flat_map(|(name, flags)| flags.iter().chain([name])) {
            assert!(out.contains(word), "{shell} lacks {word}");
        }
    }
}

#[test]
fn shells_are_told_the_usual_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell], "").out;
        assert!(script.contains("brazilian") && script.contains("lasker"), "{shell}");
    }
    let bash = run(&["completions", "bash"], "").out;
    assert!(bash.contains("perfect human") && bash.contains("scalar"));
}

#[test]
fn one_manual_page_has_every_command_and_flag() {
    let Ran { code, out, .. } = run(&["man"], "");
    assert_eq!((code, out.matches("\n.TH ").count()), (0, 1));
    assert!(
        out.contains("Exit codes") && out.contains(".SS SYNOPSIS\nlautapelit check [OPTIONS] <FILE>...\n")
    );
    for (name, flags) in commands() {
        let title = format!("\"LAUTAPELIT {}\"", name.to_uppercase());
        let section = out.split("\n.SH ").find(|section| section.starts_with(&title)).expect(&name);
        for flag in flags {
            assert!(section.contains(&format!("--{flag}").replace('-', r"\-")), "{name} lacks --{flag}");
        }
    }
}
