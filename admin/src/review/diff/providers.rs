//! The changes that point a provider at another region, account or cluster. A deploy then replaces its resources
//! there, or no longer finds them, although no resource has changed.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;
use utils::internal::Snapshot;
use utils::program::{Expr, Program, Resource, package_of};

use super::identity::Matching;
use super::model::{Hazard, HazardKind};
use crate::report::text::{code, count, names};

pub(super) const HINT: &str =
    "if the resources should stay where they are, undo this; `cargo xtask preview` has the last word";

/// The variables of an environment that do the same as such a setting. Those that choose an account are left out,
/// because its pin stops a deploy to any other.
pub(super) const POINTING_VARIABLES: [&str; 8] = [
    "ARM_ENVIRONMENT",
    "ARM_LOCATION",
    "AWS_DEFAULT_REGION",
    "AWS_ENDPOINT_URL",
    "AWS_REGION",
    "GOOGLE_REGION",
    "GOOGLE_ZONE",
    "KUBECONFIG",
];

/// The settings that say exactly which account or cluster a provider may reach.
const PINS: [&str; 3] = ["allowedAccountIds", "clusterIdentifier", "subscriptionId"];

/// The settings that a resource can give for itself, in place of its provider's.
const DEFAULTS: [&str; 5] = ["location", "namespace", "project", "region", "zone"];

/// For a package that we do not know, a setting says where the provider points if its name ends in one of these.
const POINTING_WORDS: &str = "account address database endpoint host hostname location org organization owner project region server tenant url zone";

type ProviderSettings = BTreeMap<String, Expr>;

/// How a setting bears on where a provider points.
#[derive(PartialEq)]
enum Bearing {
    Place,
    /// Other credentials may lead elsewhere, unless a pin shows that they do not.
    Credentials,
    None,
}

fn bearing(package: &str, setting: &str) -> Bearing {
    let (places, credentials): (&[&str], &[&str]) = match package {
        "aws" => {
            (&["region", "endpoints"], &["profile", "assumeRole", "assumeRoles", "assumeRoleWithWebIdentity"])
        }
        "azure" | "azure-native" | "azuread" => (&["location", "environment"], &["tenantId"]),
        "kubernetes" => (&["namespace", "renderYamlToDirectory"], &["kubeconfig", "context", "cluster"]),
        _ => {
            let words = setting.to_snake_case();
            let last_word = words.trim_end_matches("_id").rsplit('_').next().unwrap_or_default();
            let is_place = POINTING_WORDS.split(' ').any(|word| word == last_word);
            return if is_place { Bearing::Place } else { Bearing::None };
        }
    };
    if places.contains(&setting) {
        Bearing::Place
    } else if credentials.contains(&setting) {
        Bearing::Credentials
    } else {
        Bearing::None
    }
}

/// The accounts that a provider is pinned to, with the setting that says so.
fn pin(settings: &ProviderSettings) -> Option<(&'static str, Vec<&Expr>)> {
    PINS.into_iter().find_map(|name| match settings.get(name)? {
        Expr::List(accounts) if accounts.is_empty() => None,
        Expr::List(accounts) => Some((name, accounts.iter().collect())),
        account => Some((name, vec![account])),
    })
}

/// The settings whose change may lead a provider elsewhere. A pin that is new, or only grows, changes no account.
fn pointing_changes(package: &str, old: &ProviderSettings, new: &ProviderSettings) -> BTreeSet<String> {
    let mut changed = BTreeSet::new();
    let mut is_same_account = false;
    if let (Some((setting, were)), Some((_, are))) = (pin(old), pin(new)) {
        is_same_account = were.len() == 1 && were == are;
        if were.iter().any(|account| !are.contains(account)) {
            changed.insert(setting.to_owned());
        }
    }
    for setting in old.keys().chain(new.keys()).filter(|name| old.get(*name) != new.get(*name)) {
        let bearing = bearing(package, setting);
        if bearing == Bearing::Place || (bearing == Bearing::Credentials && !is_same_account) {
            changed.insert(setting.clone());
        }
    }
    changed
}

/// One side of the comparison of a stack.
pub(super) struct Side<'a> {
    pub snapshot: &'a Snapshot,
    /// The ciphertext of the stack's secrets, by config key.
    pub secrets: &'a BTreeMap<String, String>,
}

impl Side<'_> {
    /// The settings that a resource gets from its provider of that package, with its own in place of the defaults.
    /// It is `None` if a declared move has taken that provider out of the comparison.
    fn settings(&self, package: &str, resource: &Resource) -> Option<ProviderSettings> {
        let is_own_package = package == package_of(&resource.token);
        let provider =
            resource.provider.as_ref().filter(|_| is_own_package).or(resource.providers.get(package));
        let provider = provider.map(String::as_str);
        if provider.is_some_and(|name| !self.snapshot.program.resources.contains_key(name)) {
            return None;
        }
        let mut settings = self.snapshot.provider_settings(package, provider);
        for (setting, ciphertext) in self.snapshot.secret_provider_settings(package, provider, self.secrets) {
            // It goes in a list, so that no message takes it for a value to show.
            settings.insert(setting, Expr::List(vec![Expr::String(ciphertext)]));
        }
        let mut inputs = resource.sent_inputs().unwrap_or_default();
        if let Some(Expr::Map(metadata)) = inputs.remove("metadata") {
            inputs.extend(metadata);
        }
        for setting in DEFAULTS.into_iter().filter(|_| is_own_package) {
            if let Some(own) = inputs.remove(setting) {
                settings.insert(setting.to_owned(), own);
            }
        }
        Some(settings)
    }
}

/// The packages whose providers make a resource. A component that a provider builds may have children of any.
fn packages<'a>(resource: &'a Resource, old: &'a Snapshot, new: &'a Snapshot) -> BTreeSet<&'a str> {
    let mut packages = BTreeSet::from([package_of(&resource.token)]);
    if resource.remote {
        packages.extend(resource.providers.keys().map(String::as_str));
        packages.extend(old.program.providers.keys().chain(new.program.providers.keys()).map(String::as_str));
    }
    packages
}

/// One hazard for each change, which names the resources that both sides have and that it bears on.
pub(super) fn hazards(old: &Side<'_>, new: &Side<'_>) -> Vec<Hazard> {
    let matching = Matching::new(&old.snapshot.program, &new.snapshot.program);
    let old_snapshot =
        Snapshot { program: with_new_references(&old.snapshot.program, &matching), ..old.snapshot.clone() };
    let old = Side { snapshot: &old_snapshot, secrets: old.secrets };

    let mut affected = BTreeMap::<(String, String), Vec<&str>>::new();
    for (name, (earlier, _)) in &matching.pairs {
        let pair =
            old.snapshot.program.resources.get(*earlier).zip(new.snapshot.program.resources.get(*name));
        let Some((before, after)) = pair else { continue };
        if (after.component && !after.remote) || after.provides().is_some() {
            continue;
        }
        for package in packages(after, old.snapshot, new.snapshot) {
            let (Some(was), Some(is)) = (old.settings(package, before), new.settings(package, after)) else {
                continue;
            };
            for setting in pointing_changes(package, &was, &is) {
                let change = described(was.get(&setting), is.get(&setting));
                affected.entry((format!("{package}:{setting}"), change)).or_default().push(name);
            }
        }
    }
    let hazard = |((key, change), resources): ((String, String), Vec<&str>)| {
        let message = format!(
            "{} {change} for {} ({}): a deploy may replace what exists, or no longer find it",
            code(&key),
            count(resources.len(), "resource"),
            names(resources)
        );
        Hazard::new(HazardKind::ProviderChanged, &key, message).hint(HINT)
    };
    affected.into_iter().map(hazard).collect()
}

/// The old program with references by the new names, so that renaming a cluster does not change its provider's
/// `kubeconfig`. Its resources keep their old names, and so does the option that names their provider.
fn with_new_references(old: &Program, matching: &Matching<'_>) -> Program {
    let mut program = super::program::renamed(old, matching);
    for (resource, original) in program.resources.values_mut().zip(old.resources.values()) {
        resource.provider.clone_from(&original.provider);
        resource.providers.clone_from(&original.providers);
    }
    program
}

/// Only a short plain word is shown, because a kubeconfig or an address may hold a password.
fn described(was: Option<&Expr>, is: Option<&Expr>) -> String {
    let word = |value: &Expr| {
        let is_word =
            |text: &&str| text.len() <= 40 && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        value.as_str().filter(is_word).map(code)
    };
    match (was.map(word), is.map(word)) {
        (Some(Some(was)), Some(Some(is))) => format!("changes from {was} to {is}"),
        (None, _) => "is now set".to_owned(),
        (_, None) => "is no longer set".to_owned(),
        _ => "changes".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use utils::config::Settings;

    use super::*;
    use crate::review::diff::settings::environments;

    const QUEUE: &str = "jobs: { type: 'aws:sqs/queue:Queue' }";
    const NAMESPACE: &str = "app: { type: 'kubernetes:core/v1:Namespace' }";

    /// Each side is its config, and its resources.
    fn changes(old: [&str; 2], new: [&str; 2]) -> Vec<String> {
        let [old, new] = [old, new].map(|[config, resources]| {
            Snapshot::from_file(&format!(
                "config: {{ {config} }}\nprogram: {{ resources: {{ {resources} }} }}"
            ))
            .unwrap()
        });
        let secrets = &BTreeMap::new();
        let hazards = hazards(&Side { snapshot: &old, secrets }, &Side { snapshot: &new, secrets });
        hazards.into_iter().map(|it| it.message.split(": a deploy").next().unwrap().to_owned()).collect()
    }

    #[test]
    fn config_that_leads_elsewhere_is_a_hazard_and_other_config_is_not() {
        let regional = "jobs: { type: 'aws:sqs/queue:Queue', inputs: { region: north } }";
        let pinned = |rest: &str| format!("'aws:allowedAccountIds': ['1'], {rest}");
        for (resources, old, new, expected) in [
            (QUEUE, "'aws:region': east", "'aws:region': west", "`aws:region` changes from `east` to `west`"),
            (QUEUE, "'aws:region': east", "", "`aws:region` is no longer set"),
            (regional, "'aws:region': east", "'aws:region': west", ""),
            (NAMESPACE, "'aws:region': east", "'aws:region': west", ""),
            (QUEUE, "'aws:maxRetries': 1", "'aws:maxRetries': 2", ""),
            (QUEUE, "", &pinned(""), ""),
            (QUEUE, &pinned(""), "'aws:allowedAccountIds': ['1', '2']", ""),
            (QUEUE, &pinned(""), "'aws:allowedAccountIds': ['2']", "`aws:allowedAccountIds` changes"),
            (QUEUE, &pinned("'aws:profile': a"), &pinned("'aws:profile': b"), ""),
            (QUEUE, "'aws:profile': a", "'aws:profile': b", "`aws:profile` changes from `a` to `b`"),
            (
                NAMESPACE,
                "'kubernetes:kubeconfig': 'token: a'",
                "'kubernetes:kubeconfig': 'token: b'",
                "`kubernetes:kubeconfig` changes",
            ),
            (
                "db: { type: 'pg:index:Db' }",
                "'pg:host': a, 'pg:hostKey': a",
                "'pg:host': b, 'pg:hostKey': b",
                "`pg:host` changes from `a` to `b`",
            ),
        ] {
            let found = changes([old, resources], [new, resources]).join("\n");
            assert_eq!(found.split(" for 1 resource (").next(), Some(expected), "{old} to {new}");
        }
    }

    #[test]
    fn a_resource_counts_by_the_provider_that_it_has_on_each_side() {
        let with_provider = |name: &str, region: &str| {
            format!(
                "{name}: {{ type: 'pulumi:providers:aws', inputs: {{ region: {region} }} }}, \
                 jobs: {{ type: 'aws:sqs/queue:Queue', provider: {name} }}"
            )
        };
        let config = "'aws:region': east";
        let moved = ["`aws:region` changes from `east` to `west` for 1 resource (`jobs`)"];
        let [east, renamed, west] =
            [with_provider("a", "east"), with_provider("b", "east"), with_provider("a", "west")];
        assert_eq!(changes([config, &east], [config, &west]), moved);
        assert_eq!(changes([config, QUEUE], [config, &west]), moved);
        assert_eq!(changes([config, QUEUE], [config, &east]), [""; 0]);
        assert_eq!(changes([config, &east], ["'aws:region': west", &renamed]), [""; 0]);
        assert_eq!(changes([config, ""], ["'aws:region': west", QUEUE]), [""; 0]);
    }

    #[test]
    fn an_environments_variable_that_leads_elsewhere_is_a_hazard() {
        let [old, new] =
            ["AWS_REGION: east, COLOUR: red", "AWS_REGION: west, COLOUR: blue"].map(|variables| {
                let text = format!(
                    "organization: o\nenvironments: {{ prod: {{ protected: true, env: {{ {variables} }} }} }}"
                );
                Settings::parse("/w".as_ref(), &text).unwrap()
            });
        let (_, hazards) = environments(&old, &new);
        let [hazard] = &hazards[..] else { panic!("{hazards:?}") };
        assert_eq!((hazard.kind, hazard.protected), (HazardKind::ProviderChanged, true));
        assert!(hazard.message.starts_with("the environment `prod` changes `AWS_REGION`"));
    }
}
