//! What moto cannot do. docs/aws.md lists the same.

use serde_json::{Value, json};

/// moto has no API for these, so they are only validated.
const NOT_APPLIED: [&str; 4] = [
    "aws_eks_access_entry",
    "aws_eks_access_policy_association",
    "aws_eks_addon",
    "aws_eks_pod_identity_association",
];

/// moto accepts these, then answers without them or with something else.
const FORGOTTEN: &[(&str, &[&str])] = &[
    ("aws_db_parameter_group", &["parameter"]),
    ("aws_ecs_service", &["health_check_grace_period_seconds"]),
    ("aws_eks_cluster", &["access_config", "deletion_protection", "upgrade_policy"]),
    ("aws_eks_node_group", &["remote_access", "update_config"]),
    ("aws_launch_template", &["tag_specifications"]),
];

pub fn work_around(module: &mut Value) {
    let resources = module["resource"].as_object_mut().unwrap();
    resources.retain(|kind, _| !NOT_APPLIED.contains(&kind.as_str()));
    let mut needs_certificate = false;
    for (kind, of_kind) in resources.iter_mut() {
        for body in of_kind.as_object_mut().unwrap().values_mut() {
            let waits = body["depends_on"].as_array_mut().unwrap();
            waits.retain(|address| {
                !NOT_APPLIED.contains(&address.as_str().unwrap().split('.').next().unwrap())
            });
            let forgotten = FORGOTTEN.iter().filter(|(its, _)| its == kind).flat_map(|(_, fields)| *fields);
            body["lifecycle"]["ignore_changes"]
                .as_array_mut()
                .unwrap()
                .extend(forgotten.map(|field| json!(field)));
            // No task ever runs in moto.
            body.as_object_mut().unwrap().remove("wait_for_steady_state");
            if let Some(example) = body.get_mut("certificate_arn") {
                *example = json!("${aws_acm_certificate.users.arn}");
                needs_certificate = true;
            }
        }
    }
    if needs_certificate {
        module["resource"]["aws_acm_certificate"]["users"] =
            json!({ "domain_name": "api.example.com", "validation_method": "DNS" });
    }
}
