//! The README's program, which reads and writes moves, and counts with the vector kernels.

use lautapelit_core::{Position, Tammi, perft};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Tammi::new();
    let next = start.play(start.parse_move("c3-d4")?)?;
    for m in next.legal_moves() {
        println!("{}", next.notate(m));
    }
    println!("{}", perft(&start, 6)?);
    Ok(())
}
