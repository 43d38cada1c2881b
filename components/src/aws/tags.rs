//! The tags that a provider gives to every resource.

use std::collections::BTreeMap;

use serde::Deserialize;
use utils::{Options, Result, Stack};

#[derive(Default, Deserialize)]
#[serde(default)]
struct DefaultTags {
    tags: BTreeMap<String, String>,
}

/// Those of the provider that a resource added here with these options would get.
#[track_caller]
pub(super) fn default_tags(stack: &Stack, options: &Options) -> Result<BTreeMap<String, String>> {
    let defaults: Option<DefaultTags> = stack.optional_provider_config("aws:defaultTags", options)?;
    Ok(defaults.unwrap_or_default().tags)
}
