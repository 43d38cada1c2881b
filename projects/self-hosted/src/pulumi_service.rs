//! Stage 3: the migrations, the API and the Console.

use components::azure::DnsZone;
use components::kubernetes::{
    Certificate, ClusterAccess, Connection, Ingress, IngressClassRef, Job, Namespace, WebService,
};
use utils::{Result, Stack};

use crate::containers::Containers;

fn common(stack: &mut Stack, replicas: u16) -> Result<()> {
    let access: ClusterAccess = stack.read("pulumi-cluster")?;
    let class: IngressClassRef = stack.read("pulumi-cluster")?;
    let containers = Containers::from_config(stack)?;

    let cluster = Connection::new(&access).create(stack, "cluster")?;
    let mut namespace = Namespace::new(&cluster);
    if stack.config_or("registryLogin", false)? {
        namespace = namespace.registry_login(stack.secret("dockerConfig"));
    }
    let namespace = namespace.create(stack, "pulumi")?;

    // A job, not an init container, so that several replicas do not migrate at once.
    let migrations = Job::new(&namespace, containers.migrations()).create(stack, "migrations")?;
    let api = WebService::new(&namespace, containers.api(stack)?, 8080)
        .health_path("/api/status")
        .replicas(replicas)
        .after(migrations)
        .create(stack, "api")?;
    let console = WebService::new(&namespace, containers.console(stack, &api)?, 3000)
        .replicas(replicas)
        .create(stack, "console")?;
    let certificate = match stack.optional_config::<DnsZone>("dnsZone")? {
        Some(_) => Certificate::issued_by(&stack.read("pulumi-cluster")?),
        None => Certificate::pem(stack.secret("tlsCertificate"), stack.secret("tlsKey")),
    };
    Ingress::new(&namespace, &class, certificate)
        .route(&containers.api_host, &api)
        .route(&containers.console_host, &console)
        .create(stack, "web")?;

    stack.output("apiUrl", format!("https://{}", containers.api_host));
    stack.output("consoleUrl", format!("https://{}", containers.console_host));
    stack.output("namespace", namespace.name());
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, 1)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, 2)
}
