//! The ingress controller.

use providers::kubernetes::helm::v3::{Release, RepositoryOpts};
use utils::program::Expr;
use utils::{Output, Result, Stack, exports, json};

use super::{LoadBalancer, NamespaceHandle, names};
use crate::setup::{Setup, setup_methods};

/// The chart refuses unknown values and moves keys between major versions, so the two change together.
const CHART_VERSION: &str = "41.3.0";

exports! {
    /// The controller that serves an [`Ingress`](super::Ingress).
    pub struct IngressClassRef {
        /// The name of its IngressClass.
        ingress_class: String,
    }
}

/// Traefik from its Helm chart, redirecting HTTP to HTTPS.
#[derive(Debug, Clone)]
#[must_use]
pub struct Traefik<'a> {
    namespace: &'a NamespaceHandle,
    load_balancer: LoadBalancer,
    replicas: u16,
    setup: Setup,
}

impl<'a> Traefik<'a> {
    /// A controller behind a load balancer.
    pub fn new(namespace: &'a NamespaceHandle, load_balancer: LoadBalancer) -> Self {
        Self { namespace, load_balancer, replicas: 1, setup: Setup::default() }
    }

    /// How many pods run, 1 by default.
    pub fn replicas(mut self, count: u16) -> Self {
        self.replicas = count;
        self
    }

    setup_methods!();

    /// Adds it to the stack. The Helm release and the IngressClass have exactly this name.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<IngressClassRef> {
        let Self { namespace, load_balancer, .. } = &self;
        let setup = namespace.connect(&self.setup);
        let name = &setup.name(name);
        names::check(stack, name.physical());
        load_balancer.check(stack);
        Ok(setup.component(stack, "microstack:kubernetes:Traefik", name, |stack, _| {
            let release = Release::new()
                .name(name.physical())
                .namespace(namespace.name())
                .chart("traefik")
                .version(CHART_VERSION)
                .repository_opts(RepositoryOpts::new().repo("https://traefik.github.io/charts"))
                .timeout(600)
                .values(self.values(name.physical()));
            stack.add_with(&format!("{name}-release"), release, load_balancer.options());
            IngressClassRef { ingress_class: Output::new(name.physical()) }
        }))
    }

    fn values(&self, name: &str) -> [(&'static str, Expr); 6] {
        let Self { load_balancer, replicas, .. } = self;
        let service = json!({
            "annotations": load_balancer.annotations,
            // `Local` keeps the client's address, and gives Azure's probe a port that answers it.
            "spec": { "externalTrafficPolicy": "Local", "loadBalancerSourceRanges": load_balancer.allowed },
        });
        let to_https = json!({ "to": "websecure", "scheme": "https", "permanent": true });
        let ports = json!({
            "web": { "http": { "redirections": { "entryPoint": to_https } } },
            // The default of a minute cuts off a large upload on a slow line.
            "websecure": { "transport": { "respondingTimeouts": { "readTimeout": "600s" } } },
        });
        [
            ("deployment", json!({ "replicas": replicas })),
            ("podDisruptionBudget", json!({ "enabled": *replicas > 1, "maxUnavailable": 1 })),
            ("ingressClass", json!({ "name": name })),
            ("global", json!({ "checkNewVersion": false })),
            ("service", service),
            ("ports", ports),
        ]
    }
}
