//! Host names routed to services, over TLS.

use std::collections::BTreeMap;

use providers::kubernetes::networking::v1 as networking;
use utils::{Input, Output, Problem, Result, Stack, exports};

use super::web_service::PORT;
use super::{IngressClassRef, NamespaceHandle, WebServiceHandle, is_host_name, names};
use crate::setup::{Setup, setup_methods};

exports! {
    /// A ClusterIssuer of cert-manager.
    pub struct IssuerRef {
        /// Its name.
        certificate_issuer: String,
    }
}

/// Where an [`Ingress`] gets its certificate.
#[derive(Debug, Clone)]
pub struct Certificate(Source);

#[derive(Debug, Clone)]
enum Source {
    Pem(BTreeMap<String, Output<String>>),
    Issuer(Output<String>),
}

impl Certificate {
    /// A PEM chain that covers all the hosts, and its key. Renewing it is up to you.
    pub fn pem(chain: impl Input<String>, key: impl Input<String>) -> Self {
        let data = [("tls.crt".to_owned(), Output::new(chain)), ("tls.key".to_owned(), Output::new(key))];
        Self(Source::Pem(data.into()))
    }

    /// One that cert-manager gets and renews.
    pub fn issued_by(issuer: &IssuerRef) -> Self {
        Self(Source::Issuer(issuer.certificate_issuer.clone()))
    }
}

/// An Ingress with its certificate.
#[derive(Debug, Clone)]
#[must_use]
pub struct Ingress<'a> {
    namespace: &'a NamespaceHandle,
    class: &'a IngressClassRef,
    certificate: Certificate,
    routes: Vec<(String, Output<String>)>,
    setup: Setup,
}

impl<'a> Ingress<'a> {
    /// An ingress with no routes yet.
    pub fn new(namespace: &'a NamespaceHandle, class: &'a IngressClassRef, certificate: Certificate) -> Self {
        Self { namespace, class, certificate, routes: Vec::new(), setup: Setup::default() }
    }

    /// Sends every request for a host to a service of the same namespace.
    pub fn route(mut self, host: &str, service: &WebServiceHandle) -> Self {
        self.routes.push((host.to_owned(), service.name()));
        self
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<()> {
        let Self { namespace, class, certificate, routes, .. } = self;
        let setup = namespace.connect(&self.setup);
        let name = &setup.name(name);
        names::check(stack, name.physical());
        let hosts: Vec<_> = routes.iter().map(|(host, _)| host).collect();
        if hosts.is_empty() {
            stack.report(Problem::new(format!("the ingress `{name}` has no route")).hint("add `.route(..)`"));
        }
        for host in hosts.iter().filter(|host| !is_host_name(host)) {
            let problem = Problem::new(format!("`{}` is not a host name", host.escape_debug()));
            stack.report(problem.hint("write it in lower case, with no scheme, port or path"));
        }
        setup.component(stack, "microstack:kubernetes:Ingress", name, |stack, _| {
            let metadata = namespace.metadata();
            let (secret, metadata) = match &certificate.0 {
                Source::Pem(data) => {
                    (namespace.add_secret(stack, &format!("{name}-tls"), "kubernetes.io/tls", data), metadata)
                }
                Source::Issuer(issuer) => {
                    let secret = Output::new(format!("{}-tls", name.physical()));
                    (secret, metadata.annotations([("cert-manager.io/cluster-issuer", issuer)]))
                }
            };
            let spec = networking::IngressSpec::new()
                .ingress_class_name(&class.ingress_class)
                .tls([networking::IngressTLS::new().hosts(&hosts).secret_name(secret)])
                .rules(routes.iter().map(|(host, service)| rule(host, service)).collect::<Vec<_>>());
            let ingress = networking::Ingress::new().metadata(metadata).spec(spec);
            stack.add(&format!("{name}-ingress"), ingress);
        });
        Ok(())
    }
}

fn rule(host: &str, service: &Output<String>) -> networking::IngressRule {
    let port = networking::ServiceBackendPort::new().number(PORT);
    let service = networking::IngressServiceBackend::new().name(service).port(port);
    let path = networking::HTTPIngressPath::new()
        .path("/")
        .path_type("Prefix")
        .backend(networking::IngressBackend::new().service(service));
    networking::IngressRule::new().host(host).http(networking::HTTPIngressRuleValue::new().paths([path]))
}
