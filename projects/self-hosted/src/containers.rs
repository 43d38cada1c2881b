//! Pulumi's three images, and the environment that each expects.

use components::azure::{BlobStoreRef, MysqlRef, ServicePrincipalRef, VaultKeyRef};
use components::kubernetes::{Container, WebServiceHandle};
use providers::tls::{PrivateKey, SelfSignedCert, SelfSignedCertSubject};
use serde::Deserialize;
use utils::{Outputs, Result, Stack, interpolate};

use crate::pulumi_infra::CONTAINERS;

pub struct Containers {
    pub api_host: String,
    pub console_host: String,
    tag: String,
    database: MysqlRef,
    database_ca: String,
    turnstile_site_key: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Smtp {
    server: String,
    username: String,
    sender: String,
}

impl Containers {
    pub fn from_config(stack: &mut Stack) -> Result<Self> {
        let domain = stack.config_or_example("domain", "pulumi.example.com".to_owned())?;
        Ok(Self {
            // Pulumi's installer requires these two prefixes.
            api_host: format!("api.{domain}"),
            console_host: format!("app.{domain}"),
            tag: stack.config_or_example("imageTag", "example".to_owned())?,
            database: stack.read("pulumi-infra")?,
            database_ca: stack
                .config_or_example("databaseCa", "Azure's root certificates, as PEM".to_owned())?,
            turnstile_site_key: stack.optional_config("turnstileSiteKey")?,
        })
    }

    fn image(&self, name: &str) -> Container {
        Container::new(format!("pulumi/{name}:{}", self.tag))
    }

    /// Without the certificate both would connect in plain text, which the server refuses.
    fn with_database(&self, container: Container) -> Container {
        container
            .env("PULUMI_DATABASE_ENDPOINT", interpolate!("{}:3306", self.database.db_host))
            .env("DATABASE_CA_CERTIFICATE", &self.database_ca)
    }

    pub fn migrations(&self) -> Container {
        self.with_database(self.image("migrations").requests(128, 128))
            .env("PULUMI_DATABASE_PING_ENDPOINT", &self.database.db_host)
            .env("RUN_MIGRATIONS_EXTERNALLY", "true")
            .env("MYSQL_ROOT_USERNAME", &self.database.db_login)
            .secret_env("MYSQL_ROOT_PASSWORD", &self.database.db_password)
    }

    pub fn api(&self, stack: &mut Stack) -> Result<Container> {
        let mut api = self
            .with_database(self.image("service").requests(2048, 4096))
            .env("DATABASE_MIN_TLS_VERSION", "1.2")
            .env("PULUMI_DATABASE_NAME", &self.database.db_name)
            .env("PULUMI_DATABASE_USER_NAME", &self.database.db_login)
            .secret_env("PULUMI_DATABASE_USER_PASSWORD", &self.database.db_password)
            .secret_env("PULUMI_LICENSE_KEY", stack.secret("licenseKey"))
            .env("PULUMI_ENTERPRISE", "true")
            .env("PULUMI_API_DOMAIN", &self.api_host)
            .env("PULUMI_CONSOLE_DOMAIN", &self.console_host)
            // Right for a fresh install only.
            .env("PULUMI_ENGINE_EVENTS_SCHEMA_V2", "true")
            .env("PULUMI_ENGINE_EVENTS_LEGACY_WRITE", "false");
        if let Some(smtp) = stack.optional_config::<Smtp>("smtp")? {
            api = api
                .env("SMTP_SERVER", smtp.server)
                .env("SMTP_USERNAME", smtp.username)
                .env("SMTP_GENERIC_SENDER", smtp.sender)
                .secret_env("SMTP_PASSWORD", stack.secret("smtpPassword"));
        }
        if self.turnstile_site_key.is_some() {
            api = api.secret_env("RECAPTCHA_SECRET_KEY", stack.secret("turnstileSecretKey"));
        }
        let api = self.with_saml(stack, api);
        with_azure(stack, api)
    }

    /// Identity providers pin this certificate, so it lasts ten years and nothing in it depends on the date.
    fn with_saml(&self, stack: &mut Stack, api: Container) -> Container {
        let key = stack.add("saml-key", PrivateKey::new().algorithm("RSA").rsa_bits(2048));
        let certificate = SelfSignedCert::new()
            .private_key_pem(key.private_key_pem())
            .allowed_uses(["cert_signing"])
            .validity_period_hours(10 * 365 * 24)
            .subject(SelfSignedCertSubject::new().common_name(&self.api_host));
        let certificate = stack.add("saml-certificate", certificate);
        api.env("SAML_CERTIFICATE_PUBLIC_KEY", certificate.cert_pem())
            .secret_env("SAML_CERTIFICATE_PRIVATE_KEY", key.private_key_pem())
    }

    pub fn console(&self, stack: &mut Stack, api: &WebServiceHandle) -> Result<Container> {
        let mut console = self
            .image("console")
            .requests(1024, 512)
            .env("PULUMI_API", format!("https://{}", self.api_host))
            .env("PULUMI_API_INTERNAL_ENDPOINT", api.internal_url())
            .env("PULUMI_CONSOLE_DOMAIN", &self.console_host)
            .env("PULUMI_HOMEPAGE_DOMAIN", &self.console_host)
            .env("SAML_SSO_ENABLED", stack.config_or("saml", false)?.to_string());
        if stack.config_or("agGrid", false)? {
            console = console.secret_env("AG_GRID_LICENSE_KEY", stack.secret("agGridLicenseKey"));
        }
        if let Some(site_key) = &self.turnstile_site_key {
            console = console.env("RECAPTCHA_SITE_KEY", site_key);
        }
        Ok(console)
    }
}

fn with_azure(stack: &mut Stack, api: Container) -> Result<Container> {
    let infra: Outputs = stack.read("pulumi-infra")?;
    let principal: ServicePrincipalRef = stack.read("pulumi-infra")?;
    let blobs: BlobStoreRef = stack.read("pulumi-infra")?;
    let key: VaultKeyRef = stack.read("pulumi-infra")?;
    Ok(CONTAINERS
        .iter()
        .fold(api, |api, (container, variable)| api.env(variable, format!("azblob://{container}")))
        .env("AZURE_SUBSCRIPTION_ID", infra.get::<String>("subscriptionId"))
        .env("AZURE_TENANT_ID", principal.tenant_id)
        .env("AZURE_CLIENT_ID", principal.client_id)
        .secret_env("AZURE_CLIENT_SECRET", principal.client_secret)
        .env("AZURE_STORAGE_ACCOUNT", blobs.storage_account_name)
        .secret_env("AZURE_STORAGE_KEY", blobs.storage_key)
        .env("PULUMI_AZURE_KV_URI", key.vault_uri)
        .env("PULUMI_AZURE_KV_KEY_NAME", key.key_name)
        .env("PULUMI_AZURE_KV_KEY_VERSION", key.key_version))
}
