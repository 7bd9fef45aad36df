//! What each feature is worth, and which variant's weights serve which rules.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use lautapelit_core::{AnyPosition, Board, Goal, Move, Position, Preset, Variant, Verdict};

use super::blend::WHOLE;
use super::book::Book;
use super::features::Features;
use super::file::{self, Fault, WeightsError};
use super::network::{Hidden, Inputs, Network};

/// An evaluation that was trained on games, for [`Engine::set_weights`](crate::Engine::set_weights).
pub struct Weights {
    name: String,
    variant: Variant,
    features: Features,
    /// For each feature, its weights in the early and the late game.
    weights: Vec<[i16; 2]>,
    network: Network,
    book: Book,
}

impl Weights {
    /// A weight of this size is worth a hundredth of a man.
    #[doc(hidden)]
    pub const HUNDREDTH: i32 = 4;

    /// No file of weights is longer.
    pub const MOST_BYTES: usize = 2_000_000;

    /// Reads a file that the trainer wrote.
    ///
    /// # Errors
    /// If it cannot be read, is damaged, or is not weights of this format.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, WeightsError> {
        let (name, mut bytes) = (path.as_ref().display().to_string(), Vec::new());
        match File::open(path).and_then(|file| file.take(Self::MOST_BYTES as u64).read_to_end(&mut bytes)) {
            Ok(_) => Self::from_bytes(&name, &bytes),
            Err(error) => Err(WeightsError { name, fault: Fault::Io(error) }),
        }
    }

    /// Reads the bytes of a file, which errors call by `name`.
    ///
    /// # Errors
    /// If they are damaged, or are not weights of this format.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, WeightsError> {
        let refusal = |fault| WeightsError { name: name.to_owned(), fault };
        let (variant, bytes) = file::read(bytes).map_err(refusal)?;
        let features = Features::new(variant.board());
        let length = 2 * features.count() + Network::NUMBERS;
        let (bytes, book) = bytes.split_at_checked(2 * length).ok_or_else(|| refusal(Fault::Damaged))?;
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (patterns, network) = numbers.split_at(2 * features.count());
        let network = Network::new(variant.board(), network).ok_or_else(|| refusal(Fault::Damaged))?;
        let (weights, book) = (patterns.as_chunks().0.to_vec(), Book(book.to_vec()));
        Ok(Self { name: name.to_owned(), variant, features, weights, network, book })
    }

    /// For the trainer alone: the numbers that [`file`](Self::file) was given.
    #[doc(hidden)]
    pub fn numbers(&self) -> Vec<i16> {
        self.weights.as_flattened().iter().copied().chain(self.network.numbers()).collect()
    }

    /// For the trainer alone: the file of two weights for each of the board's features, the network, and the book.
    #[doc(hidden)]
    pub fn file(variant: Variant, weights: impl Iterator<Item = i16>, book: Book) -> Vec<u8> {
        file::write(variant, &weights.flat_map(i16::to_le_bytes).chain(book.0).collect::<Vec<_>>())
    }

    /// The variant that they were trained on.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Weights suit the variants that share built-in weights with their own.
    ///
    /// # Errors
    /// If they do not suit this one.
    pub fn check(&self, variant: Variant) -> Result<(), WeightsError> {
        if Self::nearest(variant) == Self::nearest(self.variant) {
            return Ok(());
        }
        Err(WeightsError { name: self.name.clone(), fault: Fault::OtherVariant(self.variant, variant) })
    }

    /// The preset whose built-in weights serve a variant.
    pub fn nearest(variant: Variant) -> Preset {
        let (Some(rules), is_ten) = (variant.draughts(), variant.board() == Board::Draughts10) else {
            return match variant.morris() {
                Some(rules) if rules.diagonals() => Preset::Twelve,
                Some(rules) if rules.flying() => Preset::Morris,
                _ => Preset::Myllari,
            };
        };
        match (rules.goal(), is_ten) {
            (Goal::Giveaway, true) => Preset::Antidraughts,
            (Goal::Giveaway, false) => Preset::Poddavki,
            (Goal::Breakthrough, true) => Preset::Breakthrough,
            (_, true) if rules.captures_orthogonally() => Preset::Frisian,
            (_, true) => Preset::International,
            _ if rules.flying_kings() => Preset::Tammi,
            _ => Preset::English,
        }
    }

    /// The weights of the [nearest](Self::nearest) preset.
    #[cfg(feature = "weights")]
    pub(crate) fn built_in(variant: Variant) -> Option<std::sync::Arc<Self>> {
        use std::sync::{Arc, OnceLock};

        macro_rules! files {
            ($($name:literal)*) => { [$(($name, include_bytes!(concat!("../../../weights/", $name, ".bin")))),*] };
        }
        static FILES: [(&str, &[u8]); 10] = files!(
            "tammi" "english" "poddavki" "international" "frisian" "antidraughts" "breakthrough" "myllari" "morris" "twelve"
        );
        static LOADED: [OnceLock<Option<Arc<Weights>>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];

        let nearest = Self::nearest(variant).name();
        let (&(name, bytes), loaded) = FILES.iter().zip(&LOADED).find(|((name, _), _)| *name == nearest)?;
        loaded.get_or_init(|| Self::from_bytes(name, bytes).ok().map(Arc::new)).clone()
    }

    pub(crate) fn scale(&self) -> u16 {
        self.network.scale.unsigned_abs().max(1)
    }

    /// The moves by which their book holds a draw, or a win. It serves only under the very rules that it was written for.
    pub(crate) fn book_moves(&self, position: &AnyPosition, holds: Verdict) -> Vec<Move> {
        let mut moves =
            if position.variant() == self.variant { self.book.moves(position, holds) } else { Vec::new() };
        if holds == Verdict::Draw {
            self.keep_best_looking(&mut moves, |&m| position.play_unchecked(m).canonical());
        }
        moves
    }

    /// For the trainer too. A draw that looks bad is hard to hold where the book ends.
    #[doc(hidden)]
    pub fn keep_best_looking<T>(&self, choices: &mut Vec<T>, after: impl Fn(&T) -> AnyPosition) {
        const MARGIN: i32 = 8;
        let for_opponent = |choice: &T| self.evaluate(&after(choice));
        let least = choices.iter().map(for_opponent).min().unwrap_or(0);
        choices.retain(|choice| for_opponent(choice) <= least + MARGIN);
    }

    /// How much better the side to move stands, in hundredths of a man.
    pub fn evaluate<P: Position>(&self, position: &P) -> i32 {
        self.evaluate_after(&mut Hidden::default(), position)
    }

    /// The same, and quickly if the position is like the last one that `hidden` saw.
    #[inline(always)]
    pub(crate) fn evaluate_after<P: Position>(&self, hidden: &mut Hidden, position: &P) -> i32 {
        let (mut early, mut late) = (0, 0);
        let blend = self.features.visit(position, |feature, times| {
            let [first, second] = self.weights[feature];
            early += times * i32::from(first);
            late += times * i32::from(second);
        });
        let by_network = self.network.evaluate(hidden, Inputs::of(position), position.turn());
        (early * blend[0] + late * blend[1]) / (WHOLE * Self::HUNDREDTH) + by_network
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").field("variant", &self.variant).finish_non_exhaustive()
    }
}
