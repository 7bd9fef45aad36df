//! Perft on cozy-chess, whose build is the unit of our build times.

use cozy_chess::Board;

fn perft(board: &Board, depth: u32) -> usize {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len();
        } else {
            for m in moves {
                let mut next = board.clone();
                next.play_unchecked(m);
                nodes += perft(&next, depth - 1);
            }
        }
        false
    });
    nodes
}

fn main() {
    println!("{}", perft(&Board::default(), 4));
}
