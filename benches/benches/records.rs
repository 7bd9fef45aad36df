//! Reading and writing records: plies a second on one thread, and whether more text costs more time a byte.

use std::io::{self, Read};
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use lautapelit_benches::quick;
use lautapelit_core::{AnyPosition, Game, Position, Preset};
use lautapelit_records::{Format, Reader, Record, Writer};

const MEGABYTE: usize = 1_000_000;

/// A megabyte of arbitrary legal games, each with the usual seven tags.
struct Sample {
    text: String,
    records: Vec<Record>,
    plies: u64,
}

impl Sample {
    fn new(preset: Preset) -> Self {
        let (mut text, mut records, mut state) = (Vec::new(), Vec::new(), 1_u64);
        while text.len() < MEGABYTE {
            let mut game = Game::new(AnyPosition::new(preset.variant()));
            while game.outcome().is_none() && game.moves().len() < 120 {
                state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let choice = (state >> 33) as usize % game.position().count_moves();
                game.play(game.position().nth_move(choice).unwrap()).unwrap();
            }
            let mut record = Record::from_game(&game);
            for name in ["Event", "Site", "Date", "Round", "White", "Black"] {
                record.set_tag(name, format!("Näyte {}", records.len())).unwrap();
            }
            Writer::new(&mut text, Format::Pdn).write_record(&record).unwrap();
            records.push(record);
        }
        let plies = records.iter().map(|record| record.main_line().count() as u64).sum();
        Self { text: String::from_utf8(text).unwrap(), records, plies }
    }

    fn without_game_types(&self) -> String {
        self.text.split_inclusive('\n').filter(|line| !line.starts_with("[GameType")).collect()
    }
}

/// What `check` does, on a text repeated as a stream.
fn check(text: &str, copies: u64) -> u64 {
    struct Repeated<'a>(&'a [u8], &'a [u8]);

    impl Read for Repeated<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if self.1.is_empty() {
                self.1 = self.0;
            }
            self.1.read(buffer)
        }
    }

    let source = Repeated(text.as_bytes(), &[]).take(text.len() as u64 * copies);
    Reader::new(source).map(|entry| entry.unwrap().record().unwrap().main_line().count() as u64).sum()
}

fn records(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("records");
    group.sampling_mode(SamplingMode::Flat);

    // `cargo test --benches` only has to show that the counts hold.
    let scale = if cfg!(debug_assertions) { 1 } else { 10 };

    for preset in [Preset::International, Preset::Russian, Preset::English, Preset::Morris] {
        let sample = Sample::new(preset);
        let mut cases =
            vec![("check", sample.text.clone(), scale), ("infer", sample.without_game_types(), scale)];
        if preset == Preset::International && scale > 1 {
            cases.push(("check", sample.text.clone(), scale * scale));
        }
        for (name, text, megabytes) in cases {
            let plies = sample.plies * megabytes;
            group.throughput(Throughput::Elements(plies));
            group.bench_function(format!("{name}/{preset}/{megabytes}MB"), |bencher| {
                bencher.iter(|| assert_eq!(check(&text, megabytes), plies));
            });
        }
        group.throughput(Throughput::Elements(sample.plies));
        group.bench_function(format!("write/{preset}"), |bencher| {
            bencher.iter(|| {
                let mut writer = Writer::new(Vec::new(), Format::Pdn);
                sample
                    .records
                    .iter()
                    .for_each(|record| assert!(writer.write_record(record).unwrap().is_empty()));
                assert_eq!(writer.into_inner().len(), sample.text.len() + sample.records.len() - 1);
            });
        });
    }
}

/// Texts on which a reader that looks ahead could take quadratic time. Each is one part that repeats, or
/// a lead, a part that repeats, another lead and another such part.
const SHAPES: [(&str, &[&str]); 8] = [
    ("unclosed-comments", &["1. 11-15 {x\n\n"]),
    ("unclosed-comments-in-tagged-games", &["[A \"a\"] 1. 11-15 {x\n\n1. 11-15 * "]),
    ("long-result-then-moves", &["[Result \"", "x", "\"]\n", "11-15\n[\n"]),
    ("long-result-then-games", &["[Result \"", "x", "\"]\n", "1. 11-15 *\n"]),
    ("titles-on-one-line", &["11-15 word * "]),
    ("tags-alone", &["[White \"a\"]\n\n"]),
    ("remarks-then-a-game", &["1. 11-15 *\n\n", "word\n", "\n[A \"a\"] ", "{x} "]),
    ("ambiguous-moves-then-comments", &["", "/W:W30:B17,18,25,26/ 30x14 ", "", "{} "]),
];

/// Bytes a second at two sizes, which are the same if the time is linear.
fn shapes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("shapes");
    group.sampling_mode(SamplingMode::Flat);
    let small = if cfg!(debug_assertions) { 2_000 } else { 100_000 };
    for (name, parts) in SHAPES {
        for size in [small, 8 * small] {
            let filled = |unit: &str, bytes: usize| unit.repeat(bytes / unit.len());
            let text = match *parts {
                [first, one, second, other] => {
                    [first, &filled(one, size / 2), second, &filled(other, size / 2)].concat()
                }
                _ => filled(parts[0], size),
            };
            group.throughput(Throughput::Bytes(text.len() as u64));
            group.bench_function(format!("{name}/{}kB", size / 1000), |bencher| {
                bencher.iter(|| Reader::new(text.as_bytes()).variant(Preset::English.variant()).count());
            });
        }
    }
}

criterion_group!(name = plies; config = quick().measurement_time(Duration::from_secs(2)); targets = records);
criterion_group!(name = bytes; config = quick(); targets = shapes);
criterion_main!(plies, bytes);
