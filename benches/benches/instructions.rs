//! Instructions a leaf, counted by callgrind, which a noisy machine does not disturb.
//!
//! Each case is compared with `budget.tsv`. With `--check` a case that is over it is an error, and `--record`
//! writes it anew. Callgrind cannot run AVX-512, but those kernels are the same source as the AVX2 ones.

use std::collections::BTreeMap;
use std::process::{Command, ExitCode};
use std::{env, fs};

use lautapelit_benches::Workload;
use lautapelit_core::{Backend, Perft};

/// Set in the copy of this program that callgrind runs, to `WORKLOAD METHOD`.
const CASE: &str = "LAUTAPELIT_INSTRUCTIONS_CASE";

/// The method's name, its back end, and whether it counts the last ply in bulk.
const METHODS: [(&str, &str, bool); 4] = [
    ("scalar-counted", "scalar", true),
    ("scalar-built", "scalar", false),
    ("avx2-counted", "avx2", true),
    ("avx2-built", "avx2", false),
];

const BUDGET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/budget.tsv");
const PROFILE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/callgrind.out");

/// How far over its budget a case may be.
const TOLERANCE_PERCENT: f64 = 1.0;

/// Each case's instructions, and the release of Rust that compiled it.
#[derive(Default)]
struct Counts {
    rustc: String,
    cases: BTreeMap<String, u64>,
}

impl Counts {
    fn parse(text: &str) -> Option<Self> {
        let (head, rows) = text.split_once('\n')?;
        let case = |row: &str| {
            row.split_once('\t').and_then(|(case, count)| Some((case.to_owned(), count.parse().ok()?)))
        };
        Some(Self {
            rustc: head.strip_prefix("rustc\t")?.trim().to_owned(),
            cases: rows.lines().map(case).collect::<Option<_>>()?,
        })
    }

    fn text(&self) -> String {
        let rows: String = self.cases.iter().map(|(case, count)| format!("{case}\t{count}\n")).collect();
        format!("rustc\t{}\n{rows}", self.rustc)
    }

    /// How many percent more than the budget a case takes.
    fn change(&self, case: &str, budget: &Self) -> Option<f64> {
        Some(100.0 * (*self.cases.get(case)? as f64 / *budget.cases.get(case)? as f64 - 1.0))
    }

    /// What keeps these counts from being within a budget.
    fn faults(&self, budget: &Self) -> Vec<String> {
        if self.rustc != budget.rustc {
            return vec![format!("the budget is for Rust {}, and this is {}", budget.rustc, self.rustc)];
        }
        let fault = |case: &String| match self.change(case, budget) {
            Some(change) => {
                (change > TOLERANCE_PERCENT).then(|| format!("{case} is {change:.1}% over its budget"))
            }
            None => Some(format!("{case} has no budget")),
        };
        let unmeasured = budget.cases.keys().filter(|case| !self.cases.contains_key(*case));
        self.cases
            .keys()
            .filter_map(fault)
            .chain(unmeasured.map(|case| format!("{case} was not measured")))
            .collect()
    }
}

fn main() -> ExitCode {
    if let Ok(case) = env::var(CASE) {
        run(&case);
        return ExitCode::SUCCESS;
    }
    let has = |flag| env::args().any(|argument| argument == flag);
    let whole = has("--check") || has("--record");
    if !has("--bench") {
        return ExitCode::SUCCESS;
    }
    if Command::new("valgrind").arg("--version").output().is_err() {
        eprintln!("instructions: not counted, because valgrind is not installed");
        return ExitCode::from(u8::from(whole));
    }
    let filter = env::args().skip(1).find(|argument| !whole && !argument.starts_with('-'));
    let budget = fs::read_to_string(BUDGET).ok().and_then(|text| Counts::parse(&text)).unwrap_or_default();
    let counts = measure(&filter.unwrap_or_default(), &budget);
    if has("--record") {
        fs::write(BUDGET, counts.text()).unwrap();
    } else if has("--check") {
        let faults = counts.faults(&budget);
        faults.iter().for_each(|fault| eprintln!("error: {fault}"));
        if !faults.is_empty() {
            eprintln!("If that is meant, record a new budget with `.ci/instructions --record`.");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Counts and prints the cases whose names contain `filter`.
fn measure(filter: &str, budget: &Counts) -> Counts {
    let version = Command::new("rustc").arg("--version").output().unwrap().stdout;
    let rustc = String::from_utf8(version).unwrap().split(' ').nth(1).unwrap().to_owned();
    println!("Rust {rustc}, against a budget from Rust {}", budget.rustc);
    let mut counts = Counts { rustc, cases: BTreeMap::new() };
    for workload in Workload::all() {
        for (method, ..) in METHODS.iter().filter(|(_, backend, _)| backend.parse::<Backend>().is_ok()) {
            let case = format!("{} {method}", workload.name);
            if case.contains(filter) {
                let count = instructions(&case);
                counts.cases.insert(case.clone(), count);
                let change = counts.change(&case, budget).map(|change| format!("{change:+.1}%"));
                let cost = count as f64 / workload.nodes(workload.depth) as f64;
                println!("{case:42} {cost:8.2} instructions a leaf  {}", change.unwrap_or_default());
            }
        }
    }
    counts
}

fn instructions(case: &str) -> u64 {
    let output = Command::new("valgrind")
        .args([
            "--tool=callgrind",
            "--compress-strings=no",
            "--compress-pos=no",
            "--toggle-collect=instructions::measured",
            &format!("--callgrind-out-file={PROFILE}"),
        ])
        .arg(env::current_exe().unwrap())
        .env(CASE, case)
        .output()
        .unwrap();
    assert!(output.status.success(), "{case}: {}", String::from_utf8_lossy(&output.stderr));
    let total = own_instructions(&fs::read_to_string(PROFILE).unwrap());
    assert!(total > 0, "{case}: callgrind did not find the measured function");
    total
}

/// Leaves out the C library, whose `memcpy` and `malloc` differ from system to system.
fn own_instructions(profile: &str) -> u64 {
    let program = env::current_exe().unwrap();
    let (mut lines, mut is_own, mut total) = (profile.lines(), false, 0);
    while let Some(line) = lines.next() {
        if let Some(object) = line.strip_prefix("ob=") {
            is_own = program.as_os_str() == object;
        } else if line.starts_with("calls=") {
            // The next line is the callee's cost, which also stands under the callee.
            lines.next();
        } else if is_own && line.starts_with(|c: char| c.is_ascii_digit()) {
            total += line.split(' ').nth(1).map_or(0, |count| count.parse().unwrap());
        }
    }
    total
}

fn run(case: &str) {
    let (name, method) = case.split_once(' ').unwrap();
    let workload = Workload::all().into_iter().find(|workload| workload.name == name).unwrap();
    let (_, backend, bulk) = METHODS.into_iter().find(|&(name, ..)| name == method).unwrap();
    let mut perft = Perft::new().backend(backend.parse().unwrap()).bulk(bulk);
    // The first count grows the batches, which a long run does only once.
    let counts = [count(&mut perft, &workload), measured(&mut perft, &workload)];
    assert_eq!(counts, [u128::from(workload.nodes(workload.depth)); 2]);
}

#[inline(never)]
fn measured(perft: &mut Perft, workload: &Workload) -> u128 {
    count(perft, workload)
}

#[inline(always)]
fn count(perft: &mut Perft, workload: &Workload) -> u128 {
    workload.roots().map(|root| perft.count(&root, workload.depth).unwrap()).sum()
}
