//! The ways that a draughts piece can go.

/// A direction on a draughts board, as White sees it. North is toward the higher ranks, and east toward the later
/// files. Along a rank or a file, one step goes to the next dark square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the compass says it")]
pub enum Direction {
    NorthEast,
    NorthWest,
    SouthWest,
    SouthEast,
    North,
    East,
    South,
    West,
}

impl Direction {
    /// The diagonals, and then the directions in which only Frisian captures.
    pub const ALL: [Self; 8] = [
        Self::NorthEast,
        Self::NorthWest,
        Self::SouthWest,
        Self::SouthEast,
        Self::North,
        Self::East,
        Self::South,
        Self::West,
    ];

    /// The way back.
    #[inline(always)]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// What a step adds to the file and to the rank.
    #[inline(always)]
    pub(crate) const fn offset(self) -> [i8; 2] {
        [[1, 1], [-1, 1], [-1, -1], [1, -1], [0, 2], [2, 0], [0, -2], [-2, 0]][self as usize]
    }

    /// With east and west swapped.
    #[inline(always)]
    pub(crate) const fn mirrored(self) -> Self {
        Self::ALL[[1, 0, 3, 2, 4, 7, 6, 5][self as usize]]
    }

    /// Whether a step adds its axis's stride, as those to the north and the east do.
    #[inline(always)]
    pub(crate) const fn ascends(self) -> bool {
        self.place() < 2
    }

    /// 0 along the a1 diagonal, 1 across it, 2 along a file and 3 along a rank.
    #[inline(always)]
    pub(crate) const fn axis(self) -> usize {
        self as usize & 1 | self as usize >> 2 << 1
    }

    #[inline(always)]
    pub(crate) const fn ascending(axis: usize) -> Self {
        Self::ALL[axis & 1 | axis >> 1 << 2]
    }

    /// Its place among the four of its [`Lines`].
    #[inline(always)]
    pub(crate) const fn place(self) -> usize {
        self as usize % 4
    }
}

/// Two axes that cross at right angles, and so four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Diagonal,
    Orthogonal,
}

/// An array of `$body` for each direction of some lines, or else of the diagonals. Unlike a closure, it cannot
/// fail to be inlined.
macro_rules! each_direction {
    ($direction:ident => $body:expr) => {
        each_direction!($direction in $crate::board::direction::Lines::Diagonal => $body)
    };
    ($direction:ident in $lines:expr => $body:expr) => {
        each_direction!(@ $direction in $lines => $body; 0 1 2 3)
    };
    (@ $direction:ident in $lines:expr => $body:expr; $($place:literal)*) => {
        [$({
            let $direction = $crate::board::direction::Direction::ALL[$place | ($lines as usize) << 2];
            $body
        }),*]
    };
}
pub(crate) use each_direction;
