//! Files that a release wrote. They must open in every later one, so they are never written again.

use lautapelit_core::MaterialIndex;
use lautapelit_tables::{Form, Solver, Tables};

use crate::support::{ending, solve};

#[test]
fn released_files_hold_what_is_solved_today() {
    for (folder, form, rules, material) in [
        ("distances", Form::Distances, "tammi", "1K1M-1K"),
        ("distances", Form::Distances, "italian", "1M-1K"),
        ("distances", Form::Distances, "international", "1K-1M"),
        ("distances", Form::Distances, "myllari", "2-2:H1,1"),
        ("verdicts", Form::Verdicts, "myllari,diagonals=yes", "1-2:H2,1"),
        ("small-blocks", Form::Distances, "tammi", "1K1M-1K"),
        ("small-blocks", Form::Verdicts, "myllari,diagonals=yes", "1-2:H2,1"),
    ] {
        let (fresh, plan) = (tempfile::tempdir().unwrap(), ending(rules, material));
        solve(&fresh, &plan);
        let golden = format!("{}/tests/golden/{folder}", env!("CARGO_MANIFEST_DIR"));
        let (old, new, material) = (Tables::new(&golden), Tables::new(&fresh), material.parse().unwrap());
        let index = MaterialIndex::new(plan.variant(), material).unwrap();
        for position in (0..index.len()).map(|number| index.position(number).unwrap()) {
            let (old, new) = (old.probe(&position).unwrap(), new.probe(&position).unwrap());
            assert_eq!(
                (old.verdict(), old.plies()),
                (new.verdict(), new.plies().filter(|_| form == Form::Distances))
            );
        }
        let mut summary = Solver::new(&fresh).form(form).solve(&plan, |_, _| ()).unwrap();
        summary.retain(|summary| summary.material == material);
        let stored = old.summary(plan.variant(), material).unwrap();
        summary[0].bytes = stored.bytes;
        assert_eq!(summary, [stored]);
    }
}
