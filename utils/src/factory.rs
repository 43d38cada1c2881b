//! Which function describes which stack of a project.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::{Result, Rule, Stack};

pub(crate) type Describe = Box<dyn Fn(&mut Stack) -> Result<()>>;

/// A project's stacks: for each resource, one function an environment. [`factory!`](crate::factory) makes one.
#[derive(Default)]
#[must_use]
pub struct Factory {
    pub(crate) resources: BTreeMap<String, Functions>,
    pub(crate) rules: Vec<Rule>,
}

#[derive(Default)]
pub(crate) struct Functions {
    /// What stands for `<project>-<resource>` in [`Stack::id`].
    pub(crate) prefix: Option<String>,
    /// The resource that it was, with the Rust line that says so.
    pub(crate) renamed_from: Option<(String, String)>,
    /// Each function, with the Rust line that added it.
    pub(crate) by_env: BTreeMap<String, (Describe, String)>,
}

impl Factory {
    /// A project with no stacks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the stack `<resource>-<env>`. An environment that `extends` this one uses the same function,
    /// unless it has its own.
    #[track_caller]
    pub fn stack(
        mut self,
        resource: &str,
        env: &str,
        describe: impl Fn(&mut Stack) -> Result<()> + 'static,
    ) -> Self {
        let functions = self.resources.entry(resource.to_owned()).or_default();
        functions.by_env.insert(env.to_owned(), (Box::new(describe), crate::problem::caller()));
        self
    }

    /// Adds the stack `<resource>-<item>-<env>` for each item of a list and each environment.
    ///
    /// ```
    /// # use microstack_utils::Factory;
    /// let stacks = Factory::new().each("tenant", ["acme", "globex"], &["dev", "prod"], |stack, tenant| {
    ///     stack.output("tenant", tenant);
    ///     Ok(())
    /// });
    /// ```
    #[track_caller]
    pub fn each<T: Display + Clone + 'static>(
        mut self,
        resource: &str,
        items: impl IntoIterator<Item = T>,
        envs: &[&str],
        describe: fn(&mut Stack, &T) -> Result<()>,
    ) -> Self {
        for item in items {
            for env in envs {
                let own = item.clone();
                self = self.stack(&format!("{resource}-{item}"), env, move |stack| describe(stack, &own));
            }
        }
        self
    }

    /// Overrides the `<project>-<resource>` part of [`Stack::id`] for one resource.
    pub fn project_name(mut self, resource: &str, name: &str) -> Self {
        self.resources.entry(resource.to_owned()).or_default().prefix = Some(name.to_owned());
        self
    }

    /// Says that a resource's stacks were those of `former`: `db`, or `other_project/db`. They keep their
    /// [`Stack::id`], and so their resources' names, unless [`project_name`](Self::project_name) gives another.
    #[track_caller]
    pub fn renamed_from(mut self, resource: &str, former: &str) -> Self {
        let functions = self.resources.entry(resource.to_owned()).or_default();
        functions.renamed_from = Some((former.to_owned(), crate::problem::caller()));
        self
    }

    /// Adds rules that every stack of the project must keep.
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules.extend(rules);
        self
    }
}

/// Lists a project's resources. Each is a module, with a function named after each of its environments.
/// `queue: [dev, prod] => describe` uses the one function `queue::describe` for both.
///
/// An underscore in a module's name is a hyphen in the stack's. `as "name"` overrides the
/// `<project>-<resource>` part of [`Stack::id`]. `store from "db"`, before any `as`, says that the resource was
/// [renamed](Factory::renamed_from).
///
/// ```
/// # use microstack_utils::{Result, Stack, factory};
/// mod private_db {
///     # use super::*;
///     pub fn dev(stack: &mut Stack) -> Result<()> { Ok(()) }
/// }
/// # fn main() {
/// let stacks = factory! { private_db as "legacy-db": [dev] };
/// # }
/// ```
#[macro_export]
macro_rules! factory {
    (@stacks $factory:ident $resource:ident $module:ident [$($env:ident)*]) => {
        $factory$(.stack(&$resource, stringify!($env), $module::$env))*
    };
    (@stacks $factory:ident $resource:ident $module:ident [$($env:ident)*] $function:ident) => {
        $factory$(.stack(&$resource, stringify!($env), $module::$function))*
    };
    ($($module:ident $(from $former:literal)? $(as $name:literal)?: [$($env:ident),* $(,)?] $(=> $function:ident)?),* $(,)?) => {{
        let factory = $crate::Factory::new();
        $(
            let resource = $crate::internal::resource_name(stringify!($module));
            $(let factory = factory.renamed_from(&resource, &$crate::internal::resource_name($former));)?
            $(let factory = factory.project_name(&resource, $name);)?
            let factory = $crate::factory!(@stacks factory resource $module [$($env)*] $($function)?);
        )*
        factory
    }};
}

/// The resource that a module stands for. A project's name before it stays as it is.
pub fn resource_name(module: &str) -> String {
    let (project, module) = module.split_at(module.find('/').unwrap_or_default());
    format!("{project}{}", module.trim_start_matches("r#").replace('_', "-"))
}
