//! `lautapelit solve`.

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use indicatif::HumanBytes;
use lautapelit_core::{AnyPosition, Material, Variant};
use lautapelit_play::Language;
use lautapelit_tables::{Form, Plan, Solver, Summary, Tables};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::flags::tables::{TablesArg, failure};
use crate::flags::{ThreadsArg, parse_variant};
use crate::output::{self, counted};
use crate::progress;
use crate::quoting::file_name;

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
    cores: ThreadsArg,

    /// Then check each position against its forward moves
    #[arg(long)]
    verify: bool,

    /// Check only N random positions of each class that has more
    #[arg(long, value_name = "N", requires = "verify", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,

    /// Choose another sample
    #[arg(long, value_name = "N", default_value_t = 0)]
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
        if self.seed != 0 && self.sample.is_none() {
            return Err(Failure::usage("--seed needs --sample"));
        }
        let plan = self.plan(parse_variant(&self.variant, Language::English)?)?;
        let (folder, form) = (self.tables.folder()?, if self.wdl { Form::Verdicts } else { Form::Distances });
        let solver = Solver::new(&folder).form(form).threads(self.cores.threads);
        let solver = solver.sample(self.sample.unwrap_or(u64::MAX), self.seed);
        if !self.plan {
            return self.build(&plan, &solver, &folder);
        }
        // A file that cannot be used is told now, and not after hours of other work.
        solver.remaining(&plan).map_err(failure)?;
        self.list(&plan, &folder, form)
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

    fn list(&self, plan: &Plan, folder: &Path, form: Form) -> Result<(), Failure> {
        let (mut classes, mut most_memory, mut all_disk) = (Vec::new(), 0, 0);
        let mut table = format!("{:12} {:>11} {:>11}  {:5}  needs", "class", "memory", "disk", "built");
        for step in plan.steps() {
            let needs: Vec<_> = step.needs().iter().map(ToString::to_string).collect();
            let (memory, disk) = (step.memory(), step.disk(form) / step.classes().len() as u64);
            for (material, file) in step.classes().iter().zip(step.files(folder, form).map_err(failure)?) {
                (most_memory, all_disk) = (most_memory.max(memory), all_disk + disk);
                classes.push(json!({
                    "material": material.to_string(),
                    "step": step.classes()[0].to_string(),
                    "needs": needs,
                    "memory": memory,
                    "disk": disk,
                    "file": file.to_string_lossy(),
                    "built": file.exists(),
                }));
                let [memory, disk] = [memory, disk].map(|bytes| HumanBytes(bytes).to_string());
                let (name, built) = (material.to_string(), if file.exists() { "yes" } else { "no" });
                table +=
                    format!("\n{name:12} {memory:>11} {disk:>11}  {built:5}  {}", needs.join(" ")).trim_end();
            }
        }
        if self.json {
            let variant = plan.variant().to_string();
            let report =
                json!({"variant": variant, "classes": classes, "memory": most_memory, "disk": all_disk});
            return Ok(output::json(&report)?);
        }
        let count = counted(classes.len() as u64, "class", "classes");
        let (memory, disk) = (HumanBytes(most_memory), HumanBytes(all_disk));
        Ok(writeln!(output::stdout(), "{table}\n{count}, in about {memory} of memory and {disk} of disk")?)
    }

    fn build(&self, plan: &Plan, solver: &Solver, folder: &Path) -> Result<(), Failure> {
        let (variant, started) = (plan.variant(), Instant::now());
        let summaries = solver.solve(plan, progress::callback()).map_err(failure)?;
        let verified = self.verify.then(|| solver.verify(plan, progress::callback()));
        let (verified, seconds) = (verified.transpose().map_err(failure)?, started.elapsed().as_secs_f64());
        let bytes = summaries.iter().map(|summary| summary.bytes).sum();
        if self.json {
            let classes: Value = summaries.iter().map(summary_json).collect();
            let mut report = json!({"variant": variant.to_string(), "classes": classes, "seconds": seconds, "bytes": bytes});
            if let Some(positions) = verified {
                report["verified"] = positions.into();
            }
            return Ok(output::json(&report)?);
        }
        let mut out = output::stdout();
        writeln!(
            out,
            "class             positions         wins        draws       losses  longest win  loss"
        )?;
        for summary @ Summary { positions, wins, draws, losses, .. } in &summaries {
            let [win, loss] = [summary.longest_win, summary.longest_loss]
                .map(|longest| longest.map_or("-".into(), |(plies, _)| plies.to_string()));
            let name = summary.material.to_string();
            writeln!(out, "{name:14} {positions:12} {wins:12} {draws:12} {losses:12} {win:>12} {loss:>5}")?;
        }
        let count = counted(summaries.len() as u64, "class", "classes");
        writeln!(out, "{count}, {} in {}, {seconds:.1} s", HumanBytes(bytes), file_name(folder))?;
        if let Some(checked) = verified.map(|positions| counted(positions, "position", "positions")) {
            writeln!(out, "Verified: {checked} against the forward moves.")?;
        }
        let start = AnyPosition::new(variant);
        if plan.classes().contains(&Material::of(&start))
            && let Ok(value) = Tables::new(folder).probe(&start)
        {
            writeln!(out, "The start of {variant} is a {value} for the side that moves first.")?;
        }
        Ok(())
    }
}

fn summary_json(summary: &Summary) -> Value {
    json!({
        "material": summary.material.to_string(),
        "positions": summary.positions,
        "wins": summary.wins,
        "draws": summary.draws,
        "losses": summary.losses,
        "longest_win": summary.longest_win.map(|(plies, _)| plies),
        "longest_loss": summary.longest_loss.map(|(plies, _)| plies),
        "longest_win_position": summary.longest_win.map(|(_, position)| position.to_string()),
        "longest_loss_position": summary.longest_loss.map(|(_, position)| position.to_string()),
        "bytes": summary.bytes,
    })
}
