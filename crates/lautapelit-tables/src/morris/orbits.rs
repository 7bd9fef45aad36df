//! The patterns that stand for their symmetric images, and so make the rows of a table.

use std::sync::OnceLock;

use super::patterns::{MOST_MEN, Patterns};
use super::points::{Pattern, Points, SYMMETRIES};

/// How a pattern is brought to its row.
#[derive(Clone, Copy)]
pub struct Turn(u32);

impl Turn {
    const UNSEEN: u32 = u32::MAX;
    const SYMMETRIC: u32 = SYMMETRIES as u32;

    #[inline(always)]
    pub fn row(self) -> usize {
        self.0 as usize / (2 * SYMMETRIES)
    }

    /// A symmetry that takes the pattern to its row's.
    #[inline(always)]
    pub fn symmetry(self) -> usize {
        self.0 as usize % SYMMETRIES
    }

    /// Whether more than one symmetry does.
    #[inline(always)]
    pub fn is_symmetric(self) -> bool {
        self.0 & Self::SYMMETRIC != 0
    }
}

pub struct Orbits {
    /// The least image of each pattern, once, in ascending order.
    pub rows: Vec<Pattern>,
    /// By the rank of a pattern.
    pub turns: Vec<Turn>,
}

impl Orbits {
    pub fn of(men: u32) -> &'static Self {
        static ALL: [OnceLock<Orbits>; MOST_MEN + 1] = [const { OnceLock::new() }; _];
        ALL[men as usize].get_or_init(|| Self::new(Patterns::of(men)))
    }

    fn new(patterns: &Patterns) -> Self {
        let points = Points::get();
        // No symmetry but the identity keeps these points in place.
        let lopsided = 1 | 1 << 8;
        let inverses = points.images(lopsided).map(|image| {
            points.images(image).iter().position(|&back| back == lopsided).unwrap_or_default() as u32
        });
        let (mut rows, mut turns) = (Vec::new(), vec![Turn(Turn::UNSEEN); patterns.all.len()]);
        for (rank, &pattern) in patterns.all.iter().enumerate() {
            if turns[rank].0 != Turn::UNSEEN {
                continue;
            }
            let images = points.images(pattern);
            let symmetric = if images[1..].contains(&pattern) { Turn::SYMMETRIC } else { 0 };
            for (image, inverse) in images.into_iter().zip(inverses) {
                turns[patterns.rank(image)] =
                    Turn((rows.len() * 2 * SYMMETRIES) as u32 | symmetric | inverse);
            }
            rows.push(pattern);
        }
        Self { rows, turns }
    }
}

/// A bit for the first symmetry that gives each distinct image.
pub fn distinct(images: &[Pattern; SYMMETRIES]) -> u16 {
    if !images[1..].contains(&images[0]) {
        return u16::MAX;
    }
    (0..SYMMETRIES).filter(|&index| !images[..index].contains(&images[index])).map(|index| 1 << index).sum()
}
