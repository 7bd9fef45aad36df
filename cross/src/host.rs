//! Arguments, output and a clock. Bare WebAssembly, which is what browsers run, imports them from `.ci/cross`.

pub use self::platform::{arguments, print, seconds};

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use std::sync::LazyLock;
    use std::time::Instant;

    pub fn arguments() -> String {
        std::env::args().skip(1).collect::<Vec<_>>().join(" ")
    }

    pub fn print(line: &str) {
        println!("{line}");
    }

    pub fn seconds() -> f64 {
        static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
        BEGAN.elapsed().as_secs_f64()
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    #[allow(unsafe_code, reason = "the imports take and give only numbers")]
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// The next byte of the arguments, or 0 after the last.
        safe fn read() -> u8;
        safe fn write(byte: u8);
        pub safe fn seconds() -> f64;
    }

    pub fn arguments() -> String {
        std::iter::repeat_with(|| read()).take_while(|&byte| byte != 0).map(char::from).collect()
    }

    pub fn print(line: &str) {
        line.bytes().chain([b'\n']).for_each(|byte| write(byte));
    }
}
