//! `lautapelit-bindgen WASM FOLDER` writes the JavaScript and the types of a compiled library.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("expected a WebAssembly file and a folder".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("native")
        .web(true)?
        .typescript(true)
        // This checks the arguments' types. Without it, a number given for a string is a trap.
        .debug(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
