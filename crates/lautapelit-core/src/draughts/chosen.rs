//! The moves of some of the pieces.

use core::ops::ControlFlow;

use super::generate::Kind;
use super::position::DraughtsPosition;
use super::{GameRules, WordOf};
use crate::Move;
use crate::cpu::bits::{Bits, Word};
use crate::generator::Generator;

impl<R: GameRules> DraughtsPosition<R> {
    #[cfg_attr(not(any(debug_assertions, target_pointer_width = "32")), inline(always))]
    pub(super) fn visit_from<B>(
        &self,
        chosen: WordOf<R>,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let scan = self.scan();
        if matches!(scan.kind(), Kind::Quiet) {
            let [along, across] = scan.field.steppers(scan.men);
            for from in ((along | across | scan.kings) & chosen).indexes() {
                for to in Self::quiet_ends(&scan, from).indexes() {
                    visit(self.quiet_move(&scan, from, to))?;
                }
            }
        } else if !scan.field.rules.must_capture() || ((scan.jumpers() | scan.kings) & chosen).any() {
            // Captures are few, and another piece's may outrank these.
            self.visit_shared(
                |m| if chosen.has(m.start_bit()) { visit(m) } else { ControlFlow::Continue(()) },
            )?;
        }
        ControlFlow::Continue(())
    }
}
