//! The provider and moto can say no, so their yes means something.

use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;

/// Each stack's name, its program and its error.
const MISTAKES: [[&str; 3]; 5] = [
    [
        "misspelt",
        "resources: { vpc: { type: 'aws:ec2/vpc:Vpc', inputs: { cidrBlok: 10.0.0.0/16 } } }",
        "has no field for `cidrBlok`",
    ],
    [
        "nested",
        "resources:
           table:
             type: aws:ec2/routeTable:RouteTable
             inputs: { vpcId: vpc-1, routes: [{ cidrBlock: 0.0.0.0/0, gatewayI: igw-1 }] }",
        "has no field for `routes.gatewayI`",
    ],
    [
        "call",
        "calls: { me: { function: 'aws:index/getCallerIdentity:getCallerIdentity', arguments: { who: me } } }",
        "has no field for `who`",
    ],
    [
        "invalid",
        "resources: { images: { type: 'aws:ecr/repository:Repository', inputs: { imageTagMutability: FROZEN } } }",
        "FROZEN",
    ],
    [
        "outside",
        "resources:
           vpc: { type: 'aws:ec2/vpc:Vpc', inputs: { cidrBlock: 10.0.0.0/16 } }
           subnet: { type: 'aws:ec2/subnet:Subnet', inputs: { vpcId: '${vpc.id}', cidrBlock: 192.168.0.0/24 } }",
        "InvalidSubnet.Range",
    ],
];

#[test]
fn each_planted_mistake_fails_its_stack() {
    let moto = Moto::start();
    let workspace = Workspace::aws(&moto);
    for [name, program, error] in MISTAKES {
        workspace.stack(&format!("{name}-dev"), program);
        workspace.run(&format!("deploy {name}-dev --yes")).exits(1).says(error);
    }
}

#[test]
fn a_deprecated_input_leaves_a_warning() {
    let moto = Moto::start();
    let workspace = Workspace::aws(&moto);
    workspace
        .stack("old-dev", "resources: { files: { type: 'aws:s3/bucket:Bucket', inputs: { acl: private } } }");
    workspace.run("preview old-dev").ok();
    assert!(crate::logs_with_warnings(&workspace).concat().contains("deprecated"));
}
