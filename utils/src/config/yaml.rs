//! YAML as a tree that keeps lines and the characters of every scalar.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use indexmap::IndexMap;
use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput, Tag};
use serde_json::{Number, Value};

use crate::{Problem, Problems};

pub const MEGABYTE: usize = 1 << 20;
pub const TOO_LARGE_HINT: &str = "keep large data in a file of its own, and put its path in config";
const DEEPEST: usize = 64;
/// How much a file's aliases may stand for, counting each node as `NODE_WEIGHT` plus its text.
const ALIAS_BUDGET: usize = 16 * MEGABYTE;
const NODE_WEIGHT: usize = 32;
/// The engine carries numbers as doubles, which hold every integer below this.
const EXACT_INTEGERS: u64 = 1 << 53;

#[derive(Debug, Clone)]
pub struct Node {
    pub line: usize,
    kind: Arc<Kind>,
    weight: usize,
    height: usize,
}

#[derive(Debug)]
pub enum Kind {
    Scalar { text: String, bare: bool },
    List(Vec<Node>),
    Map(IndexMap<String, Entry>),
}

/// A map's value, with the line of its key.
#[derive(Debug, Clone)]
pub struct Entry {
    pub line: usize,
    pub node: Node,
}

impl Node {
    fn new(line: usize, kind: Kind) -> Self {
        let sum = |(weight, height): (usize, usize), (key, node): (usize, &Node)| {
            (weight + key + node.weight, height.max(node.height + 1))
        };
        let (weight, height) = match &kind {
            Kind::Scalar { text, .. } => (text.len(), 0),
            Kind::List(items) => items.iter().map(|item| (0, item)).fold((0, 1), sum),
            Kind::Map(entries) => {
                entries.iter().map(|(key, entry)| (key.len(), &entry.node)).fold((0, 1), sum)
            }
        };
        Self { line, kind: Arc::new(kind), weight: weight + NODE_WEIGHT, height }
    }

    pub fn null() -> Self {
        Self::new(1, Kind::Scalar { text: String::new(), bare: true })
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind(), Kind::Scalar { text, bare: true } if spells_null(text))
    }

    /// A scalar's characters, unless it is null.
    pub fn text(&self) -> Option<&str> {
        match self.kind() {
            Kind::Scalar { text, .. } if !self.is_null() => Some(text),
            _ => None,
        }
    }

    pub fn map(&self) -> Option<&IndexMap<String, Entry>> {
        match self.kind() {
            Kind::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.map()?.get(key)
    }

    /// A map's entries; none for anything else.
    pub fn entries(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.map().into_iter().flatten()
    }

    pub fn to_value(&self) -> Value {
        match self.kind() {
            Kind::Scalar { text, bare: true } => bare_value(text),
            Kind::Scalar { text, bare: false } => Value::String(text.clone()),
            Kind::List(items) => items.iter().map(Self::to_value).collect(),
            Kind::Map(entries) => {
                entries.iter().map(|(key, entry)| (key.clone(), entry.node.to_value())).collect()
            }
        }
    }

    pub fn describe(&self) -> &'static str {
        match self.kind() {
            Kind::Scalar { .. } if self.is_null() => "empty",
            Kind::Scalar { .. } => "a single value",
            Kind::List(_) => "a list",
            Kind::Map(_) => "a map",
        }
    }
}

fn spells_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

/// What an unquoted scalar means: a number or boolean only if it would come back as the same characters.
pub fn bare_value(text: &str) -> Value {
    let number = |text: &str| match text.parse::<i64>() {
        Ok(integer) => (integer.unsigned_abs() < EXACT_INTEGERS).then(|| Number::from(integer)),
        // Outside this range Go prints a float with an exponent; it also drops a `.0`.
        Err(_) => text
            .parse::<f64>()
            .ok()
            .filter(|float| (1e-4..1e6).contains(&float.abs()) && float.fract() != 0.0)
            .and_then(Number::from_f64),
    };
    match text {
        "true" => Value::Bool(true),
        "false" => Value::Bool(false),
        _ if spells_null(text) => Value::Null,
        _ => number(text).filter(|n| n.to_string() == text).map_or_else(|| text.into(), Value::Number),
    }
}

/// A file's text, or `None` if there is no such file. Messages call it `shown`.
pub fn read(path: &Path, shown: &str, megabytes: usize) -> Result<Option<String>> {
    let file = match fs_err::File::open(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let limit = megabytes * MEGABYTE;
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(Problem::new(format!("the file is larger than {megabytes} MB"))
            .at(shown)
            .hint(TOO_LARGE_HINT)
            .into());
    }
    let not_text = |_| Problem::new("the file is not UTF-8 text").at(shown).hint("save it again as UTF-8");
    Ok(Some(String::from_utf8(bytes).map_err(not_text)?))
}

/// Parses one document, resolving aliases and merge keys. Messages call the text `file`.
pub fn parse(text: &str, file: &str) -> Result<Node, Problems> {
    let mut problems = Vec::new();
    let node = parse_noting(text, file, &mut problems);
    Problems::check(problems).map(|()| node.unwrap_or_else(Node::null))
}

/// As `parse`, but still gives the tree after a mistake that leaves the rest readable.
pub(super) fn parse_noting(text: &str, file: &str, problems: &mut Vec<Problem>) -> Option<Node> {
    let text = text.trim_start_matches('\u{feff}');
    let parser = Parser::new_from_str(text);
    let mut reader = Reader { parser, text, file, anchors: HashMap::new(), aliased: 0, problems };
    // The parser would take a NUL for the end of the file.
    let document = match text.split_once('\0') {
        Some((before, _)) => Err(reader
            .problem(before.split('\n').count(), "the file holds a NUL character")
            .hint("save it again as UTF-8 text")),
        None => reader.document(),
    };
    document.map_err(|problem| problems.push(problem)).ok()
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    text: &'a str,
    file: &'a str,
    anchors: HashMap<usize, Node>,
    aliased: usize,
    problems: &'a mut Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn problem(&self, line: usize, message: impl Into<String>) -> Problem {
        Problem::new(message).at(format!("{}:{line}", self.file))
    }

    fn event(&mut self) -> Result<(Event<'a>, Span), Problem> {
        self.parser.next_event().unwrap_or(Ok((Event::StreamEnd, Span::default()))).map_err(|error| {
            let line = error.marker().line();
            self.problem(line, format!("this is not valid YAML: {}", error.info()))
                .hint(syntax_hint(self.text, line))
        })
    }

    fn document(&mut self) -> Result<Node, Problem> {
        let mut root = Node::null();
        loop {
            match self.event()?.0 {
                Event::StreamEnd => return Ok(root),
                Event::DocumentStart(_) => match self.node(0)? {
                    Some(node) if root.is_null() => root = node,
                    Some(node) if !node.is_null() => {
                        return Err(self
                            .problem(node.line, "a second YAML document starts here")
                            .hint("remove the `---` line above it"));
                    }
                    _ => {}
                },
                _ => {}
            }
        }
    }

    /// The next node, or `None` at the end of the collection being read.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, Problem> {
        let (event, span) = self.event()?;
        let line = span.start.line();
        let (kind, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, line, depth).map(Some),
            Event::Scalar(text, style, anchor, tag) => {
                let tagged_text = tag.as_ref().is_some_and(|tag| tag.suffix == "str");
                let bare = style == ScalarStyle::Plain && !tagged_text;
                (Kind::Scalar { text: text.into_owned(), bare }, anchor, tag)
            }
            Event::SequenceStart(anchor, tag) => {
                self.check_depth(depth + 1, line)?;
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                (Kind::List(items.collect::<Result<_, _>>()?), anchor, tag)
            }
            Event::MappingStart(anchor, tag) => {
                self.check_depth(depth + 1, line)?;
                (Kind::Map(self.entries(depth + 1)?), anchor, tag)
            }
            _ => return Ok(None),
        };
        if let Some(tag) = tag.filter(|tag| !is_ordinary(tag)) {
            let problem = self.problem(line, format!("the YAML tag `!{}` has no meaning here", tag.suffix));
            self.problems.push(problem.hint("remove it, or quote a value that starts with `!`"));
        }
        let node = Node::new(line, kind);
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some(node))
    }

    fn check_depth(&self, depth: usize, line: usize) -> Result<(), Problem> {
        if depth <= DEEPEST {
            return Ok(());
        }
        Err(self.problem(line, format!("values nest more than {DEEPEST} levels deep")).hint("flatten them"))
    }

    fn alias(&mut self, anchor: usize, line: usize, depth: usize) -> Result<Node, Problem> {
        let node = self.anchors.get(&anchor).cloned().ok_or_else(|| {
            self.problem(line, "an alias is used inside the value that it names").hint("write the value out")
        })?;
        self.check_depth(depth + node.height, line)?;
        self.aliased += node.weight;
        if self.aliased > ALIAS_BUDGET {
            return Err(self
                .problem(line, format!("aliases expand to more than {} MB", ALIAS_BUDGET / MEGABYTE))
                .hint("put shared values in an earlier layer instead"));
        }
        Ok(Node { line, ..node })
    }

    fn entries(&mut self, depth: usize) -> Result<IndexMap<String, Entry>, Problem> {
        let mut entries = IndexMap::<String, Entry>::new();
        let mut merged = Vec::new();
        while let Some(key) = self.node(depth)? {
            let entry = Entry { line: key.line, node: self.node(depth)?.unwrap_or_else(Node::null) };
            let Kind::Scalar { text, bare } = key.kind() else {
                let problem = self.problem(key.line, format!("a key is {}, not text", key.describe()));
                self.problems.push(problem.hint("quote a value that starts with `{` or `[`"));
                continue;
            };
            if *bare && text == "<<" {
                merged.push(entry);
            } else if let Some(first) = entries.get(text) {
                let message = format!("`{}` is set twice, first on line {}", text.escape_debug(), first.line);
                self.problems.push(self.problem(key.line, message).hint("remove one, or join the two"));
            } else {
                entries.insert(text.clone(), entry);
            }
        }
        for Entry { line, node } in &merged {
            let sources = match node.kind() {
                Kind::List(items) => items.as_slice(),
                _ => std::slice::from_ref(node),
            };
            if sources.iter().any(|source| source.map().is_none()) {
                let problem = self.problem(*line, "`<<` merges only maps");
                self.problems.push(problem.hint("write `<<: *name`, where `&name` marks a map"));
            }
            for (key, entry) in sources.iter().flat_map(Node::entries) {
                entries.entry(key.clone()).or_insert_with(|| entry.clone());
            }
        }
        Ok(entries)
    }
}

fn is_ordinary(tag: &Tag) -> bool {
    tag.is_yaml_core_schema()
        && ["str", "int", "float", "bool", "null", "map", "seq", "merge"].contains(&tag.suffix.as_str())
}

/// The likely cause of a syntax error, which the parser notices only at or after `line`.
fn syntax_hint(text: &str, line: usize) -> String {
    let cause = |text: &str| match text {
        _ if text.contains(":\u{a0}") || text.starts_with('\u{a0}') => {
            Some("has a no-break space: retype its spaces")
        }
        _ if text.trim_start_matches(' ').starts_with('\t') => Some("is indented with a tab: use spaces"),
        _ if text.starts_with("```") => Some("is a Markdown fence: remove it"),
        _ => None,
    };
    let found = text.lines().zip(1..=line).filter_map(|(text, line)| Some((line, cause(text)?))).last();
    match found {
        Some((line, cause)) => format!("line {line} {cause}"),
        None => {
            "check the indentation, and quote a value that has `: ` or `${` in it or starts with punctuation"
                .into()
        }
    }
}
