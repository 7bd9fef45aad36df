//! Making a valid position of random choices.

use lautapelit_core::{AnyPosition, Color, Goal, Piece, Position, Setup, Square, Variant};
use proptest::sample::Index;

/// Raw choices. Any of them make a valid position, so nothing is rejected and shrinking never stalls.
pub(super) struct Scatter {
    pub variant: Variant,
    pub pieces: Vec<(Index, Color, bool)>,
    pub turn: Color,
    pub patterned: bool,
    pub hands: [Option<Index>; 2],
    /// The steps of a king, or unless 0, that a return is barred.
    pub memories: [u8; 2],
}

impl Scatter {
    pub fn build(self) -> AnyPosition {
        let board = self.variant.board();
        let is_draughts = self.variant.draughts().is_some();
        let mut setup = Setup::empty(self.variant);
        setup.set_turn(self.turn);
        let rules = self.variant.draughts();
        let has_kings = rules.is_some_and(|rules| rules.goal() != Goal::Breakthrough);
        let paths_multiply =
            rules.is_some_and(|rules| rules.captures_orthogonally() || rules.remove_at_once());
        let mut room = [self.variant.men().min(if paths_multiply { 7 } else { u8::MAX }); 2];
        for &(place, color, king) in &self.pieces {
            let square = board.square_at(place.index(board.squares().len())).expect("an index of the board");
            let color = match (self.patterned, is_draughts) {
                (false, _) => Some(color),
                (true, true) => self.spaced_color(square, color),
                (true, false) => self.hemming_color(square),
            };
            let Some(color) = color.filter(|&color| room[color as usize] > 0) else { continue };
            let crowning_row = if color == Color::White { board.size() - 1 } else { 0 };
            let is_crowned = is_draughts && square.rank() == crowning_row;
            if is_crowned && !has_kings {
                continue;
            }
            let is_king = has_kings && (king || is_crowned);
            if setup.add(square, if is_king { Piece::king(color) } else { Piece::man(color) }).is_ok() {
                room[color as usize] -= 1;
            }
        }
        if !is_draughts {
            self.fill_hands(&mut setup, room);
        }
        let plain = AnyPosition::from_setup(&setup).expect("a set-up built to be valid");
        Color::ALL
            .into_iter()
            .fold(plain, |position, color| self.remembering(position, color).unwrap_or(position))
    }

    /// The position with a count of steps or a barred return for a side, if it can have one.
    fn remembering(&self, position: AnyPosition, color: Color) -> Option<AnyPosition> {
        let (steps, squares) = (self.memories[color as usize], self.variant.board().squares());
        let may_bar = self.variant.morris().is_some_and(|rules| rules.bars_return());
        position.pieces(color).iter().filter(|_| steps > 0).find_map(|piece| {
            let mut setup = Setup::from(position);
            if may_bar {
                return squares.iter().find_map(|back| {
                    setup.set_barred_return(color, Some([piece, back])).ok()?;
                    AnyPosition::from_setup(&setup).ok()
                });
            }
            setup.set_king_steps(color, piece, steps).ok()?;
            AnyPosition::from_setup(&setup).ok()
        })
    }

    /// Enemies stand on every other file, off the edges, and a few of the mover's pieces between them.
    fn spaced_color(&self, square: Square, drawn: Color) -> Option<Color> {
        let inner = 1..self.variant.board().size() - 1;
        let is_inner = inner.contains(&square.file()) && inner.contains(&square.rank());
        if is_inner {
            (square.file() % 2 == 1).then_some(!self.turn)
        } else {
            (drawn == self.turn).then_some(self.turn)
        }
    }

    /// On the two outer rings, the mover's men stand in the corners and the enemy's between them.
    fn hemming_color(&self, point: Square) -> Option<Color> {
        let (across, up) = (point.file().abs_diff(3), point.rank().abs_diff(3));
        (across.max(up) > 1).then_some(if across == up { self.turn } else { !self.turn })
    }

    fn fill_hands(&self, setup: &mut Setup, room: [u8; 2]) {
        let on_board = |color: Color| self.variant.men() - room[color as usize];
        for color in Color::ALL {
            let choices = usize::from(room[color as usize]) + 1;
            setup.set_in_hand(color, self.hands[color as usize].map_or(0, |hand| hand.index(choices) as u8));
        }
        if Color::ALL.into_iter().all(|color| on_board(color) + setup.in_hand(color) < 3) {
            Color::ALL.into_iter().for_each(|color| setup.set_in_hand(color, 3 - on_board(color)));
        }
    }
}
