//! Checks and measures a back end. It needs little but the core, so `.ci/cross` builds it quickly for other CPUs.

mod check;
mod host;
mod samples;

use std::error::Error;

use lautapelit_core::{AnyPosition, Backend, Perft, Position};

const USAGE: &str = "expected `check BACKEND`, `perft BACKEND VARIANT DEPTH` or `time BACKEND VARIANT DEPTH`";

fn main() {
    // Bare WebAssembly has no standard error.
    std::panic::set_hook(Box::new(|panic| host::print(&panic.to_string())));
    if let Err(error) = run(&host::arguments().split(' ').collect::<Vec<_>>()) {
        panic!("{error}");
    }
}

fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let [command, backend, ref rest @ ..] = *arguments else { return Err(USAGE.into()) };
    let backend = backend.parse::<Backend>().map_err(|error| format!("{backend}: {error}"))?;
    match (command, rest) {
        ("check", []) => check::equals_scalar(backend),
        ("perft", [variant, depth]) => {
            let leaves =
                Perft::new().backend(backend).count(&AnyPosition::new(variant.parse()?), depth.parse()?)?;
            host::print(&leaves.to_string());
        }
        ("time", [variant, depth]) => time(backend, AnyPosition::new(variant.parse()?), depth.parse()?)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// The best of some runs of each, taken in turns. That leaves out the time that a JIT compiler needs.
fn time(backend: Backend, start: AnyPosition, depth: u32) -> Result<(), Box<dyn Error>> {
    let mut speeds = [0.0_f64; 2];
    for _ in 0..7 {
        for (speed, backend) in speeds.iter_mut().zip([backend, Backend::SCALAR]) {
            let began = host::seconds();
            let leaves = Perft::new().backend(backend).count(&start, depth)?;
            *speed = speed.max(leaves as f64 / 1e6 / (host::seconds() - began));
        }
    }
    let ([vector, scalar], variant) = (speeds, start.variant());
    let ratio = vector / scalar;
    host::print(&format!(
        "{variant} {depth}: {vector:.0} million leaves a second, {ratio:.2}× scalar's {scalar:.0}"
    ));
    Ok(())
}
