use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use lautapelit_core::{AnyPosition, Backend, English, International, Myllari, Position, Tammi, perft};
use lautapelit_fixtures::tables;
use lautapelit_search::{MAX_THREADS, ParallelPerft, RunError, Shard};

fn nodes(settings: &ParallelPerft, position: impl Position, depth: u32) -> u128 {
    settings.count(&position, depth).unwrap().nodes()
}

fn shards(settings: ParallelPerft, position: impl Position, depth: u32, count: u32) -> Vec<u128> {
    (1..=count)
        .map(|number| nodes(&settings.clone().shard(Shard::new(number, count).unwrap()), position, depth))
        .collect()
}

#[test]
fn no_setting_changes_a_count() {
    let backends: Vec<_> = Backend::available().collect();
    let cases = tables::perft().iter().chain(tables::traps());
    for (turn, case) in cases.enumerate() {
        let Some((depth, expected)) = case.counts().rfind(|&(_, nodes)| nodes < 2_000_000) else { continue };
        for hash_mib in [0, 1] {
            let settings = ParallelPerft::new().threads(1 + turn % 4).hash_mib(hash_mib).bulk(turn % 5 != 0);
            let settings = settings.backend(backends[turn % backends.len()]);
            assert_eq!(nodes(&settings, case.position(), depth), expected, "{case}, {settings:?}");
        }
    }
}

#[test]
fn an_overfull_table_shared_by_many_threads_stays_exact() {
    let crowded = ParallelPerft::new().threads(8).hash_mib(1);
    assert_eq!(nodes(&crowded, Tammi::new(), 12), 544_770_444);
    assert_eq!(nodes(&crowded, Myllari::new(), 7), 1_873_562_112);
}

#[test]
fn a_flag_stops_a_count_and_otherwise_changes_nothing() {
    let narrow: Tammi = "W:Wa1:Bh8".parse().unwrap();
    let unset = ParallelPerft::new().threads(1).stop_on(Arc::default());
    assert_eq!(nodes(&unset, narrow, 18), perft(&narrow, 18).unwrap());
    for hash_mib in [0, 1] {
        let stop = Arc::new(AtomicBool::new(false));
        let endless = ParallelPerft::new().hash_mib(hash_mib).stop_on(Arc::clone(&stop));
        let count = thread::spawn(move || endless.count(&Tammi::new(), 40));
        thread::sleep(Duration::from_millis(50));
        stop.store(true, Ordering::Relaxed);
        assert!(matches!(count.join().unwrap(), Err(RunError::Stopped)));
    }
}

#[test]
fn divide_gives_the_perft_below_each_move() {
    let start = Tammi::new();
    let expected: Vec<_> =
        start.legal_moves().map(|m| (m, perft(&start.play_unchecked(m), 6).unwrap())).collect();
    assert_eq!(ParallelPerft::new().count(&start, 7).unwrap().divide(), expected);
    assert_eq!(ParallelPerft::new().count(&start, 0).unwrap().divide(), []);
}

/// Counts the ways to reach each position, ply by ply, which shares no method with the hash table.
fn count_forward(start: English, depth: u32) -> u128 {
    let mut ways = HashMap::from([(start, 1_u128)]);
    for _ in 0..depth {
        for (position, count) in std::mem::take(&mut ways) {
            position
                .legal_moves()
                .for_each(|m| *ways.entry(position.play_unchecked(m)).or_default() += count);
        }
    }
    ways.values().sum()
}

#[test]
fn counts_past_64_bits_are_right_and_those_past_128_are_refused() {
    let (kings, settings): (English, _) = ("W:WK29:BK4".parse().unwrap(), ParallelPerft::new().hash_mib(16));
    for depth in [45, 70] {
        let expected = count_forward(kings, depth);
        assert!(expected > u64::MAX.into());
        assert_eq!(nodes(&settings, kings, depth), expected);
    }
    assert!(matches!(settings.count(&kings, 128), Err(RunError::Overflow)));
}

#[test]
fn shards_sum_to_the_whole_at_any_depth() {
    let over = AnyPosition::parse("tammi".parse().unwrap(), "B:Wc3:B").unwrap();
    for (position, depth) in
        [(Tammi::new().into(), 0), (Tammi::new().into(), 1), (Tammi::new().into(), 8), (over, 3)]
    {
        let whole = perft(&position, depth).unwrap();
        assert_eq!(
            shards(ParallelPerft::new(), position, depth, 9).iter().sum::<u128>(),
            whole,
            "depth {depth}"
        );
    }
}

#[test]
fn a_shard_does_not_depend_on_the_machine() {
    let other = ParallelPerft::new().threads(5).hash_mib(1).backend(Backend::SCALAR);
    assert_eq!(
        shards(other, Tammi::new(), 8, 3),
        shards(ParallelPerft::new().threads(1), Tammi::new(), 8, 3)
    );
}

#[test]
fn shards_are_even() {
    let starts: [(AnyPosition, _); 3] =
        [(Tammi::new().into(), 11), (International::new().into(), 9), (Myllari::new().into(), 6)];
    for (start, depth) in starts {
        let parts = shards(ParallelPerft::new(), start, depth, 7);
        let (largest, whole) = (*parts.iter().max().unwrap(), parts.iter().sum::<u128>());
        assert!(largest * 7 * 100 <= whole * 110, "{start:?}: {parts:?}");
    }
}

#[test]
fn progress_ends_at_its_total() {
    let furthest = Mutex::new((0, 0));
    let note = |done, total| {
        let mut furthest = furthest.lock().unwrap();
        *furthest = (done, total).max(*furthest);
    };
    ParallelPerft::new()
        .shard(Shard::new(2, 3).unwrap())
        .count_with_progress(&Tammi::new(), 7, note)
        .unwrap();
    let (done, total) = furthest.into_inner().unwrap();
    assert!(done == total && total > 1000, "{done} of {total}");
}

#[test]
fn limits_are_errors() {
    let run = |settings: ParallelPerft, depth| settings.count(&Tammi::new(), depth).unwrap_err();
    assert!(matches!(run(ParallelPerft::new(), 129), RunError::Depth(_)));
    for threads in [0, MAX_THREADS + 1] {
        assert!(
            matches!(run(ParallelPerft::new().threads(threads), 1), RunError::Threads(asked) if asked == threads)
        );
    }
    for mib in [1 << 40, u64::MAX] {
        assert!(
            matches!(run(ParallelPerft::new().hash_mib(mib), 1), RunError::Memory { wanted, .. } if wanted == mib)
        );
    }
    for text in ["0/3", "4/3", "1/0", "1/100001", "1", "a/b", "1/2/3", ""] {
        assert!(text.parse::<Shard>().unwrap_err().to_string().starts_with("a shard is K/N"), "{text}");
    }
}
