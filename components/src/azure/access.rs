//! Who may do what: principals, and the built-in roles that components grant them.

use providers::azure_native::authorization::{GetClientConfig, RoleAssignment};
use providers::azure_native::managedidentity::{GetUserAssignedIdentity, UserAssignedIdentityHandle};
use utils::{Input, Options, Output, ResourceRef, Stack, interpolate};

use crate::setup::every_name;

/// A service principal or a managed identity, as the receiver of a grant.
#[derive(Debug, Clone)]
pub struct Principal {
    /// Its name, and then those that it had before a rename.
    names: Vec<String>,
    object_id: Output<String>,
}

impl Principal {
    /// A principal by its object ID, which is not its client ID. `name` goes into the names of its grants.
    pub fn new(name: &str, object_id: impl Input<String>) -> Self {
        Self { names: vec![name.to_owned()], object_id: Output::new(object_id) }
    }

    /// A principal that is named after a component, and whose grants outlive a rename of it.
    pub(super) fn of(stack: &Stack, component: &str, suffix: &str, object_id: impl Input<String>) -> Self {
        Self { names: names_after(stack, component, suffix), object_id: Output::new(object_id) }
    }
}

/// The object ID of an identity of this stack.
///
/// In the preview of an update the provider keeps only a resource's name, and an unknown principal would replace
/// each of its role assignments. A lookup by that name knows it, and is put off while the identity is yet to be made.
pub(super) fn object_id_of(
    stack: &mut Stack,
    group_name: Output<String>,
    identity: &UserAssignedIdentityHandle,
) -> Output<String> {
    let lookup =
        GetUserAssignedIdentity::new().resource_group_name(group_name).resource_name(identity.name());
    stack.call(lookup).principal_id()
}

fn names_after(stack: &Stack, component: &str, suffix: &str) -> Vec<String> {
    every_name(stack, component).into_iter().map(|name| name + suffix).collect()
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
    scope_names: Vec<String>,
    scope: Output<String>,
}

impl Role {
    pub(super) fn on(self, scope_name: &str, scope: Output<String>) -> Permission {
        Permission { role: self, scope_names: vec![scope_name.to_owned()], scope }
    }

    /// On a scope that is named after a component, and whose grants outlive a rename of it.
    pub(super) fn on_part(
        self,
        stack: &Stack,
        component: &ResourceRef,
        suffix: &str,
        scope: Output<String>,
    ) -> Permission {
        Permission { role: self, scope_names: names_after(stack, component.logical_name(), suffix), scope }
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
        let mut names = principal.names.iter().flat_map(|principal| {
            self.scope_names.iter().map(move |scope| format!("{principal}-{}-on-{scope}", self.role.name))
        });
        let name = names.next().unwrap_or_default();
        let options =
            names.fold(Options::new().parent(parent), |options, former| options.alias(former.as_str()));
        stack.add_with(&name, assignment, options).as_ref().clone()
    }
}
