//! Who may do what: principals, and the built-in roles that components grant them.

use providers::azure_native::authorization::{GetClientConfig, RoleAssignment};
use utils::{Input, Options, Output, ResourceRef, Stack, interpolate};

/// A service principal or a managed identity, as the receiver of a grant.
#[derive(Debug, Clone)]
pub struct Principal {
    name: String,
    object_id: Output<String>,
}

impl Principal {
    /// A principal by its object ID, which is not its client ID. `name` goes into the names of its grants.
    pub fn new(name: &str, object_id: impl Input<String>) -> Self {
        Self { name: name.to_owned(), object_id: Output::new(object_id) }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Role {
    name: &'static str,
    guid: &'static str,
}

pub(super) const NETWORK_CONTRIBUTOR: Role =
    Role { name: "network-contributor", guid: "4d97b98b-1d4f-4787-a291-c67834d212e7" };
pub(super) const PRIVATE_DNS_CONTRIBUTOR: Role =
    Role { name: "private-dns-contributor", guid: "b12aa53e-6015-4669-85d0-8515ebb3ae7f" };
pub(super) const DNS_CONTRIBUTOR: Role =
    Role { name: "dns-contributor", guid: "befefa01-2a29-4197-83a8-272ff33ce314" };
pub(super) const ACR_PULL: Role = Role { name: "acr-pull", guid: "7f951dda-4ed3-4680-a7ca-43fe172d538d" };
pub(super) const REPOSITORY_READER: Role =
    Role { name: "repository-reader", guid: "b93aa761-3e63-49ed-ac28-beffa264f7ac" };
pub(super) const CRYPTO_USER: Role =
    Role { name: "crypto-user", guid: "12338af0-0e69-4776-bea7-57ae8d297424" };

/// A role on one resource, waiting for someone to be given it.
#[derive(Debug, Clone)]
pub(super) struct Permission {
    role: Role,
    scope_name: String,
    scope: Output<String>,
}

impl Role {
    pub(super) fn on(self, scope_name: &str, scope: Output<String>) -> Permission {
        Permission { role: self, scope_name: scope_name.to_owned(), scope }
    }
}

impl Permission {
    /// The role is in the name because Azure cannot change an assignment's role in place.
    #[track_caller]
    pub(super) fn grant(
        &self,
        stack: &mut Stack,
        principal: &Principal,
        parent: &ResourceRef,
    ) -> ResourceRef {
        let subscription = stack.call(GetClientConfig::new()).subscription_id();
        let assignment = RoleAssignment::new()
            .scope(&self.scope)
            .principal_id(&principal.object_id)
            // With the type given, Azure does not look up a principal that may not have replicated yet.
            .principal_type("ServicePrincipal")
            .role_definition_id(interpolate!(
                "/subscriptions/{}/providers/Microsoft.Authorization/roleDefinitions/{}",
                subscription,
                self.role.guid
            ));
        let name = format!("{}-{}-on-{}", principal.name, self.role.name, self.scope_name);
        stack.add_with(&name, assignment, Options::new().parent(parent)).as_ref().clone()
    }
}
