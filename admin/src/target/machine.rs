//! One `microstack.yaml` serves every machine. A way of signing in that it names and this machine lacks is left out,
//! if the machine has another. The wrong credentials still fail, because every environment pins its account.

use std::collections::BTreeMap;
use std::path::Path;

use engine::lacks_aws_profile;
use utils::config::Environment;

/// Any of these gives AWS's clients credentials without a profile.
const AWS_CREDENTIALS: [&str; 4] = [
    "AWS_ACCESS_KEY_ID",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI",
];

/// Any of these gives Azure's providers an OIDC token, or the means to ask for one.
const AZURE_TOKENS: [&str; 6] = [
    "ARM_OIDC_TOKEN",
    "ARM_OIDC_TOKEN_FILE_PATH",
    "ARM_OIDC_REQUEST_TOKEN",
    "ACTIONS_ID_TOKEN_REQUEST_TOKEN",
    "AZURE_FEDERATED_TOKEN_FILE",
    "SYSTEM_ACCESSTOKEN",
];

/// A way of signing in that an environment names, and that this machine does not have.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Lack {
    /// The profile in its `env`.
    Profile(String),
    /// The profile in its backend's URL.
    BackendProfile(String),
    /// A token for `ARM_USE_OIDC`.
    AzureToken,
}

/// An environment as this machine uses it. Only clients are set up from it: what is compared or recorded, such as a
/// stack's fingerprint, comes from the file as it is written, and so is the same everywhere.
pub(crate) struct OnThisMachine {
    pub environment: Environment,
    pub left_out: Vec<Lack>,
    /// The profile in its `env`, if the machine has neither that nor anything to use in its place.
    pub missing_profile: Option<String>,
}

/// This process's variables.
pub(crate) fn shell() -> BTreeMap<String, String> {
    let text = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
    std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect()
}

impl OnThisMachine {
    pub fn new(written: &Environment, shell: &BTreeMap<String, String>) -> Self {
        let mut variables = shell.clone();
        variables.extend(written.env.clone());
        variables.retain(|_, value| !value.is_empty());
        let has_any = |names: &[&str]| names.iter().any(|name| variables.contains_key(*name));
        let mut here = Self { environment: written.clone(), left_out: Vec::new(), missing_profile: None };

        // A profile that stays hides the shell's credentials, so they cannot stand in for the backend's profile.
        let mut has_other_credentials = has_any(&AWS_CREDENTIALS);
        for name in ["AWS_PROFILE", "AWS_DEFAULT_PROFILE"] {
            let Some(profile) = written.env.get(name).filter(|profile| !profile.is_empty()) else { continue };
            if !lacks_aws_profile(&variables, profile) {
                has_other_credentials = false;
            } else if has_other_credentials {
                here.environment.env.remove(name);
                here.left_out.push(Lack::Profile(profile.clone()));
            } else if name == "AWS_PROFILE" {
                here.missing_profile = Some(profile.clone());
            }
        }
        if has_other_credentials
            && let Some((url, profile)) = written.backend.as_deref().and_then(split_off_profile)
            && lacks_aws_profile(&variables, profile)
        {
            here.environment.backend = Some(url);
            here.left_out.push(Lack::BackendProfile(profile.to_owned()));
        }

        let uses_oidc = written.env.get("ARM_USE_OIDC").is_some_and(|value| value == "true");
        if uses_oidc && !has_any(&AZURE_TOKENS) && has_azure_login(&variables) {
            here.environment.env.remove("ARM_USE_OIDC");
            here.left_out.push(Lack::AzureToken);
        }
        here
    }
}

/// `owner`, with the profile in its backend's URL replaced by that in the caller's, or by none.
pub(super) fn with_backend_profile_of(caller: &Environment, owner: &Environment) -> Environment {
    let mut changed = owner.clone();
    let Some(url) = changed.backend.as_mut().filter(|url| url.starts_with("s3://")) else { return changed };
    let (theirs, ours) = (split_off_profile(url), caller.backend.as_deref().and_then(split_off_profile));
    let ours = ours.map(|(_, profile)| profile);
    if theirs.as_ref().map(|(_, profile)| *profile) == ours {
        return changed;
    }
    if let Some((without, _)) = theirs {
        *url = without;
    }
    if let Some(profile) = ours {
        let separator = if url.contains('?') { '&' } else { '?' };
        *url = format!("{url}{separator}profile={profile}");
    }
    changed
}

/// An S3 backend's URL without its option `profile`, and that profile.
fn split_off_profile(url: &str) -> Option<(String, &str)> {
    let (place, query) = url.split_once('?').filter(|_| url.starts_with("s3://"))?;
    let profile = query.split('&').find_map(|option| option.strip_prefix("profile="))?;
    let others: Vec<_> = query.split('&').filter(|option| !option.starts_with("profile=")).collect();
    let url = if others.is_empty() { place.to_owned() } else { format!("{place}?{}", others.join("&")) };
    Some((url, profile))
}

/// Whether `az login` has been run here.
fn has_azure_login(variables: &BTreeMap<String, String>) -> bool {
    let folder = match (variables.get("AZURE_CONFIG_DIR"), variables.get("HOME")) {
        (Some(folder), _) => Path::new(folder).to_owned(),
        (None, Some(home)) => Path::new(home).join(".azure"),
        (None, None) => return false,
    };
    folder.join("azureProfile.json").is_file()
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEYS: &str = "AWS_ACCESS_KEY_ID=id";
    const CONFIG: &str = ".aws/config";

    /// `env` and `shell` are lists of `NAME=VALUE`, in which `~` is a home folder that has these files.
    fn on_machine(env: &str, backend: &str, shell: &str, files: &[(&str, &str)]) -> OnThisMachine {
        let home = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let file = home.path().join(name);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, text).unwrap();
        }
        let pairs = |text: &str| {
            let text = text.replace('~', home.path().to_str().unwrap());
            let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
            pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
        };
        let written =
            Environment { env: pairs(env), backend: Some(backend.to_owned()), ..Environment::default() };
        OnThisMachine::new(&written, &pairs(&format!("HOME=~ {shell}")))
    }

    #[test]
    fn a_profile_is_left_out_only_where_it_is_missing_and_other_credentials_are_set() {
        let own_file = format!("{KEYS} AWS_CONFIG_FILE=~/other");
        let relative_file = format!("{KEYS} AWS_CONFIG_FILE=other");
        for (shell, files, stays) in [
            (KEYS, &[][..], false),
            ("AWS_WEB_IDENTITY_TOKEN_FILE=/token", &[], false),
            ("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI=/role", &[], false),
            (KEYS, &[(CONFIG, "[profile prod]\nsso_session = acme\n")], false),
            (KEYS, &[(CONFIG, "[profile dev]\nsso_session = acme\n")], true),
            (KEYS, &[(CONFIG, "[profile dev]\nregion = eu-west-1\n")], true),
            (KEYS, &[(".aws/credentials", "[dev]\naws_access_key_id = id\n")], true),
            (KEYS, &[(CONFIG, "[profile dev")], true),
            (&own_file, &[("other", "[profile dev]\nrole_arn = role\n")], true),
            (&own_file, &[(CONFIG, "[profile dev]\nrole_arn = role\n")], false),
            (&relative_file, &[], true),
            ("AWS_ACCESS_KEY_ID=", &[], true),
            ("", &[], true),
        ] {
            let here = on_machine("AWS_PROFILE=dev", "s3://state", shell, files);
            assert_eq!(here.environment.env.contains_key("AWS_PROFILE"), stays, "{shell} {files:?}");
            assert_eq!(here.left_out.is_empty(), stays);
        }
        assert_eq!(on_machine("AWS_PROFILE=dev", "", "", &[]).missing_profile.as_deref(), Some("dev"));
    }

    #[test]
    fn so_is_the_profile_in_a_backends_url() {
        let url = "s3://state?profile=state&region=r";
        let backend = |env, shell, config| {
            on_machine(env, url, shell, &[(CONFIG, config)]).environment.backend.unwrap()
        };
        assert_eq!(backend("", KEYS, ""), "s3://state?region=r");
        assert_eq!(backend("AWS_PROFILE=dev", KEYS, ""), "s3://state?region=r");
        assert_eq!(backend("", "", ""), url);
        assert_eq!(backend("", KEYS, "[profile state]\nrole_arn = role\n"), url);
        assert_eq!(backend("AWS_PROFILE=dev", KEYS, "[profile dev]\nrole_arn = role\n"), url);
    }

    #[test]
    fn another_environments_backend_can_be_read_with_the_callers_profile() {
        let on = |url| on_machine("", url, "", &[]).environment;
        for (caller, owner, read_as) in [
            ("s3://dev", "s3://shared?profile=shared&region=r", "s3://shared?region=r"),
            ("s3://dev?profile=dev", "s3://shared?profile=shared", "s3://shared?profile=dev"),
            ("s3://dev?profile=one", "s3://shared?profile=one&region=r", "s3://shared?profile=one&region=r"),
            ("s3://dev?profile=dev", "gs://shared", "gs://shared"),
        ] {
            assert_eq!(with_backend_profile_of(&on(caller), &on(owner)).backend.unwrap(), read_as);
        }
    }

    #[test]
    fn azures_oidc_gives_way_to_a_login_where_there_is_no_token() {
        let login = [(".azure/azureProfile.json", "{}")];
        let left_out = |shell, files| on_machine("ARM_USE_OIDC=true", "", shell, files).left_out;
        assert_eq!(left_out("", &login), [Lack::AzureToken]);
        assert_eq!(left_out("ACTIONS_ID_TOKEN_REQUEST_TOKEN=token", &login), []);
        assert_eq!(left_out("AZURE_CONFIG_DIR=~/other", &login), []);
        assert_eq!(left_out("", &[]), []);
    }
}
