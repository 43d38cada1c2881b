//! The same layers as Terragrunt units: OpenTofu's built-in `terraform_data`.

use microstack_e2e::servers::tool;
use microstack_e2e::{Ran, Workspace};

use crate::grid::Shape;
use crate::timing::{Cost, measure};

const ROOT: &str = r#"remote_state {
  backend  = "local"
  config   = { path = "${get_parent_terragrunt_dir()}/state/${path_relative_to_include()}.tfstate" }
  generate = { path = "state.tf", if_exists = "overwrite_terragrunt" }
}
"#;

const ROOT_ON_S3: &str = r#"remote_state {
  backend = "s3"
  config = {
    bucket                      = "BUCKET"
    key                         = "terragrunt/${path_relative_to_include()}.tfstate"
    region                      = "us-east-1"
    endpoints                   = { s3 = get_env("AWS_ENDPOINT_URL") }
    use_path_style              = true
    use_lockfile                = true
    skip_credentials_validation = true
    skip_requesting_account_id  = true
    skip_metadata_api_check     = true
  }
  generate = { path = "state.tf", if_exists = "overwrite_terragrunt" }
}
"#;

const MODULE: &str = r#"variable "label" { type = string }
variable "size" { type = number }
variable "upstream" { type = list(string) }

resource "terraform_data" "item" {
  count = var.size
  input = { label = "${var.label}-${count.index}", upstream = var.upstream, revision = 0 }
}

output "id" { value = terraform_data.item[0].id }
"#;

pub struct Terragrunt {
    workspace: Workspace,
    shape: Shape,
}

impl Terragrunt {
    /// With local state.
    pub fn new(shape: Shape) -> Self {
        let mut workspace = Workspace::bare();
        workspace.set_env("TG_TF_PATH", tool("tofu").join("bin/tofu"));
        workspace.set_env("TG_NON_INTERACTIVE", "true");
        workspace.set_env("TG_NO_COLOR", "true");
        workspace.set_env("CHECKPOINT_DISABLE", "1");
        workspace.set_env("TG_TELEMETRY_TRACE_EXPORTER", "none");
        workspace.set_env("TG_TELEMETRY_METRIC_EXPORTER", "none");
        workspace.write("root.hcl", ROOT);
        for (layer, column) in shape.places() {
            workspace.write(&format!("l{layer}c{column}/main.tf"), MODULE);
            workspace.write(&format!("l{layer}c{column}/terragrunt.hcl"), &unit(shape, layer, column));
        }
        workspace.commit("Start");
        Self { workspace, shape }
    }

    /// The variables have the keys, and the server's address in `AWS_ENDPOINT_URL`.
    pub fn on_s3(shape: Shape, variables: Vec<(&str, String)>, bucket: &str) -> Self {
        let mut terragrunt = Self::new(shape);
        terragrunt.workspace.set_envs(variables);
        terragrunt.workspace.write("root.hcl", &ROOT_ON_S3.replace("BUCKET", bucket));
        terragrunt.workspace.commit("Set a backend");
        terragrunt
    }

    /// Removes the working folders, and local state. The next apply includes `tofu init`.
    pub fn forget_runs(&self) {
        self.workspace.git(&["clean", "--force", "-dx"]);
    }

    pub fn first_apply(&self) -> Cost {
        self.forget_runs();
        self.apply(self.shape.resources)
    }

    /// Checks that every unit added this many resources.
    pub fn apply(&self, added: usize) -> Cost {
        let (cost, ran) = self.time("run --all apply");
        let summary = format!("Resources: {added} added, 0 changed, 0 destroyed");
        let printed = ran.stdout + &ran.stderr;
        assert_eq!(printed.matches(&summary).count(), self.shape.stacks(), "{printed}");
        cost
    }

    pub fn list(&self) -> Cost {
        let (cost, ran) = self.time("list");
        assert_eq!(ran.stdout.split_whitespace().count(), self.shape.stacks(), "{}", ran.stdout);
        cost
    }

    fn time(&self, line: &str) -> (Cost, Ran) {
        let binary = tool("terragrunt").join("bin/terragrunt");
        let (cost, ran) = measure(&self.workspace, binary, |command| command.args(line.split(' ')));
        (cost, ran.ok())
    }
}

fn unit(shape: Shape, layer: usize, column: usize) -> String {
    let mut text = "include \"root\" {\n  path = find_in_parent_folders(\"root.hcl\")\n}\n".to_owned();
    let mut upstream = Vec::new();
    if layer > 0 {
        for name in [column, (column + 1) % shape.width].map(|column| format!("l{}c{column}", layer - 1)) {
            text += &format!("dependency \"{name}\" {{\n  config_path = \"../{name}\"\n}}\n");
            upstream.push(format!("dependency.{name}.outputs.id"));
        }
    }
    let (size, upstream) = (shape.resources, upstream.join(", "));
    format!("{text}inputs = {{ label = \"l{layer}c{column}\", size = {size}, upstream = [{upstream}] }}\n")
}
