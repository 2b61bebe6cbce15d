use crate::run::{Run, command, json, lacks, pipe, run};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
fn a_record_has_its_fields_in_order() {
    let line = run("block --n 4 --seed 7 --strategy uniform --pieces 0").exits(0);
    let start = r#"{"problem":"block","n":4,"seed":7,"index":0,"strategy":"uniform","pieces":0,"#;
    assert_eq!(
        line,
        format!("{start}\"board\":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],\"expected\":0}}\n")
    );
}

#[test]
fn a_record_names_what_makes_it_again() {
    for arguments in [
        "block --count 12",
        "puzzle --n 3..9 --count 12 --start 99",
        "block --answer 7 --count 6",
        "puzzle --pieces 9 --answer 20 --count 6",
    ] {
        for line in run(arguments).exits(0).lines() {
            let record = json(line);
            assert!(record["seed"].as_u64().unwrap() < 1 << 32);
            let flags = [
                ("n", "n"),
                ("seed", "seed"),
                ("start", "index"),
                ("strategy", "strategy"),
                ("pieces", "pieces"),
                ("answer", "answer"),
            ];
            let flags: String = flags
                .iter()
                .filter_map(|(flag, field)| Some(format!(" --{flag} {}", record.get(field)?)))
                .collect();
            assert_eq!(
                run(&format!("{}{flags}", record["problem"]).replace('"', "")).exits(0).trim_end(),
                line
            );
        }
    }
}

#[test]
fn the_output_depends_neither_on_jobs_nor_on_where_it_starts() {
    let cases = |flags: &str| run(&format!("puzzle --seed 3 {flags}")).exits(0);
    let whole = cases("--count 500 --jobs 1");
    assert_eq!(whole.lines().count(), 500);
    assert!(whole == cases("--count 500 --jobs 7"));
    assert!(whole == cases("--count 123") + &cases("--start 123 --count 377"));
}

#[test]
fn args_and_text_hold_the_records_grids() {
    let cases = |format: &str| run(&format!("puzzle --n 3 --seed 7 --format {format}")).exits(0);
    let record = json(&cases("json"));
    let (game_board, table) = (record["game_board"].to_string(), record["table"].to_string());
    assert_eq!(cases("args"), format!("{game_board}\n{table}\n{}\n", record["expected"]));
    let rows =
        |literal: &str| literal.replace("],", "\n").replace(['[', ']'], "").replace(',', " ");
    assert_eq!(cases("text"), format!("3\n{}\n{}\n", rows(&game_board), rows(&table)));
}

#[test]
fn a_fresh_seed_is_shown_where_no_record_shows_it() {
    let fresh = run("block --format text");
    let seed = fresh.err.strip_prefix("seed ").unwrap();
    assert_eq!(run(&format!("block --format text --seed {seed}")).exits(0), fresh.out);
}

#[test]
fn all_streams_each_case_and_can_be_split() {
    let all = run("block --n 4 --all").exits(0);
    pipe(&all, "check block").says(0, "1521 cases: 0 invalid, 0 with");
    assert!(
        all == run("block --n 4 --all --count 21").exits(0)
            + &run("block --n 4 --all --start 21").exits(0)
    );
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for arguments in ["block --n 50 --count 1000000000000", "puzzle --n 4 --all"] {
        let mut child =
            command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(json(&first)["expected"].is_u64());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn a_bad_value_names_the_legal_range() {
    for (arguments, range) in [
        ("block --n 3", "4..50"),
        ("block --n 9..5", "4..50"),
        ("block --n -1", "4..50"),
        ("puzzle --n big", "3..50"),
        ("block --pieces 201", "0..200"),
        ("block --pieces -1", "0..200"),
        ("block --pieces 3..5", "one whole number"),
        ("block --answer 99999999999999999999999", "0..200"),
        ("puzzle --n 3 --answer 9", "0..7"),
        ("block --jobs 0", "1..256"),
        ("block --seed -1", "0..18446744073709551615"),
        ("block --count 2 --start 18446744073709551615", "0..18446744073709551613"),
        ("block --strategy best", "uniform, removable"),
        ("block --format xml", "json, args, text"),
        ("block --all --n 7", "4..6"),
        ("block --all --n 4..5", "one size"),
    ] {
        assert_eq!(run(arguments).says(2, range), "");
    }
}

#[test]
fn each_listed_strategy_can_be_named() {
    for problem in ["block", "puzzle"] {
        let list = run(&format!("strategies {problem}")).exits(0);
        assert!(list.lines().count() >= 10);
        for name in list.lines().map(|line| line.split_once(' ').unwrap().0) {
            run(&format!("{problem} --strategy {name}")).exits(0);
        }
    }
}

#[test]
fn shards_from_gnu_parallel_join_into_the_single_run() {
    if lacks("parallel", &["--version"]) {
        return;
    }
    let mut parallel = Command::new("parallel");
    parallel.args(["--keep-order", "--quote", env!("CARGO_BIN_EXE_gen")]);
    parallel.args("block --seed 7 --start {} --count 250 ::: 0 250 500 750".split(' '));
    assert!(Run::of(&mut parallel).exits(0) == run("block --seed 7 --count 1000").exits(0));
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    for command in [
        "",
        "block",
        "solve",
        "check",
        "show",
        "stress",
        "corpus build",
        "corpus grade",
        "corpus export",
    ] {
        assert!(run(&format!("{command} --help")).exits(0).contains("Example"), "{command}");
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("completions {shell}")).exits(0).contains("time-limit"));
    }
}
