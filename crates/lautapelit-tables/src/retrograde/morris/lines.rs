//! What the core says of a board's lines and mills, put into tables.

use std::array::from_fn;
use std::sync::OnceLock;

use lautapelit_core::{MorrisRules, Square, SquareSet};

use crate::layout::morris::patterns::{MOST_MEN, Patterns, Squeezer};
use crate::layout::morris::points::{Pattern, Points, in_byte, look_up};
use crate::layout::subsets::ones;

/// A set of links, which are the pairs of neighbouring points. There are at most 40.
pub type Links = u64;

/// For each pattern of one size, by rank, some of its men. The lowest bit is its lowest man, wherever that stands.
type Choices = [OnceLock<Vec<u16>>; MOST_MEN + 1];

pub struct Lines {
    pub rules: MorrisRules,
    /// The three points of each line.
    pub lines: Vec<Pattern>,
    /// The two ends of each link.
    pub links: Vec<Pattern>,
    leaving: [[Links; 256]; 3],
    /// The lines that lack no man in a byte.
    unbroken: [[u32; 256]; 3],
    /// The links that touch any of ten lines.
    touching_lines: [[Links; 1024]; 2],
    in_mills: Choices,
    removable: Choices,
}

impl Lines {
    pub fn new(rules: MorrisRules) -> Self {
        let pattern = |squares: &[Square]| Points::get().pattern(squares.iter().copied().collect());
        let lines: Vec<_> = rules.lines().map(|line| pattern(&line)).collect();
        let links: Vec<_> =
            rules.lines().flat_map(|line| [pattern(&line[..2]), pattern(&line[1..])]).collect();
        let touching = |men: Pattern| those(&links, |link| link & men != 0);
        let on_lines =
            |chosen: usize| ones(chosen as u64).flat_map(|i| lines.get(i as usize)).fold(0, |a, b| a | b);
        Self {
            rules,
            leaving: by_byte(|_, men| those(&links, |link| (link & men).count_ones() == 1)),
            unbroken: by_byte(|byte, men| those(&lines, |line| line & byte & !men == 0) as u32),
            touching_lines: from_fn(|half| from_fn(|chosen| touching(on_lines(chosen << (10 * half))))),
            lines,
            links,
            in_mills: Choices::default(),
            removable: Choices::default(),
        }
    }

    /// The links with a man at just one end.
    #[inline(always)]
    pub fn leaving(&self, men: Pattern) -> Links {
        let [low, middle, high] = look_up(&self.leaving, men);
        low ^ middle ^ high
    }

    pub fn touching(&self, men: Pattern) -> Links {
        those(&self.links, |link| link & men != 0)
    }

    /// The links that touch a man in a mill.
    #[inline(always)]
    pub fn touching_mills(&self, men: Pattern) -> Links {
        let [low, middle, high] = look_up(&self.unbroken, men);
        let mills = (low & middle & high) as usize;
        self.touching_lines[0][mills % 1024] | self.touching_lines[1][mills / 1024 % 1024]
    }

    /// Which men of each pattern stand in a mill.
    pub fn in_mills(&self, men: u32) -> &[u16] {
        self.in_mills[men as usize].get_or_init(|| choices(men, |men| men & self.rules.mill_points(men)))
    }

    /// Which men of each pattern a mill may remove.
    pub fn removable(&self, men: u32) -> &[u16] {
        self.removable[men as usize].get_or_init(|| choices(men, |men| self.rules.removable(men)))
    }
}

/// A bit for each of `all` that passes a test.
fn those(all: &[Pattern], test: impl Fn(Pattern) -> bool) -> u64 {
    (0..).zip(all).map(|(place, &pattern)| u64::from(test(pattern)) << place).sum()
}

/// A table for each byte of a pattern. `entry` gets the byte's points, and the men on them.
fn by_byte<T>(entry: impl Fn(Pattern, Pattern) -> T) -> [[T; 256]; 3] {
    from_fn(|byte| from_fn(|men| entry(in_byte(byte, 0xff), in_byte(byte, men))))
}

fn choices(men: u32, choose: impl Fn(SquareSet) -> SquareSet) -> Vec<u16> {
    let (points, squeezer) = (Points::get(), Squeezer::get());
    let sets = by_byte(|_, men| points.set(men));
    let chosen = |&men: &Pattern| {
        let [low, middle, high] = look_up(&sets, men);
        squeezer.around(!men).squeeze(points.pattern(choose(low | middle | high))) as u16
    };
    Patterns::of(men).all.iter().map(chosen).collect()
}
