//! Work that runs once for each version of itself, such as a migration.

use providers::kubernetes::batch::v1 as batch;
use providers::kubernetes::core::v1::PodTemplateSpec;
use utils::{Options, ResourceRef, Result, Stack};

use super::{Container, NamespaceHandle, names};

/// A container that runs to completion. A deploy waits for it, and runs it again when it changes.
#[derive(Debug, Clone)]
#[must_use]
pub struct Job<'a> {
    namespace: &'a NamespaceHandle,
    container: Container,
}

impl<'a> Job<'a> {
    /// A job that is tried up to four times.
    pub fn new(namespace: &'a NamespaceHandle, container: Container) -> Self {
        Self { namespace, container }
    }

    /// Adds it to the stack. Pass the result to [`WebService::after`](super::WebService::after).
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ResourceRef> {
        let Self { namespace, container } = self;
        names::check(stack, name);
        container.check(stack);
        Ok(stack.component("microstack:kubernetes:Job", name, namespace.options(), |stack, _| {
            let pod = container.pod(stack, name, namespace, |container| container).restart_policy("Never");
            let spec = batch::JobSpec::new().backoff_limit(3).template(PodTemplateSpec::new().spec(pod));
            let job = batch::Job::new().metadata(namespace.metadata()).spec(spec);
            // A job's pod cannot change, so every release replaces it.
            stack.add_with(&format!("{name}-job"), job, Options::new().replaceable(true)).as_ref().clone()
        }))
    }
}
