//! What an explicit provider is given from the stack's config.

use anyhow::{Result, bail};
use utils::program::places_resources;

use super::Job;
use super::messages::RunRequest;
use crate::{Properties, Value};

/// Adds to the inputs of the resource `name`, if it is a provider. The values are text, as the default one gets them.
pub(super) fn add_inherited(
    inputs: &mut Properties,
    name: &str,
    job: &Job,
    request: &RunRequest,
) -> Result<()> {
    let Some((provider, package)) = job.program.resources.get(name).and_then(|it| Some((it, it.provides()?)))
    else {
        return Ok(());
    };
    let is_blank = |name: &str| inputs.get(name).is_none_or(|value| value.as_str() == Some(""));
    if let Some(setting) = provider.blank_essentials(is_blank).first() {
        bail!(
            "`{setting}` turned out to be unset, so the provider would use whatever this machine points at"
        );
    }
    let was_named =
        |old: &str| old == name || provider.aliases.iter().any(|it| it.name.as_deref() == Some(old));
    let deployed = job.before.live().find(|it| it.token == provider.token && was_named(it.name()));
    for (key, text) in &request.config {
        let Some(setting) = key.strip_prefix(package).and_then(|rest| rest.strip_prefix(':')) else {
            continue;
        };
        let (value, secret) = (Value::from(text.as_str()), request.config_secret_keys.contains(key));
        // Its resources are wherever it put them without this setting, and would be replaced.
        let would_move = deployed.is_some_and(|it| !it.inputs.contains_key(setting))
            && places_resources(package, setting, secret);
        if provider.inherits(setting, secret) && !would_move {
            inputs.insert(setting.to_owned(), if secret { value.into_secret() } else { value });
        }
    }
    Ok(())
}
