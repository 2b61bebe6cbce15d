//! From the bytes of a user's file to the text that is run. No literal is ever changed.

use crate::messages::{Message, message};
use crate::native::files::read_at_most;
use anyhow::{Context, bail};
use encoding_rs::{Encoding, UTF_8};
use regex_lite::{Captures, Regex};
use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

const MOST_MEBIBYTES: u64 = 4;

/// Patterns for one family of languages. The web page has them too.
#[derive(serde::Deserialize)]
struct Patterns {
    comment: String,
    literal: String,
    /// What pasting from a web page leaves, and the language rejects. These become spaces, and the unseen go.
    spaces: String,
    unseen: String,
}

pub fn read(path: &Path) -> anyhow::Result<String> {
    let bytes =
        read_at_most(path, MOST_MEBIBYTES).with_context(|| message!("cannot-read", path))?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let family = match &*extension {
        "py" => "py",
        "js" | "cjs" | "mjs" => "js",
        _ => "other",
    };
    let mut syntaxes: HashMap<String, Patterns> =
        serde_json::from_str(include_str!("../drivers/source_text.json"))?;
    let Patterns { comment, literal, spaces, unseen } =
        syntaxes.remove(family).expect("it has each family");
    let in_file = |line: usize, what: Message| message!("problem-mistake", file = path, line, what);

    let declared = if family == "py" { declared_encoding(&bytes) } else { Some(UTF_8) };
    let (text, _, is_garbled) =
        declared.with_context(|| in_file(0, message!("source-encoding")))?.decode(&bytes);
    let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(place) = find(ENCODING_LINE, &text).pop().filter(|_| family == "py") {
        // From here on it is UTF-8, also in a repro.
        text.replace_range(place, "utf-8");
    }

    // Comments in CP949 do no harm, and nor does the name of a package, which is dropped. Any other such text is
    // lost, even where it happens to be valid UTF-8.
    let lost = format!(r"{comment}|(?m:^\s*package\b.*)|({literal}|\x{{FFFD}})");
    let mut places = if is_garbled { find(&lost, &text) } else { Vec::new() }.into_iter();
    if let Some(place) = places.find(|at| !text[at.clone()].is_ascii()) {
        bail!(in_file(text[..place.start].matches('\n').count() + 1, message!("source-garbled")));
    }
    let pattern = Regex::new(&format!("({comment}|{literal})|({spaces})|{unseen}"))?;
    let mend = |found: &Captures<'_>| match (found.get(1), found.get(2)) {
        (Some(kept), _) => kept.as_str().to_owned(),
        (_, space) => space.map_or("", |_| " ").into(),
    };
    Ok(pattern.replace_all(&text, mend).into())
}

/// Where the first group of a pattern matches, each time that it does.
pub fn find(pattern: &str, text: &str) -> Vec<Range<usize>> {
    let pattern = Regex::new(pattern).expect("the pattern is valid");
    pattern.captures_iter(text).filter_map(|found| Some(found.get(1)?.range())).collect()
}

/// As PEP 263 defines it.
const ENCODING_LINE: &str = r"^(?:[ \t]*(?:#.*)?\r?\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)";

/// `None` for one that we do not know.
fn declared_encoding(python: &[u8]) -> Option<&'static Encoding> {
    let text = String::from_utf8_lossy(python);
    let Some(place) = find(ENCODING_LINE, &text).pop() else { return Some(UTF_8) };
    let name = text[place].to_lowercase().replace('_', "-");
    Encoding::for_label(match &*name {
        "cp949" | "ms949" | "uhc" | "euckr" => b"euc-kr",
        "latin-1" => b"latin1",
        "utf-8-sig" => b"utf-8",
        other => other.as_bytes(),
    })
}

#[cfg(test)]
mod tests {
    fn read(name: &str, bytes: &[u8]) -> Result<String, String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        super::read(&folder.path().join(name)).map_err(|error| error.to_string())
    }

    #[test]
    fn an_odd_space_is_mended_in_code_and_kept_in_every_kind_of_literal() {
        // The first mark is mended, and the second is kept.
        for (name, marked) in [
            ("a.py", "~x = '§' + \"'§\" # it's\n~y = '''\n§'''~+ '\\'§'"),
            ("a.cpp", "~int n = 1'000,~m = '\"';~auto s = R\"x(\"§)x\"; /* \" */~f(\"\\\"§\");"),
            ("a.cs", "~s = @\"\\\"~+ \"§\";"),
            ("a.go", "~s := `§\n\"§`~"),
            ("a.java", "~c = '§';~s = \"\"\"\n§\"\"\";"),
            ("a.js", "s.replace(/§/g, `§`)"),
        ] {
            let with = |mended| marked.replace('§', "\u{3000}").replace('~', mended);
            assert_eq!(read(name, with("\u{a0}\u{200b}").as_bytes()), Ok(with(" ")), "{name}");
        }
    }

    #[test]
    fn a_declared_encoding_holds_and_any_other_is_harmless_or_named() {
        let declared = read("a.py", b"#!python\r\n# -*- coding: CP949 -*-\r\nx = '\xc7\xae'");
        assert_eq!(declared.unwrap(), "#!python\n# -*- coding: utf-8 -*-\nx = '풀'");
        assert!(read("a.py", b"# coding: unheard-of").unwrap_err().contains("encoding"));
        assert!(read("a.java", b"package \xc7\xae; // \"\xc7\xae\"").is_ok());
        assert!(read("a.py", "x = '\u{fffd}'".as_bytes()).is_ok());
        for name in ["a.py", "a.cpp", "a.js"] {
            let refusal = read(name, b"\nx = \"//#\xc7\xae\"; y = \"\xc0\xcc\";").unwrap_err();
            assert!(refusal.contains("line 2") && refusal.contains("UTF-8"), "{refusal}");
        }
    }
}
