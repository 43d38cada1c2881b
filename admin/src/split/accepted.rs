//! Which steps a destination's next deploy may have.

use engine::state::PROVIDER_PREFIX;
use engine::{Op, Step};
use utils::Problem;
use utils::internal::PropertyPath;

use crate::report::text::{quoted, shell_word};

/// The updates that the user allows a later deploy to make, each as `RESOURCE:PROPERTY`.
pub(super) struct Accepted(Vec<String>);

impl Accepted {
    pub fn parse(words: &[String]) -> Result<Self, Problem> {
        match words
            .iter()
            .find(|word| word.split_once(':').is_none_or(|(name, path)| name.is_empty() || path.is_empty()))
        {
            Some(word) => {
                Err(Problem::new(format!("`--accept-update {word}` names no resource and property"))
                    .hint("write RESOURCE:PROPERTY, such as `logs:tags`; either may be `*`"))
            }
            None => Ok(Self(words.to_vec())),
        }
    }

    /// Names and paths may both hold colons, so a word is read from the name's side.
    pub fn covers(&self, name: &str, path: &PropertyPath) -> bool {
        let paths = self.0.iter().filter_map(|word| {
            word.strip_prefix("*:").or_else(|| word.strip_prefix(name)?.strip_prefix(':'))
        });
        paths.filter_map(PropertyPath::parse).any(|accepted| path.matches(&accepted))
    }

    /// A provider is no cloud resource. If its change matters, the resources that use it show that.
    pub fn objection(&self, step: &Step) -> Option<Problem> {
        let (name, verb) = (&step.name, step.verb());
        let paths = |only_replacing: bool| -> Vec<PropertyPath> {
            step.properties
                .iter()
                .filter(|change| change.replaces || !only_replacing)
                .map(|change| change.path.clone())
                .collect()
        };
        let problem = |detail: String| Problem::new(format!("its deploy would {verb} `{name}`{detail}"));
        match step.op {
            _ if step.token.starts_with(PROVIDER_PREFIX) => None,
            Op::Import => None,
            Op::Update => {
                let changed = if step.properties.is_empty() {
                    vec![PropertyPath::of_keys(["*"])]
                } else {
                    paths(false)
                };
                let open: Vec<_> = changed.into_iter().filter(|path| !self.covers(name, path)).collect();
                let flags: Vec<_> = open
                    .iter()
                    .map(|path| format!("--accept-update {}", shell_word(format!("{name}:{path}"))))
                    .collect();
                let hint = format!("make the code say what is deployed, or add {}", flags.join(" "));
                (!open.is_empty()).then(|| problem(format!(": {}", quoted(open))).hint(hint))
            }
            Op::Replace if paths(true).is_empty() => Some(
                problem(String::new()).hint("give its provider the settings that it had in the monolith"),
            ),
            Op::Replace => Some(
                problem(format!(", because of {}", quoted(paths(true))))
                    .hint("make the code say what is deployed, or use `ignore_changes`"),
            ),
            Op::Create | Op::Delete => {
                Some(problem(String::new()).hint("make that change before or after the split"))
            }
        }
    }
}
