//! Certificates from Let's Encrypt, proved through a zone in Azure DNS.

use providers::azure_native::authorization::GetClientConfig;
use providers::azure_native::managedidentity::{FederatedIdentityCredential, UserAssignedIdentity};
use providers::kubernetes::helm::v3::{Release, RepositoryOpts};
use serde::Deserialize;
use utils::{Options, Output, Problem, Result, Stack, Untyped, interpolate, json};

use super::access::{DNS_CONTRIBUTOR, object_id_of};
use super::group::placed;
use super::{ClusterHandle, Principal, ResourceGroupHandle};
use crate::kubernetes::{IssuerRef, NamespaceHandle, check_name, is_host_name};
use crate::setup::{Setup, setup_methods};

/// A public zone of Azure DNS that already exists, in the deployer's subscription. In config it is
/// `{name, resourceGroup}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct DnsZone {
    name: String,
    resource_group: String,
}

impl DnsZone {
    /// A zone such as `example.com`, in a resource group.
    pub fn new(name: &str, resource_group: &str) -> Self {
        Self { name: name.to_owned(), resource_group: resource_group.to_owned() }
    }
}

/// cert-manager from its Helm chart, with an issuer for the hosts of one zone. It signs in by workload identity,
/// and may change only that zone.
#[derive(Debug, Clone)]
#[must_use]
pub struct CertManager<'a> {
    group: &'a ResourceGroupHandle,
    cluster: &'a ClusterHandle,
    namespace: &'a NamespaceHandle,
    zone: DnsZone,
    setup: Setup,
}

impl<'a> CertManager<'a> {
    /// cert-manager in a namespace of the cluster. Using it accepts Let's Encrypt's subscriber agreement.
    pub fn new(
        group: &'a ResourceGroupHandle,
        cluster: &'a ClusterHandle,
        namespace: &'a NamespaceHandle,
        zone: DnsZone,
    ) -> Self {
        Self { group, cluster, namespace, zone, setup: Setup::default() }
    }

    setup_methods!();

    /// Adds it to the stack. The Helm release and the ClusterIssuer have exactly this name.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<IssuerRef> {
        let Self { group, cluster, namespace, zone, setup } = self;
        let name = &setup.name(name);
        let physical = name.physical();
        check_name(stack, physical);
        if !is_host_name(&zone.name) || zone.name.starts_with('*') {
            let problem = Problem::new(format!("`{}` is not a DNS zone's name", zone.name.escape_debug()));
            stack.report(problem.hint("write it in lower case, like `example.com`"));
        }
        Ok(namespace.connect(&setup).component(
            stack,
            "microstack:azure:CertManager",
            name,
            |stack, component| {
                let identity =
                    stack.add(&format!("{name}-identity"), placed!(UserAssignedIdentity::new(), group));
                let trust = FederatedIdentityCredential::new()
                    .resource_group_name(group.name())
                    .resource_name(identity.name())
                    .issuer(cluster.oidc_issuer())
                    .subject(interpolate!("system:serviceaccount:{}:{physical}", namespace.name()))
                    .audiences(["api://AzureADTokenExchange"]);
                let trust = stack.add(&format!("{name}-trust"), trust);
                let subscription = stack.call(GetClientConfig::new()).subscription_id();
                let zone_id = interpolate!(
                    "/subscriptions/{}/resourceGroups/{}/providers/Microsoft.Network/dnszones/{}",
                    subscription,
                    zone.resource_group,
                    zone.name
                );
                let object_id = object_id_of(stack, group.name(), &identity);
                let principal = Principal::of(stack, name.logical(), "", object_id);
                let role = DNS_CONTRIBUTOR.on("zone", zone_id).grant(stack, &principal, component);
                let release = stack.add(&format!("{name}-release"), release(physical, namespace));
                let issuer = issuer(physical, &zone, subscription, identity.client_id());
                let options = Options::new().depends_on(release).depends_on(trust).depends_on(role);
                stack.add_with(&format!("{name}-issuer"), issuer, options);
                IssuerRef { certificate_issuer: Output::new(physical) }
            },
        ))
    }
}

fn release(name: &str, namespace: &NamespaceHandle) -> Release {
    Release::new()
        .name(name)
        .namespace(namespace.name())
        .chart("cert-manager")
        .version("v1.21.1")
        .repository_opts(RepositoryOpts::new().repo("https://charts.jetstack.io"))
        .values([
            ("crds", json!({ "enabled": true })),
            ("serviceAccount", json!({ "name": name })),
            ("podLabels", json!({ "azure.workload.identity/use": "true" })),
        ])
}

/// A custom resource has no binding, and its type exists only once the chart is installed.
fn issuer(name: &str, zone: &DnsZone, subscription: Output<String>, client_id: Output<String>) -> Untyped {
    let solver = json!({
        "environment": "AzurePublicCloud",
        "subscriptionID": subscription,
        "resourceGroupName": zone.resource_group,
        "hostedZoneName": zone.name,
        "managedIdentity": { "clientID": client_id },
    });
    let acme = json!({
        "server": "https://acme-v02.api.letsencrypt.org/directory",
        "privateKeySecretRef": { "name": format!("{name}-account") },
        "solvers": [{ "dns01": { "azureDNS": solver } }],
    });
    Untyped::new(providers::kubernetes::PACKAGE, "kubernetes:cert-manager.io/v1:ClusterIssuer")
        .set("apiVersion", "cert-manager.io/v1")
        .set("kind", "ClusterIssuer")
        .set("metadata", json!({ "name": name }))
        .set("spec", json!({ "acme": acme }))
}
