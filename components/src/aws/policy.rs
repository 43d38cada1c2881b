//! IAM's policy documents, and their usual statements.

use utils::program::Expr;
use utils::{Output, Stack, ToExpr, json};

use super::region::account;

/// A policy of these statements, as JSON text.
pub(super) fn document(statements: impl IntoIterator<Item = Expr>) -> Output<String> {
    let statements: Vec<_> = statements.into_iter().collect();
    json!({ "Version": "2012-10-17", "Statement": statements }).to_json()
}

pub(super) fn allow(actions: &[&str], resources: impl ToExpr) -> Expr {
    json!({ "Effect": "Allow", "Action": actions, "Resource": resources })
}

pub(super) fn deny_without_tls(action: &str, resources: impl ToExpr) -> Expr {
    json!({
        "Effect": "Deny",
        "Principal": "*",
        "Action": action,
        "Resource": resources,
        "Condition": { "Bool": { "aws:SecureTransport": "false" } },
    })
}

pub(super) fn principal(service: &str) -> Expr {
    json!({ "Service": format!("{service}.amazonaws.com") })
}

/// For EC2, Lambda and the EKS control plane, which do not say on whose behalf they ask.
pub(super) fn trust(service: &str) -> Expr {
    json!({ "Effect": "Allow", "Principal": principal(service), "Action": "sts:AssumeRole" })
}

/// Trusts a service only when it acts for this account.
pub(super) fn trust_in_account(stack: &mut Stack, service: &str, actions: &[&str]) -> Expr {
    json!({
        "Effect": "Allow",
        "Principal": principal(service),
        "Action": actions,
        "Condition": { "StringEquals": { "aws:SourceAccount": account(stack) } },
    })
}

/// Trusts a service that may or may not say which account it acts for, and refuses it when it names another.
pub(super) fn trust_any_service(stack: &mut Stack, service: &str) -> Expr {
    match service {
        "ecs-tasks" => trust_in_account(stack, service, &["sts:AssumeRole"]),
        "pods.eks" => trust_in_account(stack, service, &["sts:AssumeRole", "sts:TagSession"]),
        _ => json!({
            "Effect": "Allow",
            "Principal": principal(service),
            "Action": "sts:AssumeRole",
            "Condition": { "StringEqualsIfExists": { "aws:SourceAccount": account(stack) } },
        }),
    }
}
