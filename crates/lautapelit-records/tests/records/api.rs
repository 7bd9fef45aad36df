//! The small promises of the public types.

use std::collections::HashSet;
use std::error::Error;
use std::io::BufWriter;

use lautapelit_records::{Encoding, Format, Reader, Writer};

use crate::{error, pdn, record};

#[test]
fn a_reader_and_its_errors_can_cross_threads() {
    let mut reader = Reader::new(&b"[GameType \"25\"] 1. c3-c4"[..]);
    let read =
        move || -> Result<_, Box<dyn Error + Send + Sync>> { Ok(reader.next().unwrap()?.into_record()?) };
    let sent = std::thread::spawn(read).join().unwrap().unwrap_err();
    assert_eq!(sent.to_string(), error("russian", "1. c3-c4").to_string());
}

#[test]
fn a_set_of_records_holds_each_game_once() {
    let games = ["1. c3-d4 {!}", "1. cd4 {!}", "1. c3-d4"].map(|text| record("tammi", text));
    assert_eq!(HashSet::from(games).len(), 2);
}

#[test]
fn a_walk_knows_its_length() {
    assert_eq!(record("tammi", "1. c3-d4! (1. a3-b4) {fine}").walk().len(), 6);
}

#[test]
fn an_encoding_displays_a_name_that_reads_back() {
    let encoding: Encoding = "cp1250".parse().unwrap();
    assert_eq!((&*encoding.to_string(), encoding.to_string().parse()), ("windows-1250", Ok(encoding)));
}

#[test]
fn no_encoding_means_a_guess() {
    let reader = Reader::new("[White \"Mäkelä\"] *".as_bytes()).encoding("cp866".parse().ok());
    let game = reader.encoding(None).next().unwrap().unwrap().into_record().unwrap();
    assert_eq!(game.tag("White"), Some("Mäkelä"));
}

#[test]
fn a_flush_reaches_the_sink() {
    let (game, mut sink) = (record("tammi", "1. c3-d4"), BufWriter::new(Vec::new()));
    let mut writer = Writer::new(&mut sink, Format::Pdn);
    writer.write_record(&game).unwrap();
    writer.flush().unwrap();
    assert_eq!(sink.get_ref(), pdn(&game).as_bytes());
}
