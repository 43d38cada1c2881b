//! Which credentials the AWS SDK's chain will pick.

use std::collections::HashMap;

use configparser::ini::Ini;

use super::finding::{Finding, Topic::Aws};
use super::setup::{Setting, Setup};
use crate::planner::pins;

/// Longer than any real chain of `source_profile`s; it ends a circle.
const LONGEST_ROLE_CHAIN: usize = 16;

/// The first link of the chain that applies.
pub(super) struct Chain {
    pub(super) findings: Vec<Finding>,
    /// Whether the credentials come from a metadata address, which we never probe.
    pub(super) uses_metadata: bool,
}

impl Chain {
    fn local(finding: Finding) -> Self {
        Self { findings: vec![finding], uses_metadata: false }
    }

    fn metadata(finding: Finding) -> Self {
        Self { findings: vec![finding], uses_metadata: true }
    }

    fn and(mut self, finding: Option<Finding>) -> Self {
        self.findings.extend(finding);
        self
    }
}

/// The credentials of the provider, which has config keys ahead of the chain.
pub(super) fn provider_credentials(setup: Setup) -> Vec<Finding> {
    match (setup.key("aws:accessKey"), setup.key("aws:secretKey")) {
        (Some(_), Some(_)) => vec![Aws.ok("credentials: the access key in `aws:accessKey`")],
        (None, None) => chain(setup, setup.key("aws:profile")).findings,
        _ => vec![Aws.problem(
            "only one of `aws:accessKey` and `aws:secretKey` is set",
            "set both, or remove it and use a profile",
        )],
    }
}

/// Whether the default provider knows its region and its account.
pub(super) fn placement(setup: Setup) -> Vec<Finding> {
    let env = &setup.environment.name;
    let profile = setup.setting("aws:profile", "AWS_PROFILE").and_then(|profile| profile.value);
    let region_known = setup.key("aws:region").is_some()
        || setup.has("AWS_REGION")
        || setup.has("AWS_DEFAULT_REGION")
        || read_profile(setup, profile.as_deref().unwrap_or("default"))
            .is_some_and(|p| p.contains_key("region"));
    let region = (!region_known).then(|| {
        Aws.problem("no region is set", format!("cargo xtask config set aws:region REGION --env {env}"))
    });
    let account = setup.unpinned(Aws, &pins::AWS);
    region.into_iter().chain(account).collect()
}

/// Follows the chain. A profile that is asked for by config or in a URL comes before the variables.
pub(super) fn chain(setup: Setup, asked_for: Option<Setting>) -> Chain {
    if let Some(profile) = asked_for {
        return named_profile(setup, &profile);
    }
    let profile = setup.variable("AWS_PROFILE");
    let overrides_profile = |winner: &str, unset: &str| {
        let message = format!("{winner} overrides the profile `{}` of `AWS_PROFILE`", profile.as_ref()?);
        // A profile in `microstack.yaml` is how the team chose this environment's account.
        Some(if setup.environment.env.contains_key("AWS_PROFILE") {
            Aws.problem(message, format!("unset {unset}"))
        } else {
            Aws.warning(message, format!("unset {unset}, or unset AWS_PROFILE"))
        })
    };
    let half_key = match (setup.has("AWS_ACCESS_KEY_ID"), setup.has("AWS_SECRET_ACCESS_KEY")) {
        (true, true) => {
            let conflict = overrides_profile(
                "`AWS_ACCESS_KEY_ID`",
                "AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN",
            );
            return access_key(setup).and(conflict);
        }
        (false, false) => None,
        _ => Some(Aws.warning(
            "only one of `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY` is set, so it is passed over",
            "set both, or unset it",
        )),
    };
    let chain = if let Some(file) = setup.variable("AWS_WEB_IDENTITY_TOKEN_FILE") {
        Chain::local(web_identity(setup, &file))
            .and(overrides_profile("`AWS_WEB_IDENTITY_TOKEN_FILE`", "AWS_WEB_IDENTITY_TOKEN_FILE"))
    } else if profile.is_some() {
        named_profile(setup, &Setting { name: "AWS_PROFILE".into(), value: profile.clone() })
    } else {
        from_profile(setup, "default").unwrap_or_else(|| last_resort(setup))
    };
    chain.and(half_key)
}

fn access_key(setup: Setup) -> Chain {
    let temporary = setup.variable("AWS_ACCESS_KEY_ID").is_some_and(|id| id.starts_with("ASIA"));
    let no_token = (temporary && !setup.has("AWS_SESSION_TOKEN")).then(|| {
        Aws.problem("the access key is a temporary one, and has no session token", "set `AWS_SESSION_TOKEN`")
    });
    let hides_oidc = setup.has("AWS_WEB_IDENTITY_TOKEN_FILE").then(|| {
        Aws.problem(
            "`AWS_ACCESS_KEY_ID` overrides OIDC (`AWS_WEB_IDENTITY_TOKEN_FILE`)",
            "unset AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN",
        )
    });
    Chain::local(Aws.ok("credentials: the access key in `AWS_ACCESS_KEY_ID`")).and(no_token).and(hides_oidc)
}

fn web_identity(setup: Setup, file: &str) -> Finding {
    if !setup.has("AWS_ROLE_ARN") {
        Aws.problem("`AWS_WEB_IDENTITY_TOKEN_FILE` is set, but no role to assume", "set `AWS_ROLE_ARN`")
    } else if setup.read(file).is_none() {
        Aws.problem(
            "the file in `AWS_WEB_IDENTITY_TOKEN_FILE` cannot be read",
            "correct the path, or unset it",
        )
    } else {
        Aws.ok("credentials: OIDC, for the role in `AWS_ROLE_ARN`")
    }
}

fn named_profile(setup: Setup, profile: &Setting) -> Chain {
    let Some(name) = &profile.value else {
        return Chain::local(Aws.ok(format!("credentials: the profile in `{}`", profile.name)));
    };
    if read_profile(setup, name).is_none() {
        return Chain::local(missing_profile(name, &profile.name));
    }
    from_profile(setup, name).unwrap_or_else(|| last_resort(setup))
}

fn missing_profile(name: &str, setting: &str) -> Finding {
    Aws.problem(
        format!("`{setting}` names the profile `{name}`, which is not in the AWS config or credentials file"),
        format!("correct `{setting}`, or add the profile with `aws configure sso` or `aws configure`"),
    )
}

/// `None` if the profile is absent or holds no credentials.
fn from_profile(setup: Setup, name: &str) -> Option<Chain> {
    let mut profile = read_profile(setup, name)?;
    let role = if profile.contains_key("role_arn") { "a role assumed with " } else { "" };
    for _ in 0..LONGEST_ROLE_CHAIN {
        let Some(source) = profile.remove("source_profile").flatten() else { break };
        match read_profile(setup, &source) {
            Some(next) => profile = next,
            None => return Some(Chain::local(missing_profile(&source, "source_profile"))),
        }
    }
    let (key, kind) = [
        ("aws_access_key_id", "an access key"),
        ("credential_source", "the machine's credentials"),
        ("web_identity_token_file", "OIDC"),
        ("sso_session", "single sign-on"),
        ("sso_start_url", "single sign-on"),
        ("login_session", "a console login"),
        ("credential_process", "a credential process"),
    ]
    .into_iter()
    .find(|(key, _)| profile.contains_key(*key))?;
    let finding = Aws.ok(format!("credentials: the profile `{name}` ({role}{kind})"));
    Some(if key == "credential_source" { Chain::metadata(finding) } else { Chain::local(finding) })
}

fn last_resort(setup: Setup) -> Chain {
    let fix = "set `AWS_PROFILE` in the environment's `env`, after `aws configure sso`; in CI, use OIDC";
    if setup.has("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI") || setup.has("AWS_CONTAINER_CREDENTIALS_FULL_URI")
    {
        Chain::metadata(Aws.ok("credentials: the container's role"))
    } else if setup
        .variable("AWS_EC2_METADATA_DISABLED")
        .is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
    {
        Chain::local(Aws.problem("no credentials are set", fix))
    } else {
        Chain::metadata(Aws.warning("no credentials are set, which leaves only an EC2 instance's role", fix))
    }
}

/// A profile's keys, from the config file and then the credentials file.
fn read_profile(setup: Setup, name: &str) -> Option<HashMap<String, Option<String>>> {
    let sections = |variable: &str, file: &str| {
        let path =
            setup.variable(variable).or_else(|| Some(format!("{}/.aws/{file}", setup.variable("HOME")?)))?;
        Ini::new_cs().read(String::from_utf8_lossy(&setup.read(path)?).into_owned()).ok()
    };
    let mut config = sections("AWS_CONFIG_FILE", "config").unwrap_or_default();
    let mut credentials = sections("AWS_SHARED_CREDENTIALS_FILE", "credentials").unwrap_or_default();
    let bare = config.remove(name).filter(|_| name == "default");
    let parts = [bare, config.remove(&format!("profile {name}")), credentials.remove(name)];
    parts.into_iter().flatten().reduce(|all, part| all.into_iter().chain(part).collect())
}
