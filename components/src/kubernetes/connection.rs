//! The provider that talks to one cluster.

use providers::kubernetes::Provider;
use utils::{Input, Options, Output, ResourceRef, Result, Stack, exports};

use crate::setup::options_method;

exports! {
    /// What it takes to deploy into a cluster.
    pub struct ClusterAccess {
        /// What tells this cluster from any other, such as its resource ID.
        cluster_id: String,
        /// The kubeconfig's text, as a secret.
        kubeconfig: String,
    }
}

impl ClusterAccess {
    /// Access to any cluster. The kubeconfig is marked secret here.
    pub fn new(cluster_id: impl Input<String>, kubeconfig: impl Input<String>) -> Self {
        Self { cluster_id: Output::new(cluster_id), kubeconfig: Output::new(kubeconfig).secret() }
    }
}

/// A Kubernetes provider for one cluster.
#[derive(Debug, Clone)]
#[must_use]
pub struct Connection<'a> {
    access: &'a ClusterAccess,
    options: Options,
}

/// A provider of this stack. Pass it to `Options::provider` for objects that have no component.
#[derive(Debug, Clone)]
pub struct ConnectionHandle(ResourceRef);

impl<'a> Connection<'a> {
    /// A connection with these credentials.
    pub fn new(access: &'a ClusterAccess) -> Self {
        Self { access, options: Options::new() }
    }

    options_method!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ConnectionHandle> {
        // With an identifier, new credentials for the same cluster do not replace what runs on it.
        let provider = Provider::new()
            .kubeconfig(self.access.kubeconfig.secret())
            .cluster_identifier(&self.access.cluster_id);
        Ok(ConnectionHandle(stack.add_with(name, provider, self.options).as_ref().clone()))
    }
}

impl AsRef<ResourceRef> for ConnectionHandle {
    fn as_ref(&self) -> &ResourceRef {
        &self.0
    }
}
