//! From text to a tree: aliases, merge keys, limits, and a likely cause for each mistake.

use std::collections::HashMap;

use indexmap::IndexMap;
use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput, Tag};

use super::{Entry, Kind, MEGABYTE, Node};
use crate::{Problem, Problems};

const DEEPEST: usize = 64;
/// How much the nodes that a file's aliases stand for may weigh together.
const ALIAS_BUDGET: usize = 16 * MEGABYTE;

/// Parses one document, resolving aliases and merge keys. Messages call the text `file`.
pub fn parse(text: &str, file: &str) -> Result<Node, Problems> {
    let mut problems = Vec::new();
    let node = parse_noting(text, file, &mut problems);
    Problems::check(problems).map(|()| node.unwrap_or_else(Node::null))
}

/// As `parse`, but still gives the tree after a mistake that leaves the rest readable.
pub(in crate::config) fn parse_noting(text: &str, file: &str, problems: &mut Vec<Problem>) -> Option<Node> {
    let text = text.trim_start_matches('\u{feff}');
    let parser = Parser::new_from_str(text);
    let mut reader = Reader { parser, text, file, anchors: HashMap::new(), aliased: 0, problems };
    let document = reader.check_text().and_then(|()| reader.document());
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

    /// Refuses what the parser would misread: a NUL as the end of the file, or a conflict marker as a value.
    fn check_text(&self) -> Result<(), Problem> {
        let is_marker = |line: &str| {
            ["<<<<<<<", "|||||||", "=======", ">>>>>>>"].contains(&line.split(' ').next().unwrap_or_default())
        };
        for (line, number) in self.text.lines().zip(1..) {
            if line.contains('\0') {
                return Err(self
                    .problem(number, "the file holds a NUL character")
                    .hint("save it again as UTF-8 text"));
            }
            if is_marker(line) {
                return Err(self.problem(number, "the file has an unresolved merge conflict").hint(
                    "keep the lines that you want, and any secrets of both sides; then delete git's markers",
                ));
            }
        }
        Ok(())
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
        let mut node = self.anchors.get(&anchor).cloned().ok_or_else(|| {
            self.problem(line, "an alias is used inside the value that it names").hint("write the value out")
        })?;
        self.check_depth(depth + node.height, line)?;
        self.aliased += node.weight;
        if self.aliased > ALIAS_BUDGET {
            return Err(self
                .problem(line, format!("aliases expand to more than {} MB", ALIAS_BUDGET / MEGABYTE))
                .hint("put shared values in an earlier layer instead"));
        }
        node.line = line;
        Ok(node)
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
            let sources = node.one_or_many();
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
