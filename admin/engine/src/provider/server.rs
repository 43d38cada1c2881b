//! Turns the engine's gRPC calls into calls of a [`Provider`].

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use prost::Message;
use prost_types::{Any, Struct};
use tonic::{Code, Status};

use super::messages::{
    CheckFailure, CheckRequest, CheckedResponse, ConfigureRequest, ConfigureResponse, ConstructRequest,
    ConstructResponse, CreateRequest, CreateResponse, DeleteRequest, DetailedStatus, DiffRequest,
    DiffResponse, InitFailed, InvokeRequest, PropertyDiff, ReadRequest, ReadResponse, UpdateRequest,
    UpdateResponse,
};
use super::{Address, Checked, Diff, Edit, Existing, HalfApplied, Mode, Provider};
use crate::host::messages::{REGISTER, RegisterRequest, RegisterResponse};
use crate::host::register::registration;
use crate::rpc::{self, PluginInfo, Request, Response};
use crate::value::{from_wire, to_wire};

/// Above every real version, so that the engine never warns of an old plugin.
const VERSION: &str = "999.0.0";

/// Runs this process as a resource plugin, until the engine ends it or dies.
pub fn serve(provider: impl Provider) -> Result<()> {
    let provider = Arc::new(provider);
    rpc::serve_plugin(Arc::new(move |method, request| {
        Box::pin(route(Arc::clone(&provider), method, request))
    }))
}

async fn route<P: Provider>(provider: Arc<P>, method: String, request: Request) -> Response {
    match method.as_str() {
        "GetPluginInfo" => {
            on_thread(provider, request, |_, ()| Ok(PluginInfo { version: VERSION.into() })).await
        }
        "Cancel" => on_thread(provider, request, |_, ()| Ok(())).await,
        "CheckConfig" => on_thread(provider, request, check_config).await,
        "DiffConfig" => on_thread(provider, request, diff_config).await,
        "Configure" => on_thread(provider, request, configure).await,
        "Check" => on_thread(provider, request, check).await,
        "Diff" => on_thread(provider, request, diff).await,
        "Create" => on_thread(provider, request, create).await,
        "Read" => on_thread(provider, request, read).await,
        "Update" => on_thread(provider, request, update).await,
        "Delete" => on_thread(provider, request, delete).await,
        "Invoke" => on_thread(provider, request, invoke).await,
        "Call" => on_thread(provider, request, call).await,
        "Construct" => {
            let unknown = |error: anyhow::Error| Status::unknown(format!("{error:#}"));
            let handle = move |message| {
                let built = construct(Arc::clone(&provider), message);
                async move { built.await.map_err(unknown) }
            };
            rpc::answer(request, handle).await
        }
        // `Handshake` among them: answering it would override the flags that `Configure` sets.
        _ => rpc::unimplemented(),
    }
}

async fn on_thread<P: Provider, In, Out>(
    provider: Arc<P>,
    request: Request,
    handle: fn(&P, In) -> Result<Out>,
) -> Response
where
    In: prost::Message + Default + 'static,
    Out: prost::Message + 'static,
{
    rpc::answer(request, move |message: In| {
        let provider = Arc::clone(&provider);
        async move {
            tokio::task::spawn_blocking(move || handle(&*provider, message))
                .await
                .map_err(|error| Status::internal(error.to_string()))?
                .map_err(status)
        }
    })
    .await
}

fn status(error: anyhow::Error) -> Status {
    let Some(HalfApplied { stored, reason }) = error.downcast_ref() else {
        return Status::unknown(format!("{error:#}"));
    };
    let (properties, inputs) = (Some(to_wire(&stored.outputs)), Some(to_wire(&stored.inputs)));
    let value = InitFailed { id: stored.id.clone(), properties, reasons: vec![reason.clone()], inputs }
        .encode_to_vec();
    let type_url = "type.googleapis.com/pulumirpc.ErrorResourceInitFailed".to_owned();
    let whole = DetailedStatus {
        code: Code::Unknown.into(),
        message: reason.clone(),
        details: vec![Any { type_url, value }],
    };
    Status::with_details(Code::Unknown, reason, whole.encode_to_vec().into())
}

fn check_config(provider: &impl Provider, request: CheckRequest) -> Result<CheckedResponse> {
    provider.check_config(&Address::parse(&request.urn)?, from_wire(request.news)).map(checked_response)
}

fn diff_config(provider: &impl Provider, request: DiffRequest) -> Result<DiffResponse> {
    let olds = from_wire(request.old_inputs.or(request.olds));
    provider.diff_config(&olds, &from_wire(request.news), &request.ignore_changes).map(diff_response)
}

fn configure(provider: &impl Provider, request: ConfigureRequest) -> Result<ConfigureResponse> {
    provider.configure(from_wire(request.args));
    Ok(ConfigureResponse { accept_secrets: true, supports_preview: true })
}

fn check(provider: &impl Provider, request: CheckRequest) -> Result<CheckedResponse> {
    provider.check(&Address::parse(&request.urn)?, from_wire(request.news)).map(checked_response)
}

fn diff(provider: &impl Provider, request: DiffRequest) -> Result<DiffResponse> {
    let (address, old) =
        (Address::parse(&request.urn)?, existing(request.id, request.old_inputs, request.olds));
    provider.diff(&address, &old, &from_wire(request.news), &request.ignore_changes).map(diff_response)
}

fn create(provider: &impl Provider, request: CreateRequest) -> Result<CreateResponse> {
    let mode = mode(request.preview, request.timeout);
    let created = provider.create(&Address::parse(&request.urn)?, from_wire(request.properties), mode)?;
    Ok(CreateResponse { id: created.id, properties: Some(to_wire(&created.outputs)) })
}

fn read(provider: &impl Provider, request: ReadRequest) -> Result<ReadResponse> {
    let known = existing(request.id, request.inputs, request.properties);
    // An empty id tells the engine that the resource is gone.
    Ok(provider.read(&Address::parse(&request.urn)?, &known)?.map_or_else(ReadResponse::default, |found| {
        ReadResponse {
            id: found.id,
            properties: Some(to_wire(&found.outputs)),
            inputs: Some(to_wire(&found.inputs)),
        }
    }))
}

fn update(provider: &impl Provider, request: UpdateRequest) -> Result<UpdateResponse> {
    let (address, old) =
        (Address::parse(&request.urn)?, existing(request.id, request.old_inputs, request.olds));
    let outputs =
        provider.update(&address, &old, from_wire(request.news), mode(request.preview, request.timeout))?;
    Ok(UpdateResponse { properties: Some(to_wire(&outputs)) })
}

fn delete(provider: &impl Provider, request: DeleteRequest) -> Result<()> {
    let old = existing(request.id, request.old_inputs, request.properties);
    provider.delete(&Address::parse(&request.urn)?, &old, timeout(request.timeout))
}

fn invoke(provider: &impl Provider, request: InvokeRequest) -> Result<CheckedResponse> {
    provider.invoke(&request.token, from_wire(request.args)).map(checked_response)
}

/// The request is a function's, but the response keeps its failures in another field.
fn call(provider: &impl Provider, request: InvokeRequest) -> Result<CheckedResponse> {
    let response = invoke(provider, request)?;
    response.failures.first().map_or(Ok(()), |failure| Err(anyhow!("{}", failure.reason)))?;
    Ok(response)
}

async fn construct(provider: Arc<impl Provider>, request: ConstructRequest) -> Result<ConstructResponse> {
    let ConstructRequest { project, stack, monitor, token, name, parent, inputs, protect, dependencies } =
        request;
    let component = RegisterRequest { protect, dependencies, ..registration(&token, &name, &parent) };
    let address = Address { project, stack, token, name };
    let outputs =
        tokio::task::spawn_blocking(move || provider.construct(&address, from_wire(inputs))).await??;
    let reply: RegisterResponse = rpc::Client::connect(&monitor).await?.call(REGISTER, component).await?;
    Ok(ConstructResponse { urn: reply.urn, outputs: Some(to_wire(&outputs)) })
}

fn existing(id: String, inputs: Option<Struct>, outputs: Option<Struct>) -> Existing {
    Existing { id, inputs: from_wire(inputs), outputs: from_wire(outputs) }
}

fn timeout(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().filter(|limit| !limit.is_zero())
}

fn mode(preview: bool, seconds: f64) -> Mode {
    if preview { Mode::Preview } else { Mode::Apply { timeout: timeout(seconds) } }
}

fn checked_response(checked: Checked) -> CheckedResponse {
    let failures = checked.failures.into_iter();
    CheckedResponse {
        properties: Some(to_wire(&checked.properties)),
        failures: failures
            .map(|failure| CheckFailure { property: failure.path, reason: failure.reason })
            .collect(),
    }
}

fn diff_response(diff: Diff) -> DiffResponse {
    let properties = |only_replacing: bool| {
        let chosen = diff.changes.iter().filter(|change| change.replaces || !only_replacing);
        chosen.map(|change| change.property.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    };
    let detailed = diff.changes.iter().map(|change| {
        let kind = match change.edit {
            Edit::Add => 0,
            Edit::Delete => 2,
            Edit::Update => 4,
        };
        (change.path.clone(), PropertyDiff { kind: kind + i32::from(change.replaces), input_diff: true })
    });
    DiffResponse {
        replaces: properties(true),
        delete_before_replace: diff.delete_first,
        changes: if diff.changes.is_empty() { 1 } else { 2 },
        diffs: properties(false),
        detailed_diff: detailed.collect(),
        has_detailed_diff: true,
    }
}
