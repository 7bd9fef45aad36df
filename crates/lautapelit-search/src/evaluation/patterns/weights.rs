//! What each feature is worth, and which variant's weights serve which rules.

use std::borrow::Cow;
use std::fmt;

use lautapelit_core::{Board, Goal, Position, Preset, Variant};

use super::blend::WHOLE;
use super::features::Features;

/// An evaluation that was trained on games.
pub struct Weights {
    features: Features,
    /// Two little-endian `i16` for each feature.
    bytes: Cow<'static, [u8]>,
}

impl Weights {
    /// A weight of this size is worth a hundredth of a man.
    pub const HUNDREDTH: i32 = 4;

    /// It is `None` unless there are four bytes for each of the board's features.
    pub fn new(board: Board, bytes: Cow<'static, [u8]>) -> Option<Self> {
        let features = Features::new(board);
        (bytes.len() == 4 * features.count()).then_some(Self { features, bytes })
    }

    /// The preset whose weights suit a variant best. None suits giveaway, where all that they know is wrong.
    pub fn nearest(variant: Variant) -> Option<Preset> {
        if let Some(rules) = variant.morris() {
            return Some(if rules.flying() { Preset::Morris } else { Preset::Myllari });
        }
        let rules = variant.draughts().filter(|rules| rules.goal() != Goal::Giveaway)?;
        Some(match variant.board() {
            Board::Draughts10 => Preset::International,
            _ if rules.flying_kings() => Preset::Tammi,
            _ => Preset::English,
        })
    }

    /// The weights of the [nearest](Self::nearest) preset.
    #[cfg(feature = "weights")]
    pub fn built_in(variant: Variant) -> Option<std::sync::Arc<Self>> {
        use std::sync::{Arc, OnceLock};

        static FILES: [(Preset, &[u8]); 5] = [
            (Preset::Tammi, include_bytes!("../../../weights/tammi.bin")),
            (Preset::English, include_bytes!("../../../weights/english.bin")),
            (Preset::International, include_bytes!("../../../weights/international.bin")),
            (Preset::Myllari, include_bytes!("../../../weights/myllari.bin")),
            (Preset::Morris, include_bytes!("../../../weights/morris.bin")),
        ];
        static LOADED: [OnceLock<Option<Arc<Weights>>>; 5] = [const { OnceLock::new() }; 5];

        let nearest = Self::nearest(variant)?;
        let (&(_, bytes), loaded) = FILES.iter().zip(&LOADED).find(|((preset, _), _)| *preset == nearest)?;
        loaded.get_or_init(|| Self::new(variant.board(), bytes.into()).map(Arc::new)).clone()
    }

    /// How much better the side to move stands, in hundredths of a man.
    #[inline(always)]
    pub fn evaluate<P: Position>(&self, position: &P) -> i32 {
        let (weights, mut early, mut late) = (self.bytes.as_chunks::<4>().0, 0, 0);
        let blend = self.features.visit(position, |feature, times| {
            let [a, b, c, d] = weights[feature];
            early += times * i32::from(i16::from_le_bytes([a, b]));
            late += times * i32::from(i16::from_le_bytes([c, d]));
        });
        (early * blend[0] + late * blend[1]) / (WHOLE * Self::HUNDREDTH)
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
