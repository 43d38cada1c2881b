//! Reading the fixed fields of a settings file, noting every mistake on the way.

use std::sync::Arc;

use serde_json::Value;

use super::yaml::{self, Entry, Node};
use crate::{Problem, Problems};

/// Fields of a Pulumi stack file, which people paste into layers.
const PULUMI_FIELDS: [&str; 2] = ["encryptionsalt", "encryptedkey"];

pub(super) struct Fields {
    pub file: Arc<str>,
    pub problems: Vec<Problem>,
}

impl Fields {
    /// Parses a file whose top level has these fields.
    pub fn open(text: &str, file: &str, known: &[&str]) -> Result<(Self, Node), Problems> {
        let mut problems = Vec::new();
        let root = yaml::parse_noting(text, file, &mut problems);
        if root.is_none() {
            Problems::check(problems.drain(..))?;
        }
        let root = root.unwrap_or_else(Node::null);
        let mut fields = Self { file: file.into(), problems };
        fields.expect_fields(&root, "the file", known);
        Ok((fields, root))
    }

    /// Notes a problem at a line. An alias would otherwise repeat it.
    pub fn note(&mut self, line: usize, problem: Problem) {
        let problem = problem.at(format!("{}:{line}", self.file));
        if self.problems.last() != Some(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn expect_map(&mut self, node: &Node, what: &str) {
        if node.has_stray_no_break_space() {
            self.note(node.line, stray_no_break_space());
        } else if node.map().is_none() && !node.is_null() {
            let problem = Problem::new(format!("{what} must be a map, not {}", node.describe()));
            self.note(
                node.line,
                problem.hint("write one `name: value` a line, with a space after the colon"),
            );
        }
    }

    pub fn expect_fields(&mut self, node: &Node, what: &str, known: &[&str]) {
        self.expect_map(node, what);
        for (name, entry) in node.entries().filter(|(name, _)| !known.contains(&name.as_str())) {
            let problem = Problem::new(format!("{what} has no field `{}`", name.escape_debug()));
            let problem = if PULUMI_FIELDS.contains(&name.as_str()) {
                problem.hint("it belongs to one stack's `Pulumi.<stack>.yaml`; remove it here")
            } else {
                let fields = known.join("`, `");
                problem.suggest(
                    name,
                    known,
                    format!("values go under `config`; the fields here are `{fields}`"),
                )
            };
            self.note(entry.line, problem);
        }
    }

    /// Notes a field that is written with no value.
    pub fn expect_value(&mut self, parent: &Node, field: &str) {
        if let Some(entry) = parent.get(field).filter(|entry| entry.node.is_null()) {
            self.note(entry.line, blank(field));
        }
    }

    /// The entries of the map in a field, which may be absent or empty.
    pub fn section<'a>(&mut self, parent: &'a Node, field: &str) -> Vec<(&'a String, &'a Entry)> {
        let Some(entry) = parent.get(field) else { return Vec::new() };
        self.expect_map(&entry.node, &format!("`{field}`"));
        entry.node.entries().collect()
    }

    /// A field's text with its line, unless it is absent or null.
    pub fn text(&mut self, parent: &Node, field: &str) -> Option<(String, usize)> {
        let Entry { line, node } = given(parent, field)?;
        let problem = match node.text() {
            Some(text) if !text.trim().is_empty() => return Some((text.to_owned(), *line)),
            Some(_) => blank(field),
            None => Problem::new(format!("`{field}` must be a single value, not {}", node.describe()))
                .hint(format!("write `{field}: VALUE` on one line")),
        };
        self.note(*line, problem);
        None
    }

    pub fn flag(&mut self, parent: &Node, field: &str) -> Option<bool> {
        let (text, line) = self.text(parent, field)?;
        let flag = super::from_value(&Value::String(text)).ok();
        if flag.is_none() {
            let problem = Problem::new(format!("`{field}` must be `true` or `false`"));
            self.note(line, problem.hint(format!("write `{field}: true`")));
        }
        flag
    }

    /// A list of text, where one value alone is a list of one.
    pub fn texts(&mut self, parent: &Node, field: &str) -> Vec<String> {
        let Some(Entry { line, node }) = given(parent, field) else { return Vec::new() };
        let texts: Option<Vec<_>> =
            node.one_or_many().iter().map(|item| item.text().map(str::to_owned)).collect();
        if texts.is_none() {
            let example = if field == "owners" { "@my_org/team" } else { "NAME" };
            let problem = Problem::new(format!("`{field}` must be a list of names"));
            self.note(*line, problem.hint(format!("write `{field}: [\"{example}\"]`")));
        }
        texts.unwrap_or_default()
    }
}

pub(super) fn stray_no_break_space() -> Problem {
    Problem::new("a no-break space stands where YAML needs a plain one")
        .hint("retype the line's spaces, or quote the text if it is meant")
}

fn blank(field: &str) -> Problem {
    Problem::new(format!("`{field}` is blank")).hint("give it a value, or remove it")
}

fn given<'a>(parent: &'a Node, field: &str) -> Option<&'a Entry> {
    parent.get(field).filter(|entry| !entry.node.is_null())
}
