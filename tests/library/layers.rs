//! The rules of `docs/architecture.md`, checked on the source text.

use crate::source::{File, files_in};
use regex::Regex;

/// From the bottom up, as `lib.rs` declares them.
fn layers() -> Vec<String> {
    let declaration = Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap();
    let root = include_str!("../../src/lib.rs");
    declaration.captures_iter(root).map(|found| found[1].into()).collect()
}

/// The position of the layer that the file is in. The crate's roots are in none.
fn layer_of(file: &File, layers: &[String]) -> Option<usize> {
    let entry = file.path.split('/').nth(1)?.trim_end_matches(".rs");
    layers.iter().position(|layer| layer == entry)
}

/// The names at the crate's root that the file uses and that are no layer at or below its own.
fn upward_imports(file: &File, layers: &[String]) -> Vec<String> {
    let Some(own) = layer_of(file, layers) else { return Vec::new() };
    let (code, allowed) = (file.code(), &layers[..=own]);
    let from_root = Regex::new(r"\bcrate::(\w+|\{)").unwrap();
    let mut names: Vec<String> = from_root.captures_iter(&code).map(|it| it[1].into()).collect();

    let depth = file.path.trim_end_matches("/mod.rs").matches('/').count();
    let climbing = Regex::new(&format!(r"(?:super::){{{depth}}}(\w+|\{{)")).unwrap();
    names.extend(climbing.captures_iter(&code).map(|it| it[1].into()));
    names.retain(|name| !allowed.contains(name));
    names
}

/// Each file of `src/` that is chosen and has the pattern in its code, with the first match.
fn offenders(is_chosen: impl Fn(&str) -> bool, pattern: &str) -> Vec<(String, String)> {
    let (pattern, mut files) = (Regex::new(pattern).unwrap(), files_in("src"));
    files.retain(|file| is_chosen(&file.path));
    assert!(files.len() > 10);
    let found = |file: File| Some((pattern.find(&file.code())?.as_str().to_owned(), file.path));
    files.into_iter().filter_map(found).collect()
}

#[test]
fn imports_point_down() {
    let layers = layers();
    for file in files_in("src").iter().filter(|file| file.path.ends_with(".rs")) {
        let is_root = file.path == "src/lib.rs" || file.path.starts_with("src/bin/");
        assert_eq!(layer_of(file, &layers).is_none(), is_root, "{}", file.path);
        assert_eq!(upward_imports(file, &layers), [""; 0], "{}", file.path);
    }
}

#[test]
fn each_way_of_importing_upwards_is_noticed() {
    let count = |path: &str, text: &str| {
        upward_imports(&File { path: path.into(), text: text.into() }, &layers()).len()
    };
    for text in
        ["use crate::cli::main;", "use crate::Board;", "use crate::{cli};", "super::super::cli"]
    {
        assert_eq!(count("src/games/model/case.rs", text), 1, "{text}");
    }
    assert_eq!(count("src/games/model/mod.rs", "use super::stress;"), 1);
    assert_eq!(count("src/games/model/case.rs", "use crate::geometry::grid; use super::Fault;"), 0);
}

#[test]
fn the_picture_in_the_docs_has_the_layers_in_their_order() {
    let row = Regex::new(r"(?m)^│ (\w+) ").unwrap();
    let page = include_str!("../../docs/architecture.md");
    let mut drawn: Vec<String> = row.captures_iter(page).map(|it| it[1].into()).collect();
    drawn.reverse();
    assert_eq!(drawn, layers());
}

#[test]
fn only_a_problems_folder_knows_its_game() {
    // The crate's root exports the two types, and the help has examples.
    let is_shared = |path: &str| {
        !path.starts_with("src/games/") && path != "src/lib.rs" && !path.ends_with("/help.ftl")
    };
    let games = r#"(?i)\bboard\b|puzzle|omino|game_board|black cell|\bholes?\b|"block"|block::"#;
    assert_eq!(offenders(is_shared, games), []);
    assert_eq!(offenders(|path| path.starts_with("src/games/block/"), "(?i)puzzle"), []);
    assert_eq!(offenders(|path| path.starts_with("src/games/puzzle/"), r"\bblock::|Tetromino"), []);
}

#[test]
fn only_the_top_layers_touch_the_machine_and_only_one_prints() {
    let is_outside = |path: &str, layers: &[&str]| {
        let is_test = path.contains("/tests");
        path.ends_with(".rs") && !is_test && !layers.iter().any(|it| path.starts_with(it))
    };
    let machine = r"std::(fs|thread|net|process::[^E])|Instant|SystemTime|rand::random|anyhow";
    assert_eq!(offenders(|path| is_outside(path, &["src/native/", "src/cli/"]), machine), []);
    let printing = r"print(ln)?!|\bio::std(out|err)\(|clap";
    assert_eq!(offenders(|path| is_outside(path, &["src/cli/"]), printing), []);
    let unix = r"\bnix::|std::os::|cfg\((not\()?(unix|windows)|/dev/|/usr/|/bin/";
    assert_eq!(offenders(|path| is_outside(path, &["src/native/os/"]), unix), []);
}

#[test]
fn every_module_says_what_it_is_for() {
    for file in files_in("src").iter().filter(|file| file.path.ends_with(".rs")) {
        assert!(file.text.starts_with("//! "), "{}", file.path);
    }
}
