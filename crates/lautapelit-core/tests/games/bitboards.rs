//! Bitboards in and out, and sets that are collected from squares.

use std::collections::{BTreeSet, HashSet};

use lautapelit_core::{AnyPosition, Board, Color, Position, Preset, Setup, Square, SquareSet};

use crate::{dice, random_positions};

const BOARDS: [Board; 4] = [Board::Draughts8, Board::Draughts8Mirrored, Board::Draughts10, Board::Morris];

fn every_square() -> impl Iterator<Item = Square> {
    (0..100).filter_map(|cell| Square::new(cell / 10, cell % 10))
}

#[test]
fn the_layouts_are_as_documented() {
    let rings = "a1 a4 a7 d7 g7 g4 g1 d1 b2 b4 b6 d6 f6 f4 f2 d2 c3 c4 c5 d5 e5 e4 e3 d3";
    for board in BOARDS {
        for square in board.squares() {
            let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
            let bit = match board {
                Board::Draughts8 => (4 * rank - 3 * file).rem_euclid(32),
                Board::Draughts8Mirrored => (4 * rank - 3 * (7 - file)).rem_euclid(32),
                Board::Draughts10 => (11 * rank + file) / 2,
                _ => rings.split(' ').position(|name| name == square.to_string()).unwrap() as i32,
            };
            assert_eq!(board.bit_of(square), Some(bit as u32));
            assert_eq!(SquareSet::from_iter([square]).bitboard(board), 1 << bit);
            assert_eq!(Vec::from_iter(SquareSet::from_bitboard(board, 1 << bit).unwrap()), [square]);
        }
        let accepted = (0..64).filter_map(|bit| SquareSet::from_bitboard(board, 1 << bit));
        assert_eq!(accepted.count(), board.squares().len());
    }
}

#[test]
fn bitboards_give_the_position_back() {
    for position in random_positions(1) {
        let (sets, board) = (Color::ALL.map(|color| position.pieces(color)), position.variant().board());
        assert_eq!(position.bitboards(), [sets[0], sets[1], position.kings()].map(|set| set.bitboard(board)));
        let mut setup = Setup::from_bitboards(position.variant(), position.bitboards()).unwrap();
        setup.set_turn(position.turn());
        Color::ALL.into_iter().for_each(|color| setup.set_in_hand(color, position.in_hand(color)));
        for color in Color::ALL {
            position
                .king_steps(color)
                .inspect(|&(king, steps)| setup.set_king_steps(color, king, steps).unwrap());
            setup.set_barred_return(color, position.barred_return(color)).unwrap();
        }
        assert_eq!(AnyPosition::from_setup(&setup), Ok(position));
    }
}

#[test]
fn bad_bitboards_are_refused_with_their_cause() {
    for (preset, bitboards, cause) in [
        (Preset::Tammi, [1 << 32, 0, 0], "bit 32 is no square of this board"),
        (Preset::International, [0, 1 << 5, 0], "bit 5 is no square of this board"),
        (Preset::Myllari, [0, 0, 1 << 24], "bit 24 is no square of this board"),
        (Preset::Tammi, [0b11, 0b110, 0], "there are two pieces on b2"),
        (Preset::Tammi, [0b1, 0b10, 0b101], "the king on c3 belongs to neither side"),
    ] {
        assert_eq!(Setup::from_bitboards(preset.variant(), bitboards).unwrap_err().to_string(), cause);
    }
}

#[test]
fn sets_of_any_board_or_none_act_as_sets_of_squares() {
    let (mut roll, plain) = (dice(1), |set: SquareSet| BTreeSet::from_iter(set));
    for _ in 0..500 {
        let [a, b] = [(); 2].map(|()| {
            let squares = BTreeSet::from_iter(every_square().filter(|_| roll(3) == 0));
            let set = SquareSet::from_iter(squares.clone());
            assert_eq!(
                (plain(set), set.len(), set.iter().len()),
                (squares.clone(), squares.len(), squares.len())
            );
            BOARDS.get(roll(6)).map_or(set, |&board| set.on(board))
        });
        let on =
            |board: Option<Board>| board.map_or(every_square().collect(), |board| plain(board.squares()));
        let (x, y, board) = (plain(a), plain(b), a.board().or(b.board()));
        for (found, expected) in [(a & b, &x & &y), (a | b, &x | &y), (a ^ b, &x ^ &y), (a - b, &x - &y)] {
            assert_eq!((found.board(), plain(found)), (board, &expected & &on(board)));
        }
        assert_eq!(plain(!a), &on(a.board()) - &x);
        assert_eq!(plain(a.filter(|square| b.contains(square))), &x & &y);

        let mut extended = a;
        extended.extend(b);
        assert_eq!(plain(extended), &x | &y);
        assert_eq!(extended.board(), a.board().filter(|_| y.is_subset(&on(a.board()))));
        assert_eq!(HashSet::from([a, a.iter().collect(), !a, (!a).iter().collect()]).len(), 2);
    }
    assert!(BOARDS.iter().all(|board| !board.squares() == SquareSet::default()));
}
