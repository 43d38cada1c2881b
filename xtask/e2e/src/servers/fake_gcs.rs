//! fake-gcs-server, an emulator of Google Cloud Storage. It checks no credentials.

use std::process::Command;

use serde_json::json;

use super::process::{Process, free_ports};
use super::{http, tool};

/// A running fake-gcs-server that keeps its objects in memory.
pub struct FakeGcs {
    _process: Process,
    /// `127.0.0.1:PORT`.
    host: String,
}

impl FakeGcs {
    /// Starts an empty one and waits until it takes requests.
    pub fn start() -> Self {
        let [port] = free_ports();
        let host = format!("127.0.0.1:{port}");
        let mut process = Process::spawn(
            Command::new(tool("fake-gcs").join("bin/fake-gcs-server"))
                .args([
                    "-scheme",
                    "http",
                    "-backend",
                    "memory",
                    "-host",
                    "127.0.0.1",
                    "-port",
                    &port.to_string(),
                ])
                .args(["-public-host", &host, "-external-url", &format!("http://{host}")])
                .env_clear()
                .env("GCE_METADATA_HOST", &host),
        );
        let buckets = format!("http://{host}/storage/v1/b");
        process
            .wait_for(
                |log| if log.contains("server started") { http().get(&buckets).call().ok() } else { None },
            )
            .unwrap_or_else(|log| panic!("fake-gcs-server did not start:\n{log}"));
        Self { _process: process, host }
    }

    /// Variables that send Google's clients here, and keep them from the user's files and from instance metadata.
    pub fn env(&self) -> Vec<(&'static str, String)> {
        vec![
            ("STORAGE_EMULATOR_HOST", self.host.clone()),
            ("GCE_METADATA_HOST", self.host.clone()),
            ("GOOGLE_OAUTH_ACCESS_TOKEN", "a-token-for-the-emulator".into()),
        ]
    }

    /// Creates a bucket and returns the Pulumi backend URL for it.
    pub fn create_backend(&self, bucket: &str) -> String {
        http()
            .post(format!("http://{}/storage/v1/b", self.host))
            .content_type("application/json")
            .send(json!({ "name": bucket }).to_string())
            .expect("fake-gcs-server creates the bucket");
        format!("gs://{bucket}")
    }
}
