//! Refusing an engine that would ignore one of the program's options. It says nothing of a field that it does not know.

use anyhow::{Result, ensure};
use utils::program::Alias;

use super::Job;
use super::messages::{Feature, SUPPORTS, Support};
use crate::rpc::{Client, refusal};
use crate::urn;

// The engine tells a host its features and not its version. These two abilities have no feature, so each goes by the
// first one that was added after it.
/// Since 3.160, the resources in a provider's component inherit `protect` and `retainOnDelete`.
const CHILDREN_INHERIT: &str = "resourceHooks";
/// Since 3.217, a provider is told the aliases of the component that it builds.
const COMPONENTS_GET_ALIASES: &str = "errorHooks";

/// `stack` is `project/stack`.
pub(super) async fn check_supported(monitor: &Client, job: &Job, stack: &str) -> Result<()> {
    for (name, resource) in &job.program.resources {
        let is_built = resource.remote;
        let needs = [
            ("replace_with", "replaceWith", !resource.replace_with.is_empty()),
            ("replacement_trigger", "replacementTrigger", resource.replacement_trigger.is_some()),
            ("protect", CHILDREN_INHERIT, is_built && resource.protect),
            ("retain_on_delete", CHILDREN_INHERIT, is_built && resource.retain_on_delete),
            ("alias", COMPONENTS_GET_ALIASES, is_built && is_deployed_under_alias(job, stack, name)),
        ];
        for (option, feature, is_needed) in needs {
            if is_needed {
                let kind = if is_built { ", a component that its provider builds" } else { "" };
                require(monitor, feature, &format!("the option `{option}` on `{name}`{kind}")).await?;
            }
        }
    }
    Ok(())
}

/// An alias that the state has no use for does nothing on any engine.
fn is_deployed_under_alias(job: &Job, stack: &str, name: &str) -> bool {
    let is_deployed = |alias: &Alias| {
        let urn = urn::declared(stack, &job.program, name, alias);
        job.before.resources.iter().any(|resource| resource.urn == urn)
    };
    !is_deployed(&Alias::default()) && job.program.aliases(name).iter().any(is_deployed)
}

pub(super) async fn require(monitor: &Client, feature: &str, what: &str) -> Result<()> {
    let reply: Support = monitor.call(SUPPORTS, Feature { id: feature.to_owned() }).await.map_err(refusal)?;
    ensure!(
        reply.supported,
        "this version of Pulumi is too old for {what}, so nothing was changed; upgrade Pulumi"
    );
    Ok(())
}
