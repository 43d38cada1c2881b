//! Where a provider's plugin comes from, and what an explicit provider takes from the stack's config.
//!
//! No schema says which settings are credentials, so the well-known providers are named here.

use heck::ToSnakeCase;
use serde::{Deserialize, Serialize};

use super::{Expr, Resource, is_default};

pub(crate) const PROVIDER_PREFIX: &str = "pulumi:providers:";

/// Where a provider's plugin comes from.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Plugin {
    /// The server that has it, as in `github://api.github.com/example`; empty for Pulumi's own.
    #[serde(skip_serializing_if = "is_default")]
    pub server: String,
    /// If the package is parameterized: the plugin that serves it, such as `terraform-provider`.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    /// That plugin's version.
    #[serde(skip_serializing_if = "is_default")]
    pub version: String,
    /// What makes that plugin serve this package, in base64.
    #[serde(skip_serializing_if = "is_default")]
    pub parameter: String,
}

/// The settings of one package that play a special part. A name that ends in `*` is a prefix.
struct Roles {
    packages: &'static [&'static str],
    /// They say who the provider is, or whom it talks to.
    credentials: &'static [&'static str],
    /// They tie it to an account.
    pins: &'static [&'static str],
    /// A change to one replaces its resources.
    places: &'static [&'static str],
}

const ROLES: [Roles; 3] = [
    Roles {
        packages: &["aws"],
        credentials: &["accessKey", "secretKey", "token", "profile", "assumeRole*", "shared*"],
        pins: &["allowedAccountIds", "forbiddenAccountIds"],
        places: &["region"],
    },
    Roles {
        packages: &["azure-native", "azuread", "azure"],
        credentials: &[
            "client*",
            "tenantId",
            "auxiliaryTenantIds",
            "oidc*",
            "msi*",
            "ado*",
            "useAksWorkloadIdentity",
            "useCli",
            "useDefaultAzureCredential",
            "useMsi",
            "useOidc",
        ],
        pins: &["subscriptionId"],
        places: &["location"],
    },
    Roles {
        packages: &["kubernetes"],
        credentials: &["kubeconfig", "context", "cluster"],
        pins: &["clusterIdentifier"],
        places: &["namespace", "renderYamlToDirectory"],
    },
];

/// For any other package, a setting with one of these words in its name counts as a credential. An address is
/// one, so that the stack's token is never sent to another server.
const CREDENTIAL_WORDS: &str = "account address auth cert certificate credential credentials email endpoint \
    host hostname impersonate key password profile role secret server token uri url user username";

fn roles(package: &str) -> Option<&'static Roles> {
    ROLES.iter().find(|roles| roles.packages.contains(&package))
}

fn is_among(names: &[&str], setting: &str) -> bool {
    names
        .iter()
        .any(|name| name.strip_suffix('*').map_or(*name == setting, |start| setting.starts_with(start)))
}

fn is_credential(package: &str, setting: &str, secret: bool) -> bool {
    let is_telling = |word: &str| CREDENTIAL_WORDS.split(' ').any(|known| known == word);
    match roles(package) {
        Some(roles) => is_among(roles.credentials, setting),
        None => secret || setting.to_snake_case().split('_').any(is_telling),
    }
}

/// Whether a change to this setting of a provider may replace its resources. For a package that we do not know,
/// any may that is no secret.
#[doc(hidden)]
pub fn places_resources(package: &str, setting: &str, secret: bool) -> bool {
    roles(package).map_or(!secret, |roles| is_among(roles.places, setting))
}

impl Resource {
    /// The package that it is an explicit provider of, if it is one.
    pub fn provides(&self) -> Option<&str> {
        self.token.strip_prefix(PROVIDER_PREFIX)
    }

    /// Those of this explicit provider's inputs without which it would fall back on the machine's account, region or
    /// cluster. `is_blank` says which have no value at deploy time.
    #[doc(hidden)]
    pub fn blank_essentials(&self, is_blank: impl Fn(&str) -> bool) -> Vec<String> {
        let (Some(roles), Ok(own)) = (self.provides().and_then(roles), self.sent_inputs()) else {
            return Vec::new();
        };
        let has_credentials = own.keys().any(|name| is_among(roles.credentials, name) && !is_blank(name));
        let is_essential = |name: &str| {
            is_among(roles.pins, name)
                || is_among(roles.places, name)
                || !has_credentials && is_among(roles.credentials, name)
        };
        let late = own.into_iter().filter(|(_, value)| value.references().next().is_some());
        late.map(|(name, _)| name).filter(|name| is_blank(name) && is_essential(name)).collect()
    }

    /// Whether this explicit provider takes a setting, such as `region`, from the stack's config. `secret` says
    /// whether the config holds it as a secret.
    ///
    /// It takes each one that it neither sets nor removes. If it names credentials of its own, it takes neither
    /// the config's credentials nor their account pin.
    pub fn inherits(&self, setting: &str, secret: bool) -> bool {
        let (Some(package), Ok(own)) = (self.provides(), self.sent_inputs()) else { return false };
        if setting == "version" || own.contains_key(setting) || self.overrides.contains_key(setting) {
            return false;
        }
        let has_credentials = own
            .iter()
            .any(|(name, value)| is_credential(package, name, value.walk().any(Expr::is_marked_secret)));
        let is_pin = |name: &str| roles(package).is_some_and(|roles| is_among(roles.pins, name));
        if is_pin(setting) {
            // AWS refuses a list of allowed accounts beside one of forbidden accounts.
            return !has_credentials && !own.keys().any(|name| is_pin(name));
        }
        !(has_credentials && is_credential(package, setting, secret))
    }
}
