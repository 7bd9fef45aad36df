//! `lautapelit solve`.

mod plan;
mod report;

use std::time::Instant;

use lautapelit_core::Variant;
use lautapelit_tables::{Form, Plan, Solver};

use self::report::Report;
use crate::endings::{TablesArg, failure};
use crate::failure::Failure;
use crate::input::parse_variant;
use crate::machine::ThreadsArg;
use crate::output;
use crate::progress::Progress;

/// Build endgame tables, or solve a whole game of morris
///
/// Tables that are there are kept, so the same command goes on with a build that was stopped. It refuses at once
/// if the memory or the disk will not do. A class is written with the side to move first: 2K1M-1K in draughts,
/// and 5-4 or 2-3:H1,0 in morris.
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A preset with any house rules: tammi, myllari, "myllari,men=5"
    variant: String,

    /// Build every class of at most N pieces in all, with none in hand; up to 8 in draughts [default: all of morris]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    pieces: Option<u32>,

    /// Build this class and its mirror, and any class that they need and lack
    #[arg(long, value_name = "NAME")]
    class: Option<String>,

    #[command(flatten)]
    tables: TablesArg,

    /// Keep only win, draw or loss, in much smaller files
    #[arg(long)]
    wdl: bool,

    #[command(flatten)]
    threads: ThreadsArg,

    /// Then check each position against its forward moves
    #[arg(long)]
    verify: bool,

    /// Check only N random positions of each class that has more
    #[arg(long, value_name = "N", requires = "verify", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,

    /// Choose another sample
    #[arg(long, value_name = "N", requires = "sample", default_value_t = 0)]
    seed: u64,

    /// Build nothing: list the classes, what each needs first, and their memory and disk
    #[arg(long, conflicts_with = "verify")]
    plan: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (plan, folder) = (self.plan(parse_variant(&self.variant)?)?, self.tables.folder()?);
        let form = if self.wdl { Form::Verdicts } else { Form::Distances };
        let solver = Solver::new(&folder).form(form).threads(self.threads.get());
        let solver = solver.sample(self.sample.unwrap_or(u64::MAX), self.seed);
        if self.plan {
            let listing = plan::Listing::new(&plan, &solver, &folder, form).map_err(failure)?;
            return if self.json { output::json(&listing) } else { listing.print() };
        }

        let started = Instant::now();
        let summaries = with_bar(|progress| solver.solve(&plan, progress)).map_err(failure)?;
        let verified = self.verify.then(|| with_bar(|progress| solver.verify(&plan, progress)));
        let report = Report::new(
            &plan,
            &folder,
            &summaries,
            verified.transpose().map_err(failure)?,
            started.elapsed(),
        );
        if self.json { output::json(&report) } else { report.print() }
    }

    fn plan(&self, variant: Variant) -> Result<Plan, Failure> {
        let plan = match (&self.class, self.pieces) {
            (Some(name), _) => {
                let unreadable = |error| Failure::usage(error).marking(name, 0..name.len());
                Plan::class(variant, name.parse().map_err(unreadable)?)
            }
            (None, Some(pieces)) => Plan::pieces(variant, pieces),
            (None, None) if variant.morris().is_some() => Plan::whole_game(variant),
            (None, None) => {
                let help = "say how many pieces the endings may have, such as --pieces 4";
                return Err(Failure::usage("a whole game of draughts is too large to solve").with_help(help));
            }
        };
        let plan = plan.map_err(failure)?;
        if plan.classes().is_empty() {
            return Err(Failure::usage("no class has so few pieces")
                .with_help("each side needs three men to play on"));
        }
        Ok(plan)
    }
}

fn with_bar<T>(work: impl FnOnce(&(dyn Fn(u64, u64) + Sync)) -> T) -> T {
    let bar = Progress::new();
    work(&|done, total| bar.set(done, total))
}
