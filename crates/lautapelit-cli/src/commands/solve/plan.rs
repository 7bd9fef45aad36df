//! What `solve --plan` prints.

use std::io::Write;
use std::path::Path;

use indicatif::HumanBytes;
use lautapelit_tables::{Form, Plan, Solver, TableError};
use serde::Serialize;

use crate::failure::Failure;
use crate::output::{self, counted};

#[derive(Serialize)]
pub struct Listing {
    variant: String,
    classes: Vec<Class>,
    /// The most that any step takes.
    memory: u64,
    disk: u64,
}

#[derive(Serialize)]
struct Class {
    material: String,
    /// The first of the classes that are built together.
    step: String,
    needs: Vec<String>,
    memory: u64,
    disk: u64,
    file: String,
    built: bool,
}

impl Listing {
    pub fn new(plan: &Plan, solver: &Solver, folder: &Path, form: Form) -> Result<Self, TableError> {
        // A file that cannot be used is told now, and not after hours of other work.
        solver.remaining(plan)?;
        let mut classes = Vec::new();
        for step in plan.steps() {
            classes.extend(step.classes().iter().zip(step.files(folder, form)?).map(|(material, file)| {
                Class {
                    material: material.to_string(),
                    step: step.classes()[0].to_string(),
                    needs: step.needs().iter().map(ToString::to_string).collect(),
                    memory: step.memory(),
                    disk: step.disk(form) / step.classes().len() as u64,
                    built: file.exists(),
                    file: file.to_string_lossy().into_owned(),
                }
            }));
        }
        Ok(Self {
            variant: plan.variant().to_string(),
            memory: classes.iter().map(|class| class.memory).max().unwrap_or(0),
            disk: classes.iter().map(|class| class.disk).sum(),
            classes,
        })
    }

    pub fn print(&self) -> Result<(), Failure> {
        let mut out = output::stdout();
        writeln!(out, "{:12} {:>11} {:>11}  {:5}  needs", "class", "memory", "disk", "built")?;
        for class in &self.classes {
            let [memory, disk] = [class.memory, class.disk].map(|bytes| HumanBytes(bytes).to_string());
            let built = if class.built { "yes" } else { "no" };
            let line = format!(
                "{:12} {memory:>11} {disk:>11}  {built:5}  {}",
                class.material,
                class.needs.join(" ")
            );
            writeln!(out, "{}", line.trim_end())?;
        }
        let (count, memory, disk) = (
            counted(self.classes.len() as u64, "class", "classes"),
            HumanBytes(self.memory),
            HumanBytes(self.disk),
        );
        Ok(writeln!(out, "{count}, in about {memory} of memory and {disk} of disk")?)
    }
}
