//! An Entra application with its service principal and password.

use providers::azuread;
use utils::{Problem, Result, Stack, exports};

use super::Principal;
use crate::setup::{Setup, setup_methods};

exports! {
    /// What it takes to sign in as a service principal, or to grant it a role.
    pub struct ServicePrincipalRef {
        /// The tenant that it belongs to.
        tenant_id: String,
        /// The application's ID, to sign in with.
        client_id: String,
        /// The password, as a secret.
        client_secret: String,
        /// The principal's own ID, to grant roles to.
        principal_id: String,
    }
}

impl ServicePrincipalRef {
    /// The receiver of a grant. `name` goes into the names of its grants.
    pub fn principal(&self, name: &str) -> Principal {
        Principal::new(name, &self.principal_id)
    }
}

/// An application, its service principal and a password that Entra generates, all owned by the deployer.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct ServicePrincipal {
    expires: Option<String>,
    setup: Setup,
}

impl ServicePrincipal {
    /// A principal with no roles.
    pub fn new() -> Self {
        Self::default()
    }

    /// When the password stops working, like `2028-01-31T00:00:00Z`; changing it makes a new password.
    /// Without it Entra chooses.
    pub fn expires(mut self, time: impl Into<Option<String>>) -> Self {
        self.expires = time.into();
        self
    }

    setup_methods!();

    /// Adds it to the stack. Entra shows it as `<stack id>-<name>`.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ServicePrincipalRef> {
        if let Some(time) = self.expires.as_ref().filter(|time| humantime::parse_rfc3339(time).is_err()) {
            let problem = Problem::new(format!("`{}` is not a time in UTC", time.escape_debug()));
            stack.report(problem.hint("write it like `2028-01-31T00:00:00Z`"));
        }
        let name = &self.setup.name(name);
        Ok(self.setup.component(stack, "microstack:azure:ServicePrincipal", name, |stack, _| {
            // A deployer with only `Application.ReadWrite.OwnedBy` must own both to manage them.
            let deployer = stack.call(azuread::GetClientConfig::new());
            let owners = [deployer.object_id()];
            let application = azuread::Application::new()
                .display_name(format!("{}-{}", stack.id(), name.physical()))
                .owners(&owners);
            let application = stack.add(&format!("{name}-application"), application);
            let principal =
                azuread::ServicePrincipal::new().client_id(application.client_id()).owners(&owners);
            let principal = stack.add(&format!("{name}-principal"), principal);
            let mut password = azuread::ServicePrincipalPassword::new().service_principal_id(principal.id());
            if let Some(time) = &self.expires {
                password = password.end_date(time);
            }
            let password = stack.add(&format!("{name}-password"), password);
            ServicePrincipalRef {
                tenant_id: deployer.tenant_id(),
                client_id: application.client_id(),
                client_secret: password.value().secret(),
                principal_id: principal.object_id(),
            }
        }))
    }
}
