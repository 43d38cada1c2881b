//! The config keys that tie a provider to one account. Without one, the wrong credentials deploy somewhere else.

use engine::state::PROVIDER_PREFIX;
use engine::{Step, urn};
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
pub(crate) const ALL: [&Pin; 5] = [
    &AWS,
    &AZURE,
    &Pin { package: "azure", ..AZURE },
    &Pin { package: "azuread", name: "tenantId", example: "TENANT_ID" },
    &Pin { package: "gcp", name: "project", example: "PROJECT_ID" },
];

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

    /// Whether a component that a provider builds sends one of these steps through the default provider.
    pub(crate) fn places_a_child(&self, program: &Program, steps: &[Step]) -> bool {
        let own = steps.iter().filter(|step| package_of(&step.token) == self.package);
        own.filter_map(|step| urn::builder(program, &step.urn))
            .any(|it| !it.providers.contains_key(self.package))
    }

    pub(crate) fn command(&self, env: &str) -> String {
        format!("cargo xtask config set {} {} --env {env}", self.key(), self.example)
    }
}

#[test]
fn the_children_of_a_built_component_need_the_pin_unless_it_gives_them_a_provider() {
    use serde_json::{from_value, json};
    let (token, name) = ("aws:ec2/subnet:Subnet", "vpc-public-1");
    let urn = urn::new("shop/net-dev", &format!("awsx:ec2:Vpc${token}"), name);
    let steps = [from_value(json!({ "op": "create", "name": name, "type": token, "urn": urn })).unwrap()];
    let program = |providers| {
        let vpc = json!({ "type": "awsx:ec2:Vpc", "remote": true, "providers": providers });
        from_value(json!({ "resources": { "vpc": vpc } })).unwrap()
    };
    assert!(AWS.places_a_child(&program(json!({})), &steps));
    assert!(!AZURE.places_a_child(&program(json!({})), &steps));
    assert!(!AWS.places_a_child(&program(json!({ "aws": "west" })), &steps));
}
