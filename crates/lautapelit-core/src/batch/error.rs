//! Why a batch refuses a call.

use crate::position::pack::UnpackError;
use crate::rules::variant::Variant;

/// Why a batch refused a call. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// A position or another batch has other rules.
    #[error("the variant is {found}, not {expected}")]
    #[non_exhaustive]
    WrongVariant {
        /// The batch's variant.
        expected: Variant,
        /// The other one.
        found: Variant,
    },
    /// An index or a range goes past the last position, or past the 2³¹ that can be parents.
    #[error("the batch has no position there")]
    OutOfRange,
    /// There is not one choice for each position.
    #[error("there are {choices} choices for {positions} positions")]
    #[non_exhaustive]
    WrongChoiceCount {
        /// The choices given.
        choices: usize,
        /// The positions in the batch.
        positions: usize,
    },
    /// A number is not a packed position of the batch's variant.
    #[error("position {index}: {cause}")]
    #[non_exhaustive]
    Unpack {
        /// Its index among the numbers given.
        index: usize,
        /// What is wrong with it.
        cause: UnpackError,
    },
}
