//! The checks that depend on one stack's config, files and providers.

use anyhow::Result;
use engine::Backend;
use utils::config::{ProjectSettings, resolve};
use utils::program::{Program, package_of};
use utils::{Problems, StackId};

use super::finding::{Finding, Topic};
use super::setup::Setup;
use super::{aws, azure, storage};
use crate::Catalog;
use crate::config::{set_command, short_key};
use crate::planner::pins::{self, Pin};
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
    let secrets = file.secrets().into_keys().collect();
    let setup = Setup { folder: &folder, config: &config, secrets: &secrets, ..setup };

    let mut findings = clouds(setup, program);
    if let Some(backend) = backend {
        findings.extend(secrets_provider(setup, id, file.keys(), backend));
        findings.extend(unset_values(setup, id, program, &file));
    }
    Ok(findings)
}

fn clouds(setup: Setup, program: &Program) -> Vec<Finding> {
    // An explicit provider brings its own region, account and perhaps credentials.
    let uses_default = |pin: &Pin| {
        let mut calls = program.calls.values().filter(|call| call.provider.is_none());
        pin.places_a_resource(program) || calls.any(|call| package_of(&call.function) == pin.package)
    };
    let uses = |package: &&str| program.providers.contains_key(*package);
    let mut findings = Vec::new();
    if uses(&"aws") {
        findings.extend(aws::provider_credentials(setup));
    }
    if uses_default(&pins::AWS) {
        findings.extend(aws::placement(setup));
    }
    findings.extend(azure::credentials(setup, &azure::PACKAGES.into_iter().filter(uses).collect::<Vec<_>>()));
    if uses_default(&pins::AZURE) {
        findings.extend(azure::placement(setup));
    }
    findings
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
