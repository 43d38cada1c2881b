//! A real Kubernetes API server with its etcd, and no controllers or nodes.

use std::path::Path;
use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use tempfile::TempDir;

use super::process::{Process, free_ports};
use super::tool;

/// A running API server. It validates, admits and stores objects, and nothing acts on them: pods
/// stay pending, and a deleted namespace never goes away.
pub struct KubeApiServer {
    _api_server: Process,
    _etcd: Process,
    folder: TempDir,
}

impl KubeApiServer {
    /// The bearer token of the cluster's administrator, which the kubeconfig holds.
    pub const TOKEN: &str = "token-of-the-test-cluster";

    /// Starts an empty cluster and waits until it is ready.
    pub fn start() -> Self {
        // Another test may take a port between our choosing it and the server's binding it.
        Self::try_start()
            .or_else(|_| Self::try_start())
            .unwrap_or_else(|log| panic!("the API server did not start:\n{log}"))
    }

    fn try_start() -> Result<Self, String> {
        let folder = TempDir::new().expect("a temporary folder");
        let at = folder.path();
        let [port, client_port, peer_port] = free_ports();
        let server = format!("https://127.0.0.1:{port}");
        let client = format!("http://127.0.0.1:{client_port}");
        let peer = format!("http://127.0.0.1:{peer_port}");

        let mut etcd = Process::spawn(program("etcd", at).args([
            "--data-dir=etcd".to_owned(),
            format!("--listen-client-urls={client}"),
            format!("--advertise-client-urls={client}"),
            format!("--listen-peer-urls={peer}"),
            format!("--initial-advertise-peer-urls={peer}"),
            format!("--initial-cluster=default={peer}"),
        ]));
        let key = program("openssl", at).args(["genrsa", "-out", "accounts.key", "2048"]).output();
        assert!(key.expect("openssl runs").status.success(), "openssl made no key");
        let administrator = format!("{},admin,admin,system:masters\n", Self::TOKEN);
        std::fs::write(at.join("tokens.csv"), administrator).expect("the token file");
        etcd.wait_for(|log| log.contains("ready to serve client requests").then_some(()))?;

        let mut api_server = Process::spawn(
            program("kube-apiserver", at)
                .arg(format!("--etcd-servers={client}"))
                .arg(format!("--secure-port={port}"))
                .arg(format!("--service-account-issuer={server}"))
                .args([
                    "--bind-address=127.0.0.1",
                    "--advertise-address=127.0.0.1",
                    "--cert-dir=.",
                    "--token-auth-file=tokens.csv",
                    "--authorization-mode=RBAC",
                    "--service-account-key-file=accounts.key",
                    "--service-account-signing-key-file=accounts.key",
                    "--service-cluster-ip-range=10.96.0.0/24",
                    // A loopback address cannot be an endpoint.
                    "--endpoint-reconciler-type=none",
                    // No controller makes the default account that this plugin demands.
                    "--disable-admission-plugins=ServiceAccount",
                ]),
        );
        api_server.wait_for(|log| log.contains("Serving securely on").then_some(()))?;
        write_kubeconfig(at, &server);
        api_server.wait_for(|_| {
            let succeeds =
                |args: &[&str]| kubectl(at).args(args).output().is_ok_and(|run| run.status.success());
            (succeeds(&["get", "--raw=/readyz"]) && succeeds(&["get", "namespace", "default"])).then_some(())
        })?;
        Ok(Self { _api_server: api_server, _etcd: etcd, folder })
    }

    /// The text of the administrator's kubeconfig, which refers to no other file.
    pub fn kubeconfig(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("kubeconfig")).expect("the kubeconfig")
    }

    /// A `kubectl` that knows only this cluster.
    pub fn kubectl(&self) -> Command {
        kubectl(self.folder.path())
    }
}

fn program(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(tool("kubernetes").join("bin").join(name));
    command.env_clear().env("HOME", folder).current_dir(folder);
    command
}

fn kubectl(folder: &Path) -> Command {
    let mut command = program("kubectl", folder);
    command.arg("--kubeconfig").arg(folder.join("kubeconfig"));
    command
}

fn write_kubeconfig(folder: &Path, server: &str) {
    let certificate = std::fs::read(folder.join("apiserver.crt")).expect("the server's certificate");
    let kubeconfig = json!({
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "test",
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "admin"}}],
        "users": [{"name": "admin", "user": {"token": KubeApiServer::TOKEN}}],
        "clusters": [{"name": "test", "cluster": {
            "server": server,
            "certificate-authority-data": BASE64_STANDARD.encode(certificate),
        }}],
    });
    std::fs::write(folder.join("kubeconfig"), kubeconfig.to_string()).expect("the kubeconfig");
}
