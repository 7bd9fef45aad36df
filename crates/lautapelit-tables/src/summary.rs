//! The totals of a class.

use lautapelit_core::{AnyPosition, Material, Variant};

use crate::class;
use crate::code;
use crate::error::Result;
use crate::file::header::Longest;
use crate::file::reader::TableFile;

/// The totals of a class, over all its positions with White to move and with no symmetry taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The class.
    pub material: Material,
    /// All its positions.
    pub positions: u64,
    /// Those that the side to move wins.
    pub wins: u64,
    /// Those that are drawn.
    pub draws: u64,
    /// Those that the side to move loses.
    pub losses: u64,
    /// The plies of the longest win, and a position that takes them. A table of verdicts has none.
    pub longest_win: Option<(u16, AnyPosition)>,
    /// The same for the longest loss.
    pub longest_loss: Option<(u16, AnyPosition)>,
    /// The size of its file.
    pub bytes: u64,
}

impl Summary {
    pub(crate) fn of(file: &TableFile, variant: Variant, material: Material) -> Result<Self> {
        let (positions, tally) = (class::index(variant, material)?.len(), file.header.tally);
        let [longest_win, longest_loss] = tally.longest.map(|Longest { code, slot }| {
            code.checked_sub(code::over(variant)).zip(file.layout.position(variant, slot.try_into().ok()?))
        });
        let (wins, losses, bytes) = (tally.wins, tally.losses, file.bytes);
        let draws = positions.saturating_sub(wins).saturating_sub(losses);
        Ok(Self { material, positions, wins, draws, losses, longest_win, longest_loss, bytes })
    }
}
