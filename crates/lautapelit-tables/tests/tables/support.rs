use std::path::Path;

use lautapelit_core::{AnyPosition, Variant};
use lautapelit_tables::{Plan, Solver, Summary};

pub fn variant(text: &str) -> Variant {
    text.parse().unwrap()
}

pub fn position(rules: &str, text: &str) -> AnyPosition {
    AnyPosition::parse(variant(rules), text).unwrap()
}

pub fn ending(rules: &str, material: &str) -> Plan {
    Plan::ending(variant(rules), material.parse().unwrap()).unwrap()
}

pub fn solve(folder: impl AsRef<Path>, plan: &Plan) -> Vec<Summary> {
    Solver::new(folder).solve(plan, |_, _| ()).unwrap()
}
