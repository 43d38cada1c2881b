use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proptest::prelude::*;
use serde_json::json;
use utils::config::{Environment, Values};

use super::finding::Findings;
use super::setup::{Machine, Setup};
use super::{Finding, Status, Topic, aws, azure, storage};

const IDS: &str = "ARM_CLIENT_ID=c ARM_TENANT_ID=t ARM_SUBSCRIPTION_ID=s";
const KEYS: &str = "AWS_ACCESS_KEY_ID=AKIA1 AWS_SECRET_ACCESS_KEY=k";
const SIGNED_IN: &str = "\u{feff}{\"subscriptions\": [{\"id\": \"1\"}]}";

#[derive(Default)]
struct Case {
    variables: BTreeMap<String, String>,
    files: BTreeMap<&'static str, &'static str>,
    azure_cli: Option<&'static str>,
    environment: Environment,
    config: Values,
    secrets: BTreeSet<String>,
}

impl Machine for Case {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).cloned()
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        Some(self.files.get(path.to_str()?)?.as_bytes().to_vec())
    }

    fn azure_cli(&self) -> Option<String> {
        self.azure_cli.map(str::to_owned)
    }
}

fn pairs(text: &str) -> BTreeMap<String, String> {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn shell(variables: &str) -> Case {
    Case { variables: pairs(&format!("HOME=/home {variables}")), ..Case::default() }
}

impl Case {
    fn file(mut self, path: &'static str, text: &'static str) -> Self {
        self.files.insert(path, text);
        self
    }

    fn key(mut self, key: &str, value: serde_json::Value) -> Self {
        self.config.insert(key.to_owned(), value);
        self
    }

    fn workspace_env(mut self, variables: &str) -> Self {
        self.environment.env = pairs(variables);
        self
    }

    fn setup(&self) -> Setup<'_> {
        let (environment, config, secrets) = (&self.environment, &self.config, &self.secrets);
        Setup { machine: self, environment, folder: Path::new("/project"), config, secrets }
    }

    fn aws(&self) -> Vec<String> {
        lines(aws::provider_credentials(self.setup()))
    }

    fn azure(&self) -> Vec<String> {
        lines(azure::credentials(self.setup(), &["azure-native"]))
    }

    fn secrets(&self) -> Vec<String> {
        lines(storage::secrets(self.setup(), None, true).findings)
    }
}

fn lines(findings: impl IntoIterator<Item = Finding>) -> Vec<String> {
    findings.into_iter().map(|finding| format!("{:?}: {}", finding.status, finding.message)).collect()
}

#[test]
fn a_leftover_client_secret_overrides_oidc() {
    let oidc = format!("{IDS} ARM_USE_OIDC=true ARM_OIDC_TOKEN=t");
    assert_eq!(shell(&oidc).azure(), ["Ok: credentials: OIDC (`ARM_USE_OIDC`)"]);
    assert_eq!(shell(&format!("{oidc} ARM_CLIENT_SECRET=")).azure(), shell(&oidc).azure());
    assert_eq!(
        shell(&format!("{oidc} ARM_CLIENT_SECRET=old")).azure(),
        [
            "Ok: credentials: a service principal's client secret (`ARM_CLIENT_SECRET`)",
            "Problem: `ARM_CLIENT_SECRET` overrides OIDC (`ARM_USE_OIDC`)"
        ]
    );
}

#[test]
fn an_encrypted_config_key_counts_as_set() {
    let mut case = shell(IDS).key("azure-native:useMsi", json!(true));
    case.secrets.insert("azure-native:clientSecret".into());
    let conflict =
        "Problem: `azure-native:clientSecret` overrides a managed identity (`azure-native:useMsi`)";
    assert_eq!(case.azure()[1], conflict);
}

#[test]
fn each_missing_part_of_an_azure_identity_is_named() {
    assert_eq!(
        shell("ARM_USE_OIDC=true ARM_CLIENT_ID=c").azure(),
        [
            "Problem: signing in with OIDC needs `ARM_TENANT_ID`",
            "Problem: signing in with OIDC needs `ARM_SUBSCRIPTION_ID`",
            "Problem: OIDC is turned on, but there is no token"
        ]
    );
    assert_eq!(
        shell("ARM_USE_MSI=true").azure(),
        ["Problem: signing in with a managed identity needs `ARM_SUBSCRIPTION_ID`"]
    );
    let certificate = shell(&format!("{IDS} ARM_CLIENT_CERTIFICATE_PATH=sp.pfx"));
    assert_eq!(certificate.azure(), ["Problem: the file in `ARM_CLIENT_CERTIFICATE_PATH` cannot be read"]);
    assert!(certificate.file("/project/sp.pfx", "").azure()[0].starts_with("Ok"));
    assert_eq!(
        shell("ARM_USE_OIDC=True").azure()[0],
        "Problem: `ARM_USE_OIDC` is neither `true` nor `false`"
    );
}

#[test]
fn the_azure_cli_must_be_recent_and_signed_in() {
    let with = |version, profile| Case {
        azure_cli: version,
        ..shell("").file("/home/.azure/azureProfile.json", profile)
    };
    assert!(with(None, SIGNED_IN).azure()[0].contains("is not installed"));
    assert_eq!(with(Some("2.9.1"), SIGNED_IN).azure(), ["Problem: Azure CLI 2.9.1 is older than 2.67"]);
    assert_eq!(
        with(Some("2.67.0"), "{\"subscriptions\": []}").azure(),
        ["Problem: the Azure CLI is not signed in"]
    );
    assert_eq!(with(Some("2.100.0"), SIGNED_IN).azure(), ["Ok: credentials: the login of Azure CLI 2.100.0"]);
}

#[test]
fn config_for_only_one_azure_provider_is_noticed() {
    let case = shell(IDS).key("azure-native:useMsi", json!(true));
    let findings = lines(azure::credentials(case.setup(), &azure::PACKAGES));
    let split = "Warning: `azure-native` signs in with a managed identity, but `azuread` with the Azure CLI";
    assert_eq!(findings.last().unwrap(), split);
}

#[test]
fn leftover_aws_keys_override_the_environments_profile_but_not_the_providers() {
    let with_profile =
        |case: Case| case.file("/home/.aws/config", "[profile prod]\r\nsso_session = corp\r\n");
    let profile = ["Ok: credentials: the profile `prod` (single sign-on)"];
    assert_eq!(with_profile(shell("")).workspace_env("AWS_PROFILE=prod").aws(), profile);
    assert_eq!(with_profile(shell(KEYS)).key("aws:profile", json!("prod")).aws(), profile);
    assert_eq!(
        with_profile(shell(KEYS)).workspace_env("AWS_PROFILE=prod").aws()[1],
        "Problem: `AWS_ACCESS_KEY_ID` overrides the profile `prod` of `AWS_PROFILE`"
    );
    assert!(
        shell("AWS_PROFILE=prod").aws()[0].starts_with("Problem: `AWS_PROFILE` names the profile `prod`")
    );
}

#[test]
fn a_role_is_followed_to_its_source_even_in_a_circle() {
    let config = "[profile a]\nrole_arn=r\nsource_profile=b\ns3 =\n  addressing_style = path\n\
                  [profile loop]\nrole_arn=r\nsource_profile=loop\n[profile ec2]\nrole_arn=r\ncredential_source=Ec2InstanceMetadata";
    let case = |profile| {
        let case = shell(&format!("AWS_PROFILE={profile}")).file("/home/.aws/config", config);
        case.file("/home/.aws/credentials", "[b]\naws_access_key_id = k")
    };
    assert_eq!(case("a").aws(), ["Ok: credentials: the profile `a` (a role assumed with an access key)"]);
    assert!(case("loop").aws()[0].contains("no credentials are set"));
    assert!(aws::chain(case("ec2").setup(), None).uses_metadata);
}

#[test]
fn aws_oidc_needs_a_role_and_a_token_and_no_keys() {
    let oidc = "AWS_WEB_IDENTITY_TOKEN_FILE=/token AWS_ROLE_ARN=r";
    assert_eq!(
        shell(oidc).file("/token", "t").aws(),
        ["Ok: credentials: OIDC, for the role in `AWS_ROLE_ARN`"]
    );
    assert!(shell(oidc).aws()[0].ends_with("cannot be read"));
    assert!(shell("AWS_WEB_IDENTITY_TOKEN_FILE=/token").aws()[0].ends_with("no role to assume"));
    assert!(shell(&format!("{oidc} {KEYS}")).aws()[1].contains("overrides OIDC"));
}

#[test]
fn only_config_can_pin_an_account() {
    assert_eq!(aws::placement(shell("").setup()).len(), 2);
    let pinned = shell("AWS_REGION=eu-west-1").key("aws:allowedAccountIds", json!(["1"]));
    assert_eq!(aws::placement(pinned.setup()), []);
    assert_eq!(aws::placement(pinned.key("aws:allowedAccountIds", json!([])).setup()).len(), 1);
    let mut case = shell(IDS);
    assert_eq!(azure::placement(case.setup()).unwrap().status, Status::Warning);
    case.environment.protected = true;
    assert_eq!(azure::placement(case.setup()).unwrap().status, Status::Problem);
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
    let file = "PULUMI_CONFIG_PASSPHRASE_FILE=/phrase";
    assert_eq!(shell("").secrets(), ["Problem: there is no passphrase"]);
    assert!(shell(file).secrets()[0].ends_with("cannot be read"));
    assert!(shell(file).file("/phrase", "p").secrets()[0].starts_with("Ok"));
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

const VARIABLES: [&str; 20] = [
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AWS_ROLE_ARN",
    "ARM_CLIENT_ID",
    "ARM_TENANT_ID",
    "ARM_SUBSCRIPTION_ID",
    "ARM_CLIENT_SECRET",
    "ARM_CLIENT_CERTIFICATE_PATH",
    "ARM_USE_MSI",
    "ARM_OIDC_TOKEN",
    "ARM_OIDC_TOKEN_FILE_PATH",
    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
    "AZURE_STORAGE_KEY",
    "AZURE_STORAGE_SAS_TOKEN",
    "AZURE_CLIENT_SECRET",
    "VAULT_TOKEN",
    "PULUMI_CONFIG_PASSPHRASE",
    "PULUMI_CONFIG_PASSPHRASE_FILE",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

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
            aws::provider_credentials(setup),
            azure::credentials(setup, &azure::PACKAGES),
            storage::backend(setup, "azblob://state?sig=hunter2").findings,
            storage::secrets(setup, Some(&provider), true).findings,
        ];
        for finding in all.concat() {
            prop_assert!(!json!(finding).to_string().contains("hunter2"), "{finding:?}");
            prop_assert_eq!(finding.fix.is_none(), finding.status == Status::Ok);
        }
    }
}
