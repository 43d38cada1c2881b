//! A site whose builds are zip files in a bucket, as images are in a repository.
//!
//! The files are no resources. A function in the site's account unpacks a build, so the machine that deploys needs
//! none, and a release deletes nothing that the state knows of.

use providers::aws::{lambda, s3};
use utils::{Options, Output, ResourceRef, Stack, interpolate, json};

use super::objects::{Objects, Serving};
use crate::aws::BucketRef;
use crate::aws::policy::allow;
use crate::aws::script::Script;
use crate::guards::Keeping;
use crate::setup::Name;

/// Where the published files are in the site's bucket. A site from a folder has no file with a dot in front, so
/// when one changes to builds, deleting its files touches none of these.
pub(super) const LIVE: &str = ".live";
/// The object that says which release is wanted.
const RELEASE: &str = ".release";
/// The tag of a file that only an earlier release has.
const RETIRED: &str = "retired";
const DAYS_FOR_RETIRED_FILES: u32 = 7;
/// What the names of the function and its role add to the site's.
pub(super) const PUBLISHER: &str = "publisher";

/// One build in a bucket of builds.
#[derive(Debug, Clone)]
pub(super) struct Build {
    pub(super) builds: BucketRef,
    pub(super) name: Output<String>,
}

impl Build {
    /// Adds what publishes it. Gives the resource that is done once its files are there.
    pub(super) fn add(
        &self,
        stack: &mut Stack,
        name: &Name,
        objects: &Objects<'_>,
        serving: &Serving,
        keeping: Keeping,
    ) -> ResourceRef {
        let site = &objects.bucket.reference;
        let publisher = self.add_publisher(stack, &name.part(PUBLISHER), site, keeping);
        let release = json!({
            "build": self.name,
            "builds": self.builds.bucket_name,
            "bucket": site.bucket_name,
            "hashed": serving.hashed_folders,
            "settings": serving.public_settings(),
        });
        let wanted = objects.at(RELEASE).content(release.to_json()).content_type("application/json");
        let options = Options::new().depends_on(&objects.bucket.settled);
        let wanted = stack.add_with(&format!("{name}-release"), wanted, options);

        // A release that fails half way leaves the earlier input in the state, so going back would look like no
        // change. The object gets a new version with each release that starts, which runs the function again.
        let publish = lambda::Invocation::new()
            .function_name(publisher.name())
            .input(release.to_json())
            .triggers([("release", wanted.version_id())]);
        let publish = stack.add_with(&format!("{name}-publish"), publish, Options::new().replaceable(true));
        publish.as_ref().clone()
    }

    fn add_publisher(
        &self,
        stack: &mut Stack,
        name: &Name,
        site: &BucketRef,
        keeping: Keeping,
    ) -> lambda::FunctionHandle {
        let script = Script::begin(stack, name, keeping);
        self.builds.grant_read(stack, &script.role);
        let live_files = interpolate!("{}/{}/*", site.bucket_arn, LIVE);
        let statements = [
            script.write_logs.clone(),
            allow(&["s3:ListBucket"], &site.bucket_arn),
            allow(&["s3:GetObject", "s3:GetObjectTagging"], site.objects()),
            allow(&["s3:DeleteObject", "s3:PutObject", "s3:PutObjectTagging"], live_files),
        ];
        script.role.add_policy(stack, "publish", statements);
        // Lambda gives a whole CPU at this size. The disk is the most that it gives.
        let disk = lambda::FunctionEphemeralStorage::new().size(10_240);
        let function = script.function("publisher", include_str!("publisher.py"));
        script.finish(stack, function.memory_size(1769).ephemeral_storage(disk))
    }
}

/// Only a file with the tag expires. So the current release stays, however long nobody deploys.
pub(super) fn expiry_rules() -> Vec<s3::BucketLifecycleConfigurationRule> {
    let rule = |id: &str| s3::BucketLifecycleConfigurationRule::new().id(id).status("Enabled");
    let filter = s3::BucketLifecycleConfigurationRuleFilter::new;
    let expiration = s3::BucketLifecycleConfigurationRuleExpiration::new;
    let tag = s3::BucketLifecycleConfigurationRuleFilterTag::new().key(RETIRED).value("true");
    vec![
        rule("earlier-releases")
            .filter(filter().tag(tag))
            .expiration(expiration().days(DAYS_FOR_RETIRED_FILES)),
        // An expired file leaves a marker, which has no tag for the rule above to find.
        rule("delete-markers")
            .filter(filter().prefix(format!("{LIVE}/")))
            .expiration(expiration().expired_object_delete_marker(true)),
    ]
}
