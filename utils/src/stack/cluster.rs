//! Kubernetes resources that name no cluster. Pulumi would send them to whichever one `kubectl` points at.

use std::path::PathBuf;

use crate::config::{Environment, LARGEST_LAYER_MB, Values, yaml};
use crate::program::{Expr, Program, Resource, Source, package_of};
use crate::{Problem, Stack};

const PACKAGE: &str = "kubernetes";
/// Any one of these says where the provider's objects go.
const SETTINGS: [&str; 4] = ["kubeconfig", "context", "cluster", "renderYamlToDirectory"];

/// Everything that may name the clusters of a stack.
#[doc(hidden)]
#[allow(clippy::exhaustive_structs)]
pub struct ClusterNames<'a> {
    pub program: &'a Program,
    pub environment: &'a Environment,
    pub config: &'a Values,
    /// Whether the stack may have a secret for this config key.
    pub may_have_secret: &'a dyn Fn(&str) -> bool,
}

impl ClusterNames<'_> {
    /// The first resource of each provider that names no cluster.
    pub fn resources_with_none(&self) -> Vec<&str> {
        let mut found = Vec::new();
        if self.environment.env.get("KUBECONFIG").is_some_and(|path| !path.is_empty()) {
            return found;
        }
        let mut providers_seen = Vec::new();
        for (name, resource) in &self.program.resources {
            let is_object = package_of(&resource.token) == PACKAGE && resource.provides().is_none();
            if !is_object || resource.component || providers_seen.contains(&&resource.provider) {
                continue;
            }
            providers_seen.push(&resource.provider);
            let provider = resource.provider.as_ref().and_then(|name| self.program.resources.get(name));
            if !SETTINGS.iter().any(|setting| self.has_setting(provider, setting)) {
                found.push(name.as_str());
            }
        }
        found
    }

    /// `layer` is the flags with which `config set` reaches the stack.
    pub fn refusal(layer: &str, resource: &str) -> Problem {
        Problem::new(format!(
            "`{resource}` names no cluster, so it would go to whichever one `kubectl` points at"
        ))
        .hint(format!(
            "give it a provider that has a `kubeconfig` or a `context`\n\
                 or name one for the stack: cargo xtask config set kubernetes:context NAME {layer}"
        ))
    }

    fn has_setting(&self, provider: Option<&Resource>, setting: &str) -> bool {
        if let Some(provider) = provider.filter(|provider| !provider.inherits(setting, false)) {
            let own = provider.sent_inputs().unwrap_or_default().remove(setting).unwrap_or_default();
            return own != Expr::Null && own.as_str() != Some("");
        }
        let key = format!("{PACKAGE}:{setting}");
        self.config.get(&key).map_or_else(|| (self.may_have_secret)(&key), |value| value != "")
    }
}

impl Stack {
    pub(super) fn check_clusters_are_named(&self) {
        let names = ClusterNames {
            program: &self.program,
            environment: &self.context.environment,
            config: &self.context.config,
            may_have_secret: &|key| self.may_have_secret(key),
        };
        for resource in names.resources_with_none() {
            let mut problem = ClusterNames::refusal(&self.own_layer(), resource);
            problem.location = self.line_of(&Source::Resource(resource.to_owned()));
            self.report(problem);
        }
    }

    /// Secrets are only in a stack's Pulumi file, or in a Pulumi environment that it imports. A project does not know
    /// its target, so the sandbox's file counts too, and a run on the cloud asks again with the committed one alone.
    fn may_have_secret(&self, key: &str) -> bool {
        let committed = &self.context.project_dir;
        let sandbox = committed.join("../../.microstack/sandbox/projects").join(self.context.id.project());
        let has_it = |folder: &PathBuf, env: &str| {
            let name = format!("Pulumi.{}-{env}.yaml", self.resource());
            let text = yaml::read(&folder.join(&name), &name, LARGEST_LAYER_MB);
            text.ok().flatten().and_then(|text| yaml::parse(&text, &name).ok()).is_some_and(|file| {
                let value = file.get("config").and_then(|config| config.node.get(key));
                value.is_some_and(|value| value.node.get("secure").is_some())
                    || file.get("environment").is_some_and(|imports| !imports.node.is_null())
            })
        };
        self.context.environment.lineage.iter().any(|env| has_it(committed, env) || has_it(&sandbox, env))
    }
}
