use utils::json;
use utils::program::{Expr, Program};

fn programs(resource: &str) -> [Program; 2] {
    let render = |env| utils::testing::program("aks-private", &crate::stacks(), &format!("{resource}-{env}"));
    ["dev", "prod"].map(|env| render(env).unwrap())
}

/// The names of the resources of some types, in the order of their declaration.
fn of_types<'a>(program: &'a Program, types: &[&str]) -> Vec<&'a String> {
    let wanted = |token: &str| types.contains(&token.rsplit(':').next().unwrap());
    program.resources.iter().filter(|(_, resource)| wanted(&resource.token)).map(|(name, _)| name).collect()
}

fn assert_chained(program: &Program, names: &[&String]) {
    for pair in names.windows(2) {
        assert!(program.resources[pair[1]].depends_on.contains(pair[0]), "{pair:?} may run at once");
    }
}

fn source(value: &Expr) -> String {
    value.references().map(ToString::to_string).collect()
}

#[test]
fn the_cluster_waits_for_firewall_rules_peerings_dns_links_and_roles() {
    for program in programs("private-aks") {
        let waits = &program.resources["private-aks"].depends_on;
        for (kind, count) in [
            ("FirewallPolicyRuleCollectionGroup", 1),
            ("VirtualNetworkPeering", 2),
            ("VirtualNetworkLink", 2),
            ("RoleAssignment", 3),
        ] {
            let awaited = of_types(&program, &[kind]).into_iter().filter(|name| waits.contains(name));
            assert_eq!(awaited.count(), count, "{kind}");
        }
    }
}

#[test]
fn a_network_takes_one_write_at_a_time_and_so_does_the_cluster() {
    let writers = [
        "VirtualNetwork",
        "Subnet",
        "AzureFirewall",
        "VirtualNetworkPeering",
        "VirtualNetworkLink",
        "PrivateEndpoint",
        "ManagedCluster",
    ];
    let all = programs("hub").into_iter().chain(programs("private-aks"));
    for (program, count) in all.zip([6, 5, 9, 9]) {
        let writes = of_types(&program, &writers);
        assert_eq!(writes.len(), count, "{writes:?}");
        assert_chained(&program, &writes);
    }
    let [_, prod] = programs("private-aks");
    let pools = of_types(&prod, &["AgentPool"]);
    assert_eq!(pools, ["private-pool-apps", "private-pool-batch"]);
    assert_chained(&prod, &pools);
}

#[test]
fn the_nodes_may_reach_every_host_that_aks_requires() {
    let required = [
        "*.data.mcr.microsoft.com",
        "acs-mirror.azureedge.net",
        "login.microsoftonline.com",
        "management.azure.com",
        "mcr-0001.mcr-msedge.net",
        "mcr.microsoft.com",
        "packages.aks.azure.com",
        "packages.microsoft.com",
    ];
    for program in programs("private-aks") {
        let collection = program.resources["spoke-egress"].inputs["ruleCollections"].at(0);
        assert_eq!(collection.get("action"), json!({ "type": "Allow" }));
        let [tag, hosts] = [0, 1].map(|index| collection.get("rules").at(index));
        for rule in [&tag, &hosts] {
            let nodes = &program.resources["spoke-nodes"].inputs["addressPrefix"];
            assert_eq!(rule.get("sourceAddresses"), json!([nodes]));
            assert!(
                rule.get("protocols").walk().any(|p| *p == json!({ "protocolType": "Https", "port": 443 }))
            );
        }
        assert_eq!(tag.get("fqdnTags"), json!(["AzureKubernetesService"]));
        let hosts = hosts.get("targetFqdns");
        let mut allowed: Vec<_> = hosts.walk().filter_map(Expr::as_str).collect();
        allowed.sort_unstable();
        assert_eq!(allowed, required);
    }
}

#[test]
fn nothing_in_the_spoke_is_public_and_all_traffic_leaves_by_the_firewall() {
    for program in programs("private-aks") {
        let input = |resource: &str, key: &str| program.resources[resource].inputs[key].clone();
        let api = input("private-aks", "apiServerAccessProfile");
        assert_eq!(api.get("enablePrivateCluster"), json!(true));
        assert_eq!(api.get("enablePrivateClusterPublicFQDN"), json!(false));
        assert_eq!(input("private-aks", "disableLocalAccounts"), json!(true));
        assert_eq!(input("imagesacr", "publicNetworkAccess"), json!("Disabled"));
        assert!(of_types(&program, &["PublicIPAddress"]).is_empty());

        assert_eq!(input("private-aks", "networkProfile").get("outboundType"), json!("userDefinedRouting"));
        assert_eq!(source(&input("private-aks", "agentPoolProfiles")), "spoke-nodes.id");
        assert_eq!(source(&input("spoke-nodes", "routeTable")), "spoke-routes.id");
        let route = input("spoke-routes", "routes").at(0);
        assert_eq!(route.get("addressPrefix"), json!("0.0.0.0/0"));
        assert!(source(&route.get("nextHopIpAddress")).ends_with(".firewallPrivateIp"));
    }
}

#[test]
fn images_are_pulled_by_the_kubelet_and_not_the_control_plane() {
    let [dev, _] = programs("private-aks");
    let role = &dev.resources["private-kubelet-acr-pull-on-images"].inputs;
    assert_eq!(
        source(&role["principalId"]),
        "call:getManagedCluster.identityProfile.kubeletidentity.objectId"
    );
    assert_eq!(source(&role["scope"]), "imagesacr.id");
}
