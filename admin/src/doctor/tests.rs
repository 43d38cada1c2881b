use std::collections::BTreeMap;
use std::path::Path;

use proptest::prelude::*;
use serde_json::json;
use utils::config::{Environment, Values};

use super::finding::Findings;
use super::setup::Setup;
use super::{Finding, Status, Topic, clouds, storage};
use crate::planner::pins;

const KEYS: &str = "AWS_ACCESS_KEY_ID=AKIA1 AWS_SECRET_ACCESS_KEY=k";

#[derive(Default)]
struct Case {
    shell: BTreeMap<String, String>,
    environment: Environment,
    config: Values,
}

fn pairs(text: &str) -> BTreeMap<String, String> {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn shell(variables: &str) -> Case {
    Case { shell: pairs(variables), ..Case::default() }
}

impl Case {
    fn key(mut self, key: &str, value: serde_json::Value) -> Self {
        self.config.insert(key.to_owned(), value);
        self
    }

    fn workspace_env(mut self, variables: &str) -> Self {
        self.environment.env = pairs(variables);
        self
    }

    fn setup(&self) -> Setup<'_> {
        let Self { shell, environment, config } = self;
        Setup { shell, environment, folder: Path::new(env!("CARGO_MANIFEST_DIR")), config }
    }

    fn credentials(&self, package: &str) -> String {
        lines(clouds::credentials(self.setup(), package)).concat()
    }

    fn secrets(&self) -> Vec<String> {
        lines(storage::secrets(self.setup(), None, true).findings)
    }
}

fn lines(findings: impl IntoIterator<Item = Finding>) -> Vec<String> {
    findings.into_iter().map(|finding| format!("{:?}: {}", finding.status, finding.message)).collect()
}

#[test]
fn leftover_credentials_beside_others_are_named() {
    let oidc = shell("ARM_USE_OIDC=true ARM_USE_MSI=false ARM_CLIENT_SECRET=");
    assert_eq!(oidc.credentials("azure-native"), "Ok: the credentials come from `ARM_USE_OIDC`");
    let both = oidc.key("azure-native:clientSecret", json!({"secure": "v1:a"}));
    assert!(both.credentials("azure-native").contains("`azure-native:clientSecret` and by `ARM_USE_OIDC`"));
    assert!(both.credentials("azuread").starts_with("Ok"));
    assert!(shell(&format!("{KEYS} AWS_PROFILE=a")).credentials("aws").starts_with("Warning"));
    let own_profile = shell(KEYS).workspace_env("AWS_PROFILE=a");
    assert_eq!(own_profile.credentials("aws"), "Ok: the credentials come from `AWS_PROFILE`");
}

#[test]
fn a_variable_can_give_the_region_but_only_config_can_pin_an_account() {
    assert!(clouds::region(shell("").setup()).is_some());
    assert!(clouds::region(shell("AWS_REGION=eu-west-1").setup()).is_none());
    assert!(clouds::unpinned(shell("ARM_SUBSCRIPTION_ID=s").setup(), Topic::Azure, &pins::AZURE).is_some());
    for (accounts, is_pinned) in [(json!(["1"]), true), (json!([]), false)] {
        let case = shell("").key("aws:allowedAccountIds", accounts);
        assert_eq!(clouds::unpinned(case.setup(), Topic::Aws, &pins::AWS).is_none(), is_pinned);
    }
}

#[test]
fn a_backend_is_tried_only_with_credentials_that_need_no_metadata() {
    for (variables, url, uses_metadata) in [
        ("", "s3://state", true),
        ("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI=/x", "s3://state", true),
        (KEYS, "s3://state", false),
        ("AZURE_STORAGE_ACCOUNT=a", "azblob://state", true),
        ("AZURE_STORAGE_KEY=k", "azblob://state?storage_account=a", true),
        ("AZURE_STORAGE_ACCOUNT=a AZURE_CLIENT_SECRET=s", "azblob://state", true),
        ("AZURE_STORAGE_ACCOUNT=a AZURE_STORAGE_KEY=k", "azblob://state", false),
        ("", "gs://state", true),
        ("", "file://state", false),
    ] {
        assert_eq!(
            storage::backend(shell(variables).setup(), url).uses_metadata,
            uses_metadata,
            "{variables} {url}"
        );
    }
    assert!(storage::backend(shell("").setup(), "azblob://state").is_broken());
}

#[test]
fn the_passphrase_is_found_where_pulumi_looks() {
    let file = "PULUMI_CONFIG_PASSPHRASE_FILE=Cargo.toml";
    assert_eq!(shell("").secrets(), ["Problem: there is no passphrase"]);
    assert!(shell(&format!("{file}.gone")).secrets()[0].ends_with("does not exist"));
    assert!(shell(file).secrets()[0].starts_with("Ok"));
    assert!(shell(&format!("{file} PULUMI_CONFIG_PASSPHRASE=")).secrets()[0].contains("overrides"));
    assert!(shell("").workspace_env("PULUMI_CONFIG_PASSPHRASE=p").secrets()[0].contains("microstack.yaml"));
    assert_eq!(
        lines(storage::secrets(shell("").setup(), None, false).findings),
        ["Ok: the backend holds the keys"]
    );
}

#[test]
fn a_shared_finding_is_listed_once_with_its_environments() {
    let mut findings = Findings::default();
    for environment in ["dev", "dev", "prod"] {
        findings.add(Some(environment), [Topic::Aws.ok("same")]);
    }
    findings.add(None, [Topic::Engine.ok("first")]);
    let listed: Vec<_> = findings
        .by_topic()
        .into_iter()
        .map(|finding| (finding.message, finding.environments.join(" ")))
        .collect();
    assert_eq!(listed, [("first".into(), String::new()), ("same".into(), "dev prod".into())]);
}

const VARIABLES: [&str; 9] = [
    "AWS_ACCESS_KEY_ID",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "ARM_CLIENT_SECRET",
    "ARM_CLIENT_CERTIFICATE_PATH",
    "AZURE_STORAGE_KEY",
    "AZURE_CLIENT_SECRET",
    "VAULT_TOKEN",
    "PULUMI_CONFIG_PASSPHRASE",
    "PULUMI_CONFIG_PASSPHRASE_FILE",
];

proptest! {
    #![proptest_config(crate::sync::tests::seeded())]

    #[test]
    fn no_value_is_ever_quoted_and_every_fault_has_a_fix(
        set in proptest::sample::subsequence(&VARIABLES, 0..VARIABLES.len()),
        oidc: bool,
        provider in "(passphrase|(awskms|hashivault|other)://hunter2)",
    ) {
        let values: Vec<_> = set.iter().map(|name| format!("{name}=hunter2")).collect();
        let case = shell(&format!("ARM_USE_OIDC={oidc} {}", values.join(" ")));
        let setup = case.setup();
        let all = [
            ["aws", "azure-native"].iter().filter_map(|package| clouds::credentials(setup, package)).collect(),
            storage::backend(setup, "azblob://state?sig=hunter2").findings,
            storage::secrets(setup, Some(&provider), true).findings,
        ];
        for finding in all.concat() {
            prop_assert!(!json!(finding).to_string().contains("hunter2"), "{finding:?}");
            prop_assert_eq!(finding.fix.is_none(), finding.status == Status::Ok);
        }
    }
}
