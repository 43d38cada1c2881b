//! Components for Kubernetes, on any cluster that gives a [`ClusterAccess`].
//!
//! Everything is made in a [`Namespace`], which carries the cluster's provider. So nothing can fall back to
//! the kubeconfig of whoever runs the deploy.

mod connection;
mod container;
mod ingress;
mod job;
mod load_balancer;
mod names;
mod namespace;
#[cfg(test)]
mod tests;
mod traefik;
mod web_service;

pub use connection::{ClusterAccess, Connection, ConnectionHandle};
pub use container::Container;
pub use ingress::{Certificate, Ingress, IssuerRef};
pub use job::Job;
pub use load_balancer::LoadBalancer;
pub(crate) use names::{check as check_name, is_host_name};
pub use namespace::{Namespace, NamespaceHandle};
pub use traefik::{IngressClassRef, Traefik};
pub use web_service::{WebService, WebServiceHandle};
