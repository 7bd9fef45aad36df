//! Which square a written name means on a variant's board.

use std::sync::LazyLock;

use lautapelit_core::{Preset, Square, Variant};

use crate::syntax::word::Name;

#[derive(Debug)]
pub(super) struct Naming([Option<Square>; 256]);

impl Naming {
    /// With `is_turned`, coordinates are those of a board turned round: some sites put the first
    /// mover on ranks 1 to 3, whatever its colour.
    pub fn of(variant: Variant, is_turned: bool) -> &'static Self {
        static ALL: LazyLock<Vec<[Naming; 2]>> = LazyLock::new(|| {
            Preset::ALL
                .iter()
                .map(|preset| [false, true].map(|turned| Naming::new(preset.variant(), turned)))
                .collect()
        });
        let preset = Preset::ALL.iter().position(|&preset| preset == variant.preset()).unwrap_or(0);
        &ALL[preset][usize::from(is_turned)]
    }

    fn new(variant: Variant, is_turned: bool) -> Self {
        let (board, mut squares) = (variant.board(), [None; 256]);
        let last = board.size() - 1;
        let mut number = 0;
        for rank in (0..=last).rev() {
            for file in 0..=last {
                let square = Square::new(file, rank);
                squares[Name::coordinates(file, rank).index()] =
                    if is_turned { Square::new(last - file, last - rank) } else { square };
                if square.is_some_and(|square| board.squares().contains(square)) {
                    number += 1;
                    // Morris sites number the points row by row from the top.
                    squares[Name::number(number).index()] = variant.square_from_number(number).or(square);
                }
            }
        }
        Self(squares)
    }

    #[inline(always)]
    pub const fn square(&self, name: Name) -> Option<Square> {
        self.0[name.index()]
    }
}
