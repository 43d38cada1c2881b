use serde_json::json;
use utils::program::Source;

use super::*;

#[test]
fn a_release_touches_only_the_replaceable_task_definition() {
    let program = system(dev().protected(), Size::Large);
    let uses_image = |resource: &Resource| {
        let mut references = resource.inputs.values().flat_map(|input| input.references());
        references.any(|reference| matches!(reference.source, Source::Param(_)))
    };
    assert_eq!(names_where(&program, uses_image), ["api-definition"]);
    assert_eq!(names_where(&program, |resource| resource.replaceable), ["images-expiry", "api-definition"]);
    let container = &document(&program, "api-definition", "containerDefinitions")[0];
    assert_eq!(container["image"], "${images-images.repositoryUrl}:${param:image}");
}

#[test]
fn plain_http_never_carries_requests_from_the_internet() {
    let public = system(dev(), Size::Small);
    assert_eq!(inputs(&public, "api-balancer")["internal"], false);
    assert_eq!(inputs(&public, "api-http")["defaultActions"][0]["redirect"]["protocol"], "HTTPS");
    assert!(waits_for(&public, "api-service", "api-https"));

    let private = dev().render(|stack| service(stack)?.create(stack, "api").map(drop)).unwrap();
    assert_eq!(inputs(&private, "api-balancer")["internal"], true);
    assert_eq!(inputs(&private, "api-http-ingress")["cidrIpv4"], "${stack:shop/network-dev.cidr}");
    assert!(waits_for(&private, "api-service", "api-http"));
}

#[test]
fn one_port_reaches_the_container_its_target_group_and_its_rules() {
    let program = dev().render(|stack| service(stack)?.port(3000).create(stack, "api").map(drop)).unwrap();
    assert!(!serde_json::to_string(&program).unwrap().contains("8080"));
    let container = &document(&program, "api-definition", "containerDefinitions")[0];
    assert_eq!(container["environment"], json!([{ "name": "PORT", "value": "3000" }]));
    assert_eq!(inputs(&program, "api-requests-ingress")["toPort"], 3000);
}

#[test]
fn a_deploy_leaves_the_count_to_autoscaling() {
    for size in SIZES {
        let program = system(dev(), size);
        let ignored = program.resources["api-service"].ignore_changes == ["desiredCount"];
        assert_eq!(ignored, program.resources.contains_key("api-scaling"));
        assert_eq!(ignored, size != Size::Small);
    }
}

#[test]
fn the_cluster_is_private_and_starts_in_an_order_that_can_finish() {
    let program = system(dev(), Size::Large);
    let cluster = inputs(&program, "k8s-cluster");
    assert_eq!(cluster["vpcConfig"]["endpointPublicAccess"], false);
    assert_eq!(cluster["vpcConfig"]["securityGroupIds"], json!(["${k8s-api-group.id}"]));
    assert_eq!(inputs(&program, "k8s-api-ingress")["cidrIpv4"], "${net-vpc.cidrBlock}");
    assert_eq!(inputs(&program, "k8s-admin")["principalArn"], ADMIN);
    assert_eq!(inputs(&program, "k8s-node-template")["metadataOptions"]["httpTokens"], "required");
    for (later, earlier) in
        [("cluster", "logs"), ("nodes", "vpc-cni"), ("nodes", "kube-proxy"), ("coredns", "nodes")]
    {
        assert!(waits_for(&program, &format!("k8s-{later}"), &format!("k8s-{earlier}")), "{later} {earlier}");
    }
}

#[test]
fn a_public_endpoint_admits_only_the_listed_ranges() {
    let describe = |stack: &mut Stack| {
        let cluster = EksCluster::new(&stack.read("network")?, "1.35", ADMIN);
        cluster.allow_from(vec!["203.0.113.0/24".parse()?]).create(stack, "k8s").map(drop)
    };
    let endpoint = inputs(&dev().render(describe).unwrap(), "k8s-cluster")["vpcConfig"].clone();
    assert_eq!(endpoint["publicAccessCidrs"], json!(["203.0.113.0/24"]));
    assert_eq!(
        (&endpoint["endpointPublicAccess"], &endpoint["endpointPrivateAccess"]),
        (&json!(true), &json!(true))
    );
}

#[test]
fn the_control_plane_stays_in_its_zones_when_the_network_grows() {
    let [small, grown] = [Size::Small, Size::Medium].map(|size| system(dev(), size));
    let subnets = |program| inputs(program, "k8s-cluster")["vpcConfig"]["subnetIds"].clone();
    assert_eq!(subnets(&small), json!(["${net-private-a.id}", "${net-private-b.id}"]));
    assert_eq!(subnets(&grown), subnets(&small));
    // A cluster that began in three zones must keep those.
    assert_eq!(grown.resources["k8s-cluster"].ignore_changes, ["vpcConfig.subnetIds"]);
    assert_eq!(inputs(&grown, "k8s-nodes")["subnetIds"].as_array().unwrap().len(), 3);
}
