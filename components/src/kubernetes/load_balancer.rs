//! How a Service is reached from outside its cluster.

use std::collections::BTreeMap;

use utils::{Input, Options, Output, Problem, ResourceRef, Stack};

use crate::Cidr;

/// The settings of a Service of type `LoadBalancer`. It must [`allow`](Self::allow) someone.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct LoadBalancer {
    pub(super) annotations: BTreeMap<String, Output<String>>,
    pub(super) allowed: Vec<Cidr>,
    waits: Vec<ResourceRef>,
}

impl LoadBalancer {
    /// A load balancer on an address that the cloud chooses.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers these ranges. `0.0.0.0/0` is everyone.
    pub fn allow(mut self, ranges: &[Cidr]) -> Self {
        self.allowed.extend(ranges);
        self
    }

    /// Adds an annotation for the cloud's controller.
    pub fn annotation(mut self, key: &str, value: impl Input<String>) -> Self {
        self.annotations.insert(key.to_owned(), Output::new(value));
        self
    }

    /// Waits for a resource, such as the role that lets the cluster use an address.
    pub fn after(mut self, resource: impl AsRef<ResourceRef>) -> Self {
        self.waits.push(resource.as_ref().clone());
        self
    }

    pub(super) fn options(&self) -> Options {
        self.waits.iter().fold(Options::new(), Options::depends_on)
    }

    #[track_caller]
    pub(super) fn check(&self, stack: &mut Stack) {
        if self.allowed.is_empty() {
            let problem =
                Problem::new("the load balancer allows no range, which Kubernetes takes as every range");
            stack.report(problem.hint("list its clients' ranges, or `0.0.0.0/0` for everyone"));
        }
    }
}
