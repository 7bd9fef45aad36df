//! Symmetries and the canonical form.

use std::collections::{BTreeSet, HashSet};

use lautapelit_core::{Board, Color, Position, Square, Symmetry};

use crate::random_positions;

#[test]
fn the_morris_symmetries_are_those_of_the_drawing() {
    type Map = fn([u8; 2]) -> [u8; 2];
    let maps: [Map; 4] = [
        |[file, rank]| [6 - file, rank],
        |[file, rank]| [file, 6 - rank],
        |[file, rank]| [rank, file],
        |point| point.map(|line| [2, 1, 0, 3, 6, 5, 4][usize::from(line)]),
    ];
    let image =
        |map: &dyn Fn(Square) -> Option<Square>| Board::Morris.squares().iter().map(map).collect::<Vec<_>>();
    let drawn: HashSet<_> = (0..16)
        .map(|chosen| {
            image(&|point| {
                let maps = maps.iter().enumerate().filter(|(index, _)| chosen >> index & 1 != 0);
                let [file, rank] = maps.fold([point.file(), point.rank()], |point, (_, map)| map(point));
                Square::new(file, rank)
            })
        })
        .collect();
    assert_eq!((drawn.len(), Symmetry::all(Board::Morris).len()), (16, 32));
    for swapped in [false, true] {
        let half = Symmetry::all(Board::Morris).filter(|symmetry| symmetry.swaps_colors() == swapped);
        let ours: HashSet<_> =
            half.map(|symmetry| image(&|point| symmetry.square(Board::Morris, point))).collect();
        assert_eq!(ours, drawn);
    }
}

#[test]
fn swapping_colours_turns_a_draughts_board() {
    for board in [Board::Draughts8, Board::Draughts8Mirrored, Board::Draughts10] {
        assert!(Symmetry::all(board).eq([Symmetry::IDENTITY, Symmetry::COLOR_SWAP]));
        for square in board.squares() {
            let opposite = Square::new(board.size() - 1 - square.file(), board.size() - 1 - square.rank());
            assert_eq!(Symmetry::COLOR_SWAP.square(board, square), opposite);
        }
    }
    assert_eq!(Symmetry::IDENTITY.square(Board::Draughts8, "a2".parse().unwrap()), None);
}

#[test]
fn pieces_and_moves_follow_their_squares() {
    for position in random_positions(1) {
        let board = position.variant().board();
        for symmetry in Symmetry::all(board) {
            let image = position.transform(symmetry);
            assert_eq!(image.transform(symmetry.inverse()), position);
            for color in Color::ALL {
                let other = if symmetry.swaps_colors() { !color } else { color };
                let moved = position.pieces(color).iter().filter_map(|square| symmetry.square(board, square));
                assert_eq!(moved.collect::<BTreeSet<_>>(), image.pieces(other).iter().collect());
                assert_eq!(position.in_hand(color), image.in_hand(other));
            }
            assert_eq!(image.count_moves(), position.count_moves());
            for m in position.legal_moves() {
                assert_eq!(
                    image.play(m.transform(symmetry)),
                    Ok(position.play_unchecked(m).transform(symmetry))
                );
            }
        }
    }
}

#[test]
fn the_canonical_form_is_the_least_image() {
    for position in random_positions(10) {
        let images = Symmetry::all(position.variant().board()).map(|symmetry| position.transform(symmetry));
        assert_eq!(
            images.filter(|image| image.turn() == Color::White).min_by_key(Position::pack),
            Some(position.canonical())
        );
        assert_eq!(position.transform(position.canonical_symmetry()), position.canonical());
    }
}
