//! Which AWS profiles a machine has.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use reqsign_aws_v4::SharedConfig;
use reqsign_core::{Context, FileRead, StaticEnv};

use super::aws::CREDENTIAL_SETTINGS;

/// Whether a program with these variables is sure not to find the profile in AWS's config and credentials files.
pub fn lacks_aws_profile(variables: &BTreeMap<String, String>, name: &str) -> bool {
    let mut variables = variables.clone();
    variables.retain(|_, value| !value.is_empty());
    // Where a relative path leads depends on the folder that each client runs in.
    for file in ["AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"] {
        if variables.get(file).is_some_and(|path| Path::new(path).is_relative()) {
            return false;
        }
    }
    let home_dir = variables.get("HOME").map(PathBuf::from);
    let environment = StaticEnv { home_dir, envs: variables.into_iter().collect() };
    let context = Context::new().with_env(environment).with_file_read(Files);
    let Ok(profile) = futures_executor::block_on(SharedConfig::new().with_profile(name).load(&context))
    else {
        // A file that cannot be parsed may well have it.
        return false;
    };
    profile.get("region").is_none() && CREDENTIAL_SETTINGS.iter().all(|key| profile.get(key).is_none())
}

#[derive(Debug)]
struct Files;

impl FileRead for Files {
    async fn file_read(&self, path: &str) -> reqsign_core::Result<Vec<u8>> {
        Ok(std::fs::read(path)?)
    }
}
