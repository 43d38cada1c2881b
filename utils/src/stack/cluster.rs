//! Kubernetes resources that name no cluster. Pulumi would send them to whichever one `kubectl` points at.

use crate::config::{LARGEST_LAYER_MB, yaml};
use crate::program::{Expr, Resource, Source, package_of};
use crate::{Problem, Stack};

const PACKAGE: &str = "kubernetes";
/// Any one of these says where the provider's objects go.
const SETTINGS: [&str; 4] = ["kubeconfig", "context", "cluster", "renderYamlToDirectory"];

impl Stack {
    pub(super) fn check_clusters_are_named(&self) {
        if self.context.environment.env.get("KUBECONFIG").is_some_and(|path| !path.is_empty()) {
            return;
        }
        let mut providers_seen = Vec::new();
        for (name, resource) in &self.program.resources {
            let is_object = package_of(&resource.token) == PACKAGE && resource.provides().is_none();
            if !is_object || resource.component || providers_seen.contains(&&resource.provider) {
                continue;
            }
            providers_seen.push(&resource.provider);
            let provider = resource.provider.as_ref().and_then(|name| self.program.resources.get(name));
            if SETTINGS.iter().any(|setting| self.has_setting(provider, setting)) {
                continue;
            }
            let mut problem = Problem::new(format!(
                "`{name}` names no cluster, so it would go to whichever one `kubectl` points at"
            ));
            problem.location = self.line_of(&Source::Resource(name.clone()));
            self.report(problem.hint(format!(
                "give it a provider that has a `kubeconfig` or a `context`\n\
                 or name one for the stack: cargo xtask config set kubernetes:context NAME --stack {}",
                self.context.id
            )));
        }
    }

    fn has_setting(&self, provider: Option<&Resource>, setting: &str) -> bool {
        if let Some(provider) = provider.filter(|provider| !provider.inherits(setting, false)) {
            let own = provider.sent_inputs().unwrap_or_default().remove(setting).unwrap_or_default();
            return own != Expr::Null && own.as_str() != Some("");
        }
        let key = format!("{PACKAGE}:{setting}");
        self.context.config.get(&key).map_or_else(|| self.may_be_secret(&key), |value| value != "")
    }

    /// Secrets are only in a stack's Pulumi file, or in a Pulumi environment that it imports.
    fn may_be_secret(&self, key: &str) -> bool {
        self.context.environment.lineage.iter().any(|env| {
            let name = format!("Pulumi.{}-{env}.yaml", self.resource());
            let text = yaml::read(&self.context.project_dir.join(&name), &name, LARGEST_LAYER_MB);
            text.ok().flatten().and_then(|text| yaml::parse(&text, &name).ok()).is_some_and(|file| {
                let value = file.get("config").and_then(|config| config.node.get(key));
                value.is_some_and(|value| value.node.get("secure").is_some())
                    || file.get("environment").is_some_and(|imports| !imports.node.is_null())
            })
        })
    }
}
