//! Our own mock of Pulumi Cloud.

use std::process::Command;

use super::process::Process;

/// A running `pulumi_cloud.py`, which serves only the organization `my_org`.
pub struct PulumiCloud {
    _process: Process,
    port: u16,
}

impl PulumiCloud {
    /// Starts one with no stacks and waits until it listens.
    pub fn start() -> Self {
        let mut process =
            Process::spawn(Command::new("python3").args(["-c", include_str!("pulumi_cloud.py")]));
        let port = process.announced_port("the mock listens on port ");
        Self { _process: process, port }
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The Pulumi backend URL for it.
    pub fn backend(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// The token for Pulumi.
    pub fn env(&self) -> Vec<(&'static str, String)> {
        vec![("PULUMI_ACCESS_TOKEN", "a token for the mock".into())]
    }

    /// A token from which it hides the stacks `*-prod`.
    pub fn env_without_prod(&self) -> Vec<(&'static str, String)> {
        vec![("PULUMI_ACCESS_TOKEN", "a token without prod".into())]
    }
}
