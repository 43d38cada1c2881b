//! Where a value is, in the engine's notation: `rules[0].tags["a.b"]`.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
enum Step {
    Key(String),
    Index(usize),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Path(Vec<Step>);

impl Path {
    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.to_owned()))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None })
    }

    /// The top-level property.
    pub fn first(&self) -> &str {
        self.keys().next().unwrap_or_default()
    }

    /// The innermost key.
    pub fn last(&self) -> &str {
        self.keys().next_back().unwrap_or_default()
    }

    pub fn is_top(&self) -> bool {
        self.0.len() == 1
    }

    /// The keys alone, such as `rules.port`: what the tables of known cases are written in.
    pub fn dotted(&self) -> String {
        self.keys().collect::<Vec<_>>().join(".")
    }

    /// Whether this is `pattern` or lies inside it. `*` stands for any one step.
    pub fn is_within(&self, pattern: &Self) -> bool {
        let any = Step::Key("*".into());
        pattern.0.len() <= self.0.len()
            && pattern.0.iter().zip(&self.0).all(|(wanted, step)| wanted == step || *wanted == any)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (mut steps, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            if let Some(quoted) = rest.strip_prefix("[\"") {
                // Only a quote is escaped: any other backslash stands for itself.
                let is_end = |at: &usize| quoted.get(..*at).is_some_and(|key| !key.ends_with('\\'));
                let (key, after) = quoted.split_at(quoted.match_indices('"').map(|(at, _)| at).find(is_end)?);
                steps.push(Step::Key(key.replace("\\\"", "\"")));
                rest = after.strip_prefix("\"]")?;
            } else if let Some(bracketed) = rest.strip_prefix('[') {
                let (inside, after) = bracketed.split_once(']')?;
                steps.push(inside.parse().map_or_else(|_| Step::Key(inside.into()), Step::Index));
                rest = after;
            } else {
                let bare = rest.strip_prefix('.').unwrap_or(rest);
                let (key, after) = bare.split_at(bare.find(['.', '[']).unwrap_or(bare.len()));
                steps.push(Step::Key(key.into()));
                rest = after;
            }
        }
        (!steps.is_empty()).then_some(Self(steps))
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_word = |key: &str| {
            key.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            Step::Index(index) => write!(f, "[{index}]"),
            Step::Key(key) if !is_word(key) => write!(f, "[\"{}\"]", key.replace('"', "\\\"")),
            Step::Key(key) if position == 0 => f.write_str(key),
            Step::Key(key) => write!(f, ".{key}"),
        })
    }
}
