//! What a rename, an update, a destroy and a dropped setting do.

use utils::internal::PropertyPath;
use utils::program::{Source, Step};

use super::*;
use crate::kubernetes::{Certificate, Container, Ingress, Job, LoadBalancer, Traefik, WebService};
use crate::testing::assert_only_renamed;

/// Every component, named `<stem><kind>`. With another stem than `old`, each says that it was renamed.
fn everything(stem: &str) -> Program {
    let describe = |stack: &mut Stack| {
        macro_rules! create {
            ($builder:expr, $kind:literal $(, $keep:ident)?) => {{
                let (old, mut builder) = (concat!("old", $kind), $builder);
                if stem != "old" {
                    builder = builder.options(Options::new().alias(old))$(.$keep(old))?;
                }
                builder.create(stack, &format!("{stem}{}", $kind))?
            }};
        }
        let group = create!(ResourceGroup::new("eastus2"), "group");
        let hub = create!(Hub::new(&group, cidr("10.100.0.0/22")), "hub");
        let mut spoke = create!(Spoke::new(&group, &hub, cidr("10.101.0.0/16")), "spoke");
        let registry = create!(Registry::new(&group, &mut spoke), "images");
        let private = create!(Cluster::private(&group, &mut spoke), "private", physical_name);
        registry.grant_pull(stack, &private.kubelet());
        let mut network = create!(Network::new(&group, cidr("10.0.0.0/16")), "net");
        let nodes = create!(Subnet::new(&mut network, cidr("10.0.0.0/24")).service_endpoints(true), "nodes");
        create!(Mysql::new(&group, &mut network, cidr("10.0.1.0/24")), "db", physical_name);
        create!(BlobStore::new(&group, &nodes).containers(["logs"]), "blobs");
        let api = create!(ServicePrincipal::new(), "api", physical_name);
        create!(VaultKey::new(&group, &nodes), "key").grant_use(stack, &api.principal("api"));
        let cluster = Cluster::public(&group, &nodes, &[cidr(ADMINS)]).pool("apps", NodePool::new(1, 2));
        let cluster = create!(cluster, "public", physical_name);
        create!(PublicAddress::new(&group, &cluster), "address");

        let access = cluster.access(stack)?;
        let connection = create!(Connection::new(&access), "connection");
        let namespace = create!(Namespace::new(&connection).registry_login("{}"), "space", physical_name);
        let zone = DnsZone::new("example.com", "dns");
        let issuer = create!(CertManager::new(&group, &cluster, &namespace, zone), "certs", physical_name);
        let balancer = LoadBalancer::new().allow(&[cidr(ADMINS)]);
        let class = create!(Traefik::new(&namespace, balancer), "traefik", physical_name);
        let container = || Container::new("app:1").secret_env("TOKEN", "hush");
        create!(Job::new(&namespace, container()), "migrate", physical_name);
        let web = create!(WebService::new(&namespace, container(), 80).replicas(2), "web", physical_name);
        let ingress = Ingress::new(&namespace, &class, Certificate::issued_by(&issuer));
        create!(ingress.route("app.example.com", &web), "routes", physical_name);
        Ok(())
    };
    dev().protected().render(describe).unwrap()
}

#[test]
fn a_renamed_component_keeps_every_resource_and_every_input() {
    assert_only_renamed(&everything("old"), &everything("new"));
}

#[test]
fn the_stores_of_a_protected_environment_outlive_it_with_what_holds_them() {
    let retained = |test| {
        let program = render(test, |stack, group, network, nodes| {
            ResourceGroup::new("eastus2").create(stack, "no-store")?;
            Mysql::new(group, network, cidr("10.0.1.0/24")).create(stack, "db")?;
            BlobStore::new(group, nodes).containers(["logs"]).create(stack, "s")?;
            VaultKey::new(group, nodes).create(stack, "k").map(drop)
        });
        let resources = program.unwrap().resources.into_iter();
        resources.filter(|(_, it)| it.retain_on_delete).map(|(name, _)| name).collect::<Vec<_>>().join(" ")
    };
    let lifted = dev().protected().config("keepData", false);
    assert_eq!(
        retained(lifted.clone()),
        "g net-vnet db-subnet db-zone db-link db-mysql db-require_secure_transport db-database sst s-retention \
         s-logs k-kv k-key"
    );
    // Azure deletes these two with their server and their vault.
    assert_eq!(retained(lifted.config("keepBackups", false)), "db-require_secure_transport k-key");
    assert_eq!(retained(dev()), "db-require_secure_transport k-key");
}

#[test]
fn dropping_the_setting_that_turned_tls_off_turns_it_on_again() {
    let tls = |adjust: fn(Mysql<'_>) -> Mysql<'_>| {
        let program = render(dev(), |stack, group, network, _| {
            adjust(Mysql::new(group, network, cidr("10.0.1.0/24"))).create(stack, "db").map(drop)
        });
        program.unwrap().resources["db-require_secure_transport"].inputs["value"].clone()
    };
    assert_eq!(tls(|server| server.setting("require_secure_transport", "OFF")), json!("OFF"));
    assert_eq!(tls(|server| server), json!("ON"));
}

#[test]
fn no_role_assignment_takes_its_principal_from_an_output_that_a_preview_forgets() {
    let program = everything("old");
    let assignments = program.resources.iter().filter(|(_, it)| it.token.ends_with(":RoleAssignment"));
    let mut looked_up = 0;
    for (name, assignment) in assignments {
        for reference in
            ["principalId", "scope"].iter().flat_map(|input| assignment.inputs[*input].references())
        {
            match &reference.source {
                Source::Resource(source) if program.resources[source].token.starts_with("azure-native:") => {
                    assert_eq!(reference.path, [Step::Key("id".into())], "{name}");
                }
                Source::Call(call) if call != "getClientConfig" => looked_up += 1,
                _ => {}
            }
        }
    }
    assert_eq!(looked_up, 8);
}

#[test]
fn a_list_that_a_component_manages_is_sent_empty_and_no_other_is() {
    let program = everything("old");
    let mut emptied = Vec::new();
    for (name, resource) in &program.resources {
        let inputs = serde_json::to_value(&resource.inputs).unwrap();
        let leaves = PropertyPath::leaves(&inputs, |value| *value == serde_json::json!([]));
        emptied.extend(
            leaves.iter().filter(|(_, value)| value.is_array()).map(|(path, _)| format!("{name} {path}")),
        );
    }
    assert_eq!(
        emptied,
        [
            "oldprivate-aks aadProfile.adminGroupObjectIDs",
            "oldblobsst networkRuleSet.ipRules",
            "oldpublic-pool-apps nodeTaints",
        ]
    );
}
