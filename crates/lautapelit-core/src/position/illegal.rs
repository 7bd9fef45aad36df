//! Why a move is refused.

use core::fmt;

use crate::generator::MANY_CAPTURES;
use crate::{AnyPosition, Move, Position, Square, Violation};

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
    /// The example is the first of the legal moves that `resembles` rates highest.
    fn new(position: AnyPosition, violation: Violation, resembles: &mut dyn FnMut(Move) -> usize) -> Self {
        let example = violation
            .has_example()
            .then(|| position.legal_moves().min_by_key(|&m| core::cmp::Reverse(resembles(m))));
        Self { violation, position, example: example.flatten() }
    }

    /// For a move that is not legal.
    #[cold]
    pub(crate) fn of(position: AnyPosition, m: Move) -> Self {
        let violation = if position.outcome().is_some() {
            Violation::GameOver
        } else if m.board() != position.variant().board() {
            Violation::WrongPosition
        } else {
            position.violation(m)
        };
        Self::new(position, violation, &mut |legal| {
            2 * usize::from(legal.from() == m.from()) + usize::from(legal.to() == m.to())
        })
    }

    /// For some squares that begin no legal move. The example is a move that begins as they do.
    #[cold]
    pub(crate) fn along(position: AnyPosition, violation: Violation, path: &[Square]) -> Self {
        // Each path is a search, so of thousands only the first are compared.
        let mut searches = 0..MANY_CAPTURES;
        Self::new(position, violation, &mut |legal| {
            if path.first() != Some(&legal.from().unwrap_or(legal.to())) || searches.next().is_none() {
                return 0;
            }
            position.path(legal).iter().zip(path).take_while(|(a, b)| a == b).count()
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
