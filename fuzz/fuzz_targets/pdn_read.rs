//! Any bytes read as games in order, each with only legal moves or with an error that has a place.

#![no_main]

use lautapelit_core::{Position, Preset};
use lautapelit_records::{Item, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the variant or none, so that any PDN file can seed the corpus.
    let preset = Preset::ALL.get(bytes.len() % (2 * Preset::ALL.len()));
    let reader = Reader::new(bytes).variant(preset.map(|preset| preset.variant()));
    let mut last_line = 1;
    for (number, entry) in (1..).zip(reader.map(Result::unwrap)) {
        assert!(entry.number() == number && number <= bytes.len() as u64 && entry.line() >= last_line);
        last_line = entry.line();
        for diagnostic in entry.warnings().iter().chain(entry.record().err()) {
            let message = diagnostic.to_string();
            assert!(diagnostic.game() == number && diagnostic.line() >= entry.line());
            assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
        }
        let Ok(record) = entry.record() else { continue };
        for step in record.walk() {
            if let Item::Move(m) = step.item() {
                step.position().play(m).expect("a record's moves are legal");
            }
        }
        if let Ok(game) = record.to_game() {
            assert!(game.moves().iter().copied().eq(record.main_line()));
        }
    }
});
