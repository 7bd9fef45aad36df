//! Every word of any text is in what `convert` writes, or a warning names it.

#![no_main]

#[path = "../../crates/lautapelit-records/tests/records/accounting.rs"]
mod accounting;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes).replace('\0', " ");
    assert_eq!(accounting::lost_word(&text), None, "{text:?}");
});
