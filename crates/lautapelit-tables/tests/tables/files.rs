use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lautapelit_tables::{Form, Plan, Solver, TableError, Tables};

use crate::support::{ending, position, solve, variant};

#[test]
fn any_damage_is_an_error_and_never_a_value() {
    let folder = tempfile::tempdir().unwrap();
    solve(&folder, &ending("tammi", "1K-1K"));
    let path = folder.path().join("tammi/1K-1K.dtw");
    let (whole, kings) = (fs::read(&path).unwrap(), position("tammi", "B:WKa1:BKh8"));
    let flipped =
        (0..whole.len()).map(|at| [&whole[..at], &[whole[at] ^ 1 << (at % 8)], &whole[at + 1..]].concat());
    let cut = (0..whole.len()).map(|len| whole[..len].to_vec());
    for bytes in flipped.chain(cut).chain([[&whole[..], b"\n"].concat()]) {
        fs::write(&path, bytes).unwrap();
        let error = Tables::new(&folder).probe(&kings).unwrap_err();
        assert!(
            matches!(error, TableError::BadFile { .. }) && error.to_string().contains("1K-1K.dtw"),
            "{error}"
        );
    }
}

#[test]
fn a_file_under_another_name_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (plan, kings) = (ending("tammi", "1K-1M"), position("tammi", "B:WKa1:BKh8"));
    solve(&folder, &plan);
    solve(&folder, &ending("english", "1K-1K"));
    Solver::new(&folder).form(Form::Verdicts).solve(&plan, |_, _| ()).unwrap();
    for (other, fault) in
        [("english/1K-1K.dtw", "english"), ("tammi/1K-1M.dtw", "1K-1M"), ("tammi/1K-1K.wdl", "form")]
    {
        fs::copy(folder.path().join(other), folder.path().join("tammi/1K-1K.dtw")).unwrap();
        assert!(Tables::new(&folder).probe(&kings).unwrap_err().to_string().contains(fault));
        assert!(matches!(Solver::new(&folder).solve(&plan, |_, _| ()), Err(TableError::BadFile { .. })));
    }
}

#[test]
fn verifying_finds_a_sound_file_with_wrong_values() {
    let (folder, plan) = (tempfile::tempdir().unwrap(), ending("tammi", "1K-1K"));
    solve(&folder, &ending("czech", "1K-1K"));
    solve(&folder, &ending("english", "1K-1K"));
    solve(&folder, &plan);
    assert_eq!(Solver::new(&folder).verify(&plan, |_, _| ()).unwrap(), 992);

    // The English table, with tammi's name in its header and the checksum to match.
    let english = fs::read(folder.path().join("english/1K-1K.dtw")).unwrap();
    let end = 20 + u32::from_le_bytes(english[12..16].try_into().unwrap()) as usize;
    let header = [b"\x05\0tammi", &english[29..end]].concat();
    let sums = [header.len() as u32, crc32fast::hash(&header)].map(u32::to_le_bytes);
    let forged = [&english[..12], sums.as_flattened(), &header, &english[end..]].concat();
    fs::write(folder.path().join("tammi/1K-1K.dtw"), forged).unwrap();
    assert!(matches!(Solver::new(&folder).verify(&plan, |_, _| ()), Err(TableError::Wrong { .. })));
}

#[test]
fn a_stopped_build_goes_on_and_gives_the_same_files_on_any_threads() {
    for plan in [Plan::pieces(variant("english"), 3).unwrap(), ending("myllari", "3-3:H1,0")] {
        let ([straight, broken], stop) =
            ([(); 2].map(|()| tempfile::tempdir().unwrap()), Arc::new(AtomicBool::new(false)));
        Solver::new(&straight).threads(1).solve(&plan, |_, _| ()).unwrap();
        let halfway = |done, total| stop.store(done * 2 > total, Ordering::Relaxed);
        let solver = Solver::new(&broken).threads(3);
        assert!(matches!(
            solver.clone().stop_on(Arc::clone(&stop)).solve(&plan, halfway),
            Err(TableError::Stopped)
        ));
        let left = solver.remaining(&plan).unwrap();
        assert!((1..plan.steps().len()).contains(&left.len()));

        // What a killed build may leave behind.
        let part = left[0].files(broken.path(), Form::Distances).unwrap()[0].with_extension("dtw.part");
        fs::write(&part, vec![7; 1 << 20]).unwrap();
        solver.solve(&plan, |_, _| ()).unwrap();
        assert!(!part.exists());
        for step in plan.steps() {
            let [a, b] =
                [&straight, &broken].map(|folder| step.files(folder.path(), Form::Distances).unwrap());
            assert!(a.iter().zip(b).all(|(a, b)| fs::read(a).unwrap() == fs::read(b).unwrap()));
        }
    }
}
