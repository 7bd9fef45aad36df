//! What the solver asks of a game.

use super::frontier::Frontier;
use crate::code::Score;
use crate::layout::shape::Shape;

/// More than any position's quiet moves. Writing to a window of this length needs no check on each index.
pub const WINDOW: usize = 256;

/// The moves of one class. A *quiet* move keeps the material, and so leads to the *mirror* class, in which the
/// sides have changed places. Any other move is an *exit*, and leads to a class that is already solved.
///
/// Slots count from the start of their band. An item of the frontier is a settled position of the mirror class, in
/// whatever form suits the game. A call takes at most one batch of items or slots.
pub trait Graph: Sync {
    fn shape(&self) -> Shape;

    /// A bound on the quiet moves from or to one position.
    fn most_moves(&self) -> usize;

    /// Gives each slot of a band its number of quiet moves and the score of its best exit. Both start at zero. A slot
    /// that is no position gets a drawing exit.
    fn initialize(&self, band: usize, moves: &mut [u8], exits: &mut [Score]);

    /// Lists the slots from which a quiet move leads to a settled item, once for each move, and counts them. Slots that
    /// have no quiet moves may be among them. There is room for [`WINDOW`] more than that.
    fn predecessors(&self, band: usize, settled: &[u32], slots: &mut [u32]) -> usize;

    /// Sends settled slots to the bands of the mirror class.
    fn enqueue(&self, band: usize, slots: &[u32], frontier: &mut Frontier);
}
