//! The inputs that name a resource in its cloud, and where such a name must be unique.
//!
//! Many of these APIs take a create with a name that exists as an update, so two owners would not even fail.

/// Where no two resources of a type have one name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    World,
    Account,
    Region,
}

use Scope::{Account, Region, World};

/// Each type, its scope, and its naming inputs: first the name, then the parents that it is unique within.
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
    ("aws:lambda/function:Function", Region, &["name"]),
    ("aws:lb/loadBalancer:LoadBalancer", Region, &["name", "loadBalancerType"]),
    ("aws:lb/targetGroup:TargetGroup", Region, &["name"]),
    ("aws:rds/cluster:Cluster", Region, &["clusterIdentifier"]),
    ("aws:rds/instance:Instance", Region, &["identifier"]),
    ("aws:rds/parameterGroup:ParameterGroup", Region, &["name"]),
    ("aws:rds/subnetGroup:SubnetGroup", Region, &["name"]),
    ("aws:route53/record:Record", Account, &["name", "zoneId", "type", "setIdentifier"]),
    ("aws:s3/bucket:Bucket", World, &["bucket"]),
    ("aws:s3/bucketPolicy:BucketPolicy", World, &["bucket"]),
    ("aws:s3/bucketV2:BucketV2", World, &["bucket"]),
    ("aws:scheduler/schedule:Schedule", Region, &["name", "groupName"]),
    ("aws:scheduler/scheduleGroup:ScheduleGroup", Region, &["name"]),
    ("aws:secretsmanager/secret:Secret", Region, &["name"]),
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
    ("kubernetes:helm.sh/v3:Release", Account, &["name", "namespace"]),
];
const GROUP: &str = "resourceGroupName";

/// `None` for a type whose name we do not know to be unique.
pub(super) fn naming(token: &str) -> Option<(Scope, &'static [&'static str])> {
    match NAMED.binary_search_by_key(&token, |(token, ..)| token).ok().and_then(|index| NAMED.get(index)) {
        Some((_, scope, inputs)) => Some((*scope, inputs)),
        // A patch shares an object on purpose.
        None if token.starts_with("kubernetes:") && !token.ends_with("Patch") => {
            Some((Account, &["metadata.name", "metadata.namespace"]))
        }
        None => None,
    }
}

#[test]
fn the_table_is_sorted_for_its_search() {
    assert!(NAMED.is_sorted_by_key(|(token, ..)| token));
}
