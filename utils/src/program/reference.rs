//! References, and their text form: `db.endpoints[0].address`, `stack:my_project/network-dev.vpcId`.

use std::fmt;

use super::path::{Step, take_name, take_steps};

/// A value that is looked up at deploy time: a source, then a path into it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reference {
    /// Where the value comes from.
    pub source: Source,
    /// The path into it. For a stack, the first step names the export.
    pub path: Vec<Step>,
}

/// Where a deploy-time value comes from.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Source {
    /// The outputs of a resource of this stack, with its `id` and `urn`.
    Resource(String),
    /// The result of a provider function.
    Call(String),
    /// The exports of another stack.
    Stack(String),
    /// A secret config key.
    Secret(String),
    /// A value given by `deploy --set`.
    Param(String),
    /// The item of a list that a closure is given.
    Item(String),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (prefix, name) = match self {
            Self::Resource(name) => ("", name),
            Self::Call(name) => ("call:", name),
            Self::Stack(name) => ("stack:", name),
            Self::Secret(name) => ("secret:", name),
            Self::Param(name) => ("param:", name),
            Self::Item(name) => ("each:", name),
        };
        // A resource named `call:x` must not read back as a call.
        let bare = is_word(name) && !(prefix.is_empty() && name.contains(':'));
        if bare { write!(f, "{prefix}{name}") } else { write!(f, "{prefix}{}", quoted(name)) }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.fmt(f)?;
        self.path.iter().try_for_each(|step| match step {
            Step::Key(key) if is_word(key) => write!(f, ".{key}"),
            Step::Key(key) => write!(f, "[{}]", quoted(key)),
            Step::Index(index) => write!(f, "[{index}]"),
        })
    }
}

fn quoted(text: &str) -> serde_json::Value {
    text.into()
}

fn is_word_char(c: char) -> bool {
    matches!(c, 'a'..='z' | 'A'..='Z' | '0'..='9' | '_' | '-' | '/' | ':')
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_word_char)
}

/// Takes a reference off the front of `rest`.
pub(super) fn take_reference(rest: &mut &str) -> Option<Reference> {
    let mut take = |prefix: &str| rest.strip_prefix(prefix).map(|after| *rest = after).is_some();
    let source = match () {
        () if take("call:") => Source::Call,
        () if take("stack:") => Source::Stack,
        () if take("secret:") => Source::Secret,
        () if take("param:") => Source::Param,
        () if take("each:") => Source::Item,
        () => Source::Resource,
    };
    Some(Reference { source: source(take_name(rest, is_word_char)?), path: take_steps(rest, is_word_char)? })
}
