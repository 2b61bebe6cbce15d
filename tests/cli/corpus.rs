use crate::run::{command, files, json, pipe, repository, run, run_in, with_corpus};
use std::collections::HashSet;
use std::fs;
use std::path::MAIN_SEPARATOR;
use tempfile::tempdir;

const PROBLEMS: [&str; 2] = ["block", "puzzle"];

fn misses(grade: &serde_json::Value) -> Vec<&serde_json::Value> {
    let faults =
        grade["faults"].as_array().unwrap().iter().filter(|fault| fault["caught_by"].is_null());
    faults
        .chain(
            grade["features"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|kind| kind["missed"].as_array().unwrap()),
        )
        .collect()
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn the_committed_corpora_are_up_to_date_and_small() {
    for problem in PROBLEMS {
        let home = tempdir().unwrap();
        run_in(&home, &format!("corpus build {problem} --out cases"))
            .says(0, "every catalogued fault is caught");
        let committed = files(repository("generated").join(problem));
        assert!(
            files(home.path().join("cases")) == committed,
            "run: gen corpus build {problem} --out generated/{problem}"
        );
        assert!(
            committed.len() <= 100 + 1
                && committed.values().map(Vec::len).sum::<usize>() <= 1_000_000
        );
    }
}

#[test]
fn the_committed_corpora_catch_every_fault_and_cover_every_feature() {
    for problem in PROBLEMS {
        let grade = json(
            &run_in(repository("generated"), &format!("corpus grade {problem} {problem} --json"))
                .exits(0),
        );
        assert_eq!((grade["cases"].as_u64(), misses(&grade)), (Some(100), vec![]));
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn another_seed_and_count_give_distinct_cases_of_the_same_strength() {
    let home = tempdir().unwrap();
    run_in(&home, "corpus build block --out a/b --seed 5 --count 1200")
        .says(0, "wrote 1200 cases to a/b: every");
    run_in(&home, "corpus verify a/b").says(0, "1200 cases in the manifest, 0 differences");
    let mut cases = files(home.path().join("a/b"));
    cases.remove("manifest.json");
    assert_eq!(cases.keys().next().unwrap(), "0001-example.json");
    let board = |bytes| json(str::from_utf8(bytes).unwrap())["board"].to_string();
    assert_eq!(cases.values().map(|bytes| board(bytes)).collect::<HashSet<_>>().len(), 1200);
}

#[test]
fn a_rebuild_replaces_its_own_files_and_keeps_all_others() {
    let home = with_corpus("puzzle");
    let cases = home.path().join("cases");
    let edited = files(&cases).into_keys().nth(50).unwrap();
    fs::create_dir(cases.join("drafts")).unwrap();
    let mine = ["notes.md", "099-mine.json", "drafts/one.txt", &edited];
    mine.iter().for_each(|name| fs::write(cases.join(name), "mine").unwrap());

    run_in(&home, "corpus build puzzle --out cases --count 2")
        .says(0, "some faults or features are missed");
    assert!(mine.iter().all(|name| fs::read(cases.join(name)).unwrap() == b"mine"));
    assert_eq!(files(&cases).len(), 2 + 1 + 3);
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_file_that_it_did_not_write_is_never_replaced() {
    for name in ["manifest.json", "001-example.json"] {
        let home = with_corpus("puzzle");
        fs::write(home.path().join("cases").join(name), "mine").unwrap();
        let before = files(home.path().join("cases"));
        run_in(&home, "corpus build puzzle --out cases --count 2").says(2, "is in the way");
        assert!(files(home.path().join("cases")) == before);
        assert_eq!(home.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: .ci/run has it"]
fn an_interrupted_build_leaves_the_old_corpus() {
    let home = with_corpus("puzzle");
    let before = files(home.path().join("cases"));
    let mut build = command("corpus build puzzle --out cases --count 100000")
        .current_dir(&home)
        .spawn()
        .unwrap();
    let staged =
        || home.path().join("cases/.boardgen-staging").read_dir().map_or(0, Iterator::count);
    crate::run::wait_until(|| staged() > 200);
    crate::run::signal(&build, "INT");
    assert_eq!((build.wait().unwrap().code(), staged()), (Some(130), 0));
    assert!(files(home.path().join("cases")) == before);
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_build_that_waits_for_the_lock_can_be_interrupted() {
    let home = tempfile::tempdir().unwrap();
    let lock = std::fs::File::open(&home).unwrap();
    lock.lock().unwrap();
    let mut build =
        command("corpus build puzzle --out . --n 3 --count 5").current_dir(&home).spawn().unwrap();
    // It opens the folder only to lock it.
    let (files, folder) = (format!("/proc/{}/fd", build.id()), home.path().canonicalize().unwrap());
    let is_folder = |file: fs::DirEntry| file.path().read_link().is_ok_and(|it| it == folder);
    crate::run::wait_until(|| fs::read_dir(&files).unwrap().flatten().any(is_folder));
    crate::run::signal(&build, "INT");
    crate::run::wait_until(|| build.try_wait().unwrap().is_some());
    assert_eq!(build.wait().unwrap().code(), Some(130));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_build_that_cannot_write_leaves_the_old_corpus() {
    let home = with_corpus("puzzle");
    let before = files(home.path().join("cases"));
    // A limit on file sizes fails a write just as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" corpus build puzzle --out cases --seed 9";
    let mut shell = std::process::Command::new("sh");
    crate::run::Run::of(shell.args(["-c", script, env!("CARGO_BIN_EXE_gen")]).current_dir(&home))
        .says(2, "nothing was changed");
    assert!(files(home.path().join("cases")) == before);
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn two_builds_at_once_leave_one_whole_corpus() {
    let home = tempdir().unwrap();
    let start = |seed| {
        command(&format!("corpus build puzzle --out cases --n 3..4 --seed {seed}"))
            .current_dir(&home)
            .spawn()
            .unwrap()
    };
    assert!([1, 2].map(start).iter_mut().all(|build| build.wait().unwrap().success()));
    run_in(&home, "corpus verify cases").says(0, "100 cases in the manifest, 0 differences");
}

#[test]
fn verify_names_each_missing_changed_invalid_and_extra_case() {
    let home = with_corpus("block");
    let cases = home.path().join("cases");
    let names: Vec<String> = files(&cases).into_keys().collect();
    fs::copy(cases.join(&names[0]), cases.join("mine.json")).unwrap();
    fs::copy(cases.join(&names[0]), cases.join(&names[1])).unwrap();
    fs::write(cases.join(&names[2]), "[[0,0],[0,0]]").unwrap();
    fs::remove_file(cases.join(&names[3])).unwrap();
    let report = run_in(&home, "corpus verify cases").says(1, "4 differences");
    let expected = [
        (&names[1][..], "changed: "),
        (&names[2], "changed, and invalid: case 1, line 1: invalid board: too small"),
        (&names[3], "missing"),
        ("mine.json", "extra"),
    ];
    assert_eq!(report.lines().count(), expected.len(), "{report}");
    for (line, (name, finding)) in report.lines().zip(expected) {
        assert!(line.starts_with(&format!("cases{MAIN_SEPARATOR}{name}: {finding}")), "{report}");
    }
}

#[test]
fn a_checkout_with_crlf_verifies_and_rebuilds() {
    let home = with_corpus("puzzle");
    for (name, bytes) in files(home.path().join("cases")) {
        fs::write(
            home.path().join("cases").join(name),
            String::from_utf8(bytes).unwrap().replace('\n', "\r\n"),
        )
        .unwrap();
    }
    run_in(&home, "corpus verify cases").says(0, "0 differences");
    run_in(&home, "corpus build puzzle --out cases --count 2").exits(0);
    assert_eq!(files(home.path().join("cases")).len(), 2 + 1);
}

#[test]
fn a_manifest_from_the_future_or_with_paths_is_refused() {
    for (old, new, message) in [
        ("\"format\":2", "\"format\":3", "a newer gen"),
        ("001-example", "../outside", "not the name of a file"),
    ] {
        let home = with_corpus("block");
        let path = home.path().join("cases/manifest.json");
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
        run_in(&home, "corpus verify cases").says(2, message);
    }
}

#[test]
fn the_commands_that_grade_prints_close_every_gap() {
    for problem in PROBLEMS {
        let mut cases = run(&format!("{problem} --n 6 --seed 1 --count 3")).exits(0);
        let report = pipe(&cases, &format!("corpus grade {problem}")).exits(0);
        assert!(report.contains("  caught  ") && report.contains("  MISSED  "), "{report}");
        for arguments in report
            .lines()
            .filter_map(|line| line.trim().strip_prefix("gen "))
            .collect::<HashSet<_>>()
        {
            cases += &run(arguments).exits(0);
        }
        let grade = json(&pipe(&cases, &format!("corpus grade {problem} --json")).exits(0));
        assert_eq!(misses(&grade), Vec::<&serde_json::Value>::new());
    }
}

#[test]
fn a_corpus_of_some_sizes_keeps_to_them_says_what_it_misses_and_can_be_rebuilt() {
    let home = tempfile::tempdir().unwrap();
    for seed in [1, 2] {
        let build = run_in(
            &home,
            &format!("corpus build block --out easy --n 5..6 --count 40 --seed {seed}"),
        );
        for part in ["short-array:", "Pieces that free each other"] {
            assert!(build.err.contains(part), "no {part:?} in {}", build.err);
        }
        assert!(!build.err.contains("one-scan"));
    }
    run_in(&home, "corpus verify easy").says(0, "40 cases in the manifest, 0 differences");
    let lines: Vec<_> =
        run_in(&home, "corpus list easy --json").exits(0).lines().map(json).collect();
    assert!(lines.len() == 40 && lines.iter().all(|it| it["n"] == 5 || it["n"] == 6));
}

#[test]
fn a_list_has_a_plain_reason_for_each_case_and_ends_with_the_spread() {
    for problem in ["block", "puzzle"] {
        let list = |language| {
            run_in(repository("generated"), &format!("corpus list {problem} --lang {language}"))
                .exits(0)
        };
        let english = list("en");
        assert_eq!(english.lines().count(), 106);
        assert!(english.contains("Catches a solution that ") && !english.contains("adds features"));
        assert!(
            english.contains("\nCases by answer: ")
                && english.contains("The commonest is right for 13."),
            "{english}"
        );
        let is_korean = |line: &str| line.chars().any(|it| ('가'..='힣').contains(&it));
        assert!(list("ko").lines().all(|line| line.is_empty() || is_korean(line)));
    }
}
