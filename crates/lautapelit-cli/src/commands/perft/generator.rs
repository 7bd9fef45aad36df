//! Another program's move generator, run as a command.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::str::FromStr;

use lautapelit_core::AnyPosition;
use lautapelit_play::shortened;

use crate::failure::Failure;

/// The longest list of moves known takes under 100 KiB.
const MOST_OUTPUT_MIB: u64 = 1;

/// A program and its first arguments.
#[derive(Clone, Debug)]
pub struct Generator {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for Generator {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let line = if cfg!(windows) { line.replace('\\', r"\\") } else { line.to_owned() };
        let mut words = shell_words::split(&line).map_err(|error| error.to_string())?.into_iter();
        Ok(Self { program: words.next().ok_or("the command is empty")?, arguments: words.collect() })
    }
}

impl Generator {
    /// Each move that it lists, with its count.
    pub fn divide(&self, position: AnyPosition, depth: u32) -> Result<Vec<(String, u128)>, Failure> {
        let name = shortened(&self.program);
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).arg(depth.to_string()).arg(position.to_string());
        let mut child = (command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn())
            .map_err(|error| Failure::usage(format!("cannot run {name}: {error}")))?;
        let failed = |cause: String| {
            Failure::input(format!("{name} {cause}")).with_help(format!("it was given {depth} {position}"))
        };
        let unreadable = |error: io::Error| failed(format!("could not be read: {error}"));

        let (mut output, limit) = (Vec::new(), MOST_OUTPUT_MIB << 20);
        if let Some(pipe) = &mut child.stdout {
            pipe.take(limit + 1).read_to_end(&mut output).map_err(unreadable)?;
        }
        if output.len() as u64 > limit {
            // It may have ended already.
            let _ = child.kill().and_then(|()| child.wait());
            return Err(failed(format!("printed more than {MOST_OUTPUT_MIB} MiB")));
        }
        match child.wait().map_err(unreadable)? {
            status if status.success() => {
                Ok(String::from_utf8_lossy(&output).lines().filter_map(branch).collect())
            }
            status => Err(failed(format!("failed ({status})"))),
        }
    }
}

/// A line such as `c3-d4 49` or `11-15: 49`. A move has a digit, which tells it from a heading or a total.
fn branch(line: &str) -> Option<(String, u128)> {
    let (text, nodes) = line.trim_start_matches('\u{feff}').trim().rsplit_once(char::is_whitespace)?;
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ':' | '=' | ','));
    let is_move = !text.contains(char::is_whitespace) && text.contains(|c: char| c.is_ascii_digit());
    Some((text.to_owned(), nodes.parse().ok().filter(|_| is_move)?))
}
