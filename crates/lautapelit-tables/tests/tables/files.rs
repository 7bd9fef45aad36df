use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use lautapelit_core::MaterialIndex;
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
        let file = left[0].files(broken.path(), Form::Distances).unwrap().remove(0);
        let parts = ["dtw.part", "dtw.5f3a.part"].map(|extension| file.with_extension(extension));
        parts.iter().for_each(|part| fs::write(part, vec![7; 1 << 20]).unwrap());
        solver.solve(&plan, |_, _| ()).unwrap();
        assert!(!parts.iter().any(|part| part.exists()));
        for step in plan.steps() {
            let [a, b] =
                [&straight, &broken].map(|folder| step.files(folder.path(), Form::Distances).unwrap());
            assert!(a.iter().zip(b).all(|(a, b)| fs::read(a).unwrap() == fs::read(b).unwrap()));
        }
    }
}

#[test]
fn builds_that_meet_in_one_folder_leave_whole_tables_and_nothing_else() {
    let (folder, plan) = (tempfile::tempdir().unwrap(), Plan::pieces(variant("english"), 3).unwrap());
    thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(|| solve(&folder, &plan))));
    Solver::new(&folder).sample(500, 0).verify(&plan, |_, _| ()).unwrap();
    assert_eq!(fs::read_dir(folder.path().join("english")).unwrap().count(), plan.classes().len());
}

#[test]
fn damage_in_a_later_block_spoils_only_the_probes_of_that_block() {
    let (folder, plan) = (tempfile::tempdir().unwrap(), ending("tammi", "2K-1K"));
    solve(&folder, &plan);
    let index = MaterialIndex::new(plan.variant(), "2K-1K".parse().unwrap()).unwrap();
    let probe_all = || {
        let tables = Tables::new(&folder);
        (0..index.len()).step_by(7).map(|number| tables.probe(&index.position(number).unwrap())).collect()
    };
    let (sound, path): (Vec<_>, _) = (probe_all(), folder.path().join("tammi/2K-1K.dtw"));
    let mut bytes = fs::read(&path).unwrap();
    *bytes.iter_mut().nth_back(20).unwrap() ^= 1;
    fs::write(path, bytes).unwrap();
    let (kept, lost): (Vec<_>, Vec<_>) = probe_all().into_iter().zip(sound).partition(|(now, _)| now.is_ok());
    assert!(!lost.is_empty() && lost.len() < kept.len());
    assert!(kept.into_iter().all(|(now, before)| now.unwrap() == before.unwrap()));
    assert!(lost.into_iter().all(|(now, _)| now.unwrap_err().to_string().contains("2K-1K.dtw")));
}

/// Each variant opens the shared files anew, so there are more than stay open.
#[test]
fn threads_that_open_hundreds_of_tables_at_once_get_the_right_values() {
    let folder = tempfile::tempdir().unwrap();
    solve(&folder, &ending("tammi", "1K-1M"));
    let (alone, shared) = (Tables::new(&folder), Tables::new(&folder));
    let probe_all = || {
        for (limit, class) in (1..=200).flat_map(|limit| [(limit, "1K-1M"), (limit, "1M-1K")]) {
            let at = |rules: &str| {
                MaterialIndex::new(variant(rules), class.parse().unwrap())
                    .unwrap()
                    .position(4 * limit)
                    .unwrap()
            };
            let found = shared.probe(&at(&format!("tammi,quiet-moves={limit}"))).unwrap();
            assert_eq!(found, alone.probe(&at("tammi")).unwrap());
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| _ = scope.spawn(probe_all)));
}
