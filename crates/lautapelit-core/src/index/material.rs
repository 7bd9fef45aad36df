//! How many pieces of each kind the sides have.

use core::fmt;
use core::str::FromStr;

use crate::board::pad::pad;
use crate::{Position, Variant};

/// The pieces of a position without their squares: what names a class of an endgame table.
///
/// Every pair has the side to move first, and so has the text: `2K1M-1K` in draughts, `5-4` in morris, and
/// `2-3:H1,0` with men in hand.
///
/// ```
/// use lautapelit_core::{Material, Tammi};
///
/// let position: Tammi = "B:WKa1:BKh2,Kh4,h6".parse()?;
/// assert_eq!(Material::of(&position).to_string(), "2K1M-1K");
/// assert_eq!(Material::of(&position), Material::draughts([2, 1], [1, 0]));
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material {
    is_morris: bool,
    in_hand: [u8; 2],
    kings: [u8; 2],
    men: [u8; 2],
}

impl Material {
    /// Some kings and men of draughts.
    #[inline]
    pub const fn draughts(kings: [u8; 2], men: [u8; 2]) -> Self {
        Self { is_morris: false, in_hand: [0; 2], kings, men }
    }

    /// Some men of morris, on the board and in hand.
    #[inline]
    pub const fn morris(men: [u8; 2], in_hand: [u8; 2]) -> Self {
        Self { is_morris: true, in_hand, kings: [0; 2], men }
    }

    /// That of a position.
    #[inline]
    pub fn of(position: &impl Position) -> Self {
        let (sides, bitboards) = ([position.turn(), !position.turn()], position.bitboards());
        Self {
            is_morris: position.variant().morris().is_some(),
            in_hand: sides.map(|color| position.in_hand(color)),
            kings: sides.map(|color| (bitboards[color as usize] & bitboards[2]).count_ones() as u8),
            men: sides.map(|color| (bitboards[color as usize] & !bitboards[2]).count_ones() as u8),
        }
    }

    /// Whether it is of morris, and not of draughts.
    pub const fn is_morris(self) -> bool {
        self.is_morris
    }

    /// The kings.
    pub const fn kings(self) -> [u8; 2] {
        self.kings
    }

    /// The men on the board.
    pub const fn men(self) -> [u8; 2] {
        self.men
    }

    /// The men that are yet to be placed.
    pub const fn in_hand(self) -> [u8; 2] {
        self.in_hand
    }

    /// All the pieces of both sides, those in hand included.
    pub fn pieces(self) -> u32 {
        self.side(0) + self.side(1)
    }

    /// The same pieces with the other side to move.
    #[must_use]
    pub fn swapped(self) -> Self {
        let [in_hand, kings, men] =
            [self.in_hand, self.kings, self.men].map(|[first, second]| [second, first]);
        Self { in_hand, kings, men, ..self }
    }

    pub(super) fn side(self, side: usize) -> u32 {
        u32::from(self.kings[side]) + u32::from(self.men[side]) + u32::from(self.in_hand[side])
    }

    fn write_draughts_side(self, side: usize, out: &mut dyn fmt::Write) -> fmt::Result {
        match (self.kings[side], self.men[side]) {
            (0, men) => write!(out, "{men}M"),
            (kings, 0) => write!(out, "{kings}K"),
            (kings, men) => write!(out, "{kings}K{men}M"),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let count = |digits: &str| digits.trim().parse::<u8>().ok();
        let (board, hands) =
            text.split_once(['H', 'h']).map_or((text, None), |(board, hands)| (board, Some(hands)));
        let (mover, waiter) = board.trim().trim_end_matches(':').split_once('-')?;
        if let (Some(mover), Some(waiter)) = (count(mover), count(waiter)) {
            let (first, second) = hands.unwrap_or("0,0").split_once(',')?;
            return Some(Self::morris([mover, waiter], [count(first)?, count(second)?]));
        }
        let side = |text: &str| {
            let (kings, men) =
                text.trim().split_once(['K', 'k']).map_or((None, text.trim()), |(k, m)| (Some(k), m));
            let men =
                if men.is_empty() && kings.is_some() { 0 } else { count(men.strip_suffix(['M', 'm'])?)? };
            Some((kings.map_or(Some(0), count)?, men))
        };
        let (mover, waiter) = (side(mover)?, side(waiter)?);
        hands.is_none().then_some(Self::draughts([mover.0, waiter.0], [mover.1, waiter.1]))
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, &|out| match (self.is_morris, self.men, self.in_hand) {
            (true, [mover, waiter], [0, 0]) => write!(out, "{mover}-{waiter}"),
            (true, [mover, waiter], [first, second]) => write!(out, "{mover}-{waiter}:H{first},{second}"),
            (false, ..) => {
                self.write_draughts_side(0, out)?;
                out.write_char('-')?;
                self.write_draughts_side(1, out)
            }
        })
    }
}

impl fmt::Debug for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// It takes either case, and the colon may be left out, as it is in the names of files.
impl FromStr for Material {
    type Err = MaterialError;

    fn from_str(text: &str) -> Result<Self, MaterialError> {
        Self::parse(text).ok_or(MaterialError::Malformed)
    }
}

/// Why some material cannot be read or numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MaterialError {
    /// The text is not that of any material.
    Malformed,
    /// It is the other game's, or the rules cannot play it.
    #[non_exhaustive]
    Impossible {
        /// The variant.
        variant: Variant,
        /// The material.
        material: Material,
    },
    /// It has more positions than 64 bits can number.
    TooLarge(Material),
}

error!(MaterialError {
    Self::Malformed => "a class is written like 2K1M-1K in draughts, and like 5-4 or 2-3:H1,0 in morris",
    Self::Impossible { variant, material } => "{variant} has no positions with the material {material}",
    Self::TooLarge(material) => "{material} has too many positions to number",
});
