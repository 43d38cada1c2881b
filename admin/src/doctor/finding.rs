//! What one check found.

use serde::Serialize;

/// How much a finding matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Ok,
    /// A deploy can work, but perhaps not as meant; or something could not be checked.
    Warning,
    /// A deploy will fail, or act as the wrong identity.
    Problem,
}

/// What a finding is about, in the order of the report.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Engine,
    Backend,
    Secrets,
    Reads,
    Config,
    Aws,
    Azure,
}

impl Topic {
    pub fn name(self) -> &'static str {
        match self {
            Self::Engine => "engine",
            Self::Backend => "backend",
            Self::Secrets => "secrets",
            Self::Reads => "reads",
            Self::Config => "config",
            Self::Aws => "aws",
            Self::Azure => "azure",
        }
    }
}

impl Serialize for Topic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// One line of the report. It names settings, and never quotes one that may be secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub topic: Topic,
    pub status: Status,
    /// The environments that it holds for; empty if it does not depend on one.
    pub environments: Vec<String>,
    pub message: String,
    /// The next step; present unless the status is `Ok`.
    pub fix: Option<String>,
}

impl Topic {
    pub(super) fn ok(self, message: impl Into<String>) -> Finding {
        self.finding(Status::Ok, message.into(), None)
    }

    pub(super) fn warning(self, message: impl Into<String>, fix: impl Into<String>) -> Finding {
        self.finding(Status::Warning, message.into(), Some(fix.into()))
    }

    pub(super) fn problem(self, message: impl Into<String>, fix: impl Into<String>) -> Finding {
        self.finding(Status::Problem, message.into(), Some(fix.into()))
    }

    fn finding(self, status: Status, message: String, fix: Option<String>) -> Finding {
        Finding { topic: self, status, environments: Vec::new(), message, fix }
    }
}

/// Findings, with those that several stacks or environments share listed once.
#[derive(Debug, Default)]
pub(super) struct Findings(Vec<Finding>);

impl Findings {
    pub(super) fn add(&mut self, environment: Option<&str>, findings: impl IntoIterator<Item = Finding>) {
        for mut new in findings {
            let same = |old: &&mut Finding| {
                (old.topic, &old.message, &old.fix) == (new.topic, &new.message, &new.fix)
            };
            let environment = environment.map(str::to_owned);
            match self.0.iter_mut().find(same) {
                Some(old) => {
                    let unseen = environment.filter(|name| !old.environments.contains(name));
                    old.environments.extend(unseen);
                }
                None => {
                    new.environments.extend(environment);
                    self.0.push(new);
                }
            }
        }
    }

    pub(super) fn by_topic(mut self) -> Vec<Finding> {
        self.0.sort_by_key(|finding| finding.topic);
        self.0
    }
}
