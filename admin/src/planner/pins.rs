//! The config keys that tie a provider to one account. Without one, the wrong credentials deploy somewhere else.

use engine::state::PROVIDER_PREFIX;
use utils::program::{Program, package_of};

pub(crate) struct Pin {
    pub(crate) package: &'static str,
    pub(crate) name: &'static str,
    /// The value's place in a `config set`.
    example: &'static str,
}

pub(crate) const AWS: Pin =
    Pin { package: "aws", name: "allowedAccountIds", example: "'[\"ACCOUNT_ID\"]' --yaml" };
pub(crate) const AZURE: Pin =
    Pin { package: "azure-native", name: "subscriptionId", example: "SUBSCRIPTION_ID" };

impl Pin {
    pub(crate) fn key(&self) -> String {
        format!("{}:{}", self.package, self.name)
    }

    /// Whether a resource goes through the default provider, which alone reads the key.
    pub(crate) fn places_a_resource(&self, program: &Program) -> bool {
        program.resources.values().any(|it| {
            !it.component
                && it.provider.is_none()
                && !it.token.starts_with(PROVIDER_PREFIX)
                && package_of(&it.token) == self.package
        })
    }

    pub(crate) fn command(&self, env: &str) -> String {
        format!("cargo xtask config set {} {} --env {env}", self.key(), self.example)
    }
}
