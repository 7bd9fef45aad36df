//! What each feature is worth, and which variant's weights serve which rules.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use lautapelit_core::{Board, Goal, Position, Preset, Variant};

use super::features::{Features, WHOLE};

/// The presets that have weights of their own.
const FITTED: [Preset; 5] =
    [Preset::Tammi, Preset::English, Preset::International, Preset::Myllari, Preset::Morris];

/// The weights of [`FITTED`], once they have been needed.
static LOADED: [OnceLock<Weights>; FITTED.len()] = [const { OnceLock::new() }; FITTED.len()];

/// An evaluation that was fitted to games.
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

    /// The weights of the [nearest](Self::nearest) preset, if they are built in or have been supplied.
    pub fn of(variant: Variant) -> Option<&'static Self> {
        let (preset, loaded) = slot(variant)?;
        loaded.get().or_else(|| Self::keep(variant, built_in(preset)?.into()))
    }

    /// Gives the nearest preset its weights, where they are not built in. It is `None` if they do not fit.
    pub fn supply(variant: Variant, bytes: Vec<u8>) -> Option<&'static Self> {
        Self::keep(variant, bytes.into())
    }

    fn keep(variant: Variant, bytes: Cow<'static, [u8]>) -> Option<&'static Self> {
        let weights = Self::new(variant.board(), bytes)?;
        Some(slot(variant)?.1.get_or_init(|| weights))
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

fn slot(variant: Variant) -> Option<(Preset, &'static OnceLock<Weights>)> {
    let nearest = Weights::nearest(variant)?;
    FITTED.into_iter().zip(&LOADED).find(|&(preset, _)| preset == nearest)
}

/// The npm package leaves them out, so that a page downloads only those that it needs.
fn built_in(preset: Preset) -> Option<&'static [u8]> {
    match preset {
        _ if cfg!(lautapelit_small) => None,
        Preset::Tammi => Some(include_bytes!("../../weights/tammi.bin")),
        Preset::English => Some(include_bytes!("../../weights/english.bin")),
        Preset::International => Some(include_bytes!("../../weights/international.bin")),
        Preset::Myllari => Some(include_bytes!("../../weights/myllari.bin")),
        Preset::Morris => Some(include_bytes!("../../weights/morris.bin")),
        _ => None,
    }
}
