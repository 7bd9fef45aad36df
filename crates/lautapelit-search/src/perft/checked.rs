//! Arithmetic on counts, which never wrap.

use crate::error::RunError;

#[inline]
pub(super) fn add(sum: &mut u128, nodes: u128) -> Result<(), RunError> {
    *sum = sum.checked_add(nodes).ok_or(RunError::Overflow)?;
    Ok(())
}

pub(super) fn multiply(nodes: u128, times: u128) -> Result<u128, RunError> {
    nodes.checked_mul(times).ok_or(RunError::Overflow)
}
