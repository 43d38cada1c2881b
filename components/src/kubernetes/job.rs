//! Work that runs once for each version of itself, such as a migration.

use providers::kubernetes::batch::v1 as batch;
use providers::kubernetes::core::v1::PodTemplateSpec;
use utils::{Options, ResourceRef, Result, Stack};

use super::{Container, NamespaceHandle, names};
use crate::setup::{Setup, setup_methods};

/// A container that runs to completion. A deploy waits for it, and runs it again when it changes.
#[derive(Debug, Clone)]
#[must_use]
pub struct Job<'a> {
    namespace: &'a NamespaceHandle,
    container: Container,
    setup: Setup,
}

impl<'a> Job<'a> {
    /// A job that is tried up to four times.
    pub fn new(namespace: &'a NamespaceHandle, container: Container) -> Self {
        Self { namespace, container, setup: Setup::default() }
    }

    setup_methods!();

    /// Adds it to the stack. Pass the result to [`WebService::after`](super::WebService::after).
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ResourceRef> {
        let Self { namespace, container, .. } = self;
        let setup = namespace.connect(&self.setup);
        let name = &setup.name(name);
        names::check(stack, name.physical());
        container.check(stack);
        Ok(setup.component(stack, "microstack:kubernetes:Job", name, |stack, _| {
            let pod = container.pod(stack, name, namespace, |container| container).restart_policy("Never");
            let spec = batch::JobSpec::new().backoff_limit(3).template(PodTemplateSpec::new().spec(pod));
            let job = batch::Job::new().metadata(namespace.metadata()).spec(spec);
            // A job's pod cannot change, so every release replaces it.
            stack.add_with(&format!("{name}-job"), job, Options::new().replaceable(true)).as_ref().clone()
        }))
    }
}
