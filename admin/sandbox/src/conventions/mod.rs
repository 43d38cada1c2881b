//! What schemas do not say about well-known providers: names, ids, replacements and the look of outputs.
//!
//! Every host name is under `.invalid`, so that nothing made up here can reach a real server.

mod aws;
mod azure;
mod generators;
mod kubernetes;
mod strings;
mod subject;
mod token;

use engine::{Properties, Value};
use utils::internal::PropertyPath;

pub(crate) use self::strings::guess;
pub(crate) use self::subject::{Subject, lookup};
use self::token::kind;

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

    /// Whether a change to this setting of the provider replaces all of its resources.
    fn setting_replaces(&self, key: &str, _olds: &Properties, _news: &Properties) -> bool {
        key == "region"
    }
}

struct Plain;

impl Conventions for Plain {}

pub(crate) fn of(package: &str) -> &'static dyn Conventions {
    match package {
        "aws" => &aws::Aws,
        "azure-native" => &azure::Arm,
        "azuread" => &azure::Entra,
        "kubernetes" => &kubernetes::Kubernetes,
        "random" | "tls" => &generators::Generators,
        _ => &Plain,
    }
}
