//! The flags that say how much of the machine to use.

use clap::builder::RangedU64ValueParser;
use lautapelit_core::Backend;
use lautapelit_search::{MAX_THREADS, default_threads};

use crate::output::counted;

#[derive(Debug, clap::Args)]
pub struct ThreadsArg {
    /// Threads, from 1 to 1024 [default: all cores]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS as u64))]
    #[arg(default_value_t = default_threads(), hide_default_value = true)]
    pub threads: usize,
}

#[derive(Debug, clap::Args)]
pub struct MachineArgs {
    #[command(flatten)]
    pub cores: ThreadsArg,

    /// Instructions to use: auto, scalar, avx2, avx512 or neon
    #[arg(long, value_name = "NAME", default_value = "auto")]
    pub backend: Backend,
}

impl MachineArgs {
    /// A line such as `0.512 s, 1064 million leaves a second, 2 threads, avx2`.
    pub fn pace(&self, done: f64, unit: &str, seconds: f64) -> String {
        let rate = done / seconds.max(1e-9) / 1e6;
        let threads = counted(self.cores.threads as u64, "thread", "threads");
        format!("{seconds:.3} s, {rate:.1} million {unit} a second, {threads}, {}", self.backend)
    }
}
