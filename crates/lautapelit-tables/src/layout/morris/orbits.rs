//! The patterns that stand for their symmetric images, and so make the rows of a table.

use std::sync::OnceLock;

use super::patterns::{MOST_MEN, Patterns};
use super::points::{Pattern, Points, SYMMETRIES};

/// A pattern's row, and how the pattern is brought to it.
#[derive(Clone, Copy)]
pub struct Orbit(u32);

impl Orbit {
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
    pub by_rank: Vec<Orbit>,
}

impl Orbits {
    pub fn of(men: u32) -> &'static Self {
        static ALL: [OnceLock<Orbits>; MOST_MEN + 1] = [const { OnceLock::new() }; _];
        ALL[men as usize].get_or_init(|| Self::new(Patterns::of(men)))
    }

    fn new(patterns: Patterns) -> Self {
        let points = Points::get();
        // No symmetry but the identity keeps these points in place.
        let lopsided = 1 | 1 << 8;
        let inverses = points.images(lopsided).map(|image| {
            points.images(image).iter().position(|&back| back == lopsided).unwrap_or_default() as u32
        });
        let (mut rows, mut by_rank) = (Vec::new(), vec![Orbit(Orbit::UNSEEN); patterns.all.len()]);
        for (rank, &pattern) in patterns.all.iter().enumerate() {
            if by_rank[rank].0 != Orbit::UNSEEN {
                continue;
            }
            let images = points.images(pattern);
            let symmetric = if images[1..].contains(&pattern) { Orbit::SYMMETRIC } else { 0 };
            for (image, inverse) in images.into_iter().zip(inverses) {
                by_rank[patterns.rank(image)] =
                    Orbit((rows.len() * 2 * SYMMETRIES) as u32 | symmetric | inverse);
            }
            rows.push(pattern);
        }
        Self { rows, by_rank }
    }
}

/// A bit for the first symmetry that gives each distinct image.
pub fn distinct(images: &[Pattern; SYMMETRIES]) -> u16 {
    if !images[1..].contains(&images[0]) {
        return u16::MAX;
    }
    (0..SYMMETRIES).filter(|&index| !images[..index].contains(&images[index])).map(|index| 1 << index).sum()
}
