//! A container registry.

use providers::aws::ecr;
use utils::{Options, Output, Result, Stack, exports, interpolate, json};

use super::key::add_key;
use super::policy::{allow, document, principal};
use super::region::account;
use super::sharing::{Access, Guests, Sharing};
use super::{Account, Handle, Role, Size, names};
use crate::guards::Keeping;
use crate::setup::{Setup, setup_methods};

pub(super) const PULL: Access = Access {
    word: "pull",
    resource: "repository",
    method: "pulled_by",
    actions: &["ecr:BatchCheckLayerAvailability", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"],
};
const PUSH: Access = Access {
    word: "push",
    resource: "repository",
    method: "pushed_to_by",
    actions: &[
        "ecr:BatchCheckLayerAvailability",
        "ecr:BatchGetImage",
        "ecr:GetDownloadUrlForLayer",
        "ecr:CompleteLayerUpload",
        "ecr:InitiateLayerUpload",
        "ecr:PutImage",
        "ecr:UploadLayerPart",
    ],
};
/// What Lambda needs to run an image.
pub(super) const FETCH: [&str; 2] = ["ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"];

exports! {
    /// What users of a repository need.
    pub struct RepositoryRef {
        /// The image name, less its tag.
        url: String,
        /// Its ARN.
        arn: String,
    }
}

impl RepositoryRef {
    /// Lets a role pull its images.
    #[track_caller]
    pub fn grant_pull(&self, stack: &mut Stack, role: &Role) {
        self.grant(stack, role, PULL);
    }

    /// Lets a role push and pull its images.
    #[track_caller]
    pub fn grant_push(&self, stack: &mut Stack, role: &Role) {
        self.grant(stack, role, PUSH);
    }

    #[track_caller]
    fn grant(&self, stack: &mut Stack, role: &Role, access: Access) {
        // Logging in cannot be limited to a repository.
        let log_in = allow(&["ecr:GetAuthorizationToken"], "*");
        let former = role.formerly(stack, access.word, &self.arn);
        let statements = [log_in, allow(access.actions, &self.arn)];
        let policy = role.grant(stack, &format!("repository.{}", access.word), &self.arn, former, statements);
        access.require(stack, &policy, &self.arn);
    }
}

/// An ECR repository with immutable tags, scanning, and its own key. An image with a tag never expires, as
/// ECR cannot tell whether it is running.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct FledgedRepository {
    size: Size,
    guests: Guests,
    setup: Setup,
}

impl FledgedRepository {
    /// A small repository.
    pub fn new() -> Self {
        Self::default()
    }

    /// An image with no tag expires 7 days after it was pushed, or 30 when large.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Lets another account's services, functions and roles pull its images, once they have the grant.
    pub fn pulled_by(mut self, account: &Account) -> Self {
        self.guests.add(PULL, account);
        self
    }

    /// Lets another account's roles push and pull its images, once they have the grant.
    pub fn pushed_to_by(mut self, account: &Account) -> Self {
        self.guests.add(PUSH, account);
        self.pulled_by(account)
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<RepositoryRef>> {
        let name = &self.setup.name(name);
        let physical = names::checked(stack, "repository", name.physical(), 256 - "alias/".len());
        let keeping = Keeping::of(stack)?;
        let sharing = self.guests.sharing(stack, &self.setup.options)?;
        Ok(self.setup.component(stack, "microstack:aws:FledgedRepository", name, |stack, component| {
            let key = add_key(stack, name, keeping, Options::new(), None).arn();
            let encryption =
                ecr::RepositoryEncryptionConfiguration::new().encryption_type("KMS").kms_key(key);
            let repository = ecr::Repository::new()
                .name(physical)
                .image_tag_mutability("IMMUTABLE")
                .image_scanning_configuration(
                    ecr::RepositoryImageScanningConfiguration::new().scan_on_push(true),
                )
                .encryption_configurations([encryption])
                .force_delete(!keeping.data);
            let repository = stack.add_with(&format!("{name}-images"), repository, keeping.protected());
            let expiry = expiry(self.size.pick(7, 30));
            let expiry = ecr::LifecyclePolicy::new().repository(repository.name()).policy(expiry);
            // A repository has one policy, so deleting the old one last would delete the new one.
            let options = Options::new().delete_before_replace(true).replaceable(true);
            stack.add_with(&format!("{name}-expiry"), expiry, options.clone());
            if let Some(policy) = access_policy(stack, &sharing) {
                let policy = ecr::RepositoryPolicy::new().repository(repository.name()).policy(policy);
                stack.add_with(&format!("{name}-access"), policy, options);
            }
            sharing.promise(stack, &repository.arn());
            Handle::new(component, RepositoryRef { url: repository.repository_url(), arn: repository.arn() })
        }))
    }
}

/// The repository's own policy, if any other account may use it. ECR decrypts the images itself, by a grant on the key,
/// so those accounts need no right to the key.
fn access_policy(stack: &mut Stack, sharing: &Sharing) -> Option<Output<String>> {
    let (_, region) = sharing.accounts(PULL).next()?;
    // Lambda fetches an idle function's image again, as itself. For this account's functions it would add a statement
    // of its own, which this policy would then undo.
    let mut accounts = vec![account(stack)];
    accounts.extend(sharing.accounts(PULL).map(|(account, _)| Output::new(account.id())));
    let start = format!("arn:{}:lambda:{}", region.partition(), region.name());
    let functions: Vec<_> = accounts.iter().map(|id| interpolate!("{start}:{}:function:*", id)).collect();
    let lambda = json!({
        "Effect": "Allow",
        "Principal": principal("lambda"),
        "Action": FETCH,
        "Condition": { "ArnLike": { "aws:SourceArn": functions } },
    });
    let guests = [PULL, PUSH].into_iter().filter_map(|access| sharing.statement(access, None));
    Some(document(guests.chain([lambda])))
}

/// A lifecycle policy that expires untagged images after this many days.
fn expiry(days: u32) -> Output<String> {
    let untagged = json!({
        "rulePriority": 1,
        "description": "Expire untagged images",
        "selection": {
            "tagStatus": "untagged", "countType": "sinceImagePushed", "countUnit": "days", "countNumber": days,
        },
        "action": { "type": "expire" },
    });
    json!({ "rules": [untagged] }).to_json()
}
