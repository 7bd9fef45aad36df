//! Why a batch refuses a call.

use crate::{UnpackError, Variant};

/// Why a batch refused a call. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchError {
    /// A position or another batch has other rules.
    #[non_exhaustive]
    WrongVariant {
        /// The batch's variant.
        expected: Variant,
        /// The other one.
        found: Variant,
    },
    /// An index or a range goes past the last position, or past the 2³¹ that can be parents.
    OutOfRange,
    /// There is not one choice for each position.
    #[non_exhaustive]
    WrongChoiceCount {
        /// The choices given.
        choices: usize,
        /// The positions in the batch.
        positions: usize,
    },
    /// A number is not a packed position of the batch's variant.
    #[non_exhaustive]
    Unpack {
        /// Its index among the numbers given.
        index: usize,
        /// What is wrong with it.
        cause: UnpackError,
    },
}

error!(BatchError {
    Self::WrongVariant { expected, found } => "the variant is {found}, not {expected}",
    Self::OutOfRange => "the batch has no position there",
    Self::WrongChoiceCount { choices, positions } => "there are {choices} choices for {positions} positions",
    Self::Unpack { index, cause } => "position {index}: {cause}",
});
