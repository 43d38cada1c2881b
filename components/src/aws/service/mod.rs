//! A container on Fargate, behind a load balancer.

mod balancer;
mod checks;
mod tasks;

use std::collections::BTreeMap;

use utils::{Input, Output, Result, Stack, exports, interpolate};

use super::dns::check_host;
use super::names::{self, BALANCER_PREFIX, GROUP_PREFIX};
use super::region::Region;
use super::target::require;
use super::{Certificate, DatabaseRef, Handle, NetworkRef, Record, RepositoryRef, Role, Size, ZoneRef};
use crate::guards::Keeping;
use crate::setup::{Setup, setup_methods};

exports! {
    /// Where a service runs and answers.
    pub struct ServiceRef {
        /// Its URL: on its domain if it has one, or else on the load balancer's name, which no certificate covers.
        url: String,
        /// The load balancer's host name, to point a DNS record at.
        host: String,
        /// The Route 53 zone of that name, for an alias record.
        zone_id: String,
        /// The ECS cluster.
        cluster_name: String,
        /// The ECS service.
        service_name: String,
    }
}

/// An HTTP server on Fargate, in the private subnets. It runs as user 1000 with a read-only root, can reach out
/// only on port 443, and rolls back when a release does not become healthy.
#[derive(Debug, Clone)]
#[must_use]
pub struct FargateService {
    network: NetworkRef,
    repository: RepositoryRef,
    tag: Output<String>,
    size: Size,
    cpu_and_memory: Option<(u32, u32)>,
    port: u16,
    health_path: String,
    variables: BTreeMap<String, Output<String>>,
    role: Option<Role>,
    client_groups: Vec<Output<String>>,
    certificate: Option<Output<String>>,
    domain: Option<(String, ZoneRef)>,
    setup: Setup,
}

impl FargateService {
    /// A small service that runs the repository's image with this tag, and answers only inside the network.
    pub fn new(network: &NetworkRef, repository: &RepositoryRef, tag: impl Input<String>) -> Self {
        Self {
            network: network.clone(),
            repository: repository.clone(),
            tag: Output::new(tag),
            size: Size::Small,
            cpu_and_memory: None,
            port: 8080,
            health_path: "/health".to_owned(),
            variables: BTreeMap::new(),
            role: None,
            client_groups: Vec::new(),
            certificate: None,
            domain: None,
            setup: Setup::default(),
        }
    }

    /// Small is one task of 256 CPU units and 512 MiB, and medium is 2 to 4 of them. Large is 2 to 10 of twice
    /// that, with Container Insights.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Sets a task's CPU units and MiB, in place of the size's.
    pub fn cpu_and_memory(mut self, cpu: u32, memory: u32) -> Self {
        self.cpu_and_memory = Some((cpu, memory));
        self
    }

    /// Sets the container's port, in place of 8080. It gets it as `PORT`.
    pub fn port(mut self, port: u16) -> Self {
        self.port = port;
        self
    }

    /// Sets the path that must answer with a 2xx status, in place of `/health`.
    pub fn health_path(mut self, path: &str) -> Self {
        self.health_path = path.to_owned();
        self
    }

    /// Sets an environment variable. Whoever can describe the task reads it, so pass a secret's ARN, not its value.
    pub fn env(mut self, name: &str, value: impl Input<String>) -> Self {
        self.variables.insert(name.to_owned(), Output::new(value));
        self
    }

    /// Gives the code a [role for tasks](Role::for_tasks). Without one it has no access to AWS.
    pub fn role(mut self, role: &Role) -> Self {
        self.role = Some(role.clone());
        self
    }

    /// Opens the network path to a database. Logging in takes a grant as well.
    pub fn connects_to(mut self, database: &DatabaseRef) -> Self {
        self.client_groups.push(database.client_group_id.clone());
        self
    }

    /// Serves the Internet over HTTPS with this ACM certificate, and redirects HTTP. Adding or removing it
    /// replaces the load balancer.
    pub fn public(mut self, certificate_arn: impl Input<String>) -> Self {
        self.certificate = Some(Output::new(certificate_arn));
        self
    }

    /// Serves the Internet over HTTPS at a name in a zone. It adds the record, and a certificate unless
    /// [`public`](Self::public) gives one.
    pub fn domain(mut self, zone: &ZoneRef, host: &str) -> Self {
        self.domain = Some((host.to_owned(), zone.clone()));
        self
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(mut self, stack: &mut Stack, name: &str) -> Result<Handle<ServiceRef>> {
        let name = &self.setup.name(name);
        // The load balancer's limit.
        names::checked(stack, "service", name.physical(), 32);
        names::check_prefix(stack, "service", name.physical(), &[GROUP_PREFIX, BALANCER_PREFIX]);
        let (region, keeping) = (Region::of(stack, &self.setup.options)?, Keeping::of(stack)?);
        for problem in self.problems(&region) {
            stack.report(problem);
        }
        if self.certificate.is_some() || self.domain.is_some() {
            require(stack, "public_subnet_ids", &self.network.public_subnet_ids);
        }
        let mut own_certificate = None;
        match (&self.domain, &self.certificate) {
            (Some((host, zone)), None) => own_certificate.insert(Certificate::new(zone, host)).check(stack),
            (Some((host, zone)), Some(_)) => check_host(stack, host, &zone.domain),
            (None, _) => {}
        }
        Ok(self.setup.clone().component(stack, "microstack:aws:FargateService", name, |stack, component| {
            if let Some(certificate) = own_certificate {
                self.certificate =
                    Some(certificate.add(stack, &format!("{name}-tls")).certificate_arn.clone());
            }
            let balancer = self.add_balancer(stack, name, keeping);
            let definition = self.add_definition(stack, name, &region, keeping);
            let (cluster_name, service_name) = self.add_service(stack, name, definition, &balancer);
            let (mut url, host, zone_id) = (balancer.url, balancer.host, balancer.zone_id);
            if let Some((own_host, zone)) = &self.domain {
                Record::alias(zone, own_host, "A", &host, &zone_id).add(stack, &format!("{name}-record"));
                url = interpolate!("https://{own_host}");
            }
            Handle::new(component, ServiceRef { url, host, zone_id, cluster_name, service_name })
        }))
    }

    fn task_size(&self) -> (u32, u32) {
        self.cpu_and_memory.unwrap_or(self.size.pick((256, 512), (512, 1024)))
    }
}
