//! Probes of endgame tables a second: cold and warm, on one thread and on two.
//!
//! `cargo bench --bench probes` builds small tables of its own. `-- FOLDER VARIANT CLASS` measures one that you have.
//! Beside each stands a copy in the large blocks that the first tables had.

use std::error::Error;
use std::hint::{black_box, spin_loop};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{fs, thread};

use lautapelit_core::{AnyPosition, MaterialIndex};
use lautapelit_tables::{Form, Plan, Solver, Tables};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each figure is the median of so many rounds.
const ROUNDS: usize = 21;
/// The blocks of so many positions fit in the cache.
const WARM_POSITIONS: usize = 2_000;
const LARGE_BLOCK: usize = 32 << 10;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    println!("{:40} block      bytes    cold  two threads      warm  two threads", "table");
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("probes");
    let _ = fs::remove_dir_all(&scratch);
    if let [folder, variant, class] = &arguments[..] {
        let plan = Plan::class(variant.parse()?, class.parse()?)?;
        return compare(Path::new(folder), &scratch, &plan, class, Form::Distances);
    }
    for (variant, class, form) in [
        ("tammi", "3K-2K", Form::Distances),
        ("tammi", "2K1M-1K1M", Form::Distances),
        ("international", "1K1M-1K1M", Form::Distances),
        ("myllari", "5-4", Form::Distances),
        ("myllari", "5-5", Form::Verdicts),
    ] {
        let (plan, folder) = (Plan::class(variant.parse()?, class.parse()?)?, scratch.join("small"));
        Solver::new(&folder).form(form).solve(&plan, |_, _| ())?;
        compare(&folder, &scratch.join("large"), &plan, class, form)?;
    }
    Ok(())
}

fn compare(folder: &Path, large: &Path, plan: &Plan, class: &str, form: Form) -> Result<()> {
    let (index, step) =
        (MaterialIndex::new(plan.variant(), class.parse()?)?, plan.steps().last().ok_or("no step")?);
    let place = step.classes().iter().position(|other| class.parse() == Ok(*other)).ok_or("no class")?;
    let name = step.files(Path::new(""), form)?.swap_remove(place);
    fs::create_dir_all(large.join(&name).parent().ok_or("no folder")?)?;
    let (unpacked, block) = repack(&folder.join(&name), &large.join(&name))?;
    let mut first = None;
    for (folder, block) in [(large, LARGE_BLOCK), (folder, block)] {
        let bytes = fs::metadata(folder.join(&name))?.len() as f64;
        let [cold, cold_two, warm, warm_two] = rates(folder, &index, unpacked / block);
        let (name, gains) = (name.display().to_string(), (cold_two / cold, warm_two / warm));
        print!("{name:40} {block:5} {bytes:10} {cold:7.0} {:11.2}× {warm:9.0} {:11.2}×", gains.0, gains.1);
        match first.replace((bytes, cold)) {
            Some(large) => {
                println!("   {:.2}× the disk, {:.1}× as fast cold", bytes / large.0, cold / large.1)
            }
            None => println!(),
        }
    }
    Ok(())
}

/// Cold and then warm, each on one thread and on two. A cold probe reads and unpacks its block. The table is open, and
/// the system has the file in memory.
fn rates(folder: &Path, index: &MaterialIndex, blocks: usize) -> [f64; 4] {
    let mut random = fastrand::Rng::with_seed(1);
    let mut sample =
        |len| (0..len).flat_map(|_| index.position(random.u64(..index.len()))).collect::<Vec<_>>();
    let (kept, warm) = (Tables::new(folder), sample(WARM_POSITIONS).repeat(500));
    rate(&kept, &warm, 1);
    let mut round = |_| {
        // So few positions seldom share a block.
        let cold = sample((blocks / 10).clamp(8, 2_000) + 2);
        let [one, two] = [1, 2].map(|threads| rate(&Tables::new(folder), &cold, threads));
        [one, two, rate(&kept, &warm, 1), rate(&kept, &warm, 2)]
    };
    let mut rounds: Vec<_> = (0..ROUNDS).map(&mut round).collect();
    [0, 1, 2, 3]
        .map(|kind| rounds.select_nth_unstable_by(ROUNDS / 2, |a, b| a[kind].total_cmp(&b[kind])).1[kind])
}

/// The threads share the positions. Each one's first probe is not timed, and they start together.
fn rate(tables: &Tables, positions: &[AnyPosition], threads: usize) -> f64 {
    let ready = &AtomicUsize::new(0);
    let probe = |position: &AnyPosition| _ = black_box(tables.probe(position).expect("a sound table"));
    let run = |share: &[AnyPosition]| {
        probe(&share[0]);
        ready.fetch_add(1, Relaxed);
        while ready.load(Relaxed) < threads {
            spin_loop();
        }
        let started = Instant::now();
        share[1..].iter().for_each(probe);
        [started, Instant::now()]
    };
    let times: Vec<_> = thread::scope(|scope| {
        let shares = positions.chunks(positions.len().div_ceil(threads));
        let runs: Vec<_> = shares.map(|share| scope.spawn(move || run(share))).collect();
        runs.into_iter().flat_map(|run| run.join().expect("no probe fails")).collect()
    });
    let elapsed = times.iter().max().zip(times.iter().min()).map(|(end, start)| *end - *start);
    (positions.len() - threads) as f64 / elapsed.unwrap_or_default().as_secs_f64()
}

/// Writes a table again in large blocks, as `docs/table-files.md` has the format. Gives its unpacked bytes, and those of
/// each of its own blocks.
fn repack(from: &Path, to: &Path) -> Result<(usize, usize)> {
    let file = fs::read(from)?;
    let number =
        |at: usize, len: usize| file[at..at + len].iter().rev().fold(0, |n, &b| n << 8 | usize::from(b));
    let (class, end) = (22 + number(20, 2), 20 + number(12, 4));
    let bits = class + 2 + number(class, 2);
    let (unpacked, mut header) = (zstd::decode_all(&file[end..])?, file[20..bits + 49].to_vec());
    let slots = (LARGE_BLOCK * 8 / number(bits, 1)) as u32;
    header[bits - 19..][..4].copy_from_slice(&slots.to_le_bytes());
    let mut blocks = Vec::new();
    for block in unpacked.chunks(LARGE_BLOCK) {
        let stored = zstd::bulk::compress(block, 1)?;
        header.extend([stored.len() as u32, crc32fast::hash(&stored)].map(u32::to_le_bytes).as_flattened());
        blocks.extend(stored);
    }
    let sums = [header.len() as u32, crc32fast::hash(&header)].map(u32::to_le_bytes);
    fs::write(to, [&file[..12], sums.as_flattened(), &header, &blocks].concat())?;
    Ok((unpacked.len(), number(bits + 1, 4) * number(bits, 1) / 8))
}
