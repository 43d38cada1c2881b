//! One container, and the pod around it.

use std::collections::BTreeMap;

use providers::kubernetes::core::v1 as core;
use utils::{Input, Output, Problem, Stack};

use super::NamespaceHandle;
use crate::guards::has_secret;
use crate::setup::Name;

/// An image with its settings. It runs with no way to gain privileges, and with no token for the cluster's API.
#[derive(Debug, Clone)]
#[must_use]
pub struct Container {
    image: Output<String>,
    cpu_millis: u32,
    memory_mib: u32,
    env: BTreeMap<String, Output<String>>,
    secret_env: BTreeMap<String, Output<String>>,
}

impl Container {
    /// A container of an image, which should name a tag or a digest.
    pub fn new(image: impl Input<String>) -> Self {
        let (env, secret_env) = Default::default();
        Self { image: Output::new(image), cpu_millis: 100, memory_mib: 128, env, secret_env }
    }

    /// What it needs of a node, in thousandths of a CPU and in MiB; 100 and 128 by default.
    pub fn requests(mut self, cpu_millis: u32, memory_mib: u32) -> Self {
        (self.cpu_millis, self.memory_mib) = (cpu_millis, memory_mib);
        self
    }

    /// Sets an environment variable that anyone who can see the pod may read. A secret is refused: it
    /// belongs in [`secret_env`](Self::secret_env).
    pub fn env(mut self, name: &str, value: impl Input<String>) -> Self {
        // Kubernetes would expand `$(NAME)`, and reads `$$` as one `$`.
        let escaped = value.to_expr().as_str().map(|text| Output::new(text.replace('$', "$$")));
        self.secret_env.remove(name);
        self.env.insert(name.to_owned(), escaped.unwrap_or_else(|| Output::new(value)));
        self
    }

    /// Sets an environment variable through a Kubernetes Secret.
    pub fn secret_env(mut self, name: &str, value: impl Input<String>) -> Self {
        self.env.remove(name);
        self.secret_env.insert(name.to_owned(), Output::new(value));
        self
    }

    #[track_caller]
    pub(super) fn check(&self, stack: &mut Stack) {
        for (name, _) in self.env.iter().filter(|(_, value)| has_secret(value)) {
            let problem = Problem::new(format!("the pod would show the secret `{name}` in plain text"));
            stack.report(problem.hint("set it with `.secret_env(..)`"));
        }
    }

    /// Adds its secret, if it has one, and gives a pod of it after `adjust` has had the container.
    pub(super) fn pod(
        &self,
        stack: &mut Stack,
        name: &Name,
        namespace: &NamespaceHandle,
        adjust: impl FnOnce(core::Container) -> core::Container,
    ) -> core::PodSpec {
        let env = self.env.iter().map(|(name, value)| core::EnvVar::new().name(name).value(value.plain()));
        let requests =
            [("cpu", format!("{}m", self.cpu_millis)), ("memory", format!("{}Mi", self.memory_mib))];
        let mut container = core::Container::new()
            .name(name.physical())
            .image(&self.image)
            .resources(core::ResourceRequirements::new().requests(requests))
            .security_context(core::SecurityContext::new().allow_privilege_escalation(false));
        // Kubernetes removes the items that we sent before, and stores no empty list. Sending one would only
        // look like a change to the pod, which replaces a job.
        if !self.env.is_empty() {
            container = container.env(env.collect::<Vec<_>>());
        }
        if !self.secret_env.is_empty() {
            let secret = namespace.add_secret(stack, &format!("{name}-env"), "Opaque", &self.secret_env);
            let source = core::SecretEnvSource::new().name(secret);
            container = container.env_from([core::EnvFromSource::new().secret_ref(source)]);
        }
        let seccomp = core::SeccompProfile::new().r#type("RuntimeDefault");
        let pod = core::PodSpec::new()
            .containers([adjust(container)])
            .automount_service_account_token(false)
            // They would add variables such as `API_PORT` for every Service of the namespace.
            .enable_service_links(false)
            .security_context(core::PodSecurityContext::new().seccomp_profile(seccomp));
        match &namespace.pull_secret {
            Some(secret) => pod.image_pull_secrets([core::LocalObjectReference::new().name(secret)]),
            None => pod,
        }
    }
}
