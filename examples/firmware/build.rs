//! Links by the script of `cortex-m-rt`, which reads `memory.x`.

fn main() {
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
}
