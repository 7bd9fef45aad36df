//! Counting the replies to a position's quiet moves as sets, without building the positions between.
//!
//! After a move that leaves the enemy no capture, and touches no square that his kings see, his replies are the moves
//! that he has now, less the steps onto the square that it fills, plus those onto the square that it leaves. After a step
//! that only puts a man where men can jump it and no more, he has one reply for each of those men.

use crate::batch::row::Row;
use crate::board::direction::{Lines, each_direction};
use crate::board::layout::chequered::{Layout, union};
use crate::cpu::lanes::Lanes;
use crate::draughts::scan::Field;
use crate::{Direction, Goal};

/// What the side that is waiting could do.
pub struct Replies<L, V> {
    field: Field<L, V>,
    own: V,
    /// The squares next to his men on which a piece would be jumped if it had room behind it, by diagonal direction.
    by_men: [V; 4],
    /// The squares on which a piece could be jumped.
    exposed: V,
    /// Where his kings can go, and the pieces that stop them.
    seen: V,
    /// The squares behind the pieces that could be jumped if those were free.
    shielding: V,
    /// The squares ahead of the men, by axis.
    ahead: [V; 2],
    /// The number of steps and slides.
    moves: V,
    /// Not empty if there is a capture already, or anything else that these sets cannot tell.
    unknown: V,
}

impl<L: Layout, V: Lanes> Replies<L, V> {
    /// The mover's `field` has the free squares of `position`.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn new(position: Row<V>, field: Field<L, V>) -> Self {
        let (own, men, kings) =
            (position.own, position.enemy & !position.kings, position.enemy & position.kings);
        let [north_east, north_west, south_west, south_east] = each_direction!(way => L::step(men, way));
        let ahead = [field.white.blend(south_west, north_east), field.white.blend(south_east, north_west)];
        let (none, moves) = (V::splat(0), V::total_ones([ahead[0] & field.free, ahead[1] & field.free]));
        let open_board = Field::<L, V>::new(field.rules, V::splat(L::ALL), !field.white);
        let mut attacked = open_board.victims_of_men(Lines::Diagonal, men, V::splat(L::INNER));
        let mut replies = Self {
            field,
            own,
            by_men: attacked,
            exposed: none,
            seen: none,
            shielding: none,
            ahead,
            moves,
            unknown: none,
        };
        if field.is_orthogonal() {
            replies.add_attacks(
                Lines::Orthogonal,
                open_board.victims_of_men(Lines::Orthogonal, men, V::splat(L::ALL)),
            );
            replies.unknown = kings;
        } else if kings.any() {
            let reach = field.reach(kings);
            replies.moves = moves.add(V::total_ones(each_direction!(way => reach[way.place()] & field.free)));
            attacked =
                each_direction!(way => attacked[way.place()] | (reach[way.place()] & V::splat(L::INNER)));
            replies.seen = union(reach);
        }
        replies.add_attacks(Lines::Diagonal, attacked);
        Self { unknown: replies.unknown | (replies.exposed & own), ..replies }
    }

    /// `attacked` has, by direction, the squares that would be jumped if they held a piece with room behind it.
    #[inline(always)]
    fn add_attacks(&mut self, lines: Lines, attacked: [V; 4]) {
        let exposed = each_direction!(way in lines => attacked[way.place()] & L::shift(self.field.free, way.opposite(), 1));
        let shielding = each_direction!(way in lines => L::shift(attacked[way.place()] & self.own, way, 1));
        (self.exposed, self.shielding) = (self.exposed | union(exposed), self.shielding | union(shielding));
    }

    /// Takes out of the men's `steps`, which are by axis and southern end, those whose replies it adds up.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn to_steps(&self, steps: &mut [V; 2]) -> V {
        let (along, across) = (
            self.judge(Direction::NorthEast, &mut steps[0]),
            self.judge(Direction::NorthWest, &mut steps[1]),
        );
        // No enemy man stands ahead of a safe step on its own axis, so only the other axis changes.
        let changed = (along.ends & self.ahead[1]) | (across.ends & self.ahead[0]);
        let gained = [changed & self.own, along.head_on, across.head_on, along.sideways, across.sideways];
        let unchanged = V::total_ones([along.safe, across.safe]).mul(self.moves);
        unchanged.add(V::total_ones(gained)).sub((changed & self.field.free).ones())
    }

    /// The same for the steps on one axis.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    fn judge(&self, north: Direction, steps: &mut V) -> Steps<V> {
        let Self { own, field: Field { rules, free, white, .. }, .. } = *self;
        let (none, theirs) = (V::splat(0), Field::<L, V>::new(rules, free, !white));
        // The steps that begin or end on some squares.
        macro_rules! touching {
            ($squares:expr) => {{
                let squares = $squares;
                squares | L::shift(squares, north.opposite(), 1)
            }};
        }
        // A step that crowns may end the game.
        let decisive =
            if rules.goal() == Goal::Breakthrough { self.field.crowning_row() & free } else { none };
        let clear = (*steps & !touching!(self.seen | (self.shielding & own) | decisive)).unless(self.unknown);
        // A man that steps straight up to an enemy is jumped onto the square that he has left.
        let head_on = touching!(self.ahead[north.axis()] & free);
        let safe = clear & !(head_on | touching!(self.exposed & free));
        let mut judged = Steps { safe, ends: safe | L::shift(safe, north, 1), head_on: none, sideways: none };
        if rules.must_capture() && !self.field.is_orthogonal() {
            let crowning = if rules.crown_in_passing() { theirs.crowning_row() } else { none };
            let onward = theirs.all_launches(theirs.jumpable(own)) | crowning;
            let (up, down) = (Direction::ALL[north.place() ^ 1], Direction::ALL[north.place() ^ 3]);
            let (from_below, from_above) = (self.by_men[up.place()] & free, self.by_men[down.place()] & free);
            let sideways = theirs.exposed(from_below, up) | theirs.exposed(from_above, down);
            let goes_on = (from_below & L::shift(onward, down, 1)) | (from_above & L::shift(onward, up, 1));
            let not_single = (onward & own) | (free & !V::splat(L::INNER));
            let single = clear & !(touching!(sideways & goes_on) | (head_on & touching!(not_single)));
            (judged.head_on, judged.sideways) = (single & head_on, single & touching!(sideways));
        }
        *steps = *steps ^ (safe | judged.head_on | judged.sideways);
        judged
    }

    /// The same for the `slides` of a king that has been lifted off the board.
    #[cfg_attr(not(any(debug_assertions, target_os = "none")), inline(always))]
    pub fn to_slides(&self, slides: &mut V) -> V {
        let safe = (*slides & !(self.exposed | self.seen)).unless(self.unknown);
        *slides = *slides ^ safe;
        safe.ones().mul(self.moves).sub(V::total_ones([safe & self.ahead[0], safe & self.ahead[1]]))
    }
}

/// The steps on one axis whose replies can be told, each as its southern end.
struct Steps<V> {
    /// Those that give the enemy no capture, and both their ends.
    safe: V,
    ends: V,
    /// Those that give him only single jumps over the man: along that axis, and across it.
    head_on: V,
    sideways: V,
}
