//! Workspaces that deploy to moto through a real AWS provider. They need `.ci/tools moto tofu bridged`.

use std::path::PathBuf;

use serde_json::json;

use super::Workspace;
use crate::repository;
use crate::servers::{Moto, tool};

impl Workspace {
    /// An empty workspace for fixture projects on the cloud target, with its state in moto's S3 and its keys in
    /// moto's KMS. A moto takes one workspace.
    pub fn aws(moto: &Moto) -> Self {
        let mut workspace = Self::sandbox();
        let settings = workspace.read("microstack.yaml");
        workspace.write("microstack.yaml", &format!("{settings}config:\n  aws:region: {}\n", Moto::REGION));
        workspace.move_to(moto);
        workspace
    }

    /// The same with a copy of one shipped project as its only project.
    pub fn shipped_on(moto: &Moto, project: &str) -> Self {
        let mut workspace = Self::shipped();
        workspace.remove("projects");
        std::fs::create_dir(workspace.root().join("projects")).unwrap();
        workspace.copy_in(repository().join("projects").join(project), "projects");
        workspace.move_to(moto);
        workspace
    }

    /// The same with `my_project`. Its example values are set, so every stack can be deployed; `api` also needs
    /// `--set image=TAG`.
    pub fn my_project(moto: &Moto) -> Self {
        let workspace = Self::shipped_on(moto, "my_project");
        let request = json!({ "DomainName": "api.example.com", "ValidationMethod": "DNS" });
        let certificate = moto.call("acm", "CertificateManager.RequestCertificate", &request);
        let certificate = certificate["CertificateArn"].as_str().unwrap();
        for setting in [
            format!("certificateArn {certificate} --stack api-stg"),
            format!("certificateArn {certificate} --stack api-prod"),
            format!("adminRoleArn arn:aws:iam::{}:role/admin --stack eks-*", Moto::ACCOUNT),
            "allowedCidrs [198.51.100.0/24] --yaml --stack eks-dev".to_owned(),
        ] {
            workspace.run(&format!("config set {setting}")).ok();
        }
        workspace.run("snapshot").ok();
        workspace
    }

    fn move_to(&mut self, moto: &Moto) {
        let (backend, keys) = (moto.create_backend("state"), moto.create_secrets_provider("state"));
        let pin = format!("aws:allowedAccountIds: ['{}']", Moto::ACCOUNT);
        let settings = format!("\nbackend: '{backend}'\nsecretsProvider: '{keys}'\nconfig:\n  {pin}\n");
        self.edit("microstack.yaml", "\nconfig:\n", &settings);

        self.set_envs(moto.env());
        // So a call that ignores the endpoint ends at moto too.
        self.set_envs(["HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, moto.endpoint())).into());
        // moto answers 500 to a call that it lacks, which the provider would try 25 times.
        self.set_env("AWS_MAX_ATTEMPTS", "4");
        // The provider leaves its socket there when the engine kills it.
        let scratch = self.tmp().to_owned();
        self.set_env("TMPDIR", scratch);
        self.set_env("BRIDGED_AWS_BINARY", terraform_provider());
        self.set_env("BRIDGED_AWS_SCHEMA", repository().join("components/providers/schemas/aws.json"));
        self.install_real_provider("bridged", "aws");
    }
}

fn terraform_provider() -> PathBuf {
    let files = walkdir::WalkDir::new(tool("tofu").join("plugins")).into_iter().flatten();
    let mut found =
        files.filter(|file| file.file_name().to_string_lossy().starts_with("terraform-provider-aws"));
    found.next().expect("`.ci/tools tofu` installs terraform-provider-aws").into_path()
}
