//! A container registry.

use providers::aws::ecr;
use utils::{Options, Output, Result, Stack, exports, json};

use super::key::add_key;
use super::policy::allow;
use super::{Handle, Role, Size, names};
use crate::guards::protected_if;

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
        role.grant(stack, verb, &self.arn, [log_in, allow(actions, &self.arn)]);
    }
}

/// An ECR repository with immutable tags, scanning, its own key, and expiry of old images.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct FledgedRepository {
    size: Size,
    options: Options,
}

impl FledgedRepository {
    /// A small repository.
    pub fn new() -> Self {
        Self::default()
    }

    /// It keeps the newest 20 images, or 200 when large. Older ones expire even if they are in use.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Sets the component's Pulumi options.
    pub fn options(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<RepositoryRef>> {
        let physical = names::checked(stack, "repository", name, 256 - "alias/".len());
        let keeps_data = stack.keeps_data()?;
        Ok(stack.component("microstack:aws:FledgedRepository", name, self.options, |stack, component| {
            let key = add_key(stack, name, keeps_data, None);
            let encryption =
                ecr::RepositoryEncryptionConfiguration::new().encryption_type("KMS").kms_key(key);
            let repository = ecr::Repository::new()
                .name(physical)
                .image_tag_mutability("IMMUTABLE")
                .image_scanning_configuration(
                    ecr::RepositoryImageScanningConfiguration::new().scan_on_push(true),
                )
                .encryption_configurations([encryption])
                .force_delete(!keeps_data);
            let repository = stack.add_with(&format!("{name}-images"), repository, protected_if(keeps_data));
            let expiry = expiry(self.size.pick(20, 200));
            stack.add(
                &format!("{name}-expiry"),
                ecr::LifecyclePolicy::new().repository(repository.name()).policy(expiry),
            );
            Handle::new(component, RepositoryRef { url: repository.repository_url(), arn: repository.arn() })
        }))
    }
}

/// A lifecycle policy that keeps this many images.
fn expiry(kept: u32) -> Output<String> {
    let untagged = json!({
        "rulePriority": 1,
        "description": "Expire untagged images",
        "selection": {
            "tagStatus": "untagged", "countType": "sinceImagePushed", "countUnit": "days", "countNumber": 7,
        },
        "action": { "type": "expire" },
    });
    let oldest = json!({
        "rulePriority": 2,
        "description": "Keep the newest images",
        "selection": {
            "tagStatus": "any", "countType": "imageCountMoreThan", "countNumber": kept,
        },
        "action": { "type": "expire" },
    });
    json!({ "rules": [untagged, oldest] }).to_json()
}
