//! Known values of endings, for testing a solver: the totals of whole classes, and single positions.
//!
//! They come from a separate slow solver, which shares no code with this library. It agrees with Malom's tables of
//! `morris`, with mustitz's of `tammi` and with Kreuzer's of `english`. Values ignore the draws that need history.
//! Plies run to the end of the game, when the winner hurries and the loser holds out.
//!
//! ```
//! use lautapelit_core::MaterialIndex;
//! use lautapelit_fixtures::endings;
//!
//! for class in endings::classes() {
//!     assert_eq!(MaterialIndex::new(class.variant, class.material)?.len(), class.positions);
//! }
//! # Ok::<(), lautapelit_core::MaterialError>(())
//! ```

use std::sync::LazyLock;

use lautapelit_core::{AnyPosition, Color, Material, Position, Variant};

use crate::tables::{self, cell, rows};

/// The totals of all positions that have some material and White to move, with no symmetry taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Class {
    /// The rules.
    pub variant: Variant,
    /// The pieces, with the side to move first.
    pub material: Material,
    /// All its positions.
    pub positions: u64,
    /// Those that the side to move wins.
    pub wins: u64,
    /// Those that are drawn.
    pub draws: u64,
    /// Those that the side to move loses.
    pub losses: u64,
    /// In plies, if there is a win.
    pub longest_win: Option<u16>,
    /// In plies, if there is a loss.
    pub longest_loss: Option<u16>,
}

/// A position with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The position.
    pub position: AnyPosition,
    /// Who wins, and in how many plies, or `None` for a draw.
    pub win: Option<(Color, u16)>,
}

/// Small classes of tammi, English draughts, mylläri and morris.
pub fn classes() -> &'static [Class] {
    static ROWS: LazyLock<Vec<Class>> = LazyLock::new(|| {
        let class = |cells: Vec<&str>| {
            let [positions, wins, draws, losses] = [2, 3, 4, 5].map(|column| cell(cells[column]));
            let [longest_win, longest_loss] =
                [6, 7].map(|column| (cells[column] != "-").then(|| cell(cells[column])));
            let (variant, material) = (cell(cells[0]), cell(cells[1]));
            Class { variant, material, positions, wins, draws, losses, longest_win, longest_loss }
        };
        rows(include_str!("../data/endings.tsv")).map(class).collect()
    });
    &ROWS
}

/// Positions of up to four pieces in draughts and ten men in morris, with the longest wins among them.
pub fn samples() -> &'static [Sample] {
    static ROWS: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let sample = |cells: Vec<&str>| {
            let (position, value, plies) = (tables::position(cells[0], cells[1]), cells[2], cells[3]);
            let winner = if value == "win" { position.turn() } else { !position.turn() };
            Sample { position, win: (value != "draw").then(|| (winner, cell(plies))) }
        };
        rows(include_str!("../data/ending-samples.tsv")).map(sample).collect()
    });
    &ROWS
}
