//! A user's file as tree-sitter parses it, and the changes that make room for a `main` of ours.
//!
//! The grammars name most of their nodes alike, so one rule mostly serves all languages. A change keeps every line
//! where it is.

use super::Language;
use std::ops::Range;
use tree_sitter::{Node, Parser, Tree};

/// A place, and what stands there instead.
pub type Replacement = (Range<usize>, &'static str);

pub struct Syntax<'a> {
    pub text: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    pub(super) fn of(language: &Language, text: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&(language.grammar)()).expect("a test loads every grammar");
        Self { text, tree: parser.parse(text, None).expect("it has a grammar") }
    }

    pub fn top_level(&self) -> Vec<Node<'_>> {
        children(self.tree.root_node())
    }

    /// Those of these kinds, in the order in which they start.
    pub fn nodes(&self, kinds: &[&str]) -> Vec<Node<'_>> {
        below(self.tree.root_node()).filter(|it| kinds.contains(&it.kind())).collect()
    }

    pub fn text_of(&self, node: Node<'_>) -> &'a str {
        &self.text[node.byte_range()]
    }

    /// The text with spaces for its comments and strings, so that all else is at the same offset.
    pub fn code(&self) -> String {
        let is_prose = |node: &Node<'_>| {
            let words = ["comment", "string", "char_", "character", "rune_"];
            node.is_named() && words.iter().any(|word| node.kind().contains(word))
        };
        let mut bytes = self.text.as_bytes().to_vec();
        for node in below(self.tree.root_node()).filter(is_prose) {
            bytes[node.byte_range()]
                .iter_mut()
                .filter(|it| **it != b'\n')
                .for_each(|it| *it = b' ');
        }
        String::from_utf8(bytes).expect("a node has whole characters")
    }

    pub fn edited(&self, mut edits: Vec<(Range<usize>, impl AsRef<str>)>) -> String {
        edits.sort_by_key(|(place, _)| (place.start, place.end));
        let mut text = self.text.to_owned();
        for (place, new) in edits.into_iter().rev() {
            let line_ends = String::from_iter(self.text[place.clone()].matches('\n'));
            text.replace_range(place, &(line_ends + new.as_ref()));
        }
        text
    }

    /// The text with a call in place of each of these operations that has one of the signs. `start` makes all of the call
    /// before its operands, from the line and the sign.
    pub fn with_calls(
        &self,
        operations: Vec<Node<'_>>,
        signs: &[&str],
        start: impl Fn(u32, &str) -> String,
    ) -> String {
        let mut edits = Vec::new();
        for node in operations {
            let parts = ["left", "operator"].map(|it| node.child_by_field_name(it));
            let [Some(left), Some(operator)] = parts else { continue };
            let (variable, written) = (self.text_of(left), self.text_of(operator));
            let is_assignment = node.kind() != "binary_expression";
            let sign = if is_assignment { written.trim_end_matches('=') } else { written };
            // An assignment then reads its variable twice, so one with side effects is left alone.
            let is_plain = !["(", "=", "++", "--", "\n"].iter().any(|it| variable.contains(it));
            if !signs.contains(&sign) || is_assignment && !is_plain {
                continue;
            }
            let call = format!(" {}", start(line_of(operator), sign));
            if is_assignment {
                edits.push((operator.byte_range(), format!("={call}{variable},")));
            } else {
                edits.push((node.start_byte()..node.start_byte(), call));
                edits.push((operator.byte_range(), ",".into()));
            }
            edits.push((node.end_byte()..node.end_byte(), ")".into()));
        }
        self.edited(edits)
    }

    /// The edits that take out the package line of Java, Kotlin or Go, and Go's build constraint, which must be above it.
    pub fn without_package(&self) -> Vec<Replacement> {
        let lines = self.nodes(&["package_declaration", "package_header", "package_clause"]);
        let constraints = self
            .nodes(&["comment"])
            .into_iter()
            .filter(|&it| self.text_of(it).starts_with("//go:build"));
        lines.into_iter().chain(constraints).map(|it| (it.byte_range(), "")).collect()
    }

    /// The text without a package, with another name for the user's `main`, and with `more` edits.
    pub fn without_main(&self, more: Vec<Replacement>) -> String {
        let is_main = |node: &Node<'_>| {
            let is_function = self.text[node.end_byte()..].trim_start().starts_with('(');
            is_function && ["main", "Main"].contains(&self.text_of(*node))
        };
        let names = self.nodes(&["identifier"]).into_iter().filter(is_main);
        let renamed = names.map(|it| (it.start_byte()..it.start_byte(), "own_"));
        self.edited(renamed.chain(self.without_package()).chain(more).collect())
    }

    /// The classes and objects that are inside no other, each with its name.
    pub fn classes(&self) -> impl Iterator<Item = (Node<'_>, &'a str)> {
        let is_class =
            |it: &Node<'_>| !["function", "method"].iter().any(|kind| it.kind().contains(kind));
        let declared = self.top_level().into_iter().filter(is_class);
        declared.filter_map(|it| Some((it, self.text_of(it.child_by_field_name("name")?))))
    }

    /// Their names in quotes, with commas between them.
    pub fn class_names(&self) -> String {
        Vec::from_iter(self.classes().map(|(_, name)| format!("\"{name}\""))).join(", ")
    }
}

/// Its parts, without marks and comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|it| !it.is_extra()).collect()
}

/// The node and all below it, in the order in which they start.
pub fn below(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut open = vec![node];
    std::iter::from_fn(move || {
        let next = open.pop()?;
        open.extend(Vec::from_iter(next.children(&mut next.walk())).into_iter().rev());
        Some(next)
    })
}

pub fn line_of(node: Node<'_>) -> u32 {
    node.start_position().row as u32 + 1
}
