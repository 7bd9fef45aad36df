//! `lautapelit man`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::failure::Failure;

/// Print the manual page of all the commands, in roff
#[derive(Debug, clap::Args)]
#[command(after_help = "To read it: lautapelit man | man -l -")]
pub struct Args {}

impl Args {
    pub fn run(self, cli: Command) -> Result<(), Failure> {
        let mut cli = cli.disable_help_subcommand(true);
        cli.build();
        let (page, mut out) = (Man::new(cli.clone()), io::stdout().lock());
        page.render_title(&mut out)?;
        page.render_name_section(&mut out)?;
        out.write_all(sections(&cli)?.as_bytes())?;
        for command in cli.get_subcommands() {
            let sections = sections(command)?.replace(".SH ", ".SS ");
            write!(out, ".SH \"LAUTAPELIT {}\"\n{sections}", command.get_name().to_uppercase())?;
        }
        Ok(())
    }
}

/// What `--help` says of one command. The generator's whole page would refer to a page a command.
fn sections(command: &Command) -> io::Result<String> {
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    // The generator's synopsis shows every flag as if it took no value.
    let usage = command.clone().render_usage().to_string();
    writeln!(roff, ".SH SYNOPSIS\n{}", usage.trim_start_matches("Usage: "))?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    if command.get_after_help().is_some() {
        page.render_extra_section(&mut roff)?;
    }
    Ok(String::from_utf8_lossy(&roff).replace(".SH EXTRA", ".SH NOTES"))
}
