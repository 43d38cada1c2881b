//! Asking Pulumi for a provider's schema.

use anyhow::{Result, anyhow};
use engine::{Backend, Engine, Pulumi};

/// The full schema of a provider, whose plugin Pulumi downloads if it must.
pub fn fetch_schema(engine: &Engine, name: &str, version: &str) -> Result<String> {
    // An empty folder, so that neither a project's settings nor the user's backend takes part.
    let folder = tempfile::tempdir()?;
    let pulumi = Pulumi::new(engine, Backend::scratch(folder.path()), folder.path());
    let schema = pulumi.run(&["package", "get-schema", &format!("{name}@{version}")]).map_err(|error| {
        anyhow!(
            "cannot get the schema of `{name}` {version}: {error:#}\n  \
             hint: check the name and the version, or pass a copy of the schema with `--schema FILE`"
        )
    })?;
    Ok(String::from_utf8(schema)?)
}
