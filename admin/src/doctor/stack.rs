//! The checks that depend on one stack's config, files and providers.

use anyhow::Result;
use engine::Backend;
use utils::config::{ProjectSettings, resolve};
use utils::program::Program;
use utils::{Problems, StackId};

use super::finding::{Finding, Topic};
use super::setup::Setup;
use super::{clouds, storage};
use crate::Catalog;
use crate::config::{set_command, short_key};
use crate::sync::{self, Keys, StackFile};

/// `setup` is the environment's. With no backend, only the clouds' credentials are checked.
pub(super) fn check(
    catalog: &Catalog,
    id: &StackId,
    setup: Setup,
    backend: Option<&Backend>,
) -> Vec<Finding> {
    try_check(catalog, id, setup, backend).unwrap_or_else(|error| {
        let finding = |problem: utils::Problem| {
            let place = problem.location.map(|place| format!(" ({place})")).unwrap_or_default();
            let fix = problem.hint.unwrap_or_else(|| "cargo xtask check".to_owned());
            Topic::Config.problem(format!("{}{place}", problem.message), fix)
        };
        Problems::of(&error).into_iter().map(finding).collect()
    })
}

fn try_check(
    catalog: &Catalog,
    id: &StackId,
    setup: Setup,
    backend: Option<&Backend>,
) -> Result<Vec<Finding>> {
    let settings = &catalog.workspace.settings;
    let folder = catalog.workspace.project_dir(id.project());
    let program = &catalog.snapshot(id)?.program;
    // From the layers, not the snapshot, so that a fix shows at once.
    let config = resolve(settings, &ProjectSettings::load(settings, id.project())?, id)?;
    let file = StackFile::load(&folder.join(sync::file_name(id.name())))?;
    let config = file.secrets_beside(config).into_iter().collect();
    let setup = Setup { folder: &folder, config: &config, ..setup };

    let mut findings = clouds::check(setup, program);
    if let Some(backend) = backend {
        findings.extend(secrets_provider(setup, id, file.keys(), backend));
        findings.extend(unset_values(setup, id, program, &file));
    }
    Ok(findings)
}

/// A stack keeps the provider that it was created with, whatever `microstack.yaml` says later.
fn secrets_provider(setup: Setup, id: &StackId, keys: Keys, backend: &Backend) -> Vec<Finding> {
    let own = keys.provider_name();
    let wanted = setup.environment.secrets_provider.as_deref().filter(|name| *name != "default");
    let mut findings = storage::secrets(setup, own.or(wanted), backend.is_self_managed()).findings;
    if own.zip(wanted).is_some_and(|(own, wanted)| own != wanted) {
        findings.push(Topic::Secrets.warning(
            format!("`{id}` was created with another secrets provider than `secretsProvider`, and keeps it"),
            format!("cargo xtask pulumi {id} -- stack change-secrets-provider PROVIDER"),
        ));
    }
    findings
}

fn unset_values(setup: Setup, id: &StackId, program: &Program, file: &StackFile) -> Vec<Finding> {
    let examples = program.examples.iter().filter(|key| !setup.config.contains_key(*key)).map(|key| {
        let short = short_key(id.project(), key);
        // A snapshot does not say what type the key has.
        let message = format!(
            "`{id}` cannot be deployed while `{short}` has only an example value (a list or a map needs --yaml)"
        );
        Topic::Config.warning(message, set_command(id, key, "VALUE"))
    });
    let secrets = program.secrets.iter().filter(|key| !file.may_provide(key)).map(|key| {
        let short = short_key(id.project(), key);
        Topic::Config.warning(
            format!("`{id}` cannot be deployed until the secret `{short}` is set"),
            set_command(id, key, "--secret"),
        )
    });
    examples.chain(secrets).collect()
}
