//! A perft of the user's own, for any variant.

use std::ops::ControlFlow;

use lautapelit_core::{AnyPosition, Job, Position};

struct Perft(u32);

impl Job for Perft {
    type Output = usize;

    fn run<P: Position>(self, position: P) -> usize {
        if self.0 == 1 {
            return position.count_moves();
        }
        let mut nodes = 0;
        let _ = position.visit_moves(|m| {
            nodes += Self(self.0 - 1).run(position.play_unchecked(m));
            ControlFlow::<()>::Continue(())
        });
        nodes
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let variant = std::env::args().nth(1).unwrap_or("tammi".into()).parse()?;
    println!("{}", AnyPosition::new(variant).specialize(Perft(6)));
    Ok(())
}
