//! Whatever game is read is written so that it reads back the same, and is then written the same.

#![no_main]

use lautapelit_core::Preset;
use lautapelit_records::{Entry, Format, Item, Reader, Record, WriteError, Writer};

fn written(entry: &Entry, format: Format) -> Option<String> {
    let mut writer = Writer::new(Vec::new(), format);
    match writer.write_entry(entry) {
        Err(WriteError::Unreadable | WriteError::TooLarge(_)) => None,
        result => Some(
            result
                .map(|_| String::from_utf8(writer.into_inner()).expect("UTF-8"))
                .expect("a vector takes any write"),
        ),
    }
}

/// Parentheses do not count, since an empty variation is not written.
fn items(record: &Record) -> usize {
    let is_parenthesis =
        |item| matches!(item, Item::StartVariation | Item::StartContinuation | Item::EndVariation);
    record.walk().filter(|step| !is_parenthesis(step.item())).count()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes).flatten() {
        let Some(text) = written(&entry, Format::Pdn) else { continue };
        assert_eq!(written(&entry, Format::JsonLines).map(|json| json.matches('\n').count()), Some(1));

        let preset = entry.record().map_or(Preset::International, |record| record.variant().preset());
        let again: Vec<_> = Reader::new(text.as_bytes()).prefer(preset).flatten().collect();
        let [again] = &again[..] else { panic!("{} games in {text:?}", again.len()) };
        assert_eq!(written(again, Format::Pdn).as_ref(), Some(&text));
        if let Ok(record) = entry.record() {
            let read = again.record().expect("a legal game");
            assert_eq!((read.start(), read.result()), (record.start(), record.result()), "{text}");
            assert!(read.main_line().eq(record.main_line()), "{text}");
            assert_eq!(items(read), items(record), "{text}");
        }
    }
});
