//! Instructions a leaf, counted by callgrind, which a noisy machine does not disturb.
//!
//! Each run is compared with the one before it. Callgrind cannot run AVX-512, but those kernels are the same
//! source as the AVX2 ones.

use std::collections::BTreeMap;
use std::process::Command;
use std::{env, fs};

use lautapelit_benches::Workload;
use lautapelit_core::{Backend, Perft};

/// Set in the copy of this program that callgrind runs, to `WORKLOAD METHOD`.
const CASE: &str = "LAUTAPELIT_INSTRUCTIONS_CASE";

/// The method's name, its back end, and whether it counts the last ply in bulk.
const METHODS: [(&str, &str, bool); 3] =
    [("counted", "scalar", true), ("built", "scalar", false), ("avx2", "avx2", true)];

const LAST_RUN: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/instructions.tsv");
const PROFILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/callgrind.out");

fn main() {
    if let Ok(case) = env::var(CASE) {
        return run(&case);
    }
    let filter = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    if Command::new("valgrind").arg("--version").output().is_err() {
        return eprintln!("instructions: skipped, because valgrind is not installed");
    }
    let text = fs::read_to_string(LAST_RUN).unwrap_or_default();
    let parse = |line: &str| {
        line.split_once('\t').and_then(|(case, cost)| Some((case.to_owned(), cost.parse().ok()?)))
    };
    let mut costs: BTreeMap<String, f64> = text.lines().filter_map(parse).collect();

    for workload in Workload::all() {
        for (method, ..) in METHODS.iter().filter(|(_, backend, _)| backend.parse::<Backend>().is_ok()) {
            let case = format!("{} {method}", workload.name);
            if case.contains(&filter) {
                let cost = instructions(&case) as f64 / workload.nodes(workload.depth) as f64;
                let change = costs
                    .insert(case.clone(), cost)
                    .map(|last| format!("{:+.1}%", 100.0 * (cost / last - 1.0)));
                println!("{case:36} {cost:8.2} instructions a leaf  {}", change.unwrap_or_default());
            }
        }
    }
    fs::write(LAST_RUN, costs.iter().map(|(case, cost)| format!("{case}\t{cost}\n")).collect::<String>())
        .unwrap();
}

fn instructions(case: &str) -> u64 {
    let output = Command::new("valgrind")
        .args([
            "--tool=callgrind",
            "--toggle-collect=instructions::measured",
            &format!("--callgrind-out-file={PROFILE}"),
        ])
        .arg(env::current_exe().unwrap())
        .env(CASE, case)
        .output()
        .unwrap();
    assert!(output.status.success(), "{case}: {}", String::from_utf8_lossy(&output.stderr));
    let profile = fs::read_to_string(PROFILE).unwrap();
    let total = profile.lines().find_map(|line| line.strip_prefix("totals: ")?.parse().ok());
    total.filter(|&total| total > 0).expect("callgrind counted the measured function")
}

fn run(case: &str) {
    let (name, method) = case.split_once(' ').unwrap();
    let workload = Workload::all().into_iter().find(|workload| workload.name == name).unwrap();
    let (_, backend, bulk) = METHODS.into_iter().find(|&(name, ..)| name == method).unwrap();
    let perft = Perft::new().backend(backend.parse().unwrap()).bulk(bulk);
    assert_eq!(measured(perft, &workload), workload.nodes(workload.depth).into());
}

#[inline(never)]
fn measured(mut perft: Perft, workload: &Workload) -> u128 {
    workload.roots().map(|root| perft.count(&root, workload.depth).unwrap()).sum()
}
