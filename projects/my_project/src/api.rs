use std::time::Duration;

use components::aws::{Account, DatabaseRef, FargateService, NetworkRef, QueueRef, Role, Size, ZoneRef};
use utils::{Check, Result, Stack, interpolate};

fn common(stack: &mut Stack, size: Size, certificate: Option<String>) -> Result<()> {
    let network: NetworkRef = stack.read("network")?;
    let repository = crate::repository::read(stack)?;
    let db: DatabaseRef = stack.read("db")?;
    let queue: QueueRef = stack.read("queue")?;

    let role = Role::for_tasks(stack, &format!("{}-task", stack.id()))?;
    db.grant_read_password(stack, &role);
    queue.grant_send(stack, &role);
    queue.grant_consume(stack, &role);

    let mut api = FargateService::new(&network, &repository, stack.param("image"))
        .size(size)
        .role(&role)
        .connects_to(&db)
        .env("PGHOST", &db.address)
        .env("PGPORT", db.port.to_text())
        .env("PGDATABASE", &db.database)
        .env("DB_SECRET_ARN", &db.secret_arn)
        .env("QUEUE_URL", &queue.url);
    if let Some(certificate) = certificate {
        api = api.public(certificate);
    }
    // An environment such as `pr_12` has an underscore, which no certificate may.
    let env = stack.env().to_owned();
    let host =
        stack.optional_config::<String>("hostName")?.map(|host| host.replace(&env, &env.replace('_', "-")));
    if let Some(host) = &host {
        let (id, domain): (String, String) = (stack.config("zoneId")?, stack.config("zoneDomain")?);
        let mut zone = ZoneRef::existing(id, domain);
        if let Some(role_arn) = stack.optional_config::<String>("zoneRoleArn")? {
            zone = Account::assume(stack, &role_arn)?.owns(stack, zone);
        }
        api = api.domain(&zone, host);
    }
    let api = api.create(stack, &stack.id())?;
    stack.export(api.reference());
    // With no name of its own it is private, or has an address that its certificate does not cover.
    if host.is_some() {
        let health = Check::http(interpolate!("{}/health", api.url));
        stack.check("healthy", health.retries(12, Duration::from_secs(10)));
    }
    Ok(())
}

/// It needs a certificate of yours, unless it has a host name to get one for.
fn public(stack: &mut Stack, size: Size) -> Result<()> {
    if stack.optional_config::<String>("hostName")?.is_some() {
        let certificate = stack.optional_config("certificateArn")?;
        return common(stack, size, certificate);
    }
    let region: String = stack.config("aws:region")?;
    let example = format!("arn:aws:acm:{region}:123456789012:certificate/example");
    let certificate = stack.config_or_example("certificateArn", example)?;
    common(stack, size, Some(certificate))
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    let certificate = stack.optional_config("certificateArn")?;
    common(stack, Size::Small, certificate)
}

pub fn stg(stack: &mut Stack) -> Result<()> {
    public(stack, Size::Medium)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    public(stack, Size::Large)
}
