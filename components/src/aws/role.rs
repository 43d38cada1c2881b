//! IAM roles, and the grants that give them access.

use providers::aws::iam;
use utils::program::Expr;
use utils::{Options, Output, Problem, ResourceRef, Result, Stack, ToExpr};

use super::grant_names::{former_word, free_name, know_by, name_for};
use super::names::{self, LONGEST_ROLE};
use super::policy::{allow, document, trust_any_service};
use super::region::Region;
use super::target::follow_provider;
use crate::setup::{Name, Setup, setup_methods};

const TOKEN: &str = "microstack:aws:Role";

/// An IAM role that starts with no access. Grants such as [`QueueRef::grant_send`](super::QueueRef::grant_send)
/// add to it, and whatever is then created with the role waits for them.
#[derive(Debug, Clone)]
pub struct Role {
    component: ResourceRef,
    name: Output<String>,
    arn: Output<String>,
    /// Other stacks may then give it policies too, so ours need names that nobody else would choose.
    is_shared: bool,
}

/// A [`Role`] that is not yet in a stack.
#[derive(Debug, Clone)]
#[must_use]
pub struct RoleBuilder {
    service: String,
    setup: Setup,
}

impl RoleBuilder {
    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Role> {
        let (name, service) = (self.setup.name(name), self.service.as_str());
        names::checked(stack, "role", name.physical(), LONGEST_ROLE);
        let is_word = |word: &str| {
            !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        };
        if !service.split(['.', '-']).all(is_word) {
            let problem = Problem::new(format!("`{}` is not an AWS service", service.escape_debug()));
            stack.report(problem.hint("write its principal, such as `lambda` or `states.amazonaws.com`"));
        }
        Ok(self.setup.component(stack, TOKEN, &name, |stack, component| {
            let trust = trust_any_service(stack, service);
            Role::add_in(stack, component, &name, trust)
        }))
    }
}

impl Role {
    /// A role that a service such as `lambda`, `states` or `ec2` can take on, when it acts for this account.
    pub fn for_service(service: &str) -> RoleBuilder {
        let service = service.strip_suffix(".amazonaws.com").unwrap_or(service).to_owned();
        RoleBuilder { service, setup: Setup::default() }
    }

    /// A role for the code of a [`FargateService`](super::FargateService): one for the service `ecs-tasks`.
    #[track_caller]
    pub fn for_tasks(stack: &mut Stack, name: &str) -> Result<Self> {
        Self::for_service("ecs-tasks").create(stack, name)
    }

    /// A role for Kubernetes pods: one for the service `pods.eks`. See
    /// [`ClusterRef::assign_role`](super::ClusterRef::assign_role).
    #[track_caller]
    pub fn for_pods(stack: &mut Stack, name: &str) -> Result<Self> {
        Self::for_service("pods.eks").create(stack, name)
    }

    /// Its ARN.
    pub fn arn(&self) -> Output<String> {
        self.arn.clone()
    }

    /// Its name in IAM.
    pub fn name(&self) -> Output<String> {
        self.name.clone()
    }

    /// Allows actions on a resource or a list of them, where no grant fits. `purpose` names the policy.
    #[track_caller]
    pub fn allow(&self, stack: &mut Stack, purpose: &str, actions: &[&str], resources: impl ToExpr) {
        let purpose = names::checked(stack, "policy", purpose, 128);
        self.add_policy(stack, &purpose, [allow(actions, resources)]);
    }

    /// Adds a role that is part of another component.
    #[track_caller]
    pub(super) fn add(stack: &mut Stack, name: &Name, trust: Expr) -> Self {
        stack.component(TOKEN, name.logical(), Options::new(), |stack, component| {
            Self::add_in(stack, component, name, trust)
        })
    }

    fn add_in(stack: &mut Stack, component: &ResourceRef, name: &Name, trust: Expr) -> Self {
        let role = iam::Role::new().name(names::physical(name)).assume_role_policy(document([trust]));
        let role = stack.add(&format!("{name}-role"), role);
        Self { component: component.clone(), name: role.name(), arn: role.arn(), is_shared: false }
    }

    /// Adds the component that holds the policies which this stack gives to a role of someone else's.
    #[track_caller]
    pub(super) fn wrap(stack: &mut Stack, logical: &str, name: Output<String>, arn: Output<String>) -> Self {
        let component =
            stack.component("microstack:aws:ExistingRole", logical, Options::new(), |_, it| it.clone());
        Self { component, name, arn, is_shared: true }
    }

    /// Adds the policy of a grant, such as `queue.send`, on a target. No name that [`allow`](Self::allow) gives has a
    /// dot. Gives the policy's logical name.
    #[track_caller]
    pub(super) fn grant(
        &self,
        stack: &mut Stack,
        purpose: &str,
        target: &Output<String>,
        options: Options,
        statements: impl IntoIterator<Item = Expr>,
    ) -> String {
        let name = name_for(stack, &self.child(purpose), target);
        // IAM overwrites a policy that has the same name, so a new one gets a suffix. One that exists keeps its name.
        let policy = self.policy(statements).name_prefix(format!("{purpose}-"));
        self.insert(stack, &name, policy, options.ignore_changes("name").ignore_changes("namePrefix"));
        know_by(stack, &name, "policy");
        name
    }

    /// The options that keep a grant which was deployed as `<verb>-<target>`.
    pub(super) fn formerly(&self, stack: &Stack, verb: &str, target: &Output<String>) -> Options {
        let former = self.child(&format!("{verb}-{}", former_word(stack, target)));
        Options::new().alias(former.as_str())
    }

    /// Adds a policy with no target, which each of the role's users adds alike.
    #[track_caller]
    pub(super) fn add_common_policy(
        &self,
        stack: &mut Stack,
        purpose: &str,
        statements: impl IntoIterator<Item = Expr>,
    ) {
        let name = free_name(stack, &self.child(purpose));
        let numbered = name.strip_prefix(&self.child("")).unwrap_or(purpose);
        self.add_policy(stack, numbered, statements);
    }

    #[track_caller]
    pub(super) fn add_policy(
        &self,
        stack: &mut Stack,
        purpose: &str,
        statements: impl IntoIterator<Item = Expr>,
    ) {
        let policy = self.policy(statements);
        let policy =
            if self.is_shared { policy.name_prefix(format!("{purpose}-")) } else { policy.name(purpose) };
        self.insert(stack, &self.child(purpose), policy, Options::new());
    }

    fn policy(&self, statements: impl IntoIterator<Item = Expr>) -> iam::RolePolicy {
        iam::RolePolicy::new().role(&self.name).policy(document(statements))
    }

    #[track_caller]
    fn insert(&self, stack: &mut Stack, name: &str, policy: iam::RolePolicy, options: Options) {
        stack.add_with(name, policy, options.parent(self));
        follow_provider(stack, name, &self.arn, "the role");
    }

    /// Attaches one of AWS's own policies, by its path and name.
    pub(super) fn attach(&self, stack: &mut Stack, region: &Region, purpose: &str, managed: &str) {
        let arn = format!("arn:{}:iam::aws:policy/{managed}", region.partition());
        let attachment = iam::RolePolicyAttachment::new().role(&self.name).policy_arn(arn);
        stack.add_with(&self.child(purpose), attachment, Options::new().parent(self));
    }

    pub(super) fn child(&self, purpose: &str) -> String {
        format!("{}-{purpose}", self.component.logical_name())
    }
}

impl AsRef<ResourceRef> for Role {
    fn as_ref(&self) -> &ResourceRef {
        &self.component
    }
}
