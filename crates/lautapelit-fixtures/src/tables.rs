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

use std::fmt;
use std::sync::LazyLock;

use lautapelit_core::{AnyPosition, Position, Variant};

/// A position with its perft counts. It displays as the variant and the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    position: AnyPosition,
    counts: Vec<(u32, u128)>,
    credit: &'static str,
    source: Source,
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

/// A position that shows one rule, or a limit that generators overrun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    case: Case,
    moves: Option<Vec<&'static str>>,
    note: &'static str,
}

/// A position from a real game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RealPosition {
    case: Case,
    phase: &'static str,
}

const REFEREE: &str = "our referee";

/// Deep counts, mostly from the start positions. A position may have a row for each source.
pub fn perft() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| credited(include_str!("../data/perft.tsv")));
    &ROWS
}

/// Positions that each show one rule, and those with the most moves known.
pub fn traps() -> &'static [Trap] {
    static ROWS: LazyLock<Vec<Trap>> = LazyLock::new(|| {
        let trap = |[variant, position, counts, moves, note]: [&'static str; 5]| Trap {
            case: Case::new(variant, position, counts, REFEREE),
            moves: (moves != "…").then(|| moves.split_whitespace().collect()),
            note,
        };
        rows(include_str!("../data/traps.tsv")).map(trap).collect()
    });
    &ROWS
}

/// Assorted positions of the presets and of some house rules, with shallow counts.
pub fn positions() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let case = |[variant, position, counts]: [_; 3]| Case::new(variant, position, counts, REFEREE);
        rows(include_str!("../data/positions.tsv")).map(case).collect()
    });
    &ROWS
}

/// Middle games and endings from real games, each with one deep count. They suit benchmarks.
pub fn real_positions() -> &'static [RealPosition] {
    static ROWS: LazyLock<Vec<RealPosition>> = LazyLock::new(|| {
        let row = |[variant, phase, position, depth, nodes, credit]: [&'static str; 6]| {
            let case = Case::new(variant, position, &format!("{depth}:{nodes}"), REFEREE);
            RealPosition { case: Case { credit, ..case }, phase }
        };
        rows(include_str!("../data/real-positions.tsv")).map(row).collect()
    });
    &ROWS
}

/// Published counts in which a capture counts once for each order of its victims. They are not among [`all`].
pub fn unmerged() -> &'static [Case] {
    static ROWS: LazyLock<Vec<Case>> = LazyLock::new(|| credited(include_str!("../data/unmerged.tsv")));
    &ROWS
}

/// Every row of [`perft`], [`traps`], [`positions`] and [`real_positions`], in every variant that this release has.
pub fn all() -> impl Iterator<Item = &'static Case> {
    let real = real_positions().iter().map(RealPosition::case);
    perft().iter().chain(traps().iter().map(Trap::case)).chain(positions()).chain(real)
}

impl Case {
    /// The tables are compiled in and every row is tested, so a bad row is a bug of this crate.
    fn new(variant: &str, position: &str, counts: &str, credit: &'static str) -> Self {
        let variant = variant.parse().unwrap_or_else(|error| panic!("{variant}: {error}"));
        let position =
            AnyPosition::parse(variant, position).unwrap_or_else(|error| panic!("{position}: {error}"));
        let counts = parse_counts(counts).unwrap_or_else(|| panic!("{counts}: not rising depths and counts"));
        let source = Source::of(credit).unwrap_or_else(|| panic!("{credit}: not a known kind of source"));
        Self { position, counts, credit, source }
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
    pub const fn source(&self) -> Source {
        self.source
    }

    /// The source in words.
    pub const fn credit(&self) -> &'static str {
        self.credit
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.variant(), self.position)
    }
}

impl Source {
    fn of(credit: &str) -> Option<Self> {
        [("published: ", Self::Published), (REFEREE, Self::Referee), ("computed by ", Self::Computed)]
            .into_iter()
            .find_map(|(start, source)| credit.starts_with(start).then_some(source))
    }
}

impl Trap {
    /// The position and its counts.
    pub const fn case(&self) -> &Case {
        &self.case
    }

    /// The legal moves, one path each, or `None` where the table leaves them out.
    pub fn moves(&self) -> Option<&[&'static str]> {
        self.moves.as_deref()
    }

    /// What the position shows. The notes are model-written.
    pub const fn note(&self) -> &'static str {
        self.note
    }
}

impl RealPosition {
    /// The position and its count.
    pub const fn case(&self) -> &Case {
        &self.case
    }

    /// It begins with `middle` or `ending`, and may go on with the position's name.
    pub const fn phase(&self) -> &'static str {
        self.phase
    }
}

/// A table whose last column is each row's source.
fn credited(table: &'static str) -> Vec<Case> {
    rows(table)
        .map(|[variant, position, counts, credit]| Case::new(variant, position, counts, credit))
        .collect()
}

pub(crate) fn rows<const COLUMNS: usize>(table: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    table.lines().skip(1).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        cells.try_into().unwrap_or_else(|_| panic!("{line}: not {COLUMNS} columns"))
    })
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
