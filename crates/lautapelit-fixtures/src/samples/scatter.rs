//! Valid positions with their pieces strewn at random.

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Board, Color, Goal, Piece, Position, Setup, Square, Variant};

/// The most pieces that a side gets. Where they capture in eight directions or remove at once, a plain generator
/// could not list the paths among more than seven.
pub(super) fn most_pieces(variant: Variant) -> u8 {
    let paths_multiply =
        variant.draughts().is_some_and(|rules| rules.captures_orthogonally() || rules.remove_at_once());
    variant.men().min(if paths_multiply { 7 } else { u8::MAX })
}

pub(crate) fn scattered(variant: Variant, random: &mut Rng) -> AnyPosition {
    let (board, is_draughts) = (variant.board(), variant.draughts().is_some());
    let has_kings = variant.draughts().is_some_and(|rules| rules.goal() != Goal::Breakthrough);
    let (turn, is_patterned) = (Color::ALL[random.usize(..2)], random.u8(..3) == 0);
    let (mut setup, mut room) = (Setup::empty(variant), [most_pieces(variant); 2]);
    setup.set_turn(turn);
    for _ in 0..random.u8(..48) {
        let square = board.square_at(random.usize(..board.squares().len())).expect("an index of the board");
        let drawn = Color::ALL[random.usize(..2)];
        let color = match (is_patterned, is_draughts) {
            (false, _) => Some(drawn),
            (true, true) => spaced_color(board, square, turn, drawn),
            (true, false) => hemming_color(square, turn),
        };
        let Some(color) = color.filter(|&color| room[color as usize] > 0) else { continue };
        let crowning_row = if color == Color::White { board.size() - 1 } else { 0 };
        let is_king = is_draughts && square.rank() == crowning_row || has_kings && random.bool();
        let piece = if is_king { Piece::king(color) } else { Piece::man(color) };
        if (has_kings || !is_king) && setup.add(square, piece).is_ok() {
            room[color as usize] -= 1;
        }
    }
    if !is_draughts {
        fill_hands(&mut setup, room, random);
    }
    let plain = AnyPosition::from_setup(&setup).expect("a set-up built to be valid");
    let remember = |position, color| remembering(position, color, random.u8(..4)).unwrap_or(position);
    Color::ALL.into_iter().fold(plain, remember)
}

/// Unless `steps` is 0, the position with that count of a king's steps or with a barred return, if a side can have one.
fn remembering(position: AnyPosition, color: Color, steps: u8) -> Option<AnyPosition> {
    let may_bar = position.variant().morris().is_some_and(|rules| rules.bars_return());
    position.pieces(color).iter().filter(|_| steps > 0).find_map(|piece| {
        let mut setup = Setup::from(position);
        if may_bar {
            return position.variant().board().squares().iter().find_map(|back| {
                setup.set_barred_return(color, Some([piece, back])).ok()?;
                AnyPosition::from_setup(&setup).ok()
            });
        }
        setup.set_king_steps(color, piece, steps).ok()?;
        AnyPosition::from_setup(&setup).ok()
    })
}

/// Enemies stand on every other file, off the edges, and a few of the mover's pieces between them.
fn spaced_color(board: Board, square: Square, turn: Color, drawn: Color) -> Option<Color> {
    let inner = 1..board.size() - 1;
    if inner.contains(&square.file()) && inner.contains(&square.rank()) {
        (square.file() % 2 == 1).then_some(!turn)
    } else {
        (drawn == turn).then_some(turn)
    }
}

/// On the two outer rings, the mover's men stand in the corners and the enemy's between them.
fn hemming_color(point: Square, turn: Color) -> Option<Color> {
    let (across, up) = (point.file().abs_diff(3), point.rank().abs_diff(3));
    (across.max(up) > 1).then_some(if across == up { turn } else { !turn })
}

fn fill_hands(setup: &mut Setup, room: [u8; 2], random: &mut Rng) {
    let on_board = room.map(|room| setup.variant().men() - room);
    let mut hands = room.map(|room| if random.u8(..5) < 2 { random.u8(..=room) } else { 0 });
    // Both sides cannot have lost.
    if on_board[0] + hands[0] < 3 && on_board[1] + hands[1] < 3 {
        hands = on_board.map(|men| 3 - men);
    }
    Color::ALL.into_iter().for_each(|color| setup.set_in_hand(color, hands[color as usize]));
}
