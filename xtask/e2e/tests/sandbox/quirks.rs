//! What the real services do that no schema says, and that has broken a deploy.

use engine::Value;
use engine::provider::{Mode, Provider};
use serde_json::json;

use crate::package::{APPLY, Package, address, plain, properties};

const IDENTITY: &str = "azure-native:managedidentity:UserAssignedIdentity";

#[test]
fn the_preview_of_an_azure_update_forgets_a_principal_that_a_lookup_still_knows() {
    let azure = Package::new("azure-native");
    let old = azure.create(IDENTITY, &json!({ "resourceGroupName": "g" }));
    let tagged = properties(&json!({ "resourceGroupName": "g", "tags": { "a": "b" } }));
    let previewed = azure.provider.update(&address(IDENTITY), &old, tagged, Mode::Preview).unwrap();
    assert_eq!((&previewed["principalId"], &previewed["name"]), (&Value::Unknown, &old.outputs["name"]));

    let by_name = json!({ "resourceGroupName": "g", "resourceName": plain(&old.outputs)["name"] });
    let found =
        azure.provider.invoke("azure-native:managedidentity:getUserAssignedIdentity", properties(&by_name));
    assert_eq!(found.unwrap().properties["principalId"], old.outputs["principalId"]);
}

#[test]
fn reading_an_aks_cluster_copies_a_later_pool_into_its_inputs() {
    let (azure, token) = (Package::new("azure-native"), "azure-native:containerservice:ManagedCluster");
    let cluster =
        json!({ "resourceGroupName": "g", "resourceName": "c", "agentPoolProfiles": [{ "name": "system" }] });
    let cluster = azure.create(token, &cluster);
    let pool = json!({ "resourceGroupName": "g", "resourceName": "c", "agentPoolName": "apps" });
    azure.create("azure-native:containerservice:AgentPool", &pool);
    let read = azure.provider.read(&address(token), &cluster).unwrap().unwrap();
    let pools = &plain(&read.inputs)["agentPoolProfiles"];
    assert_eq!([&pools[0]["name"], &pools[1]["name"]], ["apps", "system"]);
}

#[test]
fn an_eks_cluster_may_change_its_subnets_but_not_their_zones() {
    let (aws, token) = (Package::new("aws"), "aws:eks/cluster:Cluster");
    let in_zones = |letters: &str| {
        let subnet = |letter| json!({ "vpcId": "vpc-1", "availabilityZone": format!("eu-west-1{letter}") });
        let ids = letters.chars().map(|letter| aws.create("aws:ec2/subnet:Subnet", &subnet(letter)).id);
        json!({ "roleArn": "role", "vpcConfig": { "subnetIds": Vec::from_iter(ids) } })
    };
    let old = aws.create(token, &in_zones("ab"));
    let moved = |letters| aws.provider.update(&address(token), &old, properties(&in_zones(letters)), APPLY);
    moved("ba").unwrap();
    assert!(moved("abc").unwrap_err().to_string().contains("zones that the cluster started with"));
}
