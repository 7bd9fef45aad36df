//! The lines of the morris board, for drawing it and for judging positions.

use super::mills::{Lines, spokes};
use super::scan::Scan;
use super::side;
use crate::board::layout::rings::{anticlockwise, clockwise, square_of};
use crate::{Board, MorrisRules, Square, SquareSet};

impl MorrisRules {
    /// The lines of three points, each from one end to the other. Men move along them and make
    /// mills on them.
    ///
    /// ```
    /// # use lautapelit_core::Preset;
    /// assert_eq!(Preset::Myllari.variant().morris().unwrap().lines().count(), 16);
    /// assert_eq!(Preset::Twelve.variant().morris().unwrap().lines().count(), 20);
    /// ```
    pub fn lines(self) -> impl Iterator<Item = [Square; 3]> {
        let sides = (0..24).step_by(2).map(|corner| [corner, corner + 1, corner / 8 * 8 + (corner + 2) % 8]);
        let joined = (0..8).filter(move |place| spokes::<u64>(self) >> place & 1 != 0);
        sides.chain(joined.map(|place| [place, place + 8, place + 16])).map(|line| line.map(square_of))
    }

    /// The points, free or not, that are one step along a line from any of `points`.
    ///
    /// ```
    /// # use lautapelit_core::{Color, Myllari, Position};
    /// let position: Myllari = "B:Wa1:B:H8,9".parse()?;
    /// let rules = position.variant().morris().unwrap();
    /// assert_eq!(format!("{:?}", rules.neighbors(position.pieces(Color::White))), "{a4, d1}");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    pub fn neighbors(self, points: SquareSet) -> SquareSet {
        let points = points.bitboard(Board::Morris);
        let joined = points & spokes::<u64>(self);
        SquareSet::new(Board::Morris, clockwise(points) | anticlockwise(points) | joined << 8 | joined >> 8)
    }

    /// The points, free or not, that make a line with two of `men`.
    ///
    /// ```
    /// # use lautapelit_core::{Color, Myllari, Position};
    /// let position: Myllari = "B:Wa1,a4:Bd2:H7,8".parse()?;
    /// let rules = position.variant().morris().unwrap();
    /// assert_eq!(format!("{:?}", rules.mill_points(position.pieces(Color::White))), "{a7}");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    pub fn mill_points(self, men: SquareSet) -> SquareSet {
        SquareSet::new(Board::Morris, Lines::of(men.bitboard(Board::Morris), self).any())
    }

    /// Those of a side's `men` that the other side's mill may remove.
    ///
    /// ```
    /// # use lautapelit_core::{Color, Myllari, Position};
    /// let position: Myllari = "B:Wa1,a4,a7,d2:Bg1,g4:H5,6".parse()?;
    /// let rules = position.variant().morris().unwrap();
    /// assert_eq!(format!("{:?}", rules.removable(position.pieces(Color::White))), "{d2}");
    /// # Ok::<(), lautapelit_core::ParseError>(())
    /// ```
    #[inline]
    pub fn removable(self, men: SquareSet) -> SquareSet {
        SquareSet::new(Board::Morris, Scan::new(self, 0, men.bitboard(Board::Morris)).victims())
    }

    /// Whether a side with so many men in hand may move one that is on the board.
    #[inline(always)]
    pub const fn may_move(self, in_hand: u8) -> bool {
        (in_hand == 0) | self.move_while_placing()
    }

    /// Whether a side with so many men, those in hand included, moves them to any free point.
    #[inline(always)]
    pub const fn flies(self, men: u8) -> bool {
        self.flying() & (men as u32 == side::FEWEST)
    }
}

#[cfg(test)]
mod tests {
    use crate::{Board, Preset, Square};

    #[test]
    fn neighbors_and_mill_points_follow_the_lines() {
        let set = |points: &[Square]| Board::Morris.squares().filter(|point| points.contains(&point));
        for rules in [Preset::Myllari, Preset::Twelve].map(|preset| preset.variant().morris().unwrap()) {
            for a in Board::Morris.squares() {
                for b in Board::Morris.squares().filter(|b| b != a) {
                    let line = rules.lines().find(|line| line.contains(&a) && line.contains(&b));
                    let adjacent = line.is_some_and(|[_, middle, _]| middle == a || middle == b);
                    assert_eq!(rules.neighbors(set(&[a])).contains(b), adjacent, "{a} {b}");
                    let third = line.map_or(set(&[]), |line| set(&line) - set(&[a, b]));
                    assert_eq!(rules.mill_points(set(&[a, b])), third, "{a} {b}");
                }
            }
        }
    }
}
