//! Decrypting the secrets of many states with one start of the CLI, which has a client for every key service.
//!
//! Each state's ciphertexts become the outputs of a small stack on a temporary backend, with the same key. A preview
//! there reads those stacks, and the engine hands us the plaintexts. No plaintext is written to a file.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use tokio::sync::mpsc;

use crate::empty_project::empty_project;
use crate::host::messages::{INVOKE, InvokeRequest, InvokeResponse, RunRequest, RunResponse};
use crate::state::ROOT_TYPE;
use crate::store::checkpoint_key;
use crate::store::secrets::{self, Plaintexts};
use crate::value::{self, SECRET, SIGNATURE};
use crate::{Backend, Pulumi, Value, rpc, urn};

const PROJECT: &str = "secrets";
const READER: &str = "secrets/reader";
const READ_OUTPUTS: &str = "pulumi:pulumi:readStackResourceOutputs";
/// Each read calls the key service, which limits how often it may be asked.
const READS_AT_ONCE: usize = 32;

/// The plaintexts of each deployment's secrets, or `None` for one that the engine could not decrypt.
pub(super) fn decrypt(pulumi: &Pulumi, deployments: &[Json]) -> Result<Vec<Option<Plaintexts>>> {
    let folder = empty_project(PROJECT)?;
    write_backend(folder.path(), deployments)?;
    let backend = Backend::scratch(folder.path());
    let stacks = Vec::from_iter((0..deployments.len()).map(|index| backend.qualify(&copy_name(index))));
    // The reader has no secrets, but the CLI wants a key for it.
    let reader = pulumi.on(backend).in_folder(folder.path()).for_stack(READER).with_passphrase("");

    let (sender, mut receiver) = mpsc::unbounded_channel();
    let route: rpc::Route = Arc::new(move |method, request| {
        let (stacks, sender) = (stacks.clone(), sender.clone());
        let run = move |request: RunRequest| {
            let (stacks, sender) = (stacks.clone(), sender.clone());
            async move {
                _ = sender.send(read_all(&request.monitor_address, stacks).await);
                Ok(RunResponse::default())
            }
        };
        Box::pin(async move {
            if method == "Run" { rpc::answer(request, run).await } else { rpc::unimplemented() }
        })
    });
    // It has a thread of its own, because the caller may be inside another runtime.
    let preview = move || -> Result<_> {
        rpc::runtime()?.block_on(async {
            let (port, server) = rpc::serve(route)?;
            tokio::spawn(server);
            let client = format!("--client=127.0.0.1:{port}");
            tokio::task::spawn_blocking(move || reader.run(&["preview", &client])).await?
        })
    };
    std::thread::spawn(preview).join().ok().context("the preview that decrypts ended abruptly")??;
    receiver.try_recv().context("the engine did not run the program")?
}

fn copy_name(index: usize) -> String {
    format!("{PROJECT}/copy-{index}")
}

fn write_backend(folder: &Path, deployments: &[Json]) -> Result<()> {
    fs_err::create_dir_all(folder.join(".pulumi/stacks").join(PROJECT))?;
    fs_err::write(folder.join(".pulumi/meta.yaml"), "version: 1\n")?;
    let write = |stack: &str, latest: Json| {
        let checkpoint = json!({ "stack": format!("organization/{stack}"), "latest": latest });
        fs_err::write(
            folder.join(checkpoint_key(stack)),
            json!({ "version": 3, "checkpoint": checkpoint }).to_string(),
        )
    };
    write(READER, Json::Null)?;
    for (index, deployment) in deployments.iter().enumerate() {
        let stack = copy_name(index);
        let mut outputs = json!({});
        for ciphertext in secrets::ciphertexts(deployment) {
            outputs[&ciphertext] = json!({ SIGNATURE: SECRET, "ciphertext": ciphertext });
        }
        let root =
            json!({ "urn": urn::new(&stack, ROOT_TYPE, "root"), "type": ROOT_TYPE, "outputs": outputs });
        write(&stack, json!({ "secrets_providers": deployment["secrets_providers"], "resources": [root] }))?;
    }
    Ok(())
}

async fn read_all(monitor: &str, stacks: Vec<String>) -> Result<Vec<Option<Plaintexts>>> {
    let monitor = rpc::Client::connect(monitor).await?;
    let mut all = Vec::new();
    for stacks in stacks.chunks(READS_AT_ONCE) {
        let reads =
            Vec::from_iter(stacks.iter().map(|stack| tokio::spawn(read(monitor.clone(), stack.clone()))));
        for read in reads {
            all.push(read.await?);
        }
    }
    Ok(all)
}

async fn read(monitor: rpc::Client, stack: String) -> Option<Plaintexts> {
    let arguments = value::to_wire(&[("stackName".to_owned(), Value::from(stack))].into());
    let request =
        InvokeRequest { token: READ_OUTPUTS.to_owned(), arguments: Some(arguments), ..Default::default() };
    let reply: InvokeResponse = monitor.call(INVOKE, request).await.ok()?;
    let result = value::from_wire(reply.result);
    let root = result.get("outputs")?.as_map()?.values().next()?.as_map()?;
    let mut plaintexts = Plaintexts::new();
    for (ciphertext, secret) in root.get("outputs")?.as_map()? {
        plaintexts.insert(ciphertext.clone(), as_exported(secret.unmarked()).to_string());
    }
    Some(plaintexts)
}

/// The value as `stack export --show-secrets` prints it.
fn as_exported(value: &Value) -> Json {
    match value {
        Value::List(items) => items.iter().map(as_exported).collect(),
        Value::Map(map) => map.iter().map(|(key, value)| (key.clone(), as_exported(value))).collect(),
        Value::Secret(inner) => json!({ SIGNATURE: SECRET, "plaintext": as_exported(inner).to_string() }),
        Value::Unknown => json!(value::UNKNOWN),
        scalar => scalar.to_masked_json(),
    }
}
