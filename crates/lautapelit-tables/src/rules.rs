//! The part of a variant that decides its tables.

use lautapelit_core::{Preset, Switch, Variant};

use crate::error::{Result, TableError};

/// The presets that the solver knows. Folders are named after them, so new ones go at the end, and must not come
/// nearer to any rules that already have a name. A table has no room for what Frisian and morabaraba remember.
const KNOWN: [Preset; 18] = [
    Preset::Tammi,
    Preset::Russian,
    Preset::Brazilian,
    Preset::Pool,
    Preset::English,
    Preset::Czech,
    Preset::Spanish,
    Preset::Italian,
    Preset::International,
    Preset::Myllari,
    Preset::Morris,
    Preset::Lasker,
    Preset::Twelve,
    Preset::Antidraughts,
    Preset::Poddavki,
    Preset::Breakthrough,
    Preset::Killer,
    Preset::Thai,
];

/// Whether a switch changes any value in a table, or `None` for one that the solver does not know.
fn matters(switch: Switch) -> Option<bool> {
    match switch {
        Switch::First(_) | Switch::Men(_) => Some(false),
        Switch::Repetition(_) | Switch::QuietMoves(_) | Switch::Endings(_) => Some(false),
        Switch::MenCaptureBackward(_)
        | Switch::MenCaptureKings(_)
        | Switch::FlyingKings(_)
        | Switch::CrownInPassing(_)
        | Switch::CapturePriority(_)
        | Switch::MustCapture(_)
        | Switch::Goal(_)
        | Switch::KingLanding(_)
        | Switch::RemoveAtOnce(_)
        | Switch::Removals(_)
        | Switch::Flying(_)
        | Switch::Diagonals(_)
        | Switch::MoveWhilePlacing(_)
        | Switch::ProtectMills(_) => Some(true),
        _ => None,
    }
}

/// The one variant that stands for all that move as this one does: the nearest preset, with the switches that differ.
pub fn shared(variant: Variant) -> Result<Variant> {
    let known =
        KNOWN.contains(&variant.preset()) && variant.house_rules().all(|switch| matters(switch).is_some());
    let moves_alike = |preset: Preset| {
        let mut switches = variant.switches().filter(|&switch| matters(switch) == Some(true));
        switches.try_fold(preset.variant(), Variant::with).ok()
    };
    let candidates = KNOWN.into_iter().filter(|preset| known && preset.variant().board() == variant.board());
    candidates
        .filter_map(moves_alike)
        .min_by_key(|candidate| candidate.house_rules().count())
        .ok_or(TableError::Unsupported(variant))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_that_move_alike_have_one_name() {
        for (variant, name) in [
            ("russian,repetition=off", "tammi"),
            ("pool", "pool"),
            ("brazilian,capture-priority=free", "pool"),
            ("english,first=white", "english"),
            ("russian,capture-priority=king-first", "tammi,capture-priority=king-first"),
            ("tammi,goal=giveaway", "poddavki"),
            ("thai,king-landing=any,remove-at-once=no", "pool,men-capture-backward=no"),
            ("myllari,men=4", "myllari"),
            ("myllari,flying=yes,men=12", "morris"),
            ("twelve,flying=no", "myllari,diagonals=yes"),
        ] {
            assert_eq!(shared(variant.parse().unwrap()).unwrap().to_string(), name);
        }
    }
}
