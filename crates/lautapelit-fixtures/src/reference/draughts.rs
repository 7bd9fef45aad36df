//! Draughts: list every capture path, keep those of the highest priority, and list the steps if they are allowed.

use std::iter;

use lautapelit_core::{
    CapturePriority, Color, DraughtsRules, Goal, KingLanding, Piece, Preset, Reason, Square, Variant,
};

use super::grid::{Reference, every_square};
use super::turn::{Direction, Turn};

const DIAGONALS: [Direction; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
/// Along a rank or a file, the next dark square is two away.
const ORTHOGONALS: [Direction; 4] = [(-2, 0), (2, 0), (0, -2), (0, 2)];

pub(super) fn size(variant: Variant) -> u8 {
    use Preset::{Antidraughts, Breakthrough, Frisian, Frysk, International, Killer};
    match variant.preset() {
        International | Antidraughts | Breakthrough | Killer | Frisian | Frysk => 10,
        _ => 8,
    }
}

fn is_frisian(variant: Variant) -> bool {
    matches!(variant.preset(), Preset::Frisian | Preset::Frysk)
}

pub(super) fn piece_at_start(variant: Variant, square: Square) -> Option<Piece> {
    let (size, file, rank) = (size(variant), square.file(), square.rank());
    let rows = match variant.preset() {
        Preset::Frysk => 1,
        Preset::Thai => 2,
        _ => size / 2 - 1,
    };
    let a1_is_light = matches!(variant.preset(), Preset::Italian | Preset::Spanish);
    let is_dark = ((file + rank) % 2 == 1) == a1_is_light;
    if !is_dark || file >= size || rank >= size {
        None
    } else if rank < rows {
        Some(Piece::man(Color::White))
    } else if rank >= size - rows {
        Some(Piece::man(Color::Black))
    } else {
        None
    }
}

/// The side whose king has won a game of breakthrough.
fn crowned_side(position: &Reference, rules: DraughtsRules) -> Option<Color> {
    let king = every_square().filter_map(|square| position.at(square)).find(|piece| piece.is_king());
    king.filter(|_| rules.goal() == Goal::Breakthrough).map(Piece::color)
}

/// Who has won a position that has no move, and why.
pub(super) fn ending(position: &Reference, rules: DraughtsRules) -> (Option<Color>, Reason) {
    let side = position.side;
    let winner = if rules.goal() == Goal::Giveaway { side } else { !side };
    match crowned_side(position, rules) {
        Some(crowned) => (Some(crowned), Reason::Breakthrough),
        None if position.squares_of(side).next().is_none() => (Some(winner), Reason::NoPieces),
        None => (Some(winner), Reason::Blocked),
    }
}

/// One entry for each path; the caller merges them.
pub(super) fn turns(position: &Reference, rules: DraughtsRules) -> Vec<Turn> {
    if crowned_side(position, rules).is_some() {
        return Vec::new();
    }
    let mover = Mover { position, rules, size: size(position.variant) };
    let mut chains = Vec::new();
    for from in position.squares_of(position.side) {
        let start = Chain { from, jumps: Vec::new(), is_king: position.has_king_on(from) };
        chains.extend(mover.continuations(&start));
    }
    let best = chains.iter().map(|chain| mover.priority(chain)).max().unwrap_or_default();
    let best_chains = chains.iter().filter(|chain| mover.priority(chain) == best);
    let mut turns: Vec<_> = best_chains.map(|chain| mover.capture(chain)).collect();
    if turns.is_empty() || !rules.must_capture() {
        let may_step = |&from: &Square| position.king_steps[position.side as usize] != Some((from, 3));
        turns.extend(position.squares_of(position.side).filter(may_step).flat_map(|from| mover.steps(from)));
    }
    turns
}

/// Frisian: which king has made how many of each side's last moves, once `turn` has led to `after`.
pub(super) fn king_steps(before: &Reference, turn: &Turn, after: &Reference) -> [Option<(Square, u8)>; 2] {
    let (mut counts, mover) = (before.king_steps, before.side as usize);
    let so_far = counts[mover].filter(|&(king, _)| Some(king) == turn.from).map_or(0, |(_, steps)| steps);
    let is_king_step = turn.captures.is_empty() && turn.from.is_some_and(|from| before.has_king_on(from));
    counts[mover] =
        (is_king_step && is_frisian(before.variant)).then_some((turn.to, so_far.saturating_add(1)));
    Color::ALL.map(|color| {
        let has_man = after.squares_of(color).any(|square| !after.has_king_on(square));
        counts[color as usize].filter(|&(king, _)| has_man && after.holds(king, color))
    })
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
    direction: Direction,
    to: Square,
}

impl Chain {
    fn end(&self) -> Square {
        self.jumps.last().map_or(self.from, |jump| jump.to)
    }

    fn has_taken(&self, square: Square) -> bool {
        self.jumps.iter().any(|jump| jump.over == square)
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
        DIAGONALS
            .into_iter()
            .filter(move |&direction| is_king || self.is_forward(direction))
            .flat_map(move |direction| {
                let ray = self.ray(from, direction).take(self.reach(is_king));
                ray.take_while(|&square| self.position.at(square).is_none())
            })
            .map(move |to| Turn {
                crowns: !is_king && self.is_last_row(to),
                ..Turn::new(Some(from), to, vec![], vec![from, to])
            })
    }

    /// Every finished capture that adds at least one jump to `chain`.
    fn continuations(&self, chain: &Chain) -> Vec<Chain> {
        let is_free = |&square: &Square| {
            let is_removed = self.rules.remove_at_once() && chain.has_taken(square);
            square == chain.from || is_removed || self.position.at(square).is_none()
        };
        let reach = self.reach(chain.is_king);
        let landings = if self.rules.king_landing() == KingLanding::Behind { 1 } else { reach };
        let orthogonals = ORTHOGONALS.into_iter().filter(|_| is_frisian(self.position.variant));
        let mut finished = Vec::new();
        for direction in DIAGONALS.into_iter().chain(orthogonals) {
            let Some(over) = self.ray(chain.end(), direction).take(reach).find(|square| !is_free(square))
            else {
                continue;
            };
            if !self.may_jump(chain, over, direction) {
                continue;
            }
            let mut landed: Vec<_> = (self.ray(over, direction).take(landings).take_while(is_free))
                .map(|to| self.extended(chain, Jump { over, direction, to }))
                .collect();
            let longer: Vec<_> = landed.iter().flat_map(|chain| self.continuations(chain)).collect();
            if self.rules.king_landing() == KingLanding::BehindKing && self.position.has_king_on(over) {
                landed.truncate(1);
            }
            // The piece may stop only if no landing square lets it go on.
            finished.extend(if longer.is_empty() { landed } else { longer });
        }
        finished
    }

    fn may_jump(&self, chain: &Chain, over: Square, direction: Direction) -> bool {
        let a_man_may = (self.is_forward(direction) || self.rules.men_capture_backward())
            && (!self.position.has_king_on(over) || self.rules.men_capture_kings());
        self.position.holds(over, !self.position.side)
            && !chain.has_taken(over)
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
        let kings: usize = kings_met.clone().sum();
        match self.rules.capture_priority() {
            CapturePriority::Free => vec![],
            CapturePriority::KingFirst => vec![by_king],
            CapturePriority::Most => vec![pieces],
            CapturePriority::MostThenKings => vec![pieces, kings],
            CapturePriority::Italian => [pieces, by_king, kings].into_iter().chain(kings_met).collect(),
            CapturePriority::Value => vec![100 * pieces + 99 * kings, by_king],
            other => unreachable!("the reference lacks the priority {other:?}"),
        }
    }

    fn capture(&self, chain: &Chain) -> Turn {
        let Chain { from, ref jumps, is_king } = *chain;
        let path = iter::once(from).chain(jumps.iter().map(|jump| jump.to)).collect();
        Turn {
            crowns: !self.position.has_king_on(from) && (is_king || self.is_last_row(chain.end())),
            orders: [jumps.iter().map(|jump| (jump.over, jump.direction)).collect()].into(),
            ..Turn::new(Some(from), chain.end(), jumps.iter().map(|jump| jump.over).collect(), path)
        }
    }
}
