//! What an environment's `env` says wins over what was left in the shell.

use std::collections::BTreeMap;

const AWS_KEYS: &[&str] = &[
    "AWS_ACCESS_KEY",
    "AWS_SECRET_",
    "AWS_SESSION_TOKEN",
    "AWS_SECURITY_TOKEN",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AWS_ROLE_",
    "AWS_PROFILE",
    "AWS_DEFAULT_PROFILE",
];
const ARM_SECRETS: &[&str] = &["ARM_CLIENT_SECRET", "ARM_CLIENT_CERTIFICATE"];

/// For a variable, the starts of the names of those that a client would prefer to it.
const OUTRANKED_BY: [(&str, &[&str]); 10] = [
    ("AWS_PROFILE", AWS_KEYS),
    ("AWS_DEFAULT_PROFILE", AWS_KEYS),
    ("AWS_WEB_IDENTITY_TOKEN_FILE", &["AWS_ACCESS_KEY", "AWS_SECRET_", "AWS_SESSION_TOKEN", "AWS_PROFILE"]),
    ("AWS_DEFAULT_REGION", &["AWS_REGION"]),
    ("ARM_USE_OIDC", ARM_SECRETS),
    ("ARM_USE_MSI", &["ARM_CLIENT_SECRET", "ARM_CLIENT_CERTIFICATE", "ARM_USE_OIDC"]),
    ("AZURE_FEDERATED_TOKEN_FILE", &["AZURE_CLIENT_SECRET", "AZURE_CLIENT_CERTIFICATE"]),
    ("AZURE_STORAGE_ACCOUNT", &["AZURE_STORAGE_CONNECTION", "AZURE_STORAGEBLOB_CONNECTION"]),
    ("GOOGLE_APPLICATION_CREDENTIALS", &["GOOGLE_CREDENTIALS", "GOOGLE_OAUTH_ACCESS_TOKEN"]),
    ("PULUMI_CONFIG_PASSPHRASE_FILE", &["PULUMI_CONFIG_PASSPHRASE"]),
];

/// The starts of the names of the shell's variables that must be hidden for `env` to take effect.
pub(crate) fn outranking(env: &BTreeMap<String, String>) -> Vec<&'static str> {
    let is_on = |name: &str| env.get(name).is_some_and(|value| !["", "false"].contains(&value.as_str()));
    OUTRANKED_BY.iter().filter(|(name, _)| is_on(name)).flat_map(|(_, others)| *others).copied().collect()
}
