//! The counts that draw a game.

mod endings;

use self::endings::Forces;
use crate::generator::Generator;
use crate::rules::variant::endings::MOST_LIMITS;
use crate::{EndingLimit, Move, Outcome, Position, Reason, Variant};

/// All that the draw rules need from a game's past, except the earlier positions themselves.
///
/// A `Game` keeps one for each ply. A search takes the game's, and copies it down its tree beside
/// the position.
///
/// ```
/// use lautapelit_core::{AnyPosition, DrawClock, Position, Reason};
///
/// let variant = "tammi,quiet-moves=1".parse()?;
/// let mut position = AnyPosition::parse(variant, "W:WKa1:BKh2")?;
/// let mut clock = DrawClock::new(&position);
/// for text in ["a1-b2", "h2-g1"] {
///     let (before, m) = (position, position.parse_move(text)?);
///     position = before.play_unchecked(m);
///     clock = clock.after(&before, m, &position);
/// }
/// assert_eq!(clock.draw(&position, 1).unwrap().reason(), Reason::QuietMoves);
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawClock {
    quiet_plies: u32,
    /// For each of the preset's limits, the positions for which its count has run.
    endings: [u8; MOST_LIMITS],
}

impl DrawClock {
    const ZERO: Self = Self { quiet_plies: 0, endings: [0; MOST_LIMITS] };

    /// The clock of a game that starts in `position`.
    #[inline]
    pub fn new(position: &impl Position) -> Self {
        Self::ZERO.counting_endings(position, false)
    }

    /// The clock once the legal move `m` has led from `before` to `after`.
    #[inline(always)]
    #[must_use]
    pub fn after<P: Position>(self, before: &P, m: Move, after: &P) -> Self {
        let quiet_plies = if before.game().is_reversible(m) { self.quiet_plies.saturating_add(1) } else { 0 };
        Self { quiet_plies, ..self }.counting_endings(after, m.is_capture() || m.crowns())
    }

    /// The plies since the last capture, move by a draughts man, or morris placement or removal.
    ///
    /// None of those can be reversed, so a repetition lies at most this many plies back.
    #[inline]
    pub const fn quiet_plies(self) -> u32 {
        self.quiet_plies
    }

    /// The draw that holds in `position`, which has come up `occurrences` times, this one included.
    ///
    /// A position with no move has its own [`outcome`](Position::outcome), which comes first, and so gets `None`.
    #[inline(always)]
    pub fn draw(self, position: &impl Position, occurrences: u32) -> Option<Outcome> {
        // Out of line, so that a search's every node does not carry a second generator.
        #[cold]
        fn has_move(position: &impl Position) -> bool {
            position.count_moves() > 0
        }
        self.spent(position.variant(), occurrences).filter(|_| has_move(position)).map(Outcome::draw)
    }

    /// The first count that has run out.
    #[inline(always)]
    fn spent(self, variant: Variant, occurrences: u32) -> Option<Reason> {
        if variant.draws().repetition().is_some_and(|limit| occurrences >= limit.into()) {
            Some(Reason::Repetition)
        } else if self.quiet_plies_left(variant) == Some(0) {
            Some(Reason::QuietMoves)
        } else if self.ending_plies_left(variant) == Some(0) {
            Some(Reason::Ending)
        } else {
            None
        }
    }

    /// The plies until the first of the running counts draws the game, if any is running.
    #[inline]
    pub fn plies_left(self, variant: Variant) -> Option<u32> {
        self.quiet_plies_left(variant).into_iter().chain(self.ending_plies_left(variant)).min()
    }

    /// Whether a limit on moves could draw the game in fewer than `plies` more, in an ending that holds now or comes later.
    ///
    /// It errs on the safe side, since it does not know which moves will start a count again.
    #[inline]
    pub fn may_run_out(self, variant: Variant, plies: u32) -> bool {
        let later = variant.ending_limits().iter().map(|limit| plies_left(limit.moves(), 0));
        self.plies_left(variant).into_iter().chain(later).any(|left| left < plies)
    }

    /// Whether none of the counts has run further than in `other`. A win that is in time with `other` is then in time
    /// with this too.
    #[inline]
    pub fn is_within(self, other: Self, variant: Variant) -> bool {
        self.quiet_plies_left(variant) >= other.quiet_plies_left(variant)
            && self.endings.iter().zip(&other.endings).all(|(own, other)| own <= other)
    }

    #[cfg(all(feature = "serde", feature = "alloc"))]
    pub(crate) fn ending_counts(&self, variant: Variant) -> &[u8] {
        &self.endings[..variant.ending_limits().len()]
    }

    /// It is `None` unless there is a count for each limit.
    #[cfg(all(feature = "serde", feature = "alloc"))]
    pub(crate) fn with_counts(variant: Variant, quiet_plies: u32, counts: &[u8]) -> Option<Self> {
        let endings = core::array::from_fn(|limit| counts.get(limit).copied().unwrap_or(0));
        (counts.len() == variant.ending_limits().len()).then_some(Self { quiet_plies, endings })
    }

    #[inline]
    fn quiet_plies_left(self, variant: Variant) -> Option<u32> {
        Some(plies_left(variant.draws().quiet_moves()?, self.quiet_plies))
    }

    #[inline]
    fn ending_plies_left(self, variant: Variant) -> Option<u32> {
        if self.endings == Self::ZERO.endings {
            return None;
        }
        let counts = variant.ending_limits().iter().zip(self.endings);
        counts.filter_map(|(limit, held)| Some(plies_left(limit.moves(), held.checked_sub(1)?.into()))).min()
    }

    #[inline(always)]
    fn counting_endings(self, position: &impl Position, material_changed: bool) -> Self {
        let (limits, forces) = (position.variant().ending_limits(), Forces::of(position));
        let is_idle = limits.is_empty() || forces.is_none() && self.endings == Self::ZERO.endings;
        let endings = if is_idle { Self::ZERO.endings } else { self.held(limits, &forces, material_changed) };
        Self { endings, ..self }
    }

    fn held(
        self,
        limits: &[EndingLimit],
        forces: &Option<Forces>,
        material_changed: bool,
    ) -> [u8; MOST_LIMITS] {
        let mut endings = Self::ZERO.endings;
        for ((limit, held), before) in limits.iter().zip(&mut endings).zip(self.endings) {
            let holds = forces.as_ref().is_some_and(|forces| limit.ending().holds(forces, before > 0));
            if holds || before > 0 && limit.outlasts_captures() {
                let restarts = material_changed && limit.restarts();
                *held = if restarts { 1 } else { before.saturating_add(1) };
            }
        }
        endings
    }
}

#[inline]
fn plies_left(moves: u8, played: u32) -> u32 {
    (2 * u32::from(moves)).saturating_sub(played)
}
