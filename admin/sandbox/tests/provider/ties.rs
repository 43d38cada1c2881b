use engine::provider::{Existing, Provider};
use serde_json::{Value as Json, json};

use crate::{APPLY, Rig, address, properties, secret};

const NODE: &str = "test:index:Node";

impl Rig {
    fn make(&self, token: &str, name: &str, inputs: Json) -> Existing {
        self.provider.create(&address(token, name), properties(inputs), APPLY).unwrap()
    }

    fn remove(&self, token: &str, resource: &Existing) -> anyhow::Result<()> {
        self.provider.delete(&address(token, "any"), resource, None)
    }

    fn names(&self) -> Vec<String> {
        self.sandbox.resources().unwrap().into_iter().map(|resource| resource.name).collect()
    }
}

#[test]
fn what_is_in_use_is_deleted_only_after_its_user() {
    let (rig, subnet_type, balancer_type) =
        (Rig::of("aws"), "aws:ec2/subnet:Subnet", "aws:lb/loadBalancer:LoadBalancer");
    let subnet = rig.make(subnet_type, "subnet", json!({}));
    let balancer = rig.make(balancer_type, "balancer", json!({"subnets": ["other", secret(&*subnet.id)]}));
    let refusal = rig.remove(subnet_type, &subnet).unwrap_err().to_string();
    assert_eq!(refusal, "`subnet` is in use by `balancer` of shop/db-dev");
    assert_eq!(rig.names(), ["balancer", "subnet"]);

    rig.remove(balancer_type, &balancer).unwrap();
    rig.remove(subnet_type, &subnet).unwrap();
    assert_eq!(rig.names(), [""; 0]);
}

#[test]
fn an_attachment_goes_with_its_parent_and_stays_gone_when_that_is_made_again() {
    let (rig, bucket_type, versioning_type) =
        (Rig::of("aws"), "aws:s3/bucket:Bucket", "aws:s3/bucketVersioning:BucketVersioning");
    let bucket = rig.make(bucket_type, "bucket", json!({"bucket": "files"}));
    let versioning = rig.make(versioning_type, "versioning", json!({"bucket": "files"}));
    rig.make(versioning_type, "unrelated", json!({"bucket": "logs"}));

    rig.remove(bucket_type, &bucket).unwrap();
    assert_eq!(rig.make(bucket_type, "bucket", json!({"bucket": "files"})).id, bucket.id);
    assert_eq!(rig.provider.read(&address(versioning_type, "versioning"), &versioning).unwrap(), None);
    assert_eq!(rig.names(), ["bucket", "unrelated"]);
}

#[test]
fn a_namespace_takes_its_objects_along_unless_another_cluster_has_one_of_that_name() {
    let (rig, namespace_type) = (Rig::of("kubernetes"), "kubernetes:core/v1:Namespace");
    let [first, second] =
        ["first", "second"].map(|name| rig.make(namespace_type, name, json!({"metadata": {"name": "app"}})));
    rig.make("kubernetes:core/v1:ConfigMap", "settings", json!({"metadata": {"namespace": "app"}}));
    rig.remove(namespace_type, &first).unwrap();
    assert_eq!(rig.names(), ["second", "settings"]);
    rig.remove(namespace_type, &second).unwrap();
    assert_eq!(rig.names(), [""; 0]);
}

#[test]
fn attachments_of_attachments_go_too_unless_one_is_in_use() {
    let rig = Rig::new();
    let parent = rig.make(NODE, "parent", json!({}));
    let child = rig.make(NODE, "child", json!({"attachedTo": parent.id}));
    let grandchild = rig.make(NODE, "grandchild", json!({"attachedTo": child.id}));
    let user = rig.make(NODE, "user", json!({"uses": [grandchild.id]}));
    rig.remove(NODE, &parent).unwrap_err();
    assert_eq!(rig.names().len(), 4);
    rig.remove(NODE, &user).unwrap();
    rig.remove(NODE, &parent).unwrap();
    assert_eq!(rig.names(), [""; 0]);
}

#[test]
fn a_node_needs_a_free_name_and_targets_that_exist() {
    let rig = Rig::new();
    let node = rig.make(NODE, "a", json!({"name": "taken"}));
    for inputs in [json!({"name": "taken"}), json!({"uses": ["gone"]}), json!({"attachedTo": "gone"})] {
        rig.provider.create(&address(NODE, "b"), properties(inputs), APPLY).unwrap_err();
    }
    let dangling = properties(json!({"name": "taken", "uses": ["gone"]}));
    rig.provider.update(&address(NODE, "a"), &node, dangling, APPLY).unwrap_err();
    assert_eq!(rig.names(), ["a"]);
}

#[test]
fn the_serial_outlasts_an_update_but_not_being_made_again() {
    let rig = Rig::new();
    let serial = || rig.sandbox.resource("db-dev", "a").unwrap().serial.unwrap();
    let node = rig.make(NODE, "a", json!({"name": "files"}));
    let first = serial();
    let changed = properties(json!({"name": "files", "value": "new"}));
    rig.provider.update(&address(NODE, "a"), &node, changed, APPLY).unwrap();
    assert_eq!(serial(), first);

    rig.remove(NODE, &node).unwrap();
    assert_eq!(rig.make(NODE, "a", json!({"name": "files"})).id, node.id);
    assert_ne!(serial(), first);
}
