//! Mistakes that the user can fix, each with its place and the next step.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Bad input or a refusal: what is wrong, where, and what to do next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong.
    pub message: String,
    /// The stack that it concerns, as `project/stack`.
    pub stack: Option<String>,
    /// The file, with its line where known.
    pub location: Option<String>,
    /// The next step.
    pub hint: Option<String>,
}

impl Problem {
    /// A problem with no place or hint yet.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), stack: None, location: None, hint: None }
    }

    /// A problem placed at the Rust line that called this, or that called a `#[track_caller]` function.
    #[track_caller]
    pub fn here(message: impl Into<String>) -> Self {
        Self::new(message).at(caller())
    }

    /// Names the file and line.
    pub fn at(mut self, location: impl fmt::Display) -> Self {
        self.location = Some(location.to_string());
        self
    }

    /// Names the stack.
    pub fn in_stack(mut self, stack: impl fmt::Display) -> Self {
        self.stack = Some(stack.to_string());
        self
    }

    /// Gives the next step.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Suggests the candidate nearest to a misspelt word, or gives `otherwise` when none is close.
    pub fn suggest<S: AsRef<str>>(
        self,
        word: &str,
        candidates: impl IntoIterator<Item = S>,
        otherwise: impl Into<String>,
    ) -> Self {
        match nearest(word, candidates) {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None => self.hint(otherwise),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(stack) = &self.stack {
            write!(f, "{stack}: ")?;
        }
        f.write_str(&self.message)?;
        if let Some(location) = &self.location {
            write!(f, "\n  --> {location}")?;
        }
        if let Some(hint) = &self.hint {
            write!(f, "\n  hint: {}", hint.replace('\n', "\n        "))?;
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}

/// Several problems, reported together.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// `Ok` when there are none. One that is given twice is reported once.
    pub fn check(problems: impl IntoIterator<Item = Problem>) -> Result<(), Self> {
        let mut seen = std::collections::BTreeSet::new();
        let problems: Vec<_> = problems.into_iter().filter(|it| seen.insert(it.to_string())).collect();
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }

    /// The problems that an error carries, or `None` if it is a failure of another kind.
    pub fn within(error: &anyhow::Error) -> Option<Vec<Problem>> {
        error.chain().find_map(|cause| match cause.downcast_ref::<Self>() {
            Some(problems) => Some(problems.0.clone()),
            None => cause.downcast_ref::<Problem>().map(|problem| vec![problem.clone()]),
        })
    }

    /// The problems that an error carries, or else its message as one.
    pub fn of(error: &anyhow::Error) -> Vec<Problem> {
        Self::within(error).unwrap_or_else(|| vec![Problem::new(format!("{error:#}"))])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// `file:line` of the nearest caller that is not itself `#[track_caller]`.
#[track_caller]
pub(crate) fn caller() -> String {
    let location = std::panic::Location::caller();
    format!("{}:{}", location.file(), location.line())
}

/// The candidate closest to `word`, if any is close enough to be a likely slip.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<String> {
    let word = word.to_lowercase();
    let limit = (word.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&word, &name.as_ref().to_lowercase()), name.as_ref().to_owned()))
        .filter(|(distance, _)| *distance <= limit)
        .min()
        .map(|(_, name)| name)
}
