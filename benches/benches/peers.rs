//! Perft on each back end, timed in turn with another generator.
//!
//! `cargo bench --bench peers -- VARIANT DEPTH counted|built POSITION COMMAND…`
//!
//! The command must count the same tree once, and print its number of leaves and the seconds that they took.

use std::process::Command;
use std::time::Instant;

use lautapelit_core::{AnyPosition, Backend, Perft};

/// The fastest round of each is compared, since a shared machine only ever adds time.
const ROUNDS: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [variant, depth, leaves, position, peer, peer_arguments @ ..] = &arguments[..] else {
        eprintln!("peers: skipped, because it needs VARIANT DEPTH counted|built POSITION COMMAND…");
        return Ok(());
    };
    let (position, depth) = (AnyPosition::parse(variant.parse()?, position)?, depth.parse()?);
    let bulk = match leaves.as_str() {
        "counted" => true,
        "built" => false,
        _ => return Err("the leaves are counted or built".into()),
    };

    let (mut ours, mut theirs) =
        (Backend::available().map(|backend| (backend, 0.0)).collect::<Vec<_>>(), 0.0);
    for _ in 0..ROUNDS {
        let output = String::from_utf8(Command::new(peer).args(peer_arguments).output()?.stdout)?;
        let (count, seconds) = output.trim().split_once(' ').ok_or("the peer must print LEAVES SECONDS")?;
        let count: f64 = count.parse()?;
        theirs = f64::max(theirs, count / seconds.parse::<f64>()?);
        for (backend, best) in &mut ours {
            let started = Instant::now();
            let nodes = Perft::new().backend(*backend).bulk(bulk).count(&position, depth)? as f64;
            *best = f64::max(*best, nodes / started.elapsed().as_secs_f64());
            // A peer that does not merge captures counts slightly more.
            if (count / nodes - 1.0).abs() > 0.01 {
                return Err(format!("the peer counts {count} leaves, and {backend} {nodes}").into());
            }
        }
    }
    println!("peer    {:6.0} million leaves a second", theirs / 1e6);
    for (backend, rate) in ours {
        println!("{backend:7} {:6.0} million leaves a second, {:.2}×", rate / 1e6, rate / theirs);
    }
    Ok(())
}
