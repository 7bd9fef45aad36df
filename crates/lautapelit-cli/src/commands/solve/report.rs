//! What `solve` prints.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use indicatif::HumanBytes;
use lautapelit_core::{AnyPosition, Material};
use lautapelit_tables::{Plan, Summary, TableValue, Tables};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{self, counted};
use crate::quoting::file_name;

#[derive(Serialize)]
pub struct Report {
    variant: String,
    classes: Vec<Class>,
    seconds: f64,
    bytes: u64,
    /// The positions that were checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<u64>,
    #[serde(skip)]
    folder: String,
    /// The value of the start, if that was solved.
    #[serde(skip)]
    start: Option<TableValue>,
}

#[derive(Serialize)]
struct Class {
    material: String,
    positions: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    longest_win: Option<u16>,
    longest_loss: Option<u16>,
    longest_win_position: Option<String>,
    longest_loss_position: Option<String>,
    bytes: u64,
}

impl From<&Summary> for Class {
    fn from(summary: &Summary) -> Self {
        let Summary { material, positions, wins, draws, losses, longest_win, longest_loss, bytes, .. } =
            *summary;
        Self {
            material: material.to_string(),
            positions,
            wins,
            draws,
            losses,
            longest_win: longest_win.map(|(plies, _)| plies),
            longest_loss: longest_loss.map(|(plies, _)| plies),
            longest_win_position: longest_win.map(|(_, position)| position.to_string()),
            longest_loss_position: longest_loss.map(|(_, position)| position.to_string()),
            bytes,
        }
    }
}

impl Report {
    pub fn new(
        plan: &Plan,
        folder: &Path,
        summaries: &[Summary],
        verified: Option<u64>,
        time: Duration,
    ) -> Self {
        let start = Some(AnyPosition::new(plan.variant()))
            .filter(|start| plan.classes().contains(&Material::of(start)));
        Self {
            variant: plan.variant().to_string(),
            classes: summaries.iter().map(Class::from).collect(),
            seconds: time.as_secs_f64(),
            bytes: summaries.iter().map(|summary| summary.bytes).sum(),
            verified,
            folder: file_name(folder),
            start: start.and_then(|start| Tables::new(folder).probe(&start).ok()),
        }
    }

    pub fn print(&self) -> Result<(), Failure> {
        let mut out = output::stdout();
        writeln!(
            out,
            "class             positions         wins        draws       losses  longest win  loss"
        )?;
        for Class { material, positions, wins, draws, losses, longest_win, longest_loss, .. } in &self.classes
        {
            let [win, loss] =
                [longest_win, longest_loss].map(|plies| plies.map_or("-".into(), |plies| plies.to_string()));
            writeln!(
                out,
                "{material:14} {positions:12} {wins:12} {draws:12} {losses:12} {win:>12} {loss:>5}"
            )?;
        }
        let count = counted(self.classes.len() as u64, "class", "classes");
        writeln!(out, "{count}, {} in {}, {:.1} s", HumanBytes(self.bytes), self.folder, self.seconds)?;
        if let Some(checked) = self.verified {
            writeln!(
                out,
                "Verified: {} against the forward moves.",
                counted(checked, "position", "positions")
            )?;
        }
        if let Some(value) = self.start {
            writeln!(out, "The start of {} is a {value} for the side that moves first.", self.variant)?;
        }
        Ok(())
    }
}
