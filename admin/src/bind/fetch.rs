//! Asking Pulumi for a provider's schema.

use anyhow::{Result, anyhow, bail};
use engine::install::OLDEST_FOR_CLOUD;
use engine::{Backend, Engine, Pulumi};
use utils::Problem;

use crate::target::PROVIDER_PLUGIN;

/// The plugin that has a package's schema.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    pub plugin: String,
    pub version: String,
    /// Empty for Pulumi's own.
    pub server: String,
    /// What makes the plugin serve a parameterized package.
    pub arguments: Vec<String>,
}

/// The full schema, from the plugin on `PATH` that a deploy would use, or else from one that Pulumi downloads.
pub fn fetch_schema(engine: &Engine, origin: &Origin) -> Result<String> {
    let Origin { plugin, version, server, arguments } = origin;
    if !arguments.is_empty() {
        let own = engine.version()?;
        if own < OLDEST_FOR_CLOUD {
            let problem = Problem::new(format!("Pulumi {own} is too old for a parameterized package"));
            bail!(problem.hint(format!("upgrade it to {OLDEST_FOR_CLOUD} or later")));
        }
    }
    // An empty folder, so that neither a project's settings nor the user's backend takes part.
    let folder = tempfile::tempdir()?;
    let pulumi = Pulumi::new(engine, Backend::scratch(folder.path()), folder.path());
    let get = || {
        // Given a name, newer engines ask their registry and never look on `PATH`.
        let source = match which::which(format!("{PROVIDER_PLUGIN}{plugin}")) {
            Ok(installed) => std::path::absolute(installed)?.display().to_string(),
            Err(_) => {
                if !server.is_empty() {
                    pulumi.run(&[
                        "plugin",
                        "install",
                        "resource",
                        plugin,
                        version,
                        &format!("--server={server}"),
                    ])?;
                }
                format!("{plugin}@{version}")
            }
        };
        let mut command = vec!["package", "get-schema", &source];
        command.extend(
            (!arguments.is_empty()).then_some("--").into_iter().chain(arguments.iter().map(String::as_str)),
        );
        pulumi.run(&command)
    };
    let schema = get().map_err(|error| {
        anyhow!(
            "cannot get the schema of `{plugin}` {version}: {error:#}\n  \
             hint: check the name and the version, or pass a copy of the schema with `--schema FILE`"
        )
    })?;
    Ok(String::from_utf8(schema)?)
}
