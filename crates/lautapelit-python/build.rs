//! Writes the notices that `pyproject.toml` puts in the wheel.

use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=Cargo.lock");
    let notices = lautapelit_notices::notices(env!("CARGO_PKG_NAME"), &env::var("TARGET")?)?;
    Ok(fs::write(env::var("OUT_DIR")? + "/NOTICES.txt", notices)?)
}
