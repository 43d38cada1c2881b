//! The language host: it gives a finished program to the engine.
//!
//! In our own runs it serves inside this process. For plain `pulumi` it is the plugin
//! `pulumi-language-microstack`.

mod evaluate;
mod graph;
mod messages;
mod register;
mod run;
mod sources;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
pub use evaluate::{Scope, evaluate};
pub use graph::urn;
use messages::{InvokeResponse, Plugin, RequiredPlugins, RunRequest, RunResponse};
use tokio::sync::oneshot;
use tonic::Status;
use utils::program::Program;

use crate::record::Deploy;
use crate::rpc::{self, PluginInfo};
use crate::{Backend, Properties, Pulumi, Supervision};

/// The `runtime` of a `Pulumi.yaml`, and so the end of the plugin's name.
pub const RUNTIME: &str = "microstack";

/// A program, with all that the host needs to run it.
#[derive(Clone)]
pub struct Job {
    pub program: Arc<Program>,
    /// Where the paths of assets start.
    pub project_dir: PathBuf,
    /// Names the stacks that it reads.
    pub backend: Backend,
    /// For a preview: exports to use in place of reading a stack. One that is absent is unknown.
    pub assumed: BTreeMap<String, Properties>,
    /// Whether a secret or parameter that is not set gets a stand-in value, as in the sandbox.
    pub stand_ins: bool,
    pub deploy: Deploy,
    /// The run that the stack's marker named when this job was made from its state.
    pub follows: Option<String>,
    pub answers: Answers,
}

/// What provider functions told a preview, by call. The update that follows its plan gets the same, since a
/// function may answer differently each time, as one that issues a token does. Clones share them.
#[derive(Clone, Default)]
pub struct Answers(Arc<Mutex<BTreeMap<String, InvokeResponse>>>);

impl Answers {
    fn known(&self) -> MutexGuard<'_, BTreeMap<String, InvokeResponse>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A host serving one engine from a thread of this process.
pub(crate) struct Host {
    pub(crate) port: u16,
    exports: Arc<Mutex<Option<Properties>>>,
    /// Dropping it ends the thread, and with it any registration that the engine left unanswered.
    _alive: oneshot::Sender<()>,
}

impl Host {
    /// `planning` keeps the exports out of a saved plan, where a wrong guess would fail the update.
    pub(crate) fn start(pulumi: &Pulumi, job: &Job, planning: bool, shared: &Supervision) -> Result<Self> {
        let exports = Arc::new(Mutex::new(None));
        let (job, shared, result) = (Arc::new(job.clone()), shared.clone(), exports.clone());
        let pulumi = pulumi.clone();
        let route = move |method: String, request| {
            let (job, shared, result, pulumi) = (job.clone(), shared.clone(), result.clone(), pulumi.clone());
            async move {
                if method == "GetRequiredPlugins" {
                    return rpc::answer(request, |(): ()| {
                        std::future::ready(Ok(required_plugins(&job.program)))
                    })
                    .await;
                }
                answer(&method, request, move |request: RunRequest| {
                    let (job, shared, result, pulumi) =
                        (job.clone(), shared.clone(), result.clone(), pulumi.clone());
                    async move {
                        if !request.dry_run {
                            check_nobody_came_between(pulumi, &job).await?;
                        }
                        let exports = run::run(&job, request, planning, &shared).await?;
                        *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(exports);
                        Ok(())
                    }
                })
                .await
            }
        };
        let runtime = rpc::runtime()?;
        let (port, server) = runtime.block_on(async { rpc::serve(route) })?;
        let (_alive, dropped) = oneshot::channel();
        runtime.spawn(server);
        std::thread::spawn(move || runtime.block_on(dropped));
        Ok(Self { port, exports, _alive })
    }

    pub(crate) fn finish(self) -> Option<Properties> {
        self.exports.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// The job's parameters and guards come from a state that was read before the engine took the lock.
async fn check_nobody_came_between(pulumi: Pulumi, job: &Job) -> Result<()> {
    let state = tokio::task::spawn_blocking(move || pulumi.state()).await??;
    let last = state.and_then(|state| state.deploy()).map(|deploy| deploy.run);
    ensure!(
        last == job.follows,
        "another run deployed it a moment ago, so this one changed nothing; run it again"
    );
    Ok(())
}

/// Runs this process as the plugin. `load` gets the project and stack once the engine asks for a run, and no
/// sooner, because the engine also starts hosts that it never uses.
pub fn serve_plugin(load: fn(&str, &str) -> Result<Job>) -> Result<()> {
    rpc::serve_plugin(move |method: String, request| async move {
        answer(&method, request, move |request: RunRequest| async move {
            let (project, stack) = (request.project.clone(), request.stack.clone());
            let job = tokio::task::spawn_blocking(move || load(&project, &stack)).await??;
            run::run(&job, request, false, &Supervision::default()).await.map(drop)
        })
        .await
    })
}

async fn answer<Run>(
    method: &str,
    request: rpc::Request,
    run: impl Fn(RunRequest) -> Run + Send,
) -> rpc::Response
where
    Run: Future<Output = Result<()>> + Send + 'static,
{
    match method {
        "GetPluginInfo" => {
            let info = PluginInfo { version: env!("CARGO_PKG_VERSION").to_owned() };
            rpc::answer(request, |(): ()| std::future::ready(Ok(info.clone()))).await
        }
        "Run" => {
            rpc::answer(request, move |request| {
                let running = run(request);
                // An empty error is success, after which the engine deletes whatever was not registered.
                async move {
                    let error = running.await.err().map(|error| format!("{error:#} "));
                    Ok::<_, Status>(RunResponse { error: error.unwrap_or_default() })
                }
            })
            .await
        }
        _ => rpc::unimplemented(),
    }
}

fn required_plugins(program: &Program) -> RequiredPlugins {
    let plugin = |(name, version): (&String, &String)| Plugin {
        name: name.clone(),
        kind: "resource".to_owned(),
        version: version.clone(),
    };
    RequiredPlugins { plugins: program.providers.iter().map(plugin).collect() }
}
