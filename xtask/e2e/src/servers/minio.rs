//! MinIO, a real S3 server. Unlike moto, it checks signatures and enforces policies.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::process::{Process, free_ports};
use super::{http, tool};

/// The user who may do anything.
const ROOT: &str = "root";

/// A running MinIO that keeps its objects in a temporary folder.
pub struct Minio {
    _process: Process,
    folder: TempDir,
    port: u16,
}

impl Minio {
    /// The region of every bucket.
    pub const REGION: &str = "us-east-1";

    /// Starts an empty MinIO and waits until it takes requests.
    pub fn start() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let [port] = free_ports();
        let mut process = Process::spawn(
            Command::new(tool("minio").join("bin/minio"))
                .args(["server", "data", "--address", &format!("127.0.0.1:{port}")])
                .env_clear()
                .env("HOME", folder.path())
                .env("MINIO_ROOT_USER", ROOT)
                .env("MINIO_ROOT_PASSWORD", Self::secret_key(ROOT))
                .env("MINIO_UPDATE", "off")
                .env("MINIO_BROWSER", "off")
                .current_dir(&folder),
        );
        let health = format!("http://127.0.0.1:{port}/minio/health/cluster");
        process
            .wait_for(|log| if log.contains("API: http") { http().get(&health).call().ok() } else { None })
            .unwrap_or_else(|log| panic!("MinIO did not start:\n{log}"));
        Self { _process: process, folder, port }
    }

    /// Its loopback port.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// `http://127.0.0.1:PORT`.
    pub fn endpoint(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// A user's secret key. The id of the key is the user's name.
    pub fn secret_key(user: &str) -> String {
        format!("the-secret-of-{user}")
    }

    /// Variables with the keys of the user who may do anything.
    pub fn env(&self) -> Vec<(&'static str, String)> {
        self.env_of(ROOT)
    }

    /// Variables with a user's keys, which also keep AWS clients from the real user's files and from instance metadata.
    pub fn env_of(&self, user: &str) -> Vec<(&'static str, String)> {
        vec![
            ("AWS_ACCESS_KEY_ID", user.into()),
            ("AWS_SECRET_ACCESS_KEY", Self::secret_key(user)),
            ("AWS_REGION", Self::REGION.into()),
            ("AWS_CONFIG_FILE", "/dev/null".into()),
            ("AWS_SHARED_CREDENTIALS_FILE", "/dev/null".into()),
            ("AWS_EC2_METADATA_DISABLED", "true".into()),
        ]
    }

    /// Creates a bucket and returns the Pulumi backend URL for it.
    pub fn create_backend(&self, bucket: &str) -> String {
        self.client(&["mb", &format!("local/{bucket}")]);
        format!(
            "s3://{bucket}?region={}&endpoint={}&disableSSL=true&s3ForcePathStyle=true",
            Self::REGION,
            self.endpoint()
        )
    }

    /// Creates a user, whose name has at least three characters, with a policy of these IAM statements.
    pub fn create_user(&self, user: &str, statements: &Value) {
        self.client(&["admin", "user", "add", "local", user, &Self::secret_key(user)]);
        self.set_policy(user, statements);
        self.client(&["admin", "policy", "attach", "local", &format!("for-{user}"), "--user", user]);
    }

    /// Replaces the statements of a user's policy.
    pub fn set_policy(&self, user: &str, statements: &Value) {
        let policy = json!({ "Version": "2012-10-17", "Statement": statements });
        let file = format!("{user}.json");
        std::fs::write(self.folder.path().join(&file), policy.to_string()).expect("the policy's file");
        self.client(&["admin", "policy", "create", "local", &format!("for-{user}"), &file]);
    }

    /// Runs MinIO's client `mc` as the user who may do anything, and returns its stdout. This server is `local`.
    #[track_caller]
    pub fn client(&self, arguments: &[&str]) -> Vec<u8> {
        let address = format!("http://{ROOT}:{}@127.0.0.1:{}", Self::secret_key(ROOT), self.port);
        let output = Command::new(tool("minio").join("bin/mc"))
            .arg("--quiet")
            .args(arguments)
            .env_clear()
            .env("HOME", self.folder.path())
            .env("MC_HOST_local", address)
            .current_dir(&self.folder)
            .output()
            .expect("MinIO's client starts");
        assert!(output.status.success(), "mc {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}
