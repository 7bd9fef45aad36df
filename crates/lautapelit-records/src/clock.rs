//! The standard's clock commands, which stand inside comments.

use std::fmt;
use std::time::Duration;

use lautapelit_core::Color;

/// A clock command, which tells the time after the move before it. It displays as PDN has it.
///
/// ```
/// use std::time::Duration;
///
/// use lautapelit_records::{ClockCommand, Reader};
///
/// let text = "1. 32-28 {[%clk 1:55:21] A quiet start.}";
/// let record = Reader::new(text.as_bytes()).next().unwrap()?.into_record()?;
/// let clocks: Vec<_> = record.walk().flat_map(|step| step.clocks()).collect();
/// assert_eq!(clocks, [ClockCommand::Remaining(Duration::from_secs(6921))]);
/// assert_eq!(clocks[0].to_string(), "[%clk 1:55:21]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClockCommand {
    /// `clk`: the time that the mover has left.
    Remaining(Duration),
    /// `mct`: the time that a mechanical clock shows.
    Mechanical(Duration),
    /// `egt`: the time that the mover has used in the game.
    ElapsedGame(Duration),
    /// `emt`: the time that the move took.
    ElapsedMove(Duration),
    /// `clock`: the clocks of the sides, of which at least one is given.
    Sides {
        /// What White's clock shows.
        white: Option<Duration>,
        /// What Black's clock shows.
        black: Option<Duration>,
        /// Whose clock is running, which must be one that is given.
        running: Option<Color>,
    },
}

impl ClockCommand {
    /// The clock commands of a comment. Other commands, and malformed ones, are just its text.
    pub(crate) fn all_in(comment: &str) -> impl Iterator<Item = Self> {
        comment.split("[%").skip(1).filter_map(|rest| Self::parse(rest.split_once(']')?.0))
    }

    /// A comment without those of its clock commands that `unwanted` picks.
    pub(crate) fn strip(comment: &str, unwanted: impl Fn(Self) -> bool) -> String {
        let mut parts = comment.split("[%");
        let start = parts.next().unwrap_or_default().to_owned();
        let kept = parts.fold(start, |kept, part| match part.split_once(']') {
            Some((command, rest)) if Self::parse(command).is_some_and(&unwanted) => kept + rest.trim_start(),
            _ => kept + "[%" + part,
        });
        kept.trim().to_owned()
    }

    fn parse(command: &str) -> Option<Self> {
        let (name, value) = command.split_once(char::is_whitespace)?;
        // The standard's own examples give each of `clk` and `clock` the other's value.
        match (name, duration(value.trim())) {
            ("clk" | "clock", Some(time)) => Some(Self::Remaining(time)),
            ("clk" | "clock", None) => Self::parse_sides(value),
            ("mct", time) => time.map(Self::Mechanical),
            ("egt", time) => time.map(Self::ElapsedGame),
            ("emt", time) => time.map(Self::ElapsedMove),
            _ => None,
        }
    }

    fn parse_sides(value: &str) -> Option<Self> {
        let (mut white, mut black, mut running) = (None, None, None);
        let (before, times) = value.split_at(value.find(['w', 'W', 'b', 'B'])?);
        for (letter, time) in times.matches(char::is_alphabetic).zip(times.split(char::is_alphabetic).skip(1))
        {
            let (color, clock) = match letter {
                "w" | "W" => (Color::White, &mut white),
                "b" | "B" => (Color::Black, &mut black),
                _ => return None,
            };
            *clock = Some(duration(time.trim())?);
            running = running.or(matches!(letter, "W" | "B").then_some(color));
        }
        before.trim().is_empty().then_some(Self::Sides { white, black, running })
    }

    /// The command's name, and its time if it has just one.
    pub(crate) const fn parts(self) -> (&'static str, Option<Duration>) {
        match self {
            Self::Remaining(time) => ("clk", Some(time)),
            Self::Mechanical(time) => ("mct", Some(time)),
            Self::ElapsedGame(time) => ("egt", Some(time)),
            Self::ElapsedMove(time) => ("emt", Some(time)),
            Self::Sides { .. } => ("clock", None),
        }
    }
}

/// Reads `h:mm:ss`, with any padding and with decimals.
fn duration(text: &str) -> Option<Duration> {
    let number = |digits: &str| digits.parse::<u64>().ok().filter(|_| !digits.starts_with('+'));
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let ((hours, rest), nanos) = (whole.split_once(':')?, number(&format!("{decimals:0<9.9}"))?);
    let (minutes, seconds) = rest.split_once(':')?;
    let total = |sum: u64, part| sum.checked_mul(60)?.checked_add(number(part)?);
    Some(Duration::new([hours, minutes, seconds].into_iter().try_fold(0, total)?, nanos as u32))
}

impl fmt::Display for ClockCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, time) = self.parts();
        let times = match *self {
            Self::Sides { white, black, running } => [
                (if running == Some(Color::White) { "W" } else { "w" }, white),
                (if running == Some(Color::Black) { "B" } else { "b" }, black),
            ],
            _ => [("", time), ("", None)],
        };
        write!(f, "[%{name}")?;
        for (side, time) in times.into_iter().filter_map(|(side, time)| Some((side, time?))) {
            let (seconds, decimals) = (time.as_secs(), format!(".{:09}", time.subsec_nanos()));
            let decimals = decimals.trim_end_matches('0').trim_end_matches('.');
            write!(f, " {side}{}:{:02}:{:02}{decimals}", seconds / 3600, seconds / 60 % 60, seconds % 60)?;
        }
        f.write_str("]")
    }
}
