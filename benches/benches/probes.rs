//! Probes of endgame tables a second, cold and warm.
//!
//! `cargo bench --bench probes` builds small tables of its own. `-- FOLDER VARIANT CLASS` measures one that you have.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use lautapelit_core::{AnyPosition, MaterialIndex};
use lautapelit_tables::{Plan, Solver, TableError, Tables};

/// The blocks of so many positions fit in the cache.
const WARM_POSITIONS: usize = 2_000;
const WARM_ROUNDS: usize = 200;
/// So few positions seldom share a block.
const COLD_POSITIONS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    println!("variant        class          cold a second  warm a second");
    if let [folder, variant, class] = &arguments[..] {
        return measure(Path::new(folder), variant, class);
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables");
    for (variant, class) in [("tammi", "3K-2K"), ("myllari", "5-4")] {
        Solver::new(&folder).solve(&Plan::class(variant.parse()?, class.parse()?)?, |_, _| ())?;
        measure(&folder, variant, class)?;
    }
    Ok(())
}

/// A cold probe reads and unpacks its block. The table is open, and the system may have the file in memory.
fn measure(folder: &Path, variant: &str, class: &str) -> Result<(), Box<dyn Error>> {
    let (index, mut random) =
        (MaterialIndex::new(variant.parse()?, class.parse()?)?, fastrand::Rng::with_seed(1));
    let positions: Vec<_> =
        (0..WARM_POSITIONS).flat_map(|_| index.position(random.u64(..index.len()))).collect();
    let mut cold = 0.0;
    for positions in positions.chunks(COLD_POSITIONS + 1) {
        let tables = Tables::new(folder);
        seconds(&tables, &positions[..1])?;
        cold += seconds(&tables, &positions[1..])?;
    }
    let cold_probes = WARM_POSITIONS - WARM_POSITIONS.div_ceil(COLD_POSITIONS + 1);

    let tables = Tables::new(folder);
    seconds(&tables, &positions)?;
    let warm = (0..WARM_ROUNDS).map(|_| seconds(&tables, &positions)).sum::<Result<f64, _>>()?;
    let rates = (cold_probes as f64 / cold, (WARM_POSITIONS * WARM_ROUNDS) as f64 / warm);
    println!("{variant:14} {class:14} {:13.0} {:14.0}", rates.0, rates.1);
    Ok(())
}

fn seconds(tables: &Tables, positions: &[AnyPosition]) -> Result<f64, TableError> {
    let started = Instant::now();
    for position in positions {
        black_box(tables.probe(position)?);
    }
    Ok(started.elapsed().as_secs_f64())
}
