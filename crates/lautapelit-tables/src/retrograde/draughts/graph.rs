//! A draughts class, as the solver sees it.

use lautapelit_core::{
    AnyPosition, Color, English, International, Material, Position, Preset, Setup, Tammi, Variant, accelerate,
};

use super::arrangements::{Arrangements, Group, additions};
use super::exits::Exits;
use super::forward::{ForwardPass, Place};
use crate::code::{self, LOST, NO_MOVE, Score};
use crate::layout::draughts::{Layout, bitboards};
use crate::layout::shape::Shape;
use crate::layout::subsets::{self, ones};
use crate::retrograde::frontier::Frontier;
use crate::retrograde::graph::{Graph, WINDOW};
use crate::retrograde::subtables::Subtables;

/// The rules that are solved most get code of their own, which is faster. Each copy takes time to compile.
pub fn new<'a>(variant: Variant, material: Material, subtables: &'a Subtables) -> Box<dyn Graph + 'a> {
    match Some(variant.preset()).filter(|preset| preset.variant() == variant) {
        Some(Preset::Tammi) => Box::new(DraughtsGraph::new(Tammi::new(), material, subtables)),
        Some(Preset::English) => Box::new(DraughtsGraph::new(English::new(), material, subtables)),
        Some(Preset::International) => {
            Box::new(DraughtsGraph::new(International::new(), material, subtables))
        }
        _ => Box::new(DraughtsGraph::new(AnyPosition::new(variant), material, subtables)),
    }
}

/// White is the side to move. An item of its frontier is a slot, whose column is the arrangement after White's move.
struct DraughtsGraph<'a, P> {
    /// It tells the rules.
    start: P,
    layout: Layout,
    mirror: Shape,
    movers: Arrangements,
    waiters: Arrangements,
    /// For men and for kings, what a piece on each bit makes of the column. See [`additions`].
    additions: [Vec<[u32; 64]>; 2],
    exits: Exits<'a>,
}

impl<'a, P: Position> DraughtsGraph<'a, P> {
    fn new(start: P, material: Material, subtables: &'a Subtables) -> Self {
        let board = start.variant().board();
        let layout @ Layout { numberings: [white, black], mover, waiter, .. } = Layout::new(board, material);
        Self {
            start,
            layout,
            mirror: Layout::new(board, material.swapped()).shape,
            movers: Arrangements::new(white, mover),
            waiters: Arrangements::new(black, waiter),
            additions: additions(white, mover),
            exits: Exits::new(start.variant(), material, subtables),
        }
    }

    /// `None` if two pieces share a square.
    #[inline(always)]
    fn position(&self, turn: Color, white: [Group; 2], black: [Group; 2]) -> Option<P> {
        let bitboards = bitboards(white.map(|group| group.bitboard), black.map(|group| group.bitboard))?;
        let mut setup = Setup::from_bitboards(self.start.variant(), bitboards).ok()?;
        setup.set_turn(turn);
        P::from_setup(&setup).ok()
    }

    #[inline(always)]
    fn initialize_band(&self, band: usize, moves: &mut [u8], exits: &mut [Score]) {
        let (mut pass, mut slot) = (ForwardPass::new(self.start.variant(), &self.exits, moves, exits), 0);
        let ([all_men, all_kings], [for_men, for_kings]) = (&self.movers.0, self.layout.mover.places);
        let last_rank_of_men = for_men - (for_kings - for_men);
        for row in self.layout.shape.band(band).map(|row| row as u32) {
            let (_, waiters) = self.waiters.get(row);
            for &men in all_men {
                let may_crown = men.pattern >> last_rank_of_men != 0;
                for &kings in all_kings {
                    match self.position(Color::White, [men, kings], waiters) {
                        Some(position) => pass.add(position, Place { slot, row }, may_crown),
                        None => pass.skip(slot),
                    }
                    slot += 1;
                }
            }
        }
        pass.flush();
        if self.exits.over != LOST {
            // Having no move wins, as a move to a lost game would.
            let blocked =
                exits.iter_mut().zip(moves).filter(|(exit, moves)| (**exit, **moves) == (NO_MOVE, 0));
            blocked.for_each(|(exit, _)| *exit = code::score(LOST));
        }
    }

    #[inline(always)]
    fn step_back(&self, first_row: u32, item: u32, window: &mut [u32]) -> usize {
        let columns = self.layout.shape.columns as u32;
        let (row, ([men, kings], groups)) = (item / columns, self.movers.get(item % columns));
        let Some(after) = self.position(Color::Black, groups, self.waiters.get(first_row + row).1) else {
            return 0;
        };
        // The slot, less the part that the moving kind of piece adds.
        let bases = [kings, men * self.layout.mover.stride as u32].map(|rest| row * columns + rest);
        let mut len = 0_u8;
        for kind in [0, 1] {
            for place in ones(groups[kind].pattern) {
                let additions = &self.additions[kind][subsets::rank(groups[kind].pattern ^ 1 << place)];
                let origins = after.quiet_origins(self.layout.numberings[0].square(place));
                for bit in ones(origins.bitboard(after.variant().board())) {
                    window[usize::from(len)] = bases[kind] + additions[bit as usize % 64];
                    len += 1;
                }
            }
        }
        len.into()
    }
}

impl<P: Position> Graph for DraughtsGraph<'_, P> {
    fn shape(&self) -> Shape {
        self.layout.shape
    }

    fn most_moves(&self) -> usize {
        // A king sees at most two diagonals, and only one of them can be the longest.
        let king = 2 * u32::from(self.start.variant().board().size()) - 3;
        (2 * self.layout.mover.pieces[0] + king * self.layout.mover.pieces[1]) as usize
    }

    fn initialize(&self, band: usize, moves: &mut [u8], exits: &mut [Score]) {
        accelerate(
            #[inline(always)]
            || self.initialize_band(band, moves, exits),
        );
    }

    fn predecessors(&self, band: usize, settled: &[u32], slots: &mut [u32]) -> usize {
        let first_row = self.layout.shape.band(band).start as u32;
        accelerate(
            #[inline(always)]
            || {
                let mut found = 0;
                for &item in settled {
                    found += self.step_back(first_row, item, &mut slots[found..found + WINDOW]);
                }
                found
            },
        )
    }

    fn enqueue(&self, band: usize, slots: &[u32], frontier: &mut Frontier) {
        let (first_row, columns) = (self.layout.shape.band(band).start, self.layout.shape.columns as u32);
        for &slot in slots {
            let (band, row) = self.mirror.split((slot % columns) as usize);
            frontier.send(band, (row * self.mirror.columns + first_row) as u32 + slot / columns);
        }
    }
}
