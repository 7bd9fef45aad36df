//! What the weights see in morris: the men on each ring, side and corner of the board, and some counts.

use lautapelit_core::{Board, Color, MorrisRules, Position, SquareSet};

use super::blend::{Blend, WHOLE};
use super::sums::{Sums, digit, index};

const OF_EIGHT: usize = 3_usize.pow(8);
const OF_NINE: usize = 3_usize.pow(9);

// Where each kind of feature begins. The inner ring and the outer are alike.
const OUTER_RING: usize = 0;
const MIDDLE_RING: usize = OUTER_RING + OF_EIGHT;
const SIDE: usize = MIDDLE_RING + OF_EIGHT;
const CORNER: usize = SIDE + OF_NINE;
const MAN: usize = CORNER + OF_NINE;
// Each of these goes by two counts below 16, the mover's and the other side's.
const MEN: usize = MAN + 1;
const HANDS: usize = MEN + 256;
const ROOM: usize = HANDS + 256;
const MOBILE_MEN: usize = ROOM + 256;
const OPEN_MILLS: usize = MOBILE_MEN + 256;
pub const FEATURES: usize = OPEN_MILLS + 256;

// The lanes: three rings, then three points of every ring from each of the eight places.
const RINGS: usize = 3;
const PATTERNS: usize = RINGS + 8;

#[derive(Debug)]
pub struct Morris(Sums<4, 16>);

impl Morris {
    pub fn new() -> Self {
        Self(Sums::new(Board::Morris, |square, lane| match lane as u8 {
            ring @ ..3 => digit((0..8).map(|place| point(ring, place)), square),
            first @ 3..11 => digit((0..9).map(|nth| point(nth / 3, first - 3 + nth % 3)), square),
            _ => 0,
        }))
    }

    #[inline(always)]
    pub fn visit<P: Position>(
        &self,
        position: &P,
        rules: MorrisRules,
        mut visit: impl FnMut(usize, i32),
    ) -> Blend {
        let sides = [position.turn(), !position.turn()];
        let (own, enemy) = (position.pieces(sides[0]), position.pieces(sides[1]));
        let (owns, enemies) =
            (self.0.of(own.bitboard(Board::Morris)), self.0.of(enemy.bitboard(Board::Morris)));
        for (lane, first) in [OUTER_RING, MIDDLE_RING, OUTER_RING].into_iter().enumerate() {
            visit(first + index(OF_EIGHT, owns[lane], enemies[lane]), 1);
        }
        for lane in RINGS..PATTERNS {
            visit([SIDE, CORNER][(lane - RINGS) % 2] + index(OF_NINE, owns[lane], enemies[lane]), 1);
        }

        let hands = sides.map(|color| usize::from(position.in_hand(color)));
        let men = [own.len() + hands[0], enemy.len() + hands[1]];
        let free = Board::Morris.squares() - own - enemy;
        let (ours, theirs) = (counts(rules, own, free), counts(rules, enemy, free));
        visit(MAN, men[0] as i32 - men[1] as i32);
        visit(MEN + 16 * men[0] + men[1], 1);
        visit(HANDS + 16 * hands[0] + hands[1], 1);
        for (kind, first) in [ROOM, MOBILE_MEN, OPEN_MILLS].into_iter().enumerate() {
            visit(first + 16 * ours[kind] + theirs[kind], 1);
        }

        let placing = (WHOLE / 8 * (hands[0] + hands[1]) as i32).min(WHOLE);
        [placing, WHOLE - placing]
    }
}

/// A side's room, its men that can move, and its mills.
#[inline(always)]
fn counts(rules: MorrisRules, men: SquareSet, free: SquareSet) -> [usize; 3] {
    let (room, mill_points) = (rules.neighbors(men) & free, rules.mill_points(men));
    let (open, in_mills) = (mill_points & free, mill_points & men);
    let mills = 4 * open.len().min(3) + in_mills.len().min(9) / 3;
    [room.len().min(15), (men & rules.neighbors(free)).len(), mills]
}

/// For the network: the points that a side lacks for a mill, and above them those that it can fill with one step. A race
/// of mills turns on these, and one layer does not find them for itself. Only mylläri's weights have learnt them.
#[inline(always)]
pub fn mill_plane<P: Position>(position: &P, rules: MorrisRules, color: Color) -> u64 {
    if rules.flying() || rules.diagonals() {
        return 0;
    }
    let men = position.pieces(color);
    let lacking = rules.mill_points(men) - men;
    let open = lacking - position.pieces(!color);
    let (mut beside, mut closable) = ((rules.neighbors(open) & men).bitboard(Board::Morris), 0);
    while let Some(man) =
        SquareSet::from_bitboard(Board::Morris, beside & beside.wrapping_neg()).filter(|_| beside != 0)
    {
        closable |= (rules.mill_points(men - man) & rules.neighbors(man) & open).bitboard(Board::Morris);
        beside &= beside - 1;
    }
    lacking.bitboard(Board::Morris) | closable << 32
}

/// The file and rank of a place on a ring, counted clockwise from its lower left corner.
fn point(ring: u8, place: u8) -> (u8, u8) {
    let line = |place: u8| ring + [0, 0, 0, 1, 2, 2, 2, 1][usize::from(place % 8)] * (3 - ring);
    (line(place), line(place + 2))
}
