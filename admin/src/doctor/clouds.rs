//! Where a stack's AWS and Azure resources would go, and which credentials are set for them.
//!
//! The clouds' SDKs alone know which credentials they would pick and whether those work, so we only name the settings.

use utils::program::{Program, package_of};

use super::finding::{Finding, Topic};
use super::setup::Setup;
use crate::planner::pins::{self, Pin};
use crate::report::text::shell_word;
use crate::target::machine::{Lack, OnThisMachine};

/// The ways to sign in, each as a provider's config key and the variable that stands in for it.
const AWS: [(&str, &str); 3] = [
    ("accessKey", "AWS_ACCESS_KEY_ID"),
    ("assumeRoleWithWebIdentity", "AWS_WEB_IDENTITY_TOKEN_FILE"),
    ("profile", "AWS_PROFILE"),
];
const AZURE: [(&str, &str); 4] = [
    ("clientCertificatePath", "ARM_CLIENT_CERTIFICATE_PATH"),
    ("clientSecret", "ARM_CLIENT_SECRET"),
    ("useOidc", "ARM_USE_OIDC"),
    ("useMsi", "ARM_USE_MSI"),
];

pub(super) fn check(setup: Setup, program: &Program) -> Vec<Finding> {
    // An explicit provider brings its own region and account.
    let uses_default = |pin: &Pin| {
        let mut calls = program.calls.values().filter(|call| call.provider.is_none());
        pin.places_a_resource(program) || calls.any(|call| package_of(&call.function) == pin.package)
    };
    let mut findings: Vec<_> = program.providers.keys().filter_map(|it| credentials(setup, it)).collect();
    if uses_default(&pins::AWS) {
        findings.extend(region(setup));
        findings.extend(unpinned(setup, Topic::Aws, &pins::AWS));
    }
    if uses_default(&pins::AZURE) {
        findings.extend(unpinned(setup, Topic::Azure, &pins::AZURE));
    }
    findings
}

/// What the environment names for signing in, and this machine lacks.
pub(super) fn sign_in(here: &OnThisMachine) -> Vec<Finding> {
    let mut findings = Vec::new();
    for lack in &here.left_out {
        findings.push(match lack {
            Lack::Profile(name) => Topic::Aws
                .ok(format!("this machine has no profile `{name}`, so the shell's credentials count")),
            Lack::BackendProfile(name) => Topic::Backend
                .ok(format!("this machine has no AWS profile `{name}`, so the shell's credentials count")),
            Lack::AzureToken => {
                Topic::Azure.ok("this machine has no OIDC token, so `ARM_USE_OIDC` does not count")
            }
        });
    }
    if let Some(name) = &here.missing_profile {
        findings.push(Topic::Aws.problem(
            format!("this machine has no profile `{name}`, and the shell has no keys or token"),
            format!("aws configure sso --profile {}", shell_word(name)),
        ));
    }
    findings
}

pub(super) fn credentials(setup: Setup, package: &str) -> Option<Finding> {
    let (topic, ways, otherwise) = match package {
        "aws" => (Topic::Aws, &AWS[..], "the default profile, or the machine's role"),
        "azure-native" | "azuread" => (Topic::Azure, &AZURE[..], "the login of the Azure CLI"),
        _ => return None,
    };
    // An environment's own profile wins over what the shell has.
    let own_profile = package == "aws" && setup.environment.env.contains_key("AWS_PROFILE");
    let is_on = |value: &str| !["", "0", "false"].contains(&value);
    let setting = |(key, variable): &(&str, &str)| {
        let key = format!("{package}:{key}");
        let counts = !own_profile || setup.environment.env.contains_key(*variable);
        match setup.key(&key) {
            Some(value) => is_on(&value).then_some(key),
            None => (counts && setup.variable(variable).is_some_and(is_on)).then(|| (*variable).to_owned()),
        }
    };
    let set: Vec<_> = ways.iter().filter_map(setting).map(|name| format!("`{name}`")).collect();
    Some(match set.as_slice() {
        [] => topic.ok(format!("no credentials are set, which leaves {otherwise}")),
        [only] => topic.ok(format!("the credentials come from {only}")),
        several => topic.warning(
            format!("credentials are set by {}, and only one of them counts", several.join(" and by ")),
            "unset those that you do not mean",
        ),
    })
}

pub(super) fn region(setup: Setup) -> Option<Finding> {
    let is_set = setup.key("aws:region").is_some() || setup.has_any(&["AWS_REGION", "AWS_DEFAULT_REGION"]);
    let fix = format!("cargo xtask config set aws:region REGION --env {}", setup.environment.name);
    (!is_set).then(|| Topic::Aws.warning("no region is set, so each person's AWS profile decides it", fix))
}

pub(super) fn unpinned(setup: Setup, topic: Topic, pin: &Pin) -> Option<Finding> {
    let key = pin.key();
    let message = format!("`{key}` is not set, and a deploy to the cloud needs it to know the account");
    let is_set = setup.key(&key).is_some_and(|value| !["", "[]"].contains(&value.as_str()));
    (!is_set).then(|| topic.problem(message, pin.command(&setup.environment.name)))
}
