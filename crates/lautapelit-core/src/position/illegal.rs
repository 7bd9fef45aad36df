//! Why a move is refused.

use core::fmt;

use crate::board::square::Square;
use crate::position::Position;
use crate::position::any::AnyPosition;
use crate::rules::moves::Move;
use crate::rules::violation::Violation;

/// A refused move, with the rule that forbids it.
///
/// ```
/// use lautapelit_core::{Position, Tammi, Violation};
///
/// let step = Tammi::new().parse_move("c3-d4")?;
/// let error = "W:Wc3,e3:Bf4".parse::<Tammi>()?.play(step).unwrap_err();
/// assert_eq!(error.violation(), Violation::CaptureCompulsory);
/// assert_eq!(error.to_string(), "a capture is compulsory (e3xg5)");
/// # Ok::<(), lautapelit_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove {
    violation: Violation,
    position: AnyPosition,
    example: Option<Move>,
}

impl core::error::Error for IllegalMove {}

impl IllegalMove {
    /// `resembles` ranks the legal moves by how near they come to the refused one.
    #[cold]
    pub(crate) fn new<P: Position>(
        position: &P,
        violation: Violation,
        resembles: impl Fn(Move) -> u32,
    ) -> Self {
        let example = violation
            .has_example()
            .then(|| position.legal_moves().min_by_key(|&m| core::cmp::Reverse(resembles(m))));
        Self { violation, position: (*position).into(), example: example.flatten() }
    }

    /// For a move given as squares. The example shares as many of its first squares as it can.
    #[cold]
    pub(crate) fn along<P: Position>(position: &P, violation: Violation, path: &[Square]) -> Self {
        Self::new(position, violation, |legal| {
            position.path(legal).iter().zip(path).take_while(|(a, b)| a == b).count() as u32
        })
    }

    /// The rule that was broken.
    pub const fn violation(&self) -> Violation {
        self.violation
    }

    /// The position that the move was tried in.
    pub const fn position(&self) -> AnyPosition {
        self.position
    }

    /// A legal move that obeys the rule, where one helps to explain it.
    pub const fn example(&self) -> Option<Move> {
        self.example
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.violation.fmt(f)?;
        match self.example {
            Some(example) => write!(f, " ({})", self.position.notate(example)),
            None => Ok(()),
        }
    }
}
