//! What a provider's conventions are asked, and about which resource or call.

use anyhow::Result;
use engine::provider::Existing;
use engine::{Properties, Value};
use utils::internal::PropertyPath;

use super::ties::Tie;
use super::token::kind;
use crate::cloud::Cloud;
use crate::seed::Seed;

/// The defaults suit any package.
pub(crate) trait Conventions: Send + Sync {
    /// The input that holds the physical name, with dots between its keys.
    fn name_input(&self, _token: &str) -> String {
        "name".into()
    }

    /// The physical name of a resource that was given none.
    fn auto_name(&self, subject: &Subject) -> String {
        format!("{}-{}", subject.name, subject.seed.labelled("name").hex(7))
    }

    fn id(&self, subject: &Subject) -> String {
        format!("{}-{}", kind(subject.token).to_lowercase(), subject.seed.labelled("id").hex(12))
    }

    /// An input that the provider works out itself, for the types that have an output of that name.
    fn added_input(&self, _inputs: &Properties, _config: &Properties) -> Option<(&'static str, Value)> {
        None
    }

    /// Whether the cloud fills in this optional input when it is not set.
    fn chooses(&self, path: &PropertyPath) -> bool {
        path.is_top() && path.last_key() == "name"
    }

    /// An output that follows the inputs or the provider's settings, or that changes with each update.
    fn current(
        &self,
        _subject: &Subject,
        _path: &PropertyPath,
        _old: Option<&Value>,
        _preview: bool,
    ) -> Option<Value> {
        None
    }

    /// An output that is chosen once, at creation. One of the wrong type is not used.
    fn value(&self, _subject: &Subject, _path: &PropertyPath) -> Option<Value> {
        None
    }

    /// The number of items in a list that the cloud fills.
    fn list_length(&self, _path: &PropertyPath) -> usize {
        1
    }

    /// The keys of a map that the cloud fills.
    fn map_keys(&self, _path: &PropertyPath) -> &'static [&'static str] {
        &[]
    }

    /// Whether a change replaces the resource, apart from one to its name, region or location.
    fn replaces(&self, _token: &str, _path: &PropertyPath) -> bool {
        false
    }

    /// Whether two resources cannot have the same physical name, so that a replacement must delete first.
    fn names_are_unique(&self, _token: &str) -> bool {
        false
    }

    /// Whether the preview of an update still knows this output, which no input gives.
    fn outlasts_a_preview(&self, _output: &str) -> bool {
        true
    }

    /// The inputs by which a resource keeps another from being deleted, or is deleted along with it.
    fn ties(&self) -> &'static [Tie] {
        &[]
    }

    /// Fails if the cloud would refuse to make this resource.
    fn check_create(&self, _token: &str, _new: &Existing, _cloud: &Cloud) -> Result<()> {
        Ok(())
    }

    /// Fails if the cloud would refuse to change these inputs into those.
    fn check_update(
        &self,
        _token: &str,
        _olds: &Properties,
        _news: &Properties,
        _cloud: &Cloud,
    ) -> Result<()> {
        Ok(())
    }

    /// Adds to a resource that was read what other resources have made of it.
    fn complete_read(
        &self,
        _token: &str,
        _known: &Existing,
        _read: &mut Existing,
        _cloud: &Cloud,
    ) -> Result<()> {
        Ok(())
    }

    /// The type of resource that a function looks up by the inputs that name it.
    fn looks_up(&self, _function: &str) -> Option<String> {
        None
    }

    /// Whether a change to this setting of the provider replaces all of its resources.
    fn setting_replaces(&self, key: &str, _olds: &Properties, _news: &Properties) -> bool {
        key == "region"
    }
}

/// The resource or function call whose outputs are being made.
pub(crate) struct Subject<'a> {
    pub conventions: &'a dyn Conventions,
    pub token: &'a str,
    pub inputs: &'a Properties,
    pub config: &'a Properties,
    pub seed: Seed,
    /// The physical name.
    pub name: String,
    pub id: String,
}

impl<'a> Subject<'a> {
    pub fn new(
        conventions: &'a dyn Conventions,
        token: &'a str,
        logical_name: &str,
        inputs: &'a Properties,
        config: &'a Properties,
        seed: Seed,
    ) -> Self {
        let mut subject =
            Self { conventions, token, inputs, config, seed, name: logical_name.into(), id: String::new() };
        subject.name = subject
            .input(&conventions.name_input(token))
            .map_or_else(|| conventions.auto_name(&subject), Into::into);
        subject.id = conventions.id(&subject);
        subject
    }

    /// A text input, unless it is secret: what is derived from it ends up in ids and on disk.
    pub(super) fn input(&self, dotted: &str) -> Option<&'a str> {
        plain_text(self.inputs, dotted)
    }

    pub(super) fn setting(&self, key: &str) -> Option<&'a str> {
        plain_text(self.config, key)
    }

    pub(super) fn number(&self, key: &str) -> Option<f64> {
        if let Value::Number(number) = self.inputs.get(key)?.unmarked() { Some(*number) } else { None }
    }

    pub(super) fn seed_at(&self, path: &PropertyPath) -> Seed {
        self.seed.labelled(&path.to_string())
    }

    pub(super) fn host(&self, domain: &str) -> String {
        let label: String =
            self.name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).collect();
        format!("{}.{domain}.invalid", label.trim_matches('-').to_lowercase())
    }
}

/// The value at a dotted path, such as `metadata.name`. It is not looked for inside a secret.
pub(crate) fn lookup<'v>(properties: &'v Properties, dotted: &str) -> Option<&'v Value> {
    match dotted.split_once('.') {
        None => properties.get(dotted),
        Some((first, rest)) => match properties.get(first)? {
            Value::Map(inner) => lookup(inner, rest),
            _ => None,
        },
    }
}

fn plain_text<'v>(properties: &'v Properties, dotted: &str) -> Option<&'v str> {
    if let Value::String(text) = lookup(properties, dotted)? { Some(text) } else { None }
}

/// A package of which nothing special is known.
pub(super) struct Plain;

impl Conventions for Plain {}
