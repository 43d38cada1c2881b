//! What a builder takes besides its own settings: Pulumi's options, and the name to have in the cloud.

use std::fmt;

use utils::{Options, Problem, ResourceRef, Stack};

/// The two names of a component or of a part of it. They differ once it has been renamed.
///
/// It displays as the logical one.
#[derive(Debug, Clone)]
pub(crate) struct Name {
    logical: String,
    physical: String,
}

impl Name {
    /// What the stack calls it.
    pub(crate) fn logical(&self) -> &str {
        &self.logical
    }

    /// What its inputs call it. No input may come from the logical name, or a rename would change it.
    pub(crate) fn physical(&self) -> &str {
        &self.physical
    }

    #[cfg(feature = "aws")]
    pub(crate) fn part(&self, part: &str) -> Self {
        Self { logical: format!("{}-{part}", self.logical), physical: format!("{}-{part}", self.physical) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.logical)
    }
}

/// The settings of a builder whose name goes into its resources' inputs.
#[derive(Debug, Clone, Default)]
pub(crate) struct Setup {
    pub(crate) options: Options,
    pub(crate) physical_name: Option<String>,
}

impl Setup {
    pub(crate) fn name(&self, logical: &str) -> Name {
        let physical = self.physical_name.as_deref().unwrap_or(logical);
        Name { logical: logical.to_owned(), physical: physical.to_owned() }
    }

    /// Adds the component, and refuses an alias that would keep it but replace what it holds.
    #[track_caller]
    pub(crate) fn component<T>(
        &self,
        stack: &mut Stack,
        token: &str,
        name: &Name,
        children: impl FnOnce(&mut Stack, &ResourceRef) -> T,
    ) -> T {
        let made = stack.component(token, name.logical(), self.options.clone(), children);
        if let (None, [_, former, ..]) = (&self.physical_name, &every_name(stack, name.logical())[..]) {
            let problem =
                Problem::new(format!("renaming `{former}` to `{name}` would replace what it holds"));
            stack.report(problem.hint(format!(
                "add `.physical_name({former:?})` to keep its names in the cloud, or `.physical_name({:?})` if \
                 it is to have the new ones",
                name.logical()
            )));
        }
        made
    }
}

/// The name of a resource of this stack, and then those that its aliases say it had.
pub(crate) fn every_name(stack: &Stack, name: &str) -> Vec<String> {
    let aliases = stack.declared(name).into_iter().flat_map(|resource| &resource.aliases);
    let former = aliases.filter_map(|alias| alias.name.clone()).filter(|former| former != name);
    [name.to_owned()].into_iter().chain(former).collect()
}

/// Gives a builder with a field `setup` its two setters.
macro_rules! setup_methods {
    () => {
        /// Sets the component's Pulumi options.
        pub fn options(mut self, options: utils::Options) -> Self {
            self.setup.options = options;
            self
        }

        /// Makes the names in the cloud from this, in place of the name given to `create`. To rename the
        /// component and replace nothing, pass its old name here and as an [alias](utils::Options::alias).
        pub fn physical_name(mut self, name: &str) -> Self {
            self.setup.physical_name = Some(name.to_owned());
            self
        }
    };
}
pub(crate) use setup_methods;

/// Gives a builder with a field `options` its setter. It is for those whose name goes into no input.
macro_rules! options_method {
    () => {
        /// Sets its Pulumi options. An [alias](utils::Options::alias) is all that a rename needs.
        pub fn options(mut self, options: utils::Options) -> Self {
            self.options = options;
            self
        }
    };
}
pub(crate) use options_method;
