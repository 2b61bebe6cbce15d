//! The code and the Fluent files agree. Fluent itself would notice only when a message is shown.

use crate::source::{File, files_in};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};

type Names = BTreeSet<String>;

/// What one entry uses directly.
#[derive(Default)]
struct Uses {
    values: Names,
    entries: Names,
}

type Catalogue = BTreeMap<String, Uses>;

fn note_pattern(pattern: &Pattern<&str>, uses: &mut Uses) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| note_pattern(&variant.value, uses));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => uses.values.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => uses.entries.insert(id.name.into()),
            _ => continue,
        };
    }
}

fn catalogue(folder: &str) -> Catalogue {
    in_language(folder, "en")
}

/// A file is of the language that names it or its folder.
fn in_language(folder: &str, code: &str) -> Catalogue {
    let is_own = |file: &&File| {
        file.path.ends_with(".ftl") && file.path.split(['/', '.']).any(|it| it == code)
    };
    let mut catalogue = Catalogue::new();
    for file in files_in(folder).iter().filter(is_own) {
        let parsed = fluent_syntax::parser::parse(file.text.as_str());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path)).body {
            let Entry::Message(entry) = entry else { continue };
            let (id, mut uses) = (entry.id.name, Uses::default());
            note_pattern(&entry.value.unwrap(), &mut uses);
            assert!(catalogue.insert(id.into(), uses).is_none(), "{id} is there twice");
        }
    }
    catalogue
}

/// The values that an entry needs, with those of the entries that it quotes.
fn values_of(catalogue: &Catalogue, id: &str) -> Names {
    let uses = catalogue.get(id).unwrap_or_else(|| panic!("there is no entry {id}"));
    let quoted = uses.entries.iter().flat_map(|other| values_of(catalogue, other));
    uses.values.iter().cloned().chain(quoted).collect()
}

/// The id and the names of the values of each `message!` that starts with `prefix`.
fn calls(files: &[File], prefix: &str) -> Vec<(String, Names)> {
    let start = Regex::new(&format!(r#"message!\(\s*{prefix}"([a-z0-9-]+)""#)).unwrap();
    let mut calls = Vec::new();
    for code in files.iter().filter(|file| file.path.ends_with(".rs")).map(File::code) {
        for call in start.captures_iter(&code) {
            let (mut depth, mut outermost) = (0, String::new());
            for symbol in code[call.get(0).unwrap().end()..].chars() {
                depth += i32::from("([".contains(symbol)) - i32::from(")]".contains(symbol));
                match depth {
                    ..0 => break,
                    0 => outermost.push(symbol),
                    _ => {}
                }
            }
            let names = outermost.split(',').filter_map(|value| value.split_whitespace().next());
            calls.push((call[1].into(), names.map(String::from).collect()));
        }
    }
    calls
}

/// `looked_up` matches the ids that the code builds or names without the macro.
fn check(catalogue: &Catalogue, calls: &[(String, Names)], looked_up: &str) {
    assert!(calls.len() > 20);
    for (id, values) in calls {
        assert_eq!(&values_of(catalogue, id), values, "{id}");
    }
    let looked_up = Regex::new(looked_up).unwrap();
    for id in catalogue.keys().filter(|id| !looked_up.is_match(id)) {
        let is_quoted = catalogue.values().any(|uses| uses.entries.contains(id));
        assert!(is_quoted || calls.iter().any(|(called, _)| called == id), "{id} is never used");
    }
}

#[test]
fn every_shared_message_has_an_entry_with_its_values_and_no_entry_is_unused() {
    check(
        &catalogue("src/messages/en"),
        &calls(&files_in("src"), ""),
        "^(strategy-mix$|help-run$|fact-|page-)",
    );
}

#[test]
fn the_same_holds_for_each_problem() {
    for folder in ["src/games/block", "src/games/puzzle"] {
        let calls = calls(&files_in(folder), r"MESSAGES,\s*");
        check(
            &catalogue(folder),
            &calls,
            "^(title$|help-generate|strategy-|fault-|fact-|sweep-|kind-)",
        );
    }
}

#[test]
fn every_fact_has_an_entry_and_no_entry_lacks_its_fact() {
    let name = Regex::new(r#""([a-z0-9-]+)""#).unwrap();
    for (code, folder) in [
        (include_str!("../../src/games/model/facts.rs"), "src/messages/en"),
        (include_str!("../../src/games/block/facts.rs"), "src/games/block"),
        (include_str!("../../src/games/puzzle/facts.rs"), "src/games/puzzle"),
    ] {
        let mut named: Names =
            name.captures_iter(code).map(|it| format!("fact-{}", &it[1])).collect();
        named.retain(|id| !["fact-count", "fact-detail"].contains(&id.as_str()));
        assert_eq!(
            named,
            catalogue(folder).into_keys().filter(|id| id.starts_with("fact-")).collect()
        );
    }
}

#[test]
fn no_message_lacks_its_korean() {
    for folder in ["src/messages", "src/games/block", "src/games/puzzle"] {
        let [english, korean] = ["en", "ko"].map(|code| in_language(folder, code));
        assert_eq!(Vec::from_iter(korean.keys()), Vec::from_iter(english.keys()));
        for id in english.keys() {
            let mut values = values_of(&korean, id);
            // Korean has no plural, which is all that this entry needs its count for.
            values.extend((id == "lines").then(|| "count".into()));
            assert_eq!(values, values_of(&english, id), "{id}");
        }
    }
}
