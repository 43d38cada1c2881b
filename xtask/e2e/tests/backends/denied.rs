//! Policies that allow only part of a bucket, on a server that enforces them.

use engine::Denied;
use microstack_e2e::programs::thing;
use microstack_e2e::servers::Minio;
use serde_json::{Value, json};

use crate::reading::{both_ways, pulumi};
use crate::workspace_on;

/// Lets a user read and write the stacks `*-dev`, and list the keys under these prefixes.
pub fn dev_only(listed: &str) -> Value {
    json!([
        {
            "Effect": "Allow",
            "Action": ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"],
            "Resource": ["arn:aws:s3:::state/.pulumi/meta.yaml", "arn:aws:s3:::state/.pulumi/*-dev*"],
        },
        {
            "Effect": "Allow",
            "Action": ["s3:ListBucket"],
            "Resource": ["arn:aws:s3:::state"],
            "Condition": { "StringLike": { "s3:prefix": [listed] } },
        },
    ])
}

#[track_caller]
fn is_denied<T>(result: anyhow::Result<T>) -> bool {
    Denied::is_cause_of(&result.err().expect("an error"))
}

#[test]
fn only_a_refusal_of_access_counts_as_denied_and_ones_own_states_are_read() {
    let minio = Minio::start();
    let mut workspace = workspace_on(&minio.create_backend("state"), "", minio.env());
    workspace.edit("microstack.yaml", "dev: {}", "dev: {}, prod: {}");
    workspace.stack("db-dev", &thing(""));
    workspace.stack("db-prod", &thing(""));
    workspace.run("init db-dev db-prod").ok();
    minio.create_user("lists-all", &dev_only("*"));
    minio.create_user("lists-dev", &dev_only(".pulumi/*-dev*"));

    for user in ["lists-all", "lists-dev"] {
        workspace.set_envs(minio.env_of(user));
        for backend in both_ways(&workspace) {
            assert!(backend.for_stack("app/db-dev").state().unwrap().is_some());
            assert!(backend.for_stack("app/new-dev").state().unwrap().is_none());
            assert!(is_denied(backend.for_stack("app/db-prod").state()), "{user}");
        }
    }
    for backend in both_ways(&workspace) {
        assert!(is_denied(backend.list_stacks()));
    }

    let backend = pulumi(&workspace, microstack_e2e::pulumi());
    minio.create_user(
        "stranger",
        &json!([{ "Effect": "Deny", "Action": "s3:*", "Resource": "arn:aws:s3:::*" }]),
    );
    let stranger =
        minio.env_of("stranger").iter().fold(backend.clone(), |it, (name, value)| it.with(name, value));
    assert!(is_denied(stranger.for_stack("app/db-dev").state()) && is_denied(stranger.list_stacks()));

    let mistyped = backend.with("AWS_SECRET_ACCESS_KEY", "not the secret");
    assert!(!is_denied(mistyped.for_stack("app/db-dev").state()));
    assert!(!is_denied(mistyped.list_stacks()));
}
