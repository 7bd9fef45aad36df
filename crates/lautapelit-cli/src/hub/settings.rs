//! The parameters.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use lautapelit_core::Preset;
use lautapelit_play::shortened;
use lautapelit_records::hub::{Notation, Numbering, quoted};
use lautapelit_search::{Endgames, Engine, MAX_THREADS, Weights};
use lautapelit_tables::{Prober, Tables};

use super::output::say;
use crate::flags::tables::endgames;
use crate::quoting::printable;

/// The names that clients use, where they are not ours.
const ALIASES: [(&str, Preset); 3] =
    [("normal", Preset::International), ("bt", Preset::Breakthrough), ("losing", Preset::Antidraughts)];

const NUMBERINGS: [(&str, Numbering); 2] =
    [("position", Numbering::Position), ("pydraughts-0.6", Numbering::Pydraughts)];

const THREADS: RangeInclusive<usize> = 1..=MAX_THREADS;

/// The log of the table's entries, of which a MiB holds the least.
const TT_SIZES: RangeInclusive<usize> = 17..=32;

#[derive(Debug)]
pub struct Settings {
    pub notation: Notation,
    tables: Option<Arc<Tables>>,
    weights: String,
    /// Only the client acts on it. The Hub GUI ponders with no engine that lacks it.
    ponder: bool,
    threads: usize,
    tt_size: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            notation: Notation::default(),
            tables: None,
            weights: String::new(),
            ponder: false,
            threads: 1,
            tt_size: 21,
        }
    }
}

impl Settings {
    pub fn has(name: &str) -> bool {
        ["variant", "numbering", "threads", "tt-size", "tables", "weights", "ponder"].contains(&name)
    }

    /// The tables that there are now. None are written, since that would take the game's time.
    pub fn endgames(&self) -> Arc<dyn Endgames> {
        endgames(self.tables.clone().map(|tables| Prober::new(tables, self.notation.variant())))
    }

    pub fn declare(&self) {
        let name =
            |preset| ALIASES.iter().find(|alias| alias.1 == preset).map_or(preset.name(), |alias| alias.0);
        let draughts = Preset::ALL.iter().copied().filter(|preset| preset.variant().draughts().is_some());
        let variants = draughts.map(name).collect::<Vec<_>>().join(" ");
        let variant = name(self.notation.variant().preset());
        say(format_args!("param name=variant value={variant} type=enum values=\"{variants}\""));
        let names = NUMBERINGS.map(|(name, _)| name);
        let (numbering, numberings) = (names[self.notation.numbering() as usize], names.join(" "));
        say(format_args!("param name=numbering value={numbering} type=enum values=\"{numberings}\""));
        for (name, value, range) in [("threads", self.threads, THREADS), ("tt-size", self.tt_size, TT_SIZES)]
        {
            let (min, max) = range.into_inner();
            say(format_args!("param name={name} value={value} type=int min={min} max={max}"));
        }
        let folder = self.tables.as_ref().map(|tables| tables.folder().to_string_lossy()).unwrap_or_default();
        say(format_args!("param name=tables value={} type=string", quoted(&printable(&folder))));
        say(format_args!("param name=weights value={} type=string", quoted(&printable(&self.weights))));
        say(format_args!("param name=ponder value={} type=bool", self.ponder));
    }

    /// A value that is refused changes nothing.
    pub fn set(&mut self, name: &str, value: &str, engine: &mut Engine) -> Result<(), String> {
        let refusal = |wanted: &str| format!("{name} must be {wanted}, not '{}'", shortened(value));
        let within = |range: RangeInclusive<usize>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| refusal(&format!("{} to {}", range.start(), range.end())))
        };
        match name {
            "variant" => {
                let notation = notation(value).ok_or_else(|| refusal("a kind of draughts"))?;
                self.notation = notation.with_numbering(self.notation.numbering());
            }
            "numbering" => {
                let found = NUMBERINGS.iter().find(|(own, _)| *own == value);
                let &(_, numbering) = found.ok_or_else(|| refusal("position or pydraughts-0.6"))?;
                self.notation = self.notation.with_numbering(numbering);
            }
            "ponder" => {
                self.ponder = value.to_ascii_lowercase().parse().map_err(|_| refusal("true or false"))?
            }
            "threads" => {
                self.threads = within(THREADS)?;
                engine.set_threads(self.threads).map_err(|error| error.to_string())?;
            }
            "tt-size" => {
                let size = within(TT_SIZES)?;
                engine.set_hash_mib(1 << (size - TT_SIZES.start())).map_err(|error| error.to_string())?;
                self.tt_size = size;
            }
            "weights" => {
                let weights = (!value.is_empty()).then(|| Weights::open(value)).transpose();
                engine.set_weights(weights.map_err(|error| error.to_string())?);
                value.clone_into(&mut self.weights);
            }
            _ if !value.is_empty() && !Path::new(value).is_dir() => return Err(refusal("a folder")),
            _ => {
                self.tables = (!value.is_empty()).then(|| Arc::new(Tables::new(value)));
                engine.clear();
            }
        }
        Ok(())
    }
}

fn notation(name: &str) -> Option<Notation> {
    let alias = ALIASES.iter().find(|(alias, _)| *alias == name).map(|(_, preset)| preset.variant());
    Notation::new(alias.or_else(|| name.parse().ok())?).ok()
}
