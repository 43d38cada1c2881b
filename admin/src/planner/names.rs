//! Which inputs name a resource in its cloud, where such a name must be unique, and which tokens are one type.
//!
//! Many of these APIs take a create with a name that exists as an update, so a second owner would not even fail.

/// Where no two resources of a type have one name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    World,
    /// For Kubernetes, this is a cluster.
    Account,
    /// One region of one account.
    Region,
}

/// How the resources of a type are named.
pub(super) struct Naming {
    pub scope: Scope,
    /// The paths of the input that holds the name, and then of those for the parents that it is unique within.
    pub inputs: &'static [&'static str],
}

use Scope::{Account, Region, World};

/// Each row has a [`canonical_type`] and the two parts of its [`Naming`]. The rows are sorted, for a binary search.
const NAMED: &[(&str, Scope, &[&str])] = &[
    ("aws:appautoscaling/policy:Policy", Region, &["name", "resourceId", "scalableDimension"]),
    ("aws:appautoscaling/target:Target", Region, &["resourceId", "scalableDimension"]),
    ("aws:cloudwatch/dashboard:Dashboard", Account, &["dashboardName"]),
    ("aws:cloudwatch/eventBus:EventBus", Region, &["name"]),
    ("aws:cloudwatch/eventRule:EventRule", Region, &["name", "eventBusName"]),
    ("aws:cloudwatch/logGroup:LogGroup", Region, &["name"]),
    ("aws:cloudwatch/metricAlarm:MetricAlarm", Region, &["name"]),
    ("aws:dynamodb/table:Table", Region, &["name"]),
    ("aws:ec2/launchTemplate:LaunchTemplate", Region, &["name"]),
    ("aws:ec2/securityGroup:SecurityGroup", Region, &["name", "vpcId"]),
    ("aws:ecr/lifecyclePolicy:LifecyclePolicy", Region, &["repository"]),
    ("aws:ecr/repository:Repository", Region, &["name"]),
    ("aws:ecr/repositoryPolicy:RepositoryPolicy", Region, &["repository"]),
    ("aws:ecs/cluster:Cluster", Region, &["name"]),
    ("aws:ecs/service:Service", Region, &["name", "cluster"]),
    ("aws:eks/addon:Addon", Region, &["addonName", "clusterName"]),
    ("aws:eks/cluster:Cluster", Region, &["name"]),
    ("aws:eks/nodeGroup:NodeGroup", Region, &["nodeGroupName", "clusterName"]),
    ("aws:iam/group:Group", Account, &["name"]),
    ("aws:iam/instanceProfile:InstanceProfile", Account, &["name"]),
    ("aws:iam/policy:Policy", Account, &["name"]),
    ("aws:iam/role:Role", Account, &["name"]),
    ("aws:iam/rolePolicy:RolePolicy", Account, &["name", "role"]),
    ("aws:iam/user:User", Account, &["name"]),
    ("aws:kinesis/stream:Stream", Region, &["name"]),
    ("aws:kms/alias:Alias", Region, &["name"]),
    ("aws:kms/keyPolicy:KeyPolicy", Region, &["keyId"]),
    ("aws:lambda/function:Function", Region, &["name"]),
    ("aws:lambda/permission:Permission", Region, &["statementId", "function", "qualifier"]),
    ("aws:lb/loadBalancer:LoadBalancer", Region, &["name", "loadBalancerType"]),
    ("aws:lb/targetGroup:TargetGroup", Region, &["name"]),
    ("aws:rds/cluster:Cluster", Region, &["clusterIdentifier"]),
    ("aws:rds/instance:Instance", Region, &["identifier"]),
    ("aws:rds/parameterGroup:ParameterGroup", Region, &["name"]),
    ("aws:rds/subnetGroup:SubnetGroup", Region, &["name"]),
    ("aws:route53/record:Record", Account, &["name", "zoneId", "type", "setIdentifier"]),
    ("aws:s3/bucket:Bucket", World, &["bucket"]),
    ("aws:s3/bucketPolicy:BucketPolicy", World, &["bucket"]),
    ("aws:scheduler/schedule:Schedule", Region, &["name", "groupName"]),
    ("aws:scheduler/scheduleGroup:ScheduleGroup", Region, &["name"]),
    ("aws:secretsmanager/secret:Secret", Region, &["name"]),
    ("aws:secretsmanager/secretPolicy:SecretPolicy", Region, &["secretArn"]),
    ("aws:sfn/stateMachine:StateMachine", Region, &["name"]),
    ("aws:sns/topic:Topic", Region, &["name"]),
    ("aws:sqs/queue:Queue", Region, &["name"]),
    ("aws:sqs/queuePolicy:QueuePolicy", Region, &["queueUrl"]),
    ("aws:ssm/parameter:Parameter", Region, &["name"]),
    ("azure-native:authorization:RoleAssignment", Account, &["roleAssignmentName", "scope"]),
    ("azure-native:containerregistry:Registry", World, &["registryName"]),
    ("azure-native:containerservice:AgentPool", Account, &["agentPoolName", "resourceName", GROUP]),
    ("azure-native:containerservice:ManagedCluster", Account, &["resourceName", GROUP]),
    ("azure-native:dbformysql:Database", World, &["databaseName", "serverName"]),
    ("azure-native:dbformysql:Server", World, &["serverName"]),
    ("azure-native:keyvault:Key", World, &["keyName", "vaultName"]),
    ("azure-native:keyvault:Secret", World, &["secretName", "vaultName"]),
    ("azure-native:keyvault:Vault", World, &["vaultName"]),
    ("azure-native:managedidentity:UserAssignedIdentity", Account, &["resourceName", GROUP]),
    ("azure-native:network:AzureFirewall", Account, &["azureFirewallName", GROUP]),
    ("azure-native:network:FirewallPolicy", Account, &["firewallPolicyName", GROUP]),
    (
        "azure-native:network:FirewallPolicyRuleCollectionGroup",
        Account,
        &["ruleCollectionGroupName", "firewallPolicyName", GROUP],
    ),
    ("azure-native:network:PrivateEndpoint", Account, &["privateEndpointName", GROUP]),
    ("azure-native:network:PublicIPAddress", Account, &["publicIpAddressName", GROUP]),
    ("azure-native:network:RouteTable", Account, &["routeTableName", GROUP]),
    ("azure-native:network:Subnet", Account, &["subnetName", "virtualNetworkName", GROUP]),
    ("azure-native:network:VirtualNetwork", Account, &["virtualNetworkName", GROUP]),
    (
        "azure-native:network:VirtualNetworkPeering",
        Account,
        &["virtualNetworkPeeringName", "virtualNetworkName", GROUP],
    ),
    ("azure-native:privatedns:PrivateZone", Account, &["privateZoneName", GROUP]),
    (
        "azure-native:privatedns:VirtualNetworkLink",
        Account,
        &["virtualNetworkLinkName", "privateZoneName", GROUP],
    ),
    ("azure-native:resources:ResourceGroup", Account, &[GROUP]),
    ("azure-native:storage:BlobContainer", World, &["containerName", "accountName"]),
    ("azure-native:storage:StorageAccount", World, &["accountName"]),
    ("kubernetes:helm.sh:Release", Account, &["name", "namespace"]),
];
const GROUP: &str = "resourceGroupName";

/// The types that a provider has, or had, in another module too. Each row has the start of such a token, and what
/// it is in the canonical one.
const OTHER_MODULES: &[(&str, &str)] = &[
    ("aws:alb/", "aws:lb/"),
    ("aws:applicationloadbalancing/", "aws:lb/"),
    ("aws:elasticloadbalancingv2/", "aws:lb/"),
    ("azure-native:network:PrivateZone", "azure-native:privatedns:PrivateZone"),
    ("azure-native:network:VirtualNetworkLink", "azure-native:privatedns:VirtualNetworkLink"),
    ("kubernetes:extensions:DaemonSet", "kubernetes:apps:DaemonSet"),
    ("kubernetes:extensions:Deployment", "kubernetes:apps:Deployment"),
    ("kubernetes:extensions:Ingress", "kubernetes:networking.k8s.io:Ingress"),
    ("kubernetes:extensions:NetworkPolicy", "kubernetes:networking.k8s.io:NetworkPolicy"),
    ("kubernetes:extensions:ReplicaSet", "kubernetes:apps:ReplicaSet"),
];

/// The one token that stands for all of a type's tokens and API versions.
pub(super) fn canonical_type(token: &str) -> String {
    let [package, module, name] = token.split(':').collect::<Vec<_>>()[..] else { return token.to_owned() };
    let without_version = module.split('/').next().unwrap_or(module);
    // An API version of Azure is in the module's name, or in that of a package such as `azure-native_storage_v20240101`.
    let token = if package == "azure-native" || package.starts_with("azure-native_") {
        format!("azure-native:{without_version}:{name}")
    } else if package == "kubernetes" {
        format!("kubernetes:{without_version}:{name}")
    } else if package == "aws" && module.starts_with("s3/") {
        format!("aws:{}:{}", module.trim_end_matches("V2"), name.trim_end_matches("V2"))
    } else {
        token.to_owned()
    };
    for (other, canonical) in OTHER_MODULES {
        if let Some(rest) = token.strip_prefix(other) {
            return format!("{canonical}{rest}");
        }
    }
    token
}

/// It is `None` for a type whose names we do not know to be unique.
pub(super) fn naming(token: &str) -> Option<Naming> {
    let token = canonical_type(token);
    if let Ok(row) = NAMED.binary_search_by_key(&token.as_str(), |(token, ..)| token) {
        return NAMED.get(row).map(|&(_, scope, inputs)| Naming { scope, inputs });
    }
    // A patch is meant to change an object that something else owns.
    if token.starts_with("kubernetes:") && !token.ends_with("Patch") {
        return Some(Naming { scope: Account, inputs: &["metadata.name", "metadata.namespace"] });
    }
    None
}

#[test]
fn the_table_is_sorted_and_has_only_canonical_types() {
    assert!(NAMED.is_sorted_by_key(|(token, ..)| token));
    assert!(NAMED.iter().all(|(token, ..)| canonical_type(token) == *token));
}
