//! Known node counts: deep perft figures, positions that trap generators, and assorted positions.
//!
//! ```
//! use lautapelit_core::perft;
//! use lautapelit_fixtures::tables;
//!
//! for case in tables::all() {
//!     for (depth, nodes) in case.counts().filter(|&(_, nodes)| nodes < 100) {
//!         assert_eq!(perft(&case.position(), depth)?, nodes, "{case}");
//!     }
//! }
//! # Ok::<(), lautapelit_core::DepthError>(())
//! ```
//!
#![doc = include_str!("../data/README.md")]

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use lautapelit_core::{AnyPosition, Position, Variant};

/// A position with its perft counts. It displays as the variant and the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    position: AnyPosition,
    counts: Vec<(u32, u128)>,
    credit: &'static str,
    moves: Option<Vec<&'static str>>,
    note: &'static str,
}

/// Where a row's counts come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Source {
    /// Another project published them.
    Published,
    /// A separate program, which shares no code with this library, gave or confirmed them.
    Referee,
    /// This library counted them.
    Computed,
}

const REFEREE: &str = "our referee";

/// Deep counts, mostly from the start positions. A position may have a row for each source.
pub fn perft() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| cases(include_str!("../data/perft.tsv")));
    &ROWS
}

/// Positions that each show one rule, and those with the most moves known. Each has a [note](Case::note).
pub fn traps() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| cases(include_str!("../data/traps.tsv")));
    &ROWS
}

/// Assorted positions of the presets and of some house rules, with shallow counts.
pub fn positions() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| cases(include_str!("../data/positions.tsv")));
    &ROWS
}

/// Positions from real games, each with one deep count and a [note](Case::note) that begins with `middle` or `ending`.
/// They suit benchmarks.
pub fn real_positions() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| cases(include_str!("../data/real-positions.tsv")));
    &ROWS
}

/// Published counts in which a capture counts once for each order of its victims. They are not among [`all`].
pub fn unmerged() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| cases(include_str!("../data/unmerged.tsv")));
    &ROWS
}

/// Every row of [`perft`], [`traps`], [`positions`] and [`real_positions`], in every variant that this release has.
pub fn all() -> impl Iterator<Item = &'static Case> {
    [perft(), traps(), positions(), real_positions()].into_iter().flatten()
}

impl Case {
    fn new(variant: &str, text: &str, counts: &str, credit: &'static str) -> Self {
        let counts = parse_counts(counts).unwrap_or_else(|| panic!("{counts}: not rising depths and counts"));
        Self { position: position(variant, text), counts, credit, moves: None, note: "" }
    }

    /// The rules.
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The position. `to_string` gives its text.
    pub const fn position(&self) -> AnyPosition {
        self.position
    }

    /// Each known depth with its node count, shallowest first.
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = (u32, u128)> {
        self.counts.iter().copied()
    }

    /// The node count at a depth, if this row has it.
    pub fn nodes(&self, depth: u32) -> Option<u128> {
        self.counts().find_map(|(known, nodes)| (known == depth).then_some(nodes))
    }

    /// What kind of source the counts have.
    pub fn source(&self) -> Source {
        match self.credit.split([':', ' ']).next() {
            Some("published") => Source::Published,
            Some("computed") => Source::Computed,
            _ => Source::Referee,
        }
    }

    /// The source in words.
    pub const fn credit(&self) -> &'static str {
        self.credit
    }

    /// The legal moves, one path each, if the table lists them. Most [`traps`] have them.
    pub fn moves(&self) -> Option<&[&'static str]> {
        self.moves.as_deref()
    }

    /// What the position shows, if the table says. The notes are model-written.
    pub const fn note(&self) -> &'static str {
        self.note
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.variant(), self.position)
    }
}

/// Each table has its own number of columns.
fn cases(table: &'static str) -> Vec<Case> {
    let case = |cells: Vec<_>| match cells[..] {
        [variant, position, counts] => Case::new(variant, position, counts, REFEREE),
        [variant, position, counts, credit] => Case::new(variant, position, counts, credit),
        [variant, position, counts, moves, note] => {
            let moves = (moves != "…").then(|| moves.split_whitespace().collect());
            Case { moves, note, ..Case::new(variant, position, counts, REFEREE) }
        }
        [variant, note, position, depth, nodes, credit] => {
            Case { note, ..Case::new(variant, position, &format!("{depth}:{nodes}"), credit) }
        }
        _ => panic!("{cells:?}: not a known kind of row"),
    };
    rows(table).map(case).collect()
}

pub(crate) fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// The tables are compiled in and every row is tested, so a bad row is a bug of this crate.
pub(crate) fn cell<T: FromStr<Err: Display>>(text: &str) -> T {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub(crate) fn position(variant: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(cell(variant), text).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn parse_counts(text: &str) -> Option<Vec<(u32, u128)>> {
    let mut last = 0;
    let count = |word: &str| {
        let (depth, nodes) = match word.split_once(':') {
            Some((depth, nodes)) => (depth.parse().ok().filter(|&depth| depth > last)?, nodes),
            None => (last + 1, word),
        };
        last = depth;
        Some((depth, nodes.parse().ok()?))
    };
    text.split(' ').map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_may_start_deep_and_pass_64_bits() {
        let case = Case::new("myllari", "start", "15:5 18446744073709551616", "computed by lautapelit");
        assert_eq!(case.counts().collect::<Vec<_>>(), [(15, 5), (16, 1 << 64)]);
        assert_eq!((case.nodes(14), case.source()), (None, Source::Computed));
    }

    #[test]
    fn bad_counts_are_refused() {
        for text in ["", "7 x", "7 49 2:49", "0:1", "7  49"] {
            assert_eq!(parse_counts(text), None, "{text:?}");
        }
    }
}
