//! Which square a written name means on a variant's board.

use std::sync::LazyLock;

use lautapelit_core::{Preset, Square, Variant};

use crate::notation::Orientation::{self, Mirrored, Turned, Upright};
use crate::syntax::word::Name;

#[derive(Debug)]
pub(super) struct SquareNames {
    squares: [Option<Square>; 256],
    pub orientation: Orientation,
    last_file: u8,
}

impl SquareNames {
    pub fn of(variant: Variant, orientation: Orientation) -> &'static Self {
        static ALL: LazyLock<Vec<[SquareNames; 3]>> = LazyLock::new(|| {
            let all = |preset: &Preset| {
                [Upright, Turned, Mirrored].map(|way| SquareNames::new(preset.variant(), way))
            };
            Preset::ALL.iter().map(all).collect()
        });
        let preset = Preset::ALL.iter().position(|&preset| preset == variant.preset()).unwrap_or(0);
        &ALL[preset][orientation as usize]
    }

    fn new(variant: Variant, orientation: Orientation) -> Self {
        let (board, mut squares, mut number) = (variant.board(), [None; 256], 0);
        let rows = (0..board.size()).rev();
        for square in rows.flat_map(|rank| (0..board.size()).filter_map(move |file| Square::new(file, rank)))
        {
            squares[Name::coordinates(square.file(), square.rank()).index()] = Some(square);
            if board.squares().contains(square) {
                number += 1;
                // Morris sites number the points row by row from the top.
                squares[Name::number(number).index()] = variant.square_from_number(number).or(Some(square));
            }
        }
        Self {
            squares: squares.map(|square| Some(orientation.apply(variant, square?))),
            orientation,
            last_file: board.size() - 1,
        }
    }

    /// The file, if that is all that a name gives.
    #[inline(always)]
    pub fn lone_file(&self, name: Name) -> Option<u8> {
        name.lone_file()
            .map(|file| if self.orientation == Upright { file } else { self.last_file.wrapping_sub(file) })
    }

    #[inline(always)]
    pub const fn square(&self, name: Name) -> Option<Square> {
        self.squares[name.index()]
    }
}
