use std::collections::HashSet;
use std::fs;

use lautapelit_core::Preset;
use lautapelit_tables::{Form, Plan, Solver, TableError};

use crate::support::{solve, variant};

#[test]
fn each_class_comes_once_and_after_those_that_it_needs() {
    for (plan, classes) in
        [(Plan::whole_game(variant("myllari")), 318), (Plan::pieces(variant("tammi"), 4), 41)]
    {
        let (plan, mut built) = (plan.unwrap(), HashSet::new());
        for step in plan.steps() {
            assert!(step.needs().iter().all(|need| built.contains(need)));
            assert!(step.classes().iter().all(|&class| built.insert(class)));
            assert!(step.memory() < 8 << 30);
        }
        assert_eq!((built.len(), plan.classes().len()), (classes, classes));
    }
}

#[test]
fn one_class_needs_only_the_tables_that_it_reads() {
    let (folder, plan) =
        (tempfile::tempdir().unwrap(), Plan::class(variant("tammi"), "1M-1M".parse().unwrap()).unwrap());
    assert_eq!(solve(&folder, &plan).len(), 1);
    let file = |step: usize| plan.steps()[step].files(folder.path(), Form::Distances).unwrap().remove(0);
    [0, 2].into_iter().try_for_each(|step| fs::remove_file(file(step))).unwrap();
    solve(&folder, &plan);
    assert!(file(2).exists() && !file(0).exists());
}

#[test]
fn what_cannot_be_built_is_refused_at_once() {
    let class = |rules, material: &str| Plan::class(variant(rules), material.parse().unwrap()).unwrap_err();
    assert!(matches!(
        Plan::whole_game(Preset::Tammi.variant()),
        Err(TableError::TooManyPieces { pieces: 24, .. })
    ));
    assert!(matches!(Plan::pieces(variant("tammi"), u32::MAX), Err(TableError::TooManyPieces { .. })));
    assert!(matches!(class("myllari", "2-5"), TableError::Decided(_)));
    assert!(matches!(class("tammi", "2K-0M"), TableError::Decided(_)));
    assert!(matches!(class("myllari,men=4", "5-3"), TableError::Material(_)));

    let (folder, huge) = (tempfile::tempdir().unwrap(), Plan::pieces(variant("international"), 8).unwrap());
    assert!(matches!(Solver::new(&folder).solve(&huge, |_, _| ()), Err(TableError::Memory { .. })));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
