//! Where a value lies within another: `rules[0].port`, `labels["app.kubernetes.io/name"]`.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// One step of a property path.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(clippy::exhaustive_enums, reason = "JSON has no other kind of step")]
pub enum Step {
    /// A property or a map's key.
    Key(String),
    /// A list's item.
    Index(usize),
}

/// The steps from a value to one inside it. Its text reads back as the same steps, whatever the keys hold.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PropertyPath(Vec<Step>);

impl PropertyPath {
    /// A path through maps alone. Each key is taken as it is.
    pub fn of_keys(keys: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(keys.into_iter().map(|key| Step::Key(key.into())).collect())
    }

    /// Reads a path of one step or more.
    pub fn parse(text: &str) -> Option<Self> {
        let dotted = if text.starts_with('[') { text.to_owned() } else { format!(".{text}") };
        let mut rest = dotted.as_str();
        take_steps(&mut rest, |c| !".[".contains(c)).filter(|_| rest.is_empty()).map(Self)
    }

    /// The scalars within `root`, and the maps and lists that `is_whole` keeps in one piece.
    pub fn leaves(root: &Value, is_whole: impl Fn(&Value) -> bool) -> BTreeMap<Self, &Value> {
        let (mut leaves, mut pending) = (BTreeMap::new(), vec![(Self::default(), root)]);
        while let Some((path, value)) = pending.pop() {
            let opens = path.0.is_empty() || !is_whole(value);
            match value {
                Value::Object(map) if opens => {
                    pending.extend(map.iter().map(|(key, it)| (path.key(key), it)))
                }
                Value::Array(items) if opens => {
                    pending.extend(items.iter().enumerate().map(|(index, it)| (path.index(index), it)));
                }
                _ => drop(leaves.insert(path, value)),
            }
        }
        leaves
    }

    /// The path to a key of the map at this path.
    pub fn key(&self, key: &str) -> Self {
        Self([self.steps(), &[Step::Key(key.to_owned())]].concat())
    }

    /// The path to an item of the list at this path.
    pub fn index(&self, index: usize) -> Self {
        Self([self.steps(), &[Step::Index(index)]].concat())
    }

    /// The steps, the outermost first.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// The steps without the lists' indexes.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().filter_map(|step| if let Step::Key(key) = step { Some(key.as_str()) } else { None })
    }

    /// The top-level property.
    pub fn first_key(&self) -> &str {
        self.keys().next().unwrap_or_default()
    }

    /// The innermost key.
    pub fn last_key(&self) -> &str {
        self.keys().next_back().unwrap_or_default()
    }

    /// The keys alone, such as `rules.port`, for looking up a schema's property in a table.
    pub fn dotted(&self) -> String {
        self.keys().collect::<Vec<_>>().join(".")
    }

    /// Whether it names a top-level property.
    pub fn is_top(&self) -> bool {
        self.0.len() == 1
    }

    /// Whether this is `outer`, or lies inside it.
    pub fn is_within(&self, outer: &Self) -> bool {
        self.0.starts_with(&outer.0)
    }

    /// Whether either path is within the other.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_within(other) || other.is_within(self)
    }

    /// Like [`Self::is_within`], but a `*` in `pattern` stands for any one step.
    pub fn matches(&self, pattern: &Self) -> bool {
        let fits =
            |(wanted, step): (&Step, &Step)| wanted == step || matches!(wanted, Step::Key(key) if key == "*");
        pattern.0.len() <= self.0.len() && pattern.0.iter().zip(&self.0).all(fits)
    }
}

impl fmt::Display for PropertyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_quotes =
            |key: &str| key.is_empty() || key.contains(|c: char| ".[\"".contains(c) || c.is_control());
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            Step::Index(index) => write!(f, "[{index}]"),
            Step::Key(key) if needs_quotes(key) => write!(f, "[{}]", Value::from(key.as_str())),
            Step::Key(key) if position == 0 => f.write_str(key),
            Step::Key(key) => write!(f, ".{key}"),
        })
    }
}

impl Serialize for PropertyPath {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Plan files of format 1 may hold keys with no quotes. Text that is no path is one key, so the file still opens.
impl<'de> Deserialize<'de> for PropertyPath {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)
            .map(|text| Self::parse(&text).unwrap_or_else(|| Self::of_keys([text])))
    }
}

/// Takes steps off the front of `rest`. A key with no quotes is made of the characters that `is_bare` accepts.
pub(super) fn take_steps(rest: &mut &str, is_bare: fn(char) -> bool) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    loop {
        if let Some(after) = rest.strip_prefix('.') {
            *rest = after;
            steps.push(Step::Key(take_name(rest, is_bare)?));
        } else if let Some(after) = rest.strip_prefix('[') {
            *rest = after;
            let is_key = rest.starts_with(['"', '*']);
            let name = take_name(rest, |c| c.is_ascii_digit() || c == '*')?;
            steps.push(if is_key { Step::Key(name) } else { Step::Index(name.parse().ok()?) });
            *rest = rest.strip_prefix(']')?;
        } else {
            return Some(steps);
        }
    }
}

/// Takes a JSON string, or a run of bare characters, off the front of `rest`.
pub(super) fn take_name(rest: &mut &str, is_bare: fn(char) -> bool) -> Option<String> {
    let (name, length) = if rest.starts_with('"') {
        let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        (strings.next()?.ok()?, strings.byte_offset())
    } else {
        let word = rest.split(|c| !is_bare(c)).next().filter(|word| !word.is_empty())?;
        (word.to_owned(), word.len())
    };
    *rest = rest.get(length..)?;
    Some(name)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn path(text: &str) -> PropertyPath {
        PropertyPath::parse(text).unwrap()
    }

    #[test]
    fn a_path_is_within_another_by_its_steps_and_not_its_text() {
        assert!(path("tags.a.b").is_within(&path("tags[\"a\"]")));
        assert!(!path("tags[\"a.b\"]").overlaps(&path("tags.a")));
        assert!(!path("tagsAll").overlaps(&path("tags")));
        assert!(!path("rules.0").overlaps(&path("rules[0]")));
        assert!(!path("rules[0].port").is_within(&path("rules[*]")));
        assert!(path("rules[0].port").matches(&path("rules[*]")));
    }

    #[test]
    fn leaves_keep_apart_keys_that_look_alike() {
        let value = json!({"a": {"b": 1, "": [2], "Cost Center": [3, 4]}, "a.b": 5});
        let leaves = PropertyPath::leaves(&value, |it| *it == json!([3, 4]));
        let texts: Vec<_> = leaves.keys().map(ToString::to_string).collect();
        assert_eq!(texts, ["a[\"\"][0]", "a.Cost Center", "a.b", "[\"a.b\"]"]);
    }

    #[test]
    fn broken_text_is_no_path_but_a_stored_one_still_opens() {
        for text in ["", ".a", "a.", "a..b", "a[", "a[b]", "a[-1]", "a[\"b\"", "a[0]b"] {
            assert_eq!(PropertyPath::parse(text), None, "{text}");
            assert_eq!(serde_json::from_value::<PropertyPath>(text.into()).unwrap().first_key(), text);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_path_reads_back_from_its_text(steps in prop::collection::vec(prop_oneof![
            "[a0*.:\\[\\]\"'\\\\ \né]{0,4}".prop_map(Step::Key),
            (0..20usize).prop_map(Step::Index),
        ], 1..5)) {
            let path = PropertyPath(steps);
            prop_assert_eq!(PropertyPath::parse(&path.to_string()), Some(path));
        }
    }
}
