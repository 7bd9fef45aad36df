//! Draughts: list every capture path, keep those of the highest priority, and else list the steps.

use std::iter;

use lautapelit_core::{CapturePriority, Color, DraughtsRules, Piece, Preset, Square, Variant};

use super::grid::Reference;
use super::turn::Turn;

type Direction = (i8, i8);

const DIRECTIONS: [Direction; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub(super) fn size(variant: Variant) -> u8 {
    if variant.preset() == Preset::International { 10 } else { 8 }
}

pub(super) fn piece_at_start(variant: Variant, square: Square) -> Option<Piece> {
    let (size, file, rank) = (size(variant), square.file(), square.rank());
    let a1_is_light = matches!(variant.preset(), Preset::Italian | Preset::Spanish);
    let is_dark = ((file + rank) % 2 == 1) == a1_is_light;
    if !is_dark || file >= size || rank >= size {
        None
    } else if rank < size / 2 - 1 {
        Some(Piece::man(Color::White))
    } else if rank > size / 2 {
        Some(Piece::man(Color::Black))
    } else {
        None
    }
}

/// One entry for each path; the caller merges them.
pub(super) fn turns(position: &Reference, rules: DraughtsRules) -> Vec<Turn> {
    let mover = Mover { position, rules, size: size(position.variant) };
    let mut chains = Vec::new();
    for from in position.squares_of(position.side) {
        let start = Chain { from, jumps: Vec::new(), is_king: position.has_king_on(from) };
        chains.extend(mover.continuations(&start));
    }
    let Some(best) = chains.iter().map(|chain| mover.priority(chain)).max() else {
        return position.squares_of(position.side).flat_map(|from| mover.steps(from)).collect();
    };
    chains.iter().filter(|chain| mover.priority(chain) == best).map(|chain| mover.capture(chain)).collect()
}

/// Whether a square is passed on the straight way from one to another.
pub(super) fn lies_between(square: Square, from: Square, to: Square) -> bool {
    let offset = |a: Square, b: Square| {
        (i32::from(b.file()) - i32::from(a.file()), i32::from(b.rank()) - i32::from(a.rank()))
    };
    let (behind, ahead) = (offset(from, square), offset(square, to));
    behind.0 * ahead.1 == behind.1 * ahead.0 && behind.0 * ahead.0 + behind.1 * ahead.1 > 0
}

/// A capture so far.
#[derive(Clone)]
struct Chain {
    from: Square,
    jumps: Vec<Jump>,
    is_king: bool,
}

#[derive(Clone, Copy)]
struct Jump {
    over: Square,
    to: Square,
}

impl Chain {
    fn end(&self) -> Square {
        self.jumps.last().map_or(self.from, |jump| jump.to)
    }
}

struct Mover<'a> {
    position: &'a Reference,
    rules: DraughtsRules,
    size: u8,
}

impl Mover<'_> {
    /// The squares from `from`, which is left out, to the edge.
    fn ray(&self, from: Square, (right, up): Direction) -> impl Iterator<Item = Square> {
        let next = move |square: &Square| {
            let (file, rank) =
                (square.file().checked_add_signed(right)?, square.rank().checked_add_signed(up)?);
            Square::new(file, rank).filter(|_| file < self.size && rank < self.size)
        };
        iter::successors(next(&from), next)
    }

    fn is_forward(&self, (_, up): Direction) -> bool {
        (up > 0) == (self.position.side == Color::White)
    }

    fn is_last_row(&self, square: Square) -> bool {
        square.rank() == if self.position.side == Color::White { self.size - 1 } else { 0 }
    }

    fn reach(&self, is_king: bool) -> usize {
        if is_king && self.rules.flying_kings() { usize::MAX } else { 1 }
    }

    fn steps(&self, from: Square) -> impl Iterator<Item = Turn> {
        let is_king = self.position.has_king_on(from);
        DIRECTIONS
            .into_iter()
            .filter(move |&direction| is_king || self.is_forward(direction))
            .flat_map(move |direction| {
                let ray = self.ray(from, direction).take(self.reach(is_king));
                ray.take_while(|&square| self.position.at(square).is_none())
            })
            .map(move |to| Turn {
                from: Some(from),
                to,
                captures: Vec::new(),
                crowns: !is_king && self.is_last_row(to),
                paths: vec![vec![from, to]],
            })
    }

    /// Every finished capture that adds at least one jump to `chain`.
    fn continuations(&self, chain: &Chain) -> Vec<Chain> {
        // Captured pieces stay on the board to the end, and the mover has left its square.
        let is_free = |square: &Square| *square == chain.from || self.position.at(*square).is_none();
        let reach = self.reach(chain.is_king);
        let mut finished = Vec::new();
        for direction in DIRECTIONS {
            let Some(over) = self.ray(chain.end(), direction).take(reach).find(|square| !is_free(square))
            else {
                continue;
            };
            if !self.may_jump(chain, over, direction) {
                continue;
            }
            let landed: Vec<_> = (self.ray(over, direction).take(reach).take_while(is_free))
                .map(|to| self.extended(chain, Jump { over, to }))
                .collect();
            let longer: Vec<_> = landed.iter().flat_map(|chain| self.continuations(chain)).collect();
            // The piece may stop only if no landing square lets it go on.
            finished.extend(if longer.is_empty() { landed } else { longer });
        }
        finished
    }

    fn may_jump(&self, chain: &Chain, over: Square, direction: Direction) -> bool {
        let a_man_may = (self.is_forward(direction) || self.rules.men_capture_backward())
            && (!self.position.has_king_on(over) || self.rules.men_capture_kings());
        self.position.holds(over, !self.position.side)
            && chain.jumps.iter().all(|jump| jump.over != over)
            && (chain.is_king || a_man_may)
    }

    fn extended(&self, chain: &Chain, jump: Jump) -> Chain {
        let mut longer = chain.clone();
        longer.jumps.push(jump);
        longer.is_king |= self.rules.crown_in_passing() && self.is_last_row(jump.to);
        longer
    }

    /// Of two captures, the one with the greater list must be chosen.
    fn priority(&self, chain: &Chain) -> Vec<usize> {
        let pieces = chain.jumps.len();
        let by_king = usize::from(self.position.has_king_on(chain.from));
        let kings_met = chain.jumps.iter().map(|jump| usize::from(self.position.has_king_on(jump.over)));
        let kings = kings_met.clone().sum();
        match self.rules.capture_priority() {
            CapturePriority::Free => vec![],
            CapturePriority::KingFirst => vec![by_king],
            CapturePriority::Most => vec![pieces],
            CapturePriority::MostThenKings => vec![pieces, kings],
            CapturePriority::Italian => [pieces, by_king, kings].into_iter().chain(kings_met).collect(),
            other => unreachable!("the reference lacks the priority {other:?}"),
        }
    }

    fn capture(&self, chain: &Chain) -> Turn {
        let mut captures: Vec<_> = chain.jumps.iter().map(|jump| jump.over).collect();
        captures.sort();
        Turn {
            from: Some(chain.from),
            to: chain.end(),
            captures,
            crowns: !self.position.has_king_on(chain.from)
                && (chain.is_king || self.is_last_row(chain.end())),
            paths: vec![iter::once(chain.from).chain(chain.jumps.iter().map(|jump| jump.to)).collect()],
        }
    }
}
