//! The backend and the secrets provider: whether their settings are whole, and whether trying them is safe.

use std::path::Path;

use super::finding::{Finding, Status, Topic};
use super::setup::Setup;

/// What the settings say about reaching a service.
#[derive(Default)]
pub(super) struct Access {
    pub(super) findings: Vec<Finding>,
    /// Whether Pulumi may look for its credentials at a metadata address.
    pub(super) uses_metadata: bool,
}

impl Access {
    pub(super) fn is_broken(&self) -> bool {
        self.findings.iter().any(|finding| finding.status == Status::Problem)
    }

    fn local(findings: impl IntoIterator<Item = Finding>) -> Self {
        Self { findings: findings.into_iter().collect(), uses_metadata: false }
    }

    /// The probe turns the instance's role off, so it can succeed only where something else may give credentials.
    fn aws(setup: Setup, url: &str) -> Self {
        let has_files = setup.variable("HOME").is_some_and(|home| Path::new(home).join(".aws").is_dir());
        let variables = [
            "AWS_ACCESS_KEY_ID",
            "AWS_WEB_IDENTITY_TOKEN_FILE",
            "AWS_PROFILE",
            "AWS_CONFIG_FILE",
            "AWS_SHARED_CREDENTIALS_FILE",
        ];
        let is_local = has_files || setup.has_any(&variables) || option(url, "profile").is_some();
        let in_container =
            setup.has_any(&["AWS_CONTAINER_CREDENTIALS_RELATIVE_URI", "AWS_CONTAINER_CREDENTIALS_FULL_URI"]);
        Self { findings: Vec::new(), uses_metadata: in_container || !is_local }
    }

    /// Azure's default chain tries a managed identity before the CLI, unless one of these ends it first.
    fn azure(setup: Setup, keys: &[&str]) -> Self {
        let secrets = ["AZURE_CLIENT_SECRET", "AZURE_CLIENT_CERTIFICATE_PATH", "AZURE_FEDERATED_TOKEN_FILE"];
        let principal =
            [&["AZURE_CLIENT_ID"][..], &["AZURE_TENANT_ID"], &secrets].iter().all(|it| setup.has_any(it));
        Self { findings: Vec::new(), uses_metadata: !principal && !setup.has_any(keys) }
    }

    /// Google's client asks a metadata address whether it runs on Google Cloud.
    fn google() -> Self {
        Self { findings: Vec::new(), uses_metadata: true }
    }
}

pub(super) fn scheme(url: &str) -> &str {
    url.split_once("://").map_or(url, |(scheme, _)| scheme)
}

fn option<'a>(url: &'a str, name: &str) -> Option<&'a str> {
    url.split_once('?')?.1.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(super) fn backend(setup: Setup, url: &str) -> Access {
    match scheme(url) {
        "s3" => Access::aws(setup, url),
        "azblob" => {
            let connections = ["AZURE_STORAGE_CONNECTION_STRING", "AZURE_STORAGEBLOB_CONNECTIONSTRING"];
            let has_account = setup.has_any(&["AZURE_STORAGE_ACCOUNT"]);
            if !has_account && !setup.has_any(&connections) && option(url, "storage_account").is_none() {
                let fix = "add `?storage_account=NAME` to `backend`, or set `AZURE_STORAGE_ACCOUNT`";
                return Access::local([Topic::Backend.problem("the storage account is not named", fix)]);
            }
            // An account key counts only beside this variable.
            let key = if has_account { "AZURE_STORAGE_KEY" } else { "" };
            Access::azure(setup, &[&connections[..], &[key, "AZURE_STORAGE_SAS_TOKEN"]].concat())
        }
        "gs" => Access::google(),
        _ => Access::default(),
    }
}

/// With no provider named, a self-managed backend uses a passphrase and Pulumi Cloud its own keys.
pub(super) fn secrets(setup: Setup, provider: Option<&str>, self_managed: bool) -> Access {
    let provider = provider.unwrap_or("default");
    let named = Topic::Secrets.ok(format!("the secrets provider is `{}`", scheme(provider)));
    let mut access = match scheme(provider) {
        "default" if !self_managed => {
            return Access::local([Topic::Secrets.ok("the backend holds the keys")]);
        }
        "default" | "passphrase" => return Access::local([passphrase(setup)]),
        "awskms" => Access::aws(setup, provider),
        "azurekeyvault" => Access::azure(setup, &[]),
        "gcpkms" => Access::google(),
        "hashivault" => vault(setup),
        _ => {
            return Access::local([Topic::Secrets.problem(
                "`secretsProvider` is not one that Pulumi knows",
                "use `passphrase`, or a URL that starts with `awskms://`, `azurekeyvault://`, `gcpkms://` or `hashivault://`",
            )]);
        }
    };
    access.findings.insert(0, named);
    access
}

fn vault(setup: Setup) -> Access {
    let settings = [["VAULT_SERVER_URL", "VAULT_ADDR"], ["VAULT_SERVER_TOKEN", "VAULT_TOKEN"]];
    let missing = settings.into_iter().filter(|names| !setup.has_any(names));
    Access::local(
        missing.map(|[name, _]| {
            Topic::Secrets.problem(format!("Vault needs `{name}`"), format!("set `{name}`"))
        }),
    )
}

fn passphrase(setup: Setup) -> Finding {
    const VARIABLE: &str = "PULUMI_CONFIG_PASSPHRASE";
    const FILE: &str = "PULUMI_CONFIG_PASSPHRASE_FILE";
    let topic = Topic::Secrets;
    if setup.environment.env.contains_key(VARIABLE) {
        let fix = format!("remove it there, and set `{FILE}` to a file outside the repository");
        return topic.warning("the passphrase is written in `microstack.yaml`", fix);
    }
    match (setup.variable(VARIABLE), setup.variable(FILE).filter(|file| !file.is_empty())) {
        (Some(""), None) => topic.warning(
            "the passphrase is empty, so anyone with the state can read its secrets",
            format!("set `{VARIABLE}` before the first deploy"),
        ),
        (Some(_), Some(_)) => topic.warning(
            format!("`{VARIABLE}` overrides `{FILE}`, even when empty"),
            format!("unset {VARIABLE}"),
        ),
        (Some(_), None) => topic.ok(format!("the passphrase is in `{VARIABLE}`")),
        (None, Some(file)) if setup.folder.join(file).exists() => {
            topic.ok(format!("the passphrase is in the file that `{FILE}` names"))
        }
        (None, Some(_)) => {
            topic.problem(format!("the file in `{FILE}` does not exist"), "give its absolute path")
        }
        (None, None) => topic.problem(
            "there is no passphrase",
            format!("set `{VARIABLE}` or `{FILE}`, or name a `secretsProvider` in `microstack.yaml`"),
        ),
    }
}
