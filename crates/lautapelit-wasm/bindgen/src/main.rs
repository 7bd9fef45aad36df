//! `lautapelit-bindgen WASM FOLDER` writes the JavaScript, the types and the notices of a compiled library, and packs it.

use std::fs;
use std::io::Write;

use lautapelit_notices::notices;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("expected a WebAssembly file and a folder".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("native")
        .web(true)?
        // The package has the WebAssembly inside it, so no bundler must look for a file.
        .omit_default_module_path(true)
        .typescript(true)
        // This checks the arguments' types. Without it, a number given for a string is a trap.
        .debug(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let bytes = fs::read(format!("{folder}/native_bg.wasm"))?;
    // The code is not aligned in any way.
    let options =
        LzmaOptions { lc: 3, lp: 0, pb: 0, dict_size: 4 << 20, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut packer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    packer.write_all(&bytes)?;
    fs::write(format!("{folder}/native_bg.wasm.lzma"), packer.finish()?)?;
    fs::write(format!("{folder}/NOTICES.txt"), notices("lautapelit-wasm", "wasm32-unknown-unknown")?)?;
    Ok(())
}
