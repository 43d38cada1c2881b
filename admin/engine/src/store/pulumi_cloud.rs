//! Pulumi Cloud, which serves a state as `stack export` prints it.

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;

use super::http;
use crate::Pulumi;

impl Pulumi {
    pub(crate) fn export_from_pulumi_cloud(&self) -> Result<Vec<u8>> {
        self.get_from_pulumi_cloud("/export")
    }

    /// `path` follows the stack's own address. A 404 is an error, because it also stands for a stack that this
    /// token may not see.
    pub(crate) fn get_from_pulumi_cloud(&self, path: &str) -> Result<Vec<u8>> {
        let url = self.backend.url().trim_end_matches('/');
        ensure!(self.reads_directly && !url.contains(['?', '@']), "left to the CLI");
        http::refuse_proxy(self, url)?;
        let of_login = || {
            let folder = self.setting("PULUMI_CREDENTIALS_PATH").or_else(|| self.setting("PULUMI_HOME"));
            let folder = folder.or_else(|| Some(self.setting("HOME")? + "/.pulumi"))?;
            let file = std::fs::read(self.folder().join(folder).join("credentials.json")).ok()?;
            Some(serde_json::from_slice::<Json>(&file).ok()?["accessTokens"][url].as_str()?.to_owned())
        };
        let token = self.setting("PULUMI_ACCESS_TOKEN").or_else(of_login).context("no token")?;
        let headers =
            [("authorization", format!("token {token}")), ("accept", "application/vnd.pulumi+8".into())];
        http::send(format!("{url}/api/stacks/{}{path}", self.stack_name()).parse()?, &headers.into(), "")?
            .body()
    }
}
