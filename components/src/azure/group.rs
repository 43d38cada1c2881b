//! The resource group, which gives its contents their region and tags.

use std::collections::BTreeMap;

use providers::azure_native::resources;
use utils::{Options, Output, Problem, ResourceRef, Result, Stack};

use super::names;
use crate::guards::Keeping;
use crate::setup::options_method;

/// A resource group. It is protected when the stack [keeps data](Stack::keeps_data).
#[derive(Debug, Clone)]
#[must_use]
pub struct ResourceGroup {
    location: String,
    tags: BTreeMap<String, String>,
    options: Options,
}

/// A resource group of this stack. Components put their resources in it, in its region, with its tags.
#[derive(Debug, Clone)]
pub struct ResourceGroupHandle {
    group: resources::ResourceGroupHandle,
    location: String,
    tags: BTreeMap<String, String>,
}

impl ResourceGroup {
    /// A group in a region, by its short name: `eastus2`.
    pub fn new(location: &str) -> Self {
        Self { location: location.to_owned(), tags: BTreeMap::new(), options: Options::new() }
    }

    /// A group with the config keys `location` and `tags`.
    #[track_caller]
    pub fn from_config(stack: &mut Stack) -> Result<Self> {
        let location = stack.config("location")?;
        Ok(Self { location, tags: stack.config_or("tags", BTreeMap::new())?, options: Options::new() })
    }

    /// Adds a tag to the group and to what components put in it. Azure has no default tags of its own.
    pub fn tag(mut self, key: &str, value: &str) -> Self {
        self.tags.insert(key.to_owned(), value.to_owned());
        self
    }

    options_method!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ResourceGroupHandle> {
        let Self { location, tags, options } = self;
        names::GROUP.check(stack, name);
        // Azure takes `East US 2` too, but the region also goes into host names.
        if location.is_empty() || !location.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()) {
            let problem = Problem::new(format!("`{}` is not a region's short name", location.escape_debug()));
            stack.report(problem.hint("write it in lower case with no spaces, like `eastus2`"));
        }
        let options = Keeping::of(stack)?.protect(options);
        let group =
            stack.add_with(name, resources::ResourceGroup::new().location(&location).tags(&tags), options);
        Ok(ResourceGroupHandle { group, location, tags })
    }
}

impl ResourceGroupHandle {
    /// Its name in Azure.
    pub fn name(&self) -> Output<String> {
        self.group.name()
    }

    /// Its resource ID.
    pub fn id(&self) -> Output<String> {
        self.group.id()
    }

    /// Its region.
    pub fn location(&self) -> &str {
        &self.location
    }

    /// Its tags.
    pub fn tags(&self) -> &BTreeMap<String, String> {
        &self.tags
    }
}

impl AsRef<ResourceRef> for ResourceGroupHandle {
    fn as_ref(&self) -> &ResourceRef {
        self.group.as_ref()
    }
}

/// Puts a top-level resource in a group, in its region, with its tags.
macro_rules! placed {
    ($resource:expr, $group:expr) => {
        $resource.resource_group_name($group.name()).location($group.location()).tags($group.tags())
    };
}
pub(super) use placed;
