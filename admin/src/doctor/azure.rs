//! Which identity the Azure providers will sign in as.

use super::finding::{Finding, Topic::Azure};
use super::setup::{Setting, Setup};
use crate::planner::pins;

/// The providers that read these settings, each under its own config namespace.
pub(super) const PACKAGES: [&str; 2] = ["azure-native", "azuread"];
const OLDEST_CLI: [u32; 2] = [2, 67];

/// A config key, less its namespace, and the variable that stands in for it.
type Names = (&'static str, &'static str);

const CERTIFICATE: Names = ("clientCertificatePath", "ARM_CLIENT_CERTIFICATE_PATH");
const SECRET: Names = ("clientSecret", "ARM_CLIENT_SECRET");
const USE_OIDC: Names = ("useOidc", "ARM_USE_OIDC");
const USE_MSI: Names = ("useMsi", "ARM_USE_MSI");
const CLIENT: Names = ("clientId", "ARM_CLIENT_ID");
const TENANT: Names = ("tenantId", "ARM_TENANT_ID");
const SUBSCRIPTION: Names = ("subscriptionId", "ARM_SUBSCRIPTION_ID");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Certificate,
    Secret,
    Oidc,
    ManagedIdentity,
    Cli,
}

impl Method {
    fn name(self) -> &'static str {
        match self {
            Self::Certificate => "a service principal's certificate",
            Self::Secret => "a service principal's client secret",
            Self::Oidc => "OIDC",
            Self::ManagedIdentity => "a managed identity",
            Self::Cli => "the Azure CLI",
        }
    }
}

#[derive(Clone, Copy)]
struct Provider<'a> {
    setup: Setup<'a>,
    package: &'a str,
}

/// The credentials of those of [`PACKAGES`] that a stack uses.
pub(super) fn credentials(setup: Setup, packages: &[&str]) -> Vec<Finding> {
    let providers = || packages.iter().map(|package| Provider { setup, package });
    let mut findings: Vec<_> = providers().flat_map(Provider::check).collect();
    if let [first, second] = providers().collect::<Vec<_>>()[..]
        && first.method() != second.method()
    {
        findings.push(Azure.warning(
            format!(
                "`{}` signs in with {}, but `{}` with {}",
                first.package,
                first.method().name(),
                second.package,
                second.method().name()
            ),
            "set the same config keys for both, or use `ARM_*` variables, which both read",
        ));
    }
    findings
}

/// Whether the default provider knows its subscription.
pub(super) fn placement(setup: Setup) -> Option<Finding> {
    setup.unpinned(Azure, &pins::AZURE)
}

impl Provider<'_> {
    fn get(self, (key, variable): Names) -> Option<Setting> {
        self.setup.setting(&format!("{}:{key}", self.package), variable)
    }

    fn flag(self, names: Names) -> Option<Setting> {
        self.get(names).filter(|flag| flag.value.as_deref().is_none_or(|value| value == "true"))
    }

    /// The methods that are turned on, in the provider's order. It takes the first, and never falls back.
    fn turned_on(self) -> impl Iterator<Item = (Method, Setting)> {
        [
            (Method::Certificate, self.get(CERTIFICATE)),
            (Method::Secret, self.get(SECRET)),
            (Method::Oidc, self.flag(USE_OIDC)),
            (Method::ManagedIdentity, self.flag(USE_MSI)),
        ]
        .into_iter()
        .filter_map(|(method, setting)| Some((method, setting?)))
    }

    fn method(self) -> Method {
        self.turned_on().next().map_or(Method::Cli, |(method, _)| method)
    }

    fn check(self) -> Vec<Finding> {
        let mut findings: Vec<_> =
            [USE_OIDC, USE_MSI].into_iter().filter_map(|flag| self.misspelt(flag)).collect();
        let mut turned_on = self.turned_on();
        let Some((method, winner)) = turned_on.next() else {
            findings.extend(self.cli());
            return findings;
        };
        let faults = self.faults(method, &winner);
        if faults.is_empty() {
            findings.push(Azure.ok(format!("credentials: {} (`{}`)", method.name(), winner.name)));
        }
        findings.extend(faults);
        findings.extend(turned_on.map(|(hidden, setting)| {
            Azure.problem(
                format!("`{}` overrides {} (`{}`)", winner.name, hidden.name(), setting.name),
                format!(
                    "unset `{}` to use {}; otherwise unset `{}`",
                    winner.name,
                    hidden.name(),
                    setting.name
                ),
            )
        }));
        findings
    }

    fn misspelt(self, names: Names) -> Option<Finding> {
        let Setting { name, value } = self.get(names)?;
        let value = value?;
        let off = value == "0" || value.eq_ignore_ascii_case("false");
        (value != "true" && !off).then(|| {
            Azure.problem(
                format!("`{name}` is neither `true` nor `false`"),
                "write exactly `true`, in lower case",
            )
        })
    }

    fn faults(self, method: Method, winner: &Setting) -> Vec<Finding> {
        let principal = [CLIENT, TENANT].into_iter().filter(|_| method != Method::ManagedIdentity);
        let subscription = (self.package == "azure-native").then_some(SUBSCRIPTION);
        let mut faults: Vec<_> = principal
            .chain(subscription)
            .filter(|names| self.get(*names).is_none())
            .map(|(key, variable)| {
                Azure.problem(
                    format!("signing in with {} needs `{variable}`", method.name()),
                    format!("set it in the environment's `env`, or set the provider's config key `{key}`"),
                )
            })
            .collect();
        faults.extend(match method {
            Method::Certificate => self.unreadable(winner),
            Method::Oidc => self.oidc_token_fault(),
            _ => None,
        });
        faults
    }

    fn unreadable(self, file: &Setting) -> Option<Finding> {
        self.setup.names_missing_file(file).then(|| {
            Azure.problem(
                format!("the file in `{}` cannot be read", file.name),
                "correct the path, or unset it",
            )
        })
    }

    fn oidc_token_fault(self) -> Option<Finding> {
        if self.get(("oidcToken", "ARM_OIDC_TOKEN")).is_some() {
            return None;
        }
        if let Some(file) = self.get(("oidcTokenFilePath", "ARM_OIDC_TOKEN_FILE_PATH")) {
            return self.unreadable(&file);
        }
        let can_request = |url, token| {
            self.get(("oidcRequestUrl", url)).and(self.get(("oidcRequestToken", token))).is_some()
        };
        let requests = can_request("ACTIONS_ID_TOKEN_REQUEST_URL", "ACTIONS_ID_TOKEN_REQUEST_TOKEN")
            || self.package == "azuread" && can_request("ARM_OIDC_REQUEST_URL", "ARM_OIDC_REQUEST_TOKEN");
        (!requests).then(|| {
            Azure.problem(
                "OIDC is turned on, but there is no token",
                "on GitHub Actions, give the job `permissions: id-token: write`; \
                 elsewhere set `ARM_OIDC_TOKEN` or `ARM_OIDC_TOKEN_FILE_PATH`",
            )
        })
    }

    fn cli(self) -> Vec<Finding> {
        let unused_client = self.get(CLIENT).map(|client| {
            Azure.warning(
                format!(
                    "`{}` has no secret, certificate or OIDC to go with it, so the Azure CLI's login is used",
                    client.name
                ),
                "set `ARM_USE_OIDC=true`, `ARM_USE_MSI=true` or `ARM_CLIENT_SECRET`, or unset it",
            )
        });
        [self.cli_login()].into_iter().chain(unused_client).collect()
    }

    fn cli_login(self) -> Finding {
        let [major, minor] = OLDEST_CLI;
        let Some(version) = self.setup.machine.azure_cli() else {
            return Azure.problem(
                "no credentials are set, and the Azure CLI (`az`) is not installed or does not run",
                format!("install Azure CLI {major}.{minor} or later and run `az login`; in CI, use OIDC"),
            );
        };
        if version.split('.').map_while(|part| part.parse::<u32>().ok()).lt(OLDEST_CLI) {
            return Azure.problem(format!("Azure CLI {version} is older than {major}.{minor}"), "az upgrade");
        }
        if !self.cli_has_account() {
            return Azure.problem("the Azure CLI is not signed in", "az login");
        }
        Azure.ok(format!("credentials: the login of Azure CLI {version}"))
    }

    /// Read from the CLI's own list of accounts, since asking it could reach the network.
    fn cli_has_account(self) -> bool {
        let home = || Some(format!("{}/.azure", self.setup.variable("HOME")?));
        let folder = self.setup.variable("AZURE_CONFIG_DIR").or_else(home);
        let profile = folder.and_then(|folder| self.setup.read(format!("{folder}/azureProfile.json")));
        let profile = profile.unwrap_or_default();
        // The CLI writes this file with a byte order mark.
        let json = profile.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&profile);
        serde_json::from_slice::<serde_json::Value>(json)
            .is_ok_and(|profile| profile.pointer("/subscriptions/0").is_some())
    }
}
