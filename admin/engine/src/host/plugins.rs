//! Which plugin serves each resource and call, and whether the engine can do what they ask.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use tonic::Status;
use utils::program::{Program, RECEIVER};

use super::messages::{
    CALL, CallRequest, CallResponse, INVOKE, InvokeRequest, InvokeResponse, PackageRequest, PackageResponse,
    Parameterization, Plugin, REGISTER_PACKAGE, RequiredPlugins,
};
use super::options::require;
use super::{Job, options};
use crate::rpc::{Client, refusal};

/// How a request names its plugin: by version and server, or by what the engine calls a parameterized package.
#[derive(Clone, Default)]
pub(super) struct Served {
    pub(super) version: String,
    pub(super) server: String,
    pub(super) package: String,
}

pub(super) fn required_plugins(program: &Program) -> RequiredPlugins {
    let plugin = |(name, version): (&String, &String)| {
        let own = program.plugins.get(name).cloned().unwrap_or_default();
        let (name, version) =
            if own.name.is_empty() { (name.clone(), version.clone()) } else { (own.name, own.version) };
        Plugin { name, kind: "resource".to_owned(), version, server: own.server }
    };
    RequiredPlugins { plugins: program.providers.iter().map(plugin).collect() }
}

/// Checks that the engine can do all that the program asks, and says how each of its packages is served.
pub(super) async fn prepare(monitor: &Client, job: &Job, stack: &str) -> Result<BTreeMap<String, Served>> {
    options::check_supported(monitor, job, stack).await?;
    let mut packages = BTreeMap::new();
    for (name, version) in job.program.providers.clone() {
        let plugin = job.program.plugins.get(&name).cloned().unwrap_or_default();
        // The sandbox stands in for a parameterized package under the package's own name.
        if plugin.name.is_empty() || job.stand_ins {
            packages.insert(name, Served { version, server: plugin.server, ..Served::default() });
            continue;
        }
        require(monitor, "parameterization", &format!("the parameterized package `{name}`")).await?;
        let value = BASE64_STANDARD.decode(&plugin.parameter);
        let value = value.with_context(|| format!("the parameter of `{name}` is damaged; bind it again"))?;
        let parameterization = Some(Parameterization { name: name.clone(), version, value });
        let request = PackageRequest {
            name: plugin.name,
            version: plugin.version,
            server: plugin.server,
            parameterization,
        };
        let reply: PackageResponse = monitor.call(REGISTER_PACKAGE, request).await.map_err(refusal)?;
        packages.insert(name, Served { package: reply.reference, ..Served::default() });
    }
    Ok(packages)
}

/// Calls a function, or a method if the arguments have a receiver.
pub(super) async fn invoke(monitor: &Client, request: InvokeRequest) -> Result<InvokeResponse, Status> {
    if !request.arguments.as_ref().is_some_and(|arguments| arguments.fields.contains_key(RECEIVER)) {
        return monitor.call(INVOKE, request).await;
    }
    let InvokeRequest { token, arguments, provider, version, server, package } = request;
    let request = CallRequest { token, arguments, provider, version, server, package };
    let CallResponse { result, failures } = monitor.call(CALL, request).await?;
    Ok(InvokeResponse { result, failures })
}
