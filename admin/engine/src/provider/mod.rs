//! The resource provider protocol, behind a synchronous trait.

mod messages;
mod server;

use std::time::Duration;

use anyhow::{Result, bail};
pub use server::serve;

use crate::Properties;

/// One configured instance of a package's provider. Calls run concurrently, each on a thread that may block.
pub trait Provider: Send + Sync + 'static {
    /// The engine strips the secret marks from `config`, so no value of it may be quoted.
    fn check_config(&self, address: &Address, config: Properties) -> Result<Checked>;

    /// A change that replaces the provider replaces all of its resources.
    fn diff_config(&self, olds: &Properties, news: &Properties, ignored: &[String]) -> Result<Diff>;

    /// A default provider gets every value as a string, with structures as JSON text.
    fn configure(&self, config: Properties);

    /// The inputs that this returns are the ones that the engine stores and passes on.
    fn check(&self, address: &Address, inputs: Properties) -> Result<Checked>;

    fn diff(
        &self,
        address: &Address,
        old: &Existing,
        inputs: &Properties,
        ignored: &[String],
    ) -> Result<Diff>;

    /// In a preview the id is empty.
    fn create(&self, address: &Address, inputs: Properties, mode: Mode) -> Result<Existing>;

    /// The resource as it is now, or `None` if it is gone. An import knows only the id.
    fn read(&self, address: &Address, known: &Existing) -> Result<Option<Existing>>;

    /// Returns the new outputs.
    fn update(&self, address: &Address, old: &Existing, inputs: Properties, mode: Mode)
    -> Result<Properties>;

    fn delete(&self, address: &Address, old: &Existing, timeout: Option<Duration>) -> Result<()>;

    /// The outputs of a component that the provider builds. It is registered with no children.
    fn construct(&self, address: &Address, inputs: Properties) -> Result<Properties>;

    /// A function, or a method.
    fn invoke(&self, token: &str, arguments: Properties) -> Result<Checked>;
}

/// What a URN says about a resource.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    pub project: String,
    pub stack: String,
    /// The resource's own type, without those of its parents.
    pub token: String,
    /// The logical name.
    pub name: String,
}

impl Address {
    pub fn parse(urn: &str) -> Result<Self> {
        let parts: Vec<_> = urn.strip_prefix("urn:pulumi:").unwrap_or_default().splitn(4, "::").collect();
        let [stack, project, _, name] = parts[..] else { bail!("`{urn}` is not a URN") };
        let token = crate::urn::token(urn);
        Ok(Self { project: project.into(), stack: stack.into(), token: token.into(), name: name.into() })
    }
}

/// A resource that has been created.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Existing {
    pub id: String,
    pub inputs: Properties,
    pub outputs: Properties,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Preview,
    Apply { timeout: Option<Duration> },
}

/// Checked inputs or a function's result. Any failure refuses the call.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Checked {
    pub properties: Properties,
    pub failures: Vec<Failure>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    /// The engine prints the value of the top-level property that this names. Empty for none.
    pub path: String,
    pub reason: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Diff {
    pub changes: Vec<Change>,
    /// A replacement must delete the old resource before it creates the new one.
    pub delete_first: bool,
}

/// One difference between old and new inputs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    /// The top-level property.
    pub property: String,
    /// The whole path, such as `rules[0].port`.
    pub path: String,
    pub edit: Edit,
    pub replaces: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Add,
    Delete,
    Update,
}

/// The error of a step that failed and yet has the engine store its new values.
#[derive(Debug)]
pub struct HalfApplied {
    pub stored: Existing,
    pub reason: String,
}

impl std::fmt::Display for HalfApplied {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for HalfApplied {}
