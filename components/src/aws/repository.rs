//! A container registry.

use providers::aws::ecr;
use utils::{Options, Output, Result, Stack, exports, json};

use super::key::add_key;
use super::policy::allow;
use super::{Handle, Role, Size, names};
use crate::guards::Keeping;
use crate::setup::{Setup, setup_methods};

const PULL: [&str; 3] =
    ["ecr:BatchCheckLayerAvailability", "ecr:BatchGetImage", "ecr:GetDownloadUrlForLayer"];
const PUSH: [&str; 4] =
    ["ecr:CompleteLayerUpload", "ecr:InitiateLayerUpload", "ecr:PutImage", "ecr:UploadLayerPart"];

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
        self.grant(stack, role, "pull", &PULL);
    }

    /// Lets a role push and pull its images.
    #[track_caller]
    pub fn grant_push(&self, stack: &mut Stack, role: &Role) {
        self.grant(stack, role, "push", &[PULL.as_slice(), &PUSH].concat());
    }

    #[track_caller]
    fn grant(&self, stack: &mut Stack, role: &Role, verb: &str, actions: &[&str]) {
        // Logging in cannot be limited to a repository.
        let log_in = allow(&["ecr:GetAuthorizationToken"], "*");
        let former = role.formerly(stack, verb, &self.arn);
        role.grant(
            stack,
            &format!("repository.{verb}"),
            &self.arn,
            former,
            [log_in, allow(actions, &self.arn)],
        );
    }
}

/// An ECR repository with immutable tags, scanning, and its own key. An image with a tag never expires, as
/// ECR cannot tell whether it is running.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct FledgedRepository {
    size: Size,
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

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<RepositoryRef>> {
        let name = &self.setup.name(name);
        let physical = names::checked(stack, "repository", name.physical(), 256 - "alias/".len());
        let keeping = Keeping::of(stack)?;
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
            stack.add_with(&format!("{name}-expiry"), expiry, options);
            Handle::new(component, RepositoryRef { url: repository.repository_url(), arn: repository.arn() })
        }))
    }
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
