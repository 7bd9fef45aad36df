//! Random rules and positions. The fixtures' strategies would take far longer to build.

use std::iter::{repeat_with, successors};

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Color, Goal, Position, Setup, Variant};

/// A variant with about half of its switches set at random.
pub fn house_rules(variant: Variant, random: &mut Rng) -> Variant {
    variant.switches().fold(variant, |rules, switch| {
        let chosen = random.choice(switch.values().collect::<Vec<_>>()).filter(|_| random.bool());
        chosen.map_or(rules, |switch| rules.with(switch).expect("a switch of the variant"))
    })
}

/// As many from random games as with pieces strewn at random, shuffled.
pub fn positions(variant: Variant, each: usize, random: &mut Rng) -> Vec<AnyPosition> {
    let start = AnyPosition::new(variant);
    let next = |position: &AnyPosition| {
        let m = position.nth_move(random.usize(..position.count_moves().max(1)));
        Some(m.filter(|_| random.u8(..100) > 0).map_or(start, |m| position.play_unchecked(m)))
    };
    let mut positions: Vec<AnyPosition> = successors(Some(start), next).take(each).collect();
    positions.extend(repeat_with(|| strewn(variant, random)).flatten().take(each));
    random.shuffle(&mut positions);
    positions
}

fn strewn(variant: Variant, random: &mut Rng) -> Option<AnyPosition> {
    let all = variant.board().squares().bitboard(variant.board());
    let mut one_in = |power: u32| (0..power).fold(all, |bits, _| bits & random.u64(..));
    let (white, kings) = (one_in(3), one_in(1) | one_in(1));
    let black = one_in(2) & !white;
    let has_kings = variant.draughts().is_some_and(|rules| rules.goal() != Goal::Breakthrough);
    let kings = if has_kings { kings & (white | black) } else { 0 };
    let mut setup = Setup::from_bitboards(variant, [white, black, kings]).ok()?;
    setup.set_turn(if random.bool() { Color::White } else { Color::Black });
    if variant.morris().is_some() && random.bool() {
        Color::ALL.into_iter().for_each(|color| setup.set_in_hand(color, random.u8(..4)));
    }
    AnyPosition::from_setup(&setup).ok()
}
