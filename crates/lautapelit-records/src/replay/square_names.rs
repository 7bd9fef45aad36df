//! Which square a written name means on a variant's board.

use std::sync::LazyLock;

use lautapelit_core::{Preset, Square, Variant};

use crate::notation::Orientation::{self, Mirrored, Turned, Upright};
use crate::syntax::word::Name;

#[derive(Debug)]
pub(super) struct SquareNames {
    squares: [Option<Square>; 256],
    files: [Option<u8>; 256],
    pub orientation: Orientation,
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
        let mut names = Self { squares: [None; 256], files: [None; 256], orientation };
        let (board, mut number) = (variant.board(), 0);
        let row = |rank| (0..board.size()).filter_map(move |file| Square::new(file, rank));
        for square in (0..board.size()).rev().flat_map(row) {
            let ours = orientation.apply(variant, square);
            names.squares[Name::coordinates(square.file(), square.rank()).index()] = Some(ours);
            names.files[Name::file(square.file()).index()] = Some(ours.file());
            if board.squares().contains(square) {
                number += 1;
                // Morris sites number the points row by row from the top.
                let numbered = variant.square_from_number(number).unwrap_or(square);
                names.squares[Name::number(number).index()] = Some(orientation.apply(variant, numbered));
            }
        }
        names
    }

    /// The file, if that is all that a name gives.
    #[inline(always)]
    pub const fn lone_file(&self, name: Name) -> Option<u8> {
        self.files[name.index()]
    }

    #[inline(always)]
    pub const fn square(&self, name: Name) -> Option<Square> {
        self.squares[name.index()]
    }
}
