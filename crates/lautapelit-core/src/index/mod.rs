//! Numbering the positions that have some material.

mod choices;
pub mod material;
pub mod value;

use self::choices::{choose, rank, unrank};
use crate::board::layout::chequered::{Eight, Layout, Ten};
use crate::cpu::bits::Word;
use crate::generator::Generator;
use crate::generator::raw::Raw;
use crate::{AnyPosition, Board, Color, Material, MaterialError, Position, Symmetry, Variant};

/// The numbers from 0 up, without gaps, for all positions that have some [`Material`] and White to move.
///
/// No symmetry is taken out, and positions that play cannot reach are included. The numbering may change between
/// releases.
///
/// ```
/// use lautapelit_core::{MaterialIndex, Preset};
///
/// let index = MaterialIndex::new(Preset::Tammi.variant(), "1K-1M".parse()?)?;
/// assert_eq!(index.len(), 868);
/// assert_eq!(index.index_of(&index.position(500).unwrap()), Some(500));
/// # Ok::<(), lautapelit_core::MaterialError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaterialIndex {
    variant: Variant,
    material: Material,
    len: u64,
}

/// Pieces are put on the board a group at a time: White's men on the row where Black's cannot stand, White's other men,
/// Black's men, White's kings and Black's kings. So each group has equally many squares left, wherever the earlier
/// ones stand. Positions are ordered by the size of the first group, and then by the place of each group.
#[derive(Clone, Copy)]
struct Group {
    pieces: u32,
    allowed: u64,
    /// The ways to put it on the squares that are left.
    ways: u64,
}

impl MaterialIndex {
    /// # Errors
    /// If the variant has no such positions, or more than a `u64` can count.
    pub fn new(variant: Variant, material: Material) -> Result<Self, MaterialError> {
        let impossible = MaterialError::Impossible { variant, material };
        let fits = material.side(0).max(material.side(1)) <= variant.men().into();
        if !fits || material.is_morris() != variant.morris().is_some() {
            return Err(impossible);
        }
        let index = Self { variant, material, len: 0 };
        let len = index.parts().try_fold(0_u64, |len, groups| len.checked_add(size(&groups)?));
        let index = Self { len: len.ok_or(MaterialError::TooLarge(material))?, ..index };
        index.position(0).map(|_| index).ok_or(impossible)
    }

    /// How many positions there are.
    #[expect(clippy::len_without_is_empty, reason = "there is always one")]
    pub const fn len(&self) -> u64 {
        self.len
    }

    /// The number of a position, or `None` if it has another variant or material, or remembers a king's steps or a
    /// barred return. With Black to move, it is the number of the position with its [colours swapped](Symmetry::COLOR_SWAP).
    pub fn index_of(&self, position: &impl Position) -> Option<u64> {
        let remembers = position.raw().remembers(position.variant().board());
        if position.variant() != self.variant || Material::of(position) != self.material || remembers {
            return None;
        }
        let swap = if position.turn() == Color::White { Symmetry::IDENTITY } else { Symmetry::COLOR_SWAP };
        let [white, black, kings] = position.transform(swap).bitboards();
        let (men, home) = (white & !kings, self.crowning_rows()[1]);
        let at_home = (men & home).count() as usize;
        let before: u64 = self.parts().take(at_home).filter_map(|groups| size(&groups)).sum();

        let (mut index, mut taken) = (0, 0);
        let sets = [men & home, men & !home, black & !kings, white & kings, black & kings];
        for (group, set) in self.parts().nth(at_home)?.into_iter().zip(sets) {
            index = index * group.ways + rank(set, group.allowed & !taken);
            taken |= set;
        }
        Some(before + index)
    }

    /// The position that has a number, or `None` past the last.
    pub fn position(&self, mut index: u64) -> Option<AnyPosition> {
        for groups in self.parts() {
            let mut stride = size(&groups)?;
            if index >= stride {
                index -= stride;
                continue;
            }
            let mut taken = 0;
            let [at_home, away, black_men, white_kings, black_kings] = groups.map(|group| {
                stride /= group.ways;
                let set = unrank(index / stride % group.ways, group.pieces, group.allowed & !taken);
                taken |= set;
                set
            });
            let (white, black) = (at_home | away | white_kings, black_men | black_kings);
            let pieces = Raw::new(Color::White, white, black, white_kings | black_kings);
            AnyPosition::validate(self.variant, pieces, self.material.in_hand()).ok()?;
            return Some(AnyPosition::from_pieces(self.variant, pieces, self.material.in_hand()));
        }
        None
    }

    /// Where White has no men, and where Black has none.
    fn crowning_rows(&self) -> [u64; 2] {
        match self.variant.board() {
            Board::Draughts8 | Board::Draughts8Mirrored => Eight::CROWNING_ROWS,
            Board::Draughts10 => Ten::CROWNING_ROWS,
            Board::Morris => [0; 2],
        }
    }

    /// The groups, for each size of the first.
    fn parts(&self) -> impl Iterator<Item = [Group; 5]> {
        let (all, [far, home]) = (self.variant.board().all_bits(), self.crowning_rows());
        let ([men, enemy_men], [kings, enemy_kings]) =
            (self.material.men().map(u32::from), self.material.kings().map(u32::from));
        let group = |pieces, allowed: u64, taken| Group {
            pieces,
            allowed,
            ways: choose(allowed.count().saturating_sub(taken), pieces),
        };
        (0..=men.min(home.count())).map(move |at_home| {
            [
                group(at_home, home, 0),
                group(men - at_home, all & !home & !far, 0),
                group(enemy_men, all & !home, men - at_home),
                group(kings, all, men + enemy_men),
                group(enemy_kings, all, men + enemy_men + kings),
            ]
        })
    }
}

fn size(groups: &[Group; 5]) -> Option<u64> {
    groups.iter().try_fold(1_u64, |size, group| size.checked_mul(group.ways))
}
