//! A MySQL flexible server inside a virtual network.

use providers::azure_native::dbformysql as az;
use providers::azure_native::network::Delegation;
use providers::random::RandomPassword;
use utils::{Options, Output, ResourceRef, Result, Stack, exports};

use super::group::placed;
use super::{NetworkHandle, ResourceGroupHandle, Size, dns, names};
use crate::Cidr;
use crate::guards::Keeping;
use crate::setup::{Name, Setup, setup_methods};

const LOGIN: &str = "dbadmin";
const REQUIRE_TLS: &str = "require_secure_transport";

exports! {
    /// How to connect to a [`Mysql`] database from inside its network. The port is 3306, and TLS is required.
    pub struct MysqlRef {
        /// The server's host name.
        db_host: String,
        /// The database's name.
        db_name: String,
        /// The administrator's name.
        db_login: String,
        /// The administrator's password, as a secret.
        db_password: String,
    }
}

/// A MySQL 8.0 server with one database, in a subnet of its own, with no public endpoint.
/// Both are protected when the stack [keeps data](Stack::keeps_data). Azure deletes a server's backups with
/// it, so where backups are kept the server stays when it leaves the stack, and so does its network.
#[derive(Debug)]
#[must_use]
pub struct Mysql<'a> {
    group: &'a ResourceGroupHandle,
    network: &'a mut NetworkHandle,
    range: Cidr,
    size: Size,
    database: String,
    settings: Vec<(String, String)>,
    setup: Setup,
}

impl<'a> Mysql<'a> {
    /// A server in a new subnet over `range`.
    pub fn new(group: &'a ResourceGroupHandle, network: &'a mut NetworkHandle, range: Cidr) -> Self {
        Self {
            group,
            network,
            range,
            size: Size::Small,
            database: "app".to_owned(),
            settings: Vec::new(),
            setup: Setup::default(),
        }
    }

    /// Small, the default, is one burstable server with 7 days of backups. Durable has a standby in another
    /// zone, and 35 days.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// The database's name, `app` by default.
    pub fn database(mut self, name: &str) -> Self {
        name.clone_into(&mut self.database);
        self
    }

    /// Sets a server parameter. Removing the call later leaves the value as it is, except that TLS is then
    /// required again.
    pub fn setting(mut self, name: &str, value: &str) -> Self {
        self.settings.push((name.to_owned(), value.to_owned()));
        self
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(mut self, stack: &mut Stack, name: &str) -> Result<MysqlRef> {
        let (setup, keeping) = (self.setup.clone(), Keeping::of(stack)?);
        let name = &setup.name(name);
        names::MYSQL.check(stack, &format!("{name}-mysql"));
        names::DATABASE.check(stack, &self.database);
        self.network.reserve(stack, self.range);
        self.network.retain(stack, keeping);
        keeping.retain_holder(stack, self.group);
        if self.settings.iter().all(|(key, _)| key != REQUIRE_TLS) {
            self.settings.push((REQUIRE_TLS.to_owned(), "ON".to_owned()));
        }
        Ok(setup.component(stack, "microstack:azure:Mysql", name, |stack, _| {
            // Marks that mean nothing in a connection string or a shell.
            let password = RandomPassword::new()
                .length(32)
                .min_upper(1)
                .min_lower(1)
                .min_numeric(1)
                .override_special("_-");
            let password = stack.add(&format!("{name}-password"), password).result().secret();
            let server = self.add_server(stack, name, &password, keeping);
            let configured = self.add_settings(stack, name, &server);
            let database = az::Database::new()
                .resource_group_name(self.group.name())
                .server_name(server.name())
                .database_name(&self.database);
            let options = keeping.protected_and_retained().depends_on(configured);
            let database = stack.add_with(&format!("{name}-database"), database, options);
            MysqlRef {
                db_host: server.fully_qualified_domain_name(),
                db_name: database.name(),
                db_login: Output::new(LOGIN),
                db_password: password,
            }
        }))
    }

    fn add_server(
        &mut self,
        stack: &mut Stack,
        name: &Name,
        password: &Output<String>,
        keeping: Keeping,
    ) -> az::ServerHandle {
        let (group, size, network) = (self.group, self.size, &mut *self.network);
        let delegation = Delegation::new().name("mysql").service_name("Microsoft.DBforMySQL/flexibleServers");
        let subnet = network.subnet(self.range).delegations([delegation]);
        let subnet = network.write(stack, &format!("{name}-subnet"), subnet, keeping.retained());
        let zone = dns::zone(group, &format!("{}.private.mysql.database.azure.com", name.physical()));
        let zone = stack.add_with(&format!("{name}-zone"), zone, keeping.retained());
        let link = dns::link(&group.name(), zone.name(), network);
        network.write(stack, &format!("{name}-link"), link, keeping.retained());
        let (sku, tier) = size.pick(("Standard_B2ms", "Burstable"), ("Standard_D2ads_v5", "GeneralPurpose"));
        let server = placed!(az::Server::new(), group)
            .create_mode("Default")
            // Azure's label for every 8.0 release.
            .version("8.0.21")
            .sku(az::MySQLServerSku::new().name(sku).tier(tier))
            .administrator_login(LOGIN)
            .administrator_login_password(password)
            .storage(az::Storage::new().storage_size_gb(size.pick(20, 50)).auto_grow("Enabled"))
            .backup(az::Backup::new().backup_retention_days(keeping.days(size.pick(7, 35), 35)))
            .high_availability(az::HighAvailability::new().mode(size.pick("Disabled", "ZoneRedundant")))
            .network(
                az::Network::new()
                    .delegated_subnet_resource_id(subnet.id())
                    .private_dns_zone_resource_id(zone.id())
                    .public_network_access("Disabled"),
            );
        // Storage grows by itself and cannot shrink back.
        let options = keeping.protected_and_retained().ignore_changes("storage.storageSizeGB");
        network.write(stack, &format!("{name}-mysql"), server, options)
    }

    /// A server takes one change at a time, so each waits for the one before. Gives the last.
    fn add_settings(&self, stack: &mut Stack, name: &Name, server: &az::ServerHandle) -> ResourceRef {
        self.settings.iter().fold(server.as_ref().clone(), |before, (key, value)| {
            let setting = az::Configuration::new()
                .resource_group_name(self.group.name())
                .server_name(server.name())
                .configuration_name(key)
                .source("user-override")
                .value(value);
            // Azure has no delete for a parameter; it goes with its server.
            let options = Options::new().depends_on(before).retain_on_delete(true);
            stack.add_with(&format!("{name}-{key}"), setting, options).as_ref().clone()
        })
    }
}
