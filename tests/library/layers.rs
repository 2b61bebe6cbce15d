//! The rules of `docs/architecture.md`, checked on the source text.

use crate::source::{File, files_in};
use regex::Regex;

/// The modules that a root declares, from the bottom up.
fn layers(root: &str) -> Vec<String> {
    let declaration = Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap();
    declaration.captures_iter(root).map(|found| found[1].into()).collect()
}

/// Each folder that has layers, with its path in the crate and its root.
const HOUSES: [[&str; 3]; 2] = [
    ["src/", "crate", include_str!("../../src/lib.rs")],
    ["src/games/", "crate::games", include_str!("../../src/games/mod.rs")],
];

/// The layers of a folder that the file uses and that are above its own.
fn upward_imports(file: &File, [folder, module, root]: [&str; 3]) -> Vec<String> {
    let Some(path) = file.path.strip_prefix(folder) else { return Vec::new() };
    let entry = path.split('/').next().unwrap().trim_end_matches(".rs");
    let layers = layers(root);
    let Some(own) = layers.iter().position(|layer| layer == entry) else {
        assert!(["lib", "mod", "bin"].contains(&entry), "{} is in no layer", file.path);
        return Vec::new();
    };
    let depth = 1 + path.trim_end_matches("/mod.rs").matches('/').count();
    let from_root =
        Regex::new(&format!(r"(?:\b{module}::|(?:super::){{{depth}}})(\w+|\{{)")).unwrap();
    let code = file.code();
    let names = from_root.captures_iter(&code).map(|it| it[1].to_owned());
    // The crate's root exports from its top layers, but that of the games has names of its own.
    let is_above = |name: &String| match layers.iter().position(|layer| layer == name) {
        Some(layer) => layer > own,
        None => folder == "src/",
    };
    names.filter(is_above).collect()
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
    for file in files_in("src").iter().filter(|file| file.path.ends_with(".rs")) {
        assert_eq!(
            HOUSES.map(|house| upward_imports(file, house)).concat(),
            [""; 0],
            "{}",
            file.path
        );
    }
}

#[test]
fn each_way_of_importing_upwards_is_noticed() {
    let count = |path: &str, text: &str| {
        let file = File { path: path.into(), text: text.into() };
        HOUSES.map(|house| upward_imports(&file, house)).concat().len()
    };
    for text in
        ["use crate::cli::main;", "use crate::Board;", "use crate::{cli};", "super::super::cli"]
    {
        assert_eq!(count("src/problem/case.rs", text), 1, "{text}");
    }
    assert_eq!(count("src/problem/mod.rs", "use super::search;"), 1);
    assert_eq!(count("src/games/model/case.rs", "use crate::games::shrink;"), 1);
    assert_eq!(
        count("src/games/model/case.rs", "use crate::games::geometry::grid; use super::Fault;"),
        0
    );
}

#[test]
fn the_picture_in_the_docs_has_the_layers_in_their_order() {
    let row = Regex::new(r"(?m)^│ (\w+) ").unwrap();
    let page = include_str!("../../docs/architecture.md");
    let mut drawn: Vec<String> = row.captures_iter(page).map(|it| it[1].into()).collect();
    drawn.reverse();
    assert_eq!(drawn, layers(HOUSES[0][2]));
}

#[test]
fn only_a_problems_folder_knows_its_game() {
    // The crate's root exports the two types, the help has examples, and other problems have boards of their own.
    let is_shared = |path: &str| {
        let own = ["block/", "puzzle/", "tests/", "mod.rs"].map(|it| format!("src/games/{it}"));
        !own.iter().any(|it| path.starts_with(it))
            && path != "src/lib.rs"
            && !path.starts_with("src/programmers/problems/")
            && !path.ends_with("/help.ftl")
    };
    let games = r#"(?i)\bboard\b|puzzle|omino|game_board|black cell|\bholes?\b|"block"|block::"#;
    let grammars_word = (r#""block""#.into(), "src/native/languages/structure.rs".into());
    assert_eq!(offenders(is_shared, games), [grammars_word]);
    assert_eq!(offenders(|path| path.starts_with("src/games/block/"), "(?i)puzzle"), []);
    assert_eq!(offenders(|path| path.starts_with("src/games/puzzle/"), r"\bblock::|Tetromino"), []);
}

#[test]
fn only_the_top_layers_touch_the_machine_and_only_one_prints() {
    let is_outside = |path: &str, layers: &[&str]| {
        let is_test = path.contains("/tests");
        path.ends_with(".rs") && !is_test && !layers.iter().any(|it| path.starts_with(it))
    };
    let machine = r"std::(fs|thread|net|process::[^E])|Instant|SystemTime|rand::random";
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
