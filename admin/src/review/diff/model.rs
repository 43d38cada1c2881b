//! What a diff says. The serialized form is the output of `diff --json`.

use serde::Serialize;
use utils::StackId;

use super::values::Detail;
use crate::report::text::{code, count, printable};

/// What a provider makes of a change is known only to the provider.
pub const CAVEAT: &str = "This compares programs, not the cloud. \
                          To see which changes a provider makes by replacing, run `cargo xtask preview`.";

#[derive(Debug, Default, Serialize)]
pub struct Diff {
    /// The ref that was asked for, or the default.
    #[serde(rename = "ref")]
    pub reference: String,
    /// The merge base.
    pub commit: String,
    /// Whether every stack could be compared.
    pub complete: bool,
    /// Why the diff may not be the whole truth.
    pub notices: Vec<String>,
    pub hazards: Vec<Hazard>,
    /// Changes to `microstack.yaml`, other than config.
    pub settings: Vec<Entry>,
    pub stacks: Vec<StackDiff>,
    /// Unchanged stacks that read a changed one, directly or not.
    pub downstream: Vec<Reader>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Added,
    Changed,
    Removed,
}

#[derive(Debug, Serialize)]
pub struct StackDiff {
    pub stack: StackId,
    pub change: Change,
    pub protected: bool,
    pub owners: Vec<String>,
    pub reads: Vec<StackId>,
    pub entries: Vec<Entry>,
}

#[derive(Debug, Serialize)]
pub struct Reader {
    pub stack: StackId,
    pub owners: Vec<String>,
    /// The changed and downstream stacks that it reads.
    pub reads: Vec<StackId>,
}

/// One thing in a stack that differs.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Entry {
    /// `resource`, `config`, `secret`, `export` and so on.
    pub kind: &'static str,
    pub name: String,
    pub change: Change,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// A resource's earlier name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    /// The stack at the other end of a declared move.
    #[serde(rename = "movedFrom", skip_serializing_if = "Option::is_none")]
    pub moved_from: Option<StackId>,
    #[serde(rename = "movedTo", skip_serializing_if = "Option::is_none")]
    pub moved_to: Option<StackId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<Detail>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub properties: Vec<Detail>,
}

/// The gravest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HazardKind {
    BackendChanged,
    ProviderChanged,
    StackRemoved,
    ResourceRemoved,
    ResourceMoved,
    SecretLost,
    ProtectionDropped,
    ExportRemoved,
}

/// Users' text in `message` and `hint` is always inside a code span.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Hazard {
    pub kind: HazardKind,
    /// `None` for one of a whole environment.
    pub stack: Option<StackId>,
    pub protected: bool,
    /// The resource, export, secret, provider setting, stack or environment.
    pub name: String,
    pub message: String,
    pub hint: Option<String>,
    /// The Rust options that would keep a moved resource.
    pub alias: Option<String>,
}

impl Hazard {
    pub(super) fn new(kind: HazardKind, name: &str, message: String) -> Self {
        Self { kind, stack: None, protected: false, name: name.to_owned(), message, hint: None, alias: None }
    }

    pub(super) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

impl Change {
    pub(super) fn of<T>(before: Option<T>, after: Option<T>) -> Self {
        match (before, after) {
            (None, _) => Self::Added,
            (_, None) => Self::Removed,
            _ => Self::Changed,
        }
    }

    pub fn sign(self) -> char {
        match self {
            Self::Added => '+',
            Self::Changed => '~',
            Self::Removed => '-',
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Changed => "changed",
            Self::Removed => "removed",
        }
    }
}

impl Entry {
    pub(super) fn new(kind: &'static str, name: &str, change: Change) -> Self {
        let name = name.to_owned();
        Self {
            kind,
            name,
            change,
            token: None,
            was: None,
            moved_from: None,
            moved_to: None,
            options: Vec::new(),
            properties: Vec::new(),
        }
    }

    /// Each starts with `+`, `-` or `~`.
    pub fn lines(&self) -> Vec<String> {
        let title = format!("{} {}", self.kind, self.name);
        if let ([only], None) = (self.properties.as_slice(), &self.token) {
            let dot = if only.path.is_empty() || only.path.starts_with(['[', ' ']) { "" } else { "." };
            return vec![only.line(&format!("{title}{dot}"))];
        }
        let token = self.token.iter().map(|token| format!(" ({token})"));
        let from = self.moved_from.iter().map(|stack| format!(", moved from {stack}"));
        let to = self.moved_to.iter().map(|stack| format!(", moved to {stack}"));
        let rest: String =
            token.chain(from).chain(to).chain(self.was.iter().map(|was| format!(", was {was}"))).collect();
        let options = self.options.iter().map(|detail| detail.line("option "));
        let details = options.chain(self.properties.iter().map(|detail| detail.line("")));
        let heading = printable(&format!("{} {title}{rest}", self.change.sign()));
        std::iter::once(heading).chain(details.map(|line| line.replacen(' ', "     ", 1))).collect()
    }
}

impl Diff {
    pub fn is_empty(&self) -> bool {
        self.stacks.is_empty() && self.settings.is_empty()
    }

    /// One sentence.
    pub fn summary(&self) -> String {
        let since =
            format!("since {} ({})", code(&self.reference), self.commit.get(..12).unwrap_or_default());
        let mut parts = Vec::new();
        for change in [Change::Added, Change::Changed, Change::Removed] {
            let stacks = self.stacks.iter().filter(|stack| stack.change == change).count();
            if stacks > 0 {
                parts.push(format!("{} {}", count(stacks, "stack"), change.word()));
            }
        }
        if !self.settings.is_empty() {
            parts.push("settings changed".to_owned());
        }
        let doubt = if self.complete { "" } else { " Not everything could be compared." };
        if parts.is_empty() {
            return format!("No stack has changed {since}.{doubt}");
        }
        let hazards = match self.hazards.len() {
            0 => "no hazards".to_owned(),
            hazards => count(hazards, "hazard"),
        };
        let downstream = match self.downstream.len() {
            0 => String::new(),
            stacks => format!(", {} downstream", count(stacks, "stack")),
        };
        format!("Changes {since}: {}; {hazards}{downstream}.{doubt}", parts.join(", "))
    }

    /// Everyone who owns a changed or downstream stack.
    pub fn owners(&self) -> std::collections::BTreeSet<&String> {
        let changed = self.stacks.iter().flat_map(|stack| &stack.owners);
        changed.chain(self.downstream.iter().flat_map(|reader| &reader.owners)).collect()
    }
}
