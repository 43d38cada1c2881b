//! Running OpenTofu with terraform-provider-aws, offline.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use microstack_e2e::servers::{Moto, tool};
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::schema::Schema;
use crate::translate::{Stacks, label, module, module_call};

/// A root module, with a child module for each stack.
pub struct Tofu {
    folder: TempDir,
    env: Vec<(&'static str, String)>,
}

impl Tofu {
    /// Translates the stacks, and lets `adjust` change each module.
    pub fn with(stacks: &Stacks, adjust: impl Fn(&mut Value)) -> Self {
        let tofu = Self::empty();
        let mut root = json!({ "terraform": requirement() });
        root["provider"]["aws"] = json!({ "skip_metadata_api_check": true, "max_retries": 4 });
        for (id, snapshot) in stacks {
            let (name, mut module) = (label(id), module(schema(), snapshot));
            module["terraform"] = requirement();
            adjust(&mut module);
            write_module(&tofu.folder.path().join(&name), &module);
            root["module"][&name] = module_call(id, &snapshot.program);
            root["output"][&name] = json!({ "value": format!("${{module.{name}}}"), "sensitive": true });
        }
        tofu.init(&root)
    }

    /// Sends every call to this moto. It is also the proxy, so a call that ignores the endpoint ends there too.
    pub fn against(mut self, moto: &Moto) -> Self {
        self.env.extend(moto.env());
        self.env.extend(["HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, moto.endpoint())));
        self
    }

    /// What it printed; an error if it failed.
    pub fn run(&self, arguments: &[&str]) -> Result<String, String> {
        let output = Command::new(tool("tofu").join("bin/tofu"))
            .args(arguments)
            .arg("-no-color")
            .current_dir(self.folder.path())
            .env_clear()
            .env("HOME", self.folder.path())
            .env("TF_CLI_CONFIG_FILE", self.folder.path().join("tofurc"))
            .env("CHECKPOINT_DISABLE", "1")
            .env("AWS_EC2_METADATA_DISABLED", "true")
            .envs(self.env.clone())
            .output()
            .unwrap();
        let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
        if output.status.success() {
            Ok(stdout)
        } else {
            Err(stdout + &String::from_utf8_lossy(&output.stderr))
        }
    }

    #[track_caller]
    pub fn succeed(&self, arguments: &[&str]) -> String {
        self.run(arguments)
            .unwrap_or_else(|printed| panic!("tofu {} failed:\n{printed}", arguments.join(" ")))
    }

    /// The outputs and the resources, as the provider last read them.
    pub fn state(&self) -> Value {
        serde_json::from_slice(&fs::read(self.folder.path().join("terraform.tfstate")).unwrap()).unwrap()
    }

    fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        let only_the_mirror =
            format!("provider_installation {{\n  filesystem_mirror {{ path = {} }}\n}}\n", json!(mirror()));
        fs::write(folder.path().join("tofurc"), only_the_mirror).unwrap();
        Self { folder, env: Vec::new() }
    }

    fn init(self, root: &Value) -> Self {
        write_module(self.folder.path(), root);
        self.succeed(&["init", "-input=false"]);
        self
    }
}

pub fn schema() -> &'static Schema {
    #[derive(Deserialize)]
    struct Providers {
        provider_schemas: BTreeMap<String, Schema>,
    }
    static SCHEMA: OnceLock<Schema> = OnceLock::new();
    SCHEMA.get_or_init(|| {
        let tofu = Tofu::empty().init(&json!({ "terraform": requirement() }));
        let providers: Providers =
            serde_json::from_str(&tofu.succeed(&["providers", "schema", "-json"])).unwrap();
        providers.provider_schemas.into_values().next().unwrap()
    })
}

fn mirror() -> PathBuf {
    tool("tofu").join("plugins")
}

/// The mirror files the provider under the host that it came from, which is not OpenTofu's default.
fn requirement() -> Value {
    let host = fs::read_dir(mirror()).unwrap().next().unwrap().unwrap().file_name();
    json!({ "required_providers": { "aws": { "source": format!("{}/hashicorp/aws", host.display()) } } })
}

fn write_module(folder: &Path, module: &Value) {
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("main.tf.json"), format!("{module:#}")).unwrap();
}
