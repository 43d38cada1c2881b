//! The `azure-native` and `azuread` packages.

use anyhow::Result;
use engine::provider::Existing;
use engine::{Properties, Value};
use utils::internal::PropertyPath;

use super::strings::{ALPHANUMERIC, base64, ends_with_any};
use super::token::{kind, lists, module, short};
use super::{Conventions, Subject};
use crate::cloud::Cloud;
use crate::seed::Seed;

const SUBSCRIPTION: &str = "00000000-0000-4000-8000-000000000001";
const TENANT: &str = "00000000-0000-4000-8000-000000000002";

/// Each type's place in an ARM id, with the inputs that name its parents and itself in braces.
const PATHS: &[(&str, &str)] = &[
    ("containerregistry:Registry", "Microsoft.ContainerRegistry/registries/{registryName}"),
    (
        "containerservice:AgentPool",
        "Microsoft.ContainerService/managedClusters/{resourceName}/agentPools/{agentPoolName}",
    ),
    ("containerservice:ManagedCluster", "Microsoft.ContainerService/managedClusters/{resourceName}"),
    (
        "dbformysql:Configuration",
        "Microsoft.DBforMySQL/flexibleServers/{serverName}/configurations/{configurationName}",
    ),
    ("dbformysql:Database", "Microsoft.DBforMySQL/flexibleServers/{serverName}/databases/{databaseName}"),
    ("dbformysql:Server", "Microsoft.DBforMySQL/flexibleServers/{serverName}"),
    ("dns:getZone", "Microsoft.Network/dnszones/{zoneName}"),
    ("keyvault:Key", "Microsoft.KeyVault/vaults/{vaultName}/keys/{keyName}"),
    ("keyvault:Vault", "Microsoft.KeyVault/vaults/{vaultName}"),
    (
        "managedidentity:FederatedIdentityCredential",
        "Microsoft.ManagedIdentity/userAssignedIdentities/{resourceName}/federatedIdentityCredentials/{federatedIdentityCredentialResourceName}",
    ),
    (
        "managedidentity:UserAssignedIdentity",
        "Microsoft.ManagedIdentity/userAssignedIdentities/{resourceName}",
    ),
    ("network:FirewallPolicy", "Microsoft.Network/firewallPolicies/{firewallPolicyName}"),
    (
        "network:FirewallPolicyRuleCollectionGroup",
        "Microsoft.Network/firewallPolicies/{firewallPolicyName}/ruleCollectionGroups/{ruleCollectionGroupName}",
    ),
    (
        "network:PrivateDnsZoneGroup",
        "Microsoft.Network/privateEndpoints/{privateEndpointName}/privateDnsZoneGroups/{privateDnsZoneGroupName}",
    ),
    ("network:PublicIPAddress", "Microsoft.Network/publicIPAddresses/{publicIpAddressName}"),
    ("network:Subnet", "Microsoft.Network/virtualNetworks/{virtualNetworkName}/subnets/{subnetName}"),
    (
        "network:VirtualNetworkPeering",
        "Microsoft.Network/virtualNetworks/{virtualNetworkName}/virtualNetworkPeerings/{virtualNetworkPeeringName}",
    ),
    ("privatedns:PrivateZone", "Microsoft.Network/privateDnsZones/{privateZoneName}"),
    (
        "privatedns:VirtualNetworkLink",
        "Microsoft.Network/privateDnsZones/{privateZoneName}/virtualNetworkLinks/{virtualNetworkLinkName}",
    ),
    (
        "storage:BlobContainer",
        "Microsoft.Storage/storageAccounts/{accountName}/blobServices/default/containers/{containerName}",
    ),
    ("storage:StorageAccount", "Microsoft.Storage/storageAccounts/{accountName}"),
];

const REPLACING: &[(&str, &str)] = &[
    ("authorization:RoleAssignment", "principalId scope"),
    ("containerservice:AgentPool", "vmSize"),
    (
        "containerservice:ManagedCluster",
        "dnsPrefix fqdnSubdomain nodeResourceGroup linuxProfile windowsProfile diskEncryptionSetID \
         networkProfile.serviceCidr networkProfile.serviceCidrs networkProfile.dnsServiceIP networkProfile.podCidr \
         networkProfile.networkPlugin networkProfile.networkPluginMode networkProfile.networkDataplane \
         networkProfile.networkPolicy networkProfile.networkMode networkProfile.outboundType",
    ),
    ("network:PrivateEndpoint", "subnet"),
    ("network:PublicIPAddress", "sku"),
    ("index:ServicePrincipal", "clientId"),
    ("index:ServicePrincipalPassword", "*"),
    ("index:ApplicationPassword", "*"),
];

/// A type that is not listed is taken to be a top-level one with regular names.
fn template(token: &str) -> String {
    let short = short(token);
    PATHS.iter().find(|(listed, _)| *listed == short).map_or_else(
        || {
            let (module, kind) =
                (recase(module(token), str::to_uppercase), recase(kind(token), str::to_lowercase));
            format!("Microsoft.{module}/{kind}s/{{{kind}Name}}")
        },
        |(_, template)| (*template).into(),
    )
}

fn recase(word: &str, first: fn(&str) -> String) -> String {
    word.split_at_checked(1).map_or_else(String::new, |(head, rest)| first(head) + rest)
}

fn placeholder(segment: &str) -> Option<&str> {
    segment.strip_prefix('{')?.strip_suffix('}')
}

fn name_inputs(token: &str) -> Vec<String> {
    template(token).split('/').filter_map(placeholder).map(Into::into).collect()
}

fn subscription<'a>(subject: &Subject<'a>) -> &'a str {
    subject.setting("subscriptionId").unwrap_or(SUBSCRIPTION)
}

fn location<'a>(subject: &Subject<'a>) -> &'a str {
    subject.input("location").or(subject.setting("location")).unwrap_or("eastus")
}

/// The ids of directory objects. Both packages tell of the same caller.
fn directory_id(subject: &Subject, path: &PropertyPath) -> Option<String> {
    let key = path.last_key();
    match key {
        "subscriptionId" => Some(subscription(subject).into()),
        _ if ends_with_any(key, &["tenantid"]) => Some(subject.setting("tenantId").unwrap_or(TENANT).into()),
        _ if kind(subject.token) == "getClientConfig" => Some(Seed::of(key).guid()),
        _ if ends_with_any(key, &["objectid", "clientid", "principalid", "keyid"]) => {
            Some(subject.seed_at(path).guid())
        }
        _ => None,
    }
}

fn kubeconfig(subject: &Subject) -> String {
    let cluster = subject.input("resourceName").unwrap_or("cluster");
    let config = serde_json::json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": cluster,
        "clusters": [{"name": cluster, "cluster": {"server": format!("https://{cluster}.azmk8s.invalid:443")}}],
        "contexts": [{"name": cluster, "context": {"cluster": cluster, "user": "sandbox"}}],
        "users": [{"name": "sandbox", "user": {"token": subject.seed.text(ALPHANUMERIC, 32)}}],
    });
    base64(format!("{config:#}\n"))
}

pub(super) struct Arm;

impl Conventions for Arm {
    fn name_input(&self, token: &str) -> String {
        name_inputs(token).pop().unwrap_or_default()
    }

    fn auto_name(&self, subject: &Subject) -> String {
        let seed = subject.seed.labelled("name");
        match kind(subject.token) {
            "RoleAssignment" => seed.guid(),
            _ if name_inputs(subject.token).len() > 1 => subject.name.clone(),
            _ => format!("{}{}", subject.name, seed.hex(8)),
        }
    }

    fn id(&self, subject: &Subject) -> String {
        let (name, own) = (subject.name.as_str(), self.name_input(subject.token));
        let subscription = format!("/subscriptions/{}", subscription(subject));
        let template = template(subject.token);
        let segments = template.split('/').map(|segment| match placeholder(segment) {
            Some(input) if input == own => name,
            Some(input) => subject.input(input).unwrap_or("unknown"),
            None => segment,
        });
        let path = segments.collect::<Vec<_>>().join("/");
        match (kind(subject.token), subject.input("scope"), subject.input("resourceGroupName")) {
            ("ResourceGroup", ..) => format!("{subscription}/resourceGroups/{name}"),
            (_, _, Some(group)) => format!("{subscription}/resourceGroups/{group}/providers/{path}"),
            (_, Some(scope), _) => format!("{scope}/providers/{path}"),
            _ => format!("{subscription}/providers/{path}"),
        }
    }

    /// ARM's schemas call nearly every output optional, those that it always fills included.
    fn chooses(&self, path: &PropertyPath) -> bool {
        path.is_top()
            || ends_with_any(path.last_key(), &["ipaddress", "fqdn", "uri", "url"])
            || path.last_key() == "id"
    }

    fn current(&self, subject: &Subject, path: &PropertyPath, _: Option<&Value>, _: bool) -> Option<Value> {
        (path.dotted() == "currentKubernetesVersion")
            .then(|| subject.inputs.get("kubernetesVersion").cloned())?
    }

    fn value(&self, subject: &Subject, path: &PropertyPath) -> Option<Value> {
        let (name, seed) = (&subject.name, subject.seed_at(path));
        let key_uri =
            || format!("https://{}.vault.invalid/keys/{name}", subject.input("vaultName").unwrap_or("vault"));
        let text = match (path.dotted().as_str(), path.last_key()) {
            ("id", _) => subject.id.clone(),
            ("kubeconfigs.value", _) => kubeconfig(subject),
            ("keys.value", _) => base64(seed.bytes(64)),
            ("keyUri", _) => key_uri(),
            ("keyUriWithVersion", _) => format!("{}/{}", key_uri(), seed.hex(32)),
            ("loginServer", _) => subject.host("azurecr"),
            ("nodeResourceGroup", _) => {
                format!(
                    "MC_{}_{name}_{}",
                    subject.input("resourceGroupName").unwrap_or("group"),
                    location(subject)
                )
            }
            ("nameServers", _) => format!("ns1-{}.azure-dns.invalid", seed.hex(2)),
            (_, "vaultUri") => format!("https://{}/", subject.host("vault")),
            (_, "issuerURL") => format!("https://{}/{}/", subject.host("oic"), seed.guid()),
            (_, "location") => location(subject).into(),
            (_, "provisioningState") => "Succeeded".into(),
            (_, "id" | "resourceId") => format!("{}/{}/{}", subject.id, path.first_key(), seed.hex(8)),
            _ => directory_id(subject, path)?,
        };
        Some(text.into())
    }

    fn list_length(&self, path: &PropertyPath) -> usize {
        match path.dotted().as_str() {
            "keys" | "passwords" => 2,
            "nameServers" => 4,
            _ => 1,
        }
    }

    fn map_keys(&self, path: &PropertyPath) -> &'static [&'static str] {
        if path.dotted() == "identityProfile" { &["kubeletidentity"] } else { &[] }
    }

    fn replaces(&self, token: &str, path: &PropertyPath) -> bool {
        let moves = || {
            path.last_key() == "resourceGroupName"
                || name_inputs(token).iter().any(|input| input == path.last_key())
        };
        (path.is_top() && moves()) || lists(REPLACING, token, path)
    }

    fn names_are_unique(&self, _: &str) -> bool {
        true
    }

    fn outlasts_a_preview(&self, output: &str) -> bool {
        ["name", "location"].contains(&output)
    }

    /// A cluster lists every pool, those that are resources of their own included. The provider takes a change in
    /// that list for one in its inputs, and copies the whole list there.
    fn complete_read(&self, token: &str, known: &Existing, read: &mut Existing, cloud: &Cloud) -> Result<()> {
        const POOLS: &str = "agentPoolProfiles";
        let Some(Value::List(inline)) = read.outputs.get(POOLS).filter(|_| kind(token) == "ManagedCluster")
        else {
            return Ok(());
        };
        let (mut pools, inside) = (Vec::new(), format!("{}/agentPools/", read.id));
        for (_, pool) in cloud.list()?.into_iter().filter(|(_, it)| it.id.starts_with(&inside)) {
            pools.push(Value::from_json(&pool.outputs.into()));
        }
        if !pools.is_empty() {
            let all = Value::List([pools, inline.clone()].concat());
            let unchanged = known.inputs.get(POOLS).filter(|_| known.outputs.get(POOLS) == Some(&all));
            read.inputs.insert(POOLS.into(), unchanged.unwrap_or(&all).clone());
            read.outputs.insert(POOLS.into(), all);
        }
        Ok(())
    }

    fn looks_up(&self, function: &str) -> Option<String> {
        function.rsplit_once(":get").map(|(module, kind)| format!("{module}:{kind}"))
    }

    fn setting_replaces(&self, _: &str, _: &Properties, _: &Properties) -> bool {
        false
    }
}

pub(super) struct Entra;

impl Conventions for Entra {
    fn id(&self, subject: &Subject) -> String {
        let object = |key| subject.seed_at(&PropertyPath::default().key(key)).guid();
        match subject.input("servicePrincipalId").or(subject.input("applicationId")) {
            Some(owner) => format!("{owner}/password/{}", object("keyId")),
            None => format!("/{}s/{}", recase(kind(subject.token), str::to_lowercase), object("objectId")),
        }
    }

    fn value(&self, subject: &Subject, path: &PropertyPath) -> Option<Value> {
        directory_id(subject, path).map(Into::into)
    }

    fn replaces(&self, token: &str, path: &PropertyPath) -> bool {
        lists(REPLACING, token, path)
    }
}
