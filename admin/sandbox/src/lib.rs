//! The simulated cloud: one provider that stands in for every package, driven by the package's schema.
//!
//! Internal to the `microstack` binary: nothing here is a stable interface.

#![doc(hidden)]

mod attachments;
mod check;
mod cloud;
mod committed;
mod control;
mod conventions;
mod diff;
mod disk;
mod faults;
mod journal;
mod outputs;
mod provider;
mod schema;
mod sealed;
mod secret_inputs;
mod seed;

use std::path::PathBuf;

use anyhow::{Context, Result};
pub use cloud::Resource;
pub use control::Sandbox;
pub use faults::{Fault, Operation};
pub use journal::{Entry, Phase};
pub use provider::StandIn;

/// Names the folder that holds `cloud/`, `faults.json` and `journal.jsonl`.
pub const DIR_VARIABLE: &str = "MICROSTACK_SANDBOX_DIR";
/// Names a folder of `<package>/<n>.json` schemas. Without it, every type is accepted as it is.
pub const SCHEMAS_VARIABLE: &str = "MICROSTACK_SANDBOX_SCHEMAS";
/// Names the file of the outputs that a workspace has committed, which need not exist.
pub const OUTPUTS_VARIABLE: &str = "MICROSTACK_SANDBOX_OUTPUTS";

/// Runs this process as the plugin `pulumi-resource-<package>`.
pub fn serve(package: &str) -> Result<()> {
    let folder = std::env::var_os(DIR_VARIABLE)
        .with_context(|| format!("{DIR_VARIABLE} is not set; run Pulumi through `cargo xtask pulumi`"))?;
    let schemas = std::env::var_os(SCHEMAS_VARIABLE).map(|schemas| PathBuf::from(schemas).join(package));
    let outputs = std::env::var_os(OUTPUTS_VARIABLE).map(PathBuf::from);
    engine::provider::serve(StandIn::new(package, folder.into(), schemas).with_outputs(outputs))
}
