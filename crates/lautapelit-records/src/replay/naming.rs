//! Which square a written name means on a variant's board.

use std::sync::LazyLock;

use lautapelit_core::{Preset, Square, Variant};

use crate::syntax::word::Name;

/// How a game's coordinates lie on our board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    Upright,
    /// Some sites put the first mover on ranks 1 to 3, whatever its colour.
    Turned,
    /// Some have a dark a1 on every board.
    Mirrored,
}

#[derive(Debug)]
pub(super) struct Naming([Option<Square>; 256]);

impl Naming {
    pub fn of(variant: Variant, view: View) -> &'static Self {
        static ALL: LazyLock<Vec<[Naming; 3]>> = LazyLock::new(|| {
            let views = [View::Upright, View::Turned, View::Mirrored];
            Preset::ALL.iter().map(|preset| views.map(|view| Naming::new(preset.variant(), view))).collect()
        });
        let preset = Preset::ALL.iter().position(|&preset| preset == variant.preset()).unwrap_or(0);
        &ALL[preset][view as usize]
    }

    fn new(variant: Variant, view: View) -> Self {
        let (board, mut squares) = (variant.board(), [None; 256]);
        let last = board.size() - 1;
        let mut number = 0;
        for rank in (0..=last).rev() {
            for file in 0..=last {
                let square = Square::new(file, rank);
                squares[Name::coordinates(file, rank).index()] = match view {
                    View::Upright => square,
                    View::Turned => Square::new(last - file, last - rank),
                    View::Mirrored => Square::new(last - file, rank),
                };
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
