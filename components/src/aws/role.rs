//! IAM roles, and the grants that give them access.

use providers::aws::iam;
use utils::program::{Expr, Source};
use utils::{Options, Output, ResourceRef, Result, Stack, StackId, ToExpr};

use super::names::{self, LONGEST_ROLE};
use super::policy::{allow, document, trust_in_account};
use super::region::Region;

/// An IAM role that starts with no access. Grants such as [`QueueRef::grant_send`](super::QueueRef::grant_send)
/// add to it, and whatever is then created with the role waits for them.
#[derive(Debug, Clone)]
pub struct Role {
    component: ResourceRef,
    name: Output<String>,
    arn: Output<String>,
}

impl Role {
    /// A role for the code of a [`FargateService`](super::FargateService).
    #[track_caller]
    pub fn for_tasks(stack: &mut Stack, name: &str) -> Result<Self> {
        names::checked(stack, "role", name, LONGEST_ROLE);
        let trust = trust_in_account(stack, "ecs-tasks", &["sts:AssumeRole"]);
        Ok(Self::add(stack, name, trust))
    }

    /// A role for Kubernetes pods; see [`ClusterRef::assign_role`](super::ClusterRef::assign_role).
    #[track_caller]
    pub fn for_pods(stack: &mut Stack, name: &str) -> Result<Self> {
        names::checked(stack, "role", name, LONGEST_ROLE);
        let trust = trust_in_account(stack, "pods.eks", &["sts:AssumeRole", "sts:TagSession"]);
        Ok(Self::add(stack, name, trust))
    }

    /// Its ARN.
    pub fn arn(&self) -> Output<String> {
        self.arn.clone()
    }

    /// Allows actions on a resource or a list of them, where no grant fits. `purpose` names the policy.
    #[track_caller]
    pub fn allow(&self, stack: &mut Stack, purpose: &str, actions: &[&str], resources: impl ToExpr) {
        let purpose = names::checked(stack, "policy", purpose, 128);
        self.add_policy(stack, &purpose, [allow(actions, resources)]);
    }

    #[track_caller]
    pub(super) fn add(stack: &mut Stack, name: &str, trust: Expr) -> Self {
        stack.component("microstack:aws:Role", name, Options::new(), |stack, component| {
            let role = iam::Role::new().name(names::physical(name)).assume_role_policy(document([trust]));
            let role = stack.add(&format!("{name}-role"), role);
            Self { component: component.clone(), name: role.name(), arn: role.arn() }
        })
    }

    /// Adds a policy named for what it allows and on what, such as `send-queue`.
    #[track_caller]
    pub(super) fn grant(
        &self,
        stack: &mut Stack,
        verb: &str,
        target: &Output<String>,
        statements: impl IntoIterator<Item = Expr>,
    ) {
        let purpose = format!("{verb}-{}", origin(stack, target));
        self.add_policy(stack, &purpose, statements);
    }

    #[track_caller]
    pub(super) fn add_policy(
        &self,
        stack: &mut Stack,
        purpose: &str,
        statements: impl IntoIterator<Item = Expr>,
    ) {
        let inline = iam::RolePolicy::new().name(purpose).role(&self.name).policy(document(statements));
        stack.add_with(&self.child(purpose), inline, Options::new().parent(self));
    }

    /// Attaches one of AWS's own policies, by its path and name.
    pub(super) fn attach(&self, stack: &mut Stack, region: &Region, purpose: &str, managed: &str) {
        let arn = format!("arn:{}:iam::aws:policy/{managed}", region.partition());
        let attachment = iam::RolePolicyAttachment::new().role(&self.name).policy_arn(arn);
        stack.add_with(&self.child(purpose), attachment, Options::new().parent(self));
    }

    fn child(&self, purpose: &str) -> String {
        format!("{}-{purpose}", self.component.logical_name())
    }
}

impl AsRef<ResourceRef> for Role {
    fn as_ref(&self) -> &ResourceRef {
        &self.component
    }
}

/// A short, stable word for the stack or resource that a value comes from.
pub(super) fn origin(stack: &Stack, value: &Output<String>) -> String {
    let expr = value.to_expr();
    let word = match expr.references().next().map(|reference| &reference.source) {
        Some(Source::Stack(read)) => match read.parse::<StackId>() {
            Ok(id) if id.project() == stack.project() && id.env() == stack.env() => {
                id.name().resource().to_owned()
            }
            _ => read.clone(),
        },
        Some(Source::Resource(name)) => {
            name.strip_prefix(&format!("{}-", stack.id())).unwrap_or(name).to_owned()
        }
        _ => expr.as_str().and_then(|arn| arn.rsplit(':').next()).unwrap_or("external").to_owned(),
    };
    word.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-")
}
