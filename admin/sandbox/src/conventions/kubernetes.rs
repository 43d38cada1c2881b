//! The `kubernetes` package.

use engine::{Properties, Value};
use utils::internal::PropertyPath;

use super::ties::Tie;
use super::token::{kind, lists, module};
use super::{Conventions, Subject};

const REPLACING: &[(&str, &str)] = &[
    ("apps:DaemonSet", "spec.selector"),
    ("apps:Deployment", "spec.selector"),
    ("apps:StatefulSet", "spec.selector spec.serviceName spec.volumeClaimTemplates"),
    ("batch:Job", "spec.selector spec.template"),
    ("core:ConfigMap", "data binaryData"),
    ("core:Secret", "type data stringData"),
    ("core:Service", "spec.clusterIP"),
    ("helm.sh:Release", "namespace"),
];

const TIES: &[Tie] = &[Tie::attached("*", "metadata.namespace", "core:Namespace")];

pub(super) struct Kubernetes;

impl Conventions for Kubernetes {
    fn name_input(&self, token: &str) -> String {
        if module(token) == "helm.sh" { "name" } else { "metadata.name" }.into()
    }

    fn auto_name(&self, subject: &Subject) -> String {
        format!("{}-{}", subject.name, subject.seed.labelled("name").hex(8))
    }

    fn id(&self, subject: &Subject) -> String {
        match subject.input("metadata.namespace").or(subject.input("namespace")) {
            Some(namespace) => format!("{namespace}/{}", subject.name),
            None => subject.name.clone(),
        }
    }

    fn chooses(&self, path: &PropertyPath) -> bool {
        let chosen = [
            "name",
            "status",
            "metadata",
            "metadata.name",
            "metadata.namespace",
            "metadata.uid",
            "spec.clusterIP",
        ];
        chosen.contains(&path.dotted().as_str())
    }

    fn value(&self, subject: &Subject, path: &PropertyPath) -> Option<Value> {
        let namespace = subject.input("namespace").or(subject.setting("namespace"));
        let text = match path.dotted().as_str() {
            "metadata.name" | "status.name" => &subject.name,
            "metadata.namespace" if kind(subject.token) == "Namespace" => "",
            "metadata.namespace" | "status.namespace" => namespace.unwrap_or("default"),
            "status.status" => "deployed",
            _ => return None,
        };
        Some(text.into())
    }

    fn replaces(&self, token: &str, path: &PropertyPath) -> bool {
        path.dotted() == "metadata.namespace" || lists(REPLACING, token, path)
    }

    fn ties(&self) -> &'static [Tie] {
        TIES
    }

    fn names_are_unique(&self, _: &str) -> bool {
        true
    }

    /// With a `clusterIdentifier`, new credentials are no new cluster.
    fn setting_replaces(&self, key: &str, olds: &Properties, news: &Properties) -> bool {
        if olds.contains_key("clusterIdentifier") && news.contains_key("clusterIdentifier") {
            key == "clusterIdentifier"
        } else {
            matches!(key, "kubeconfig" | "context" | "cluster")
        }
    }
}
