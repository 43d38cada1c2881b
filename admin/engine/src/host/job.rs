//! What the host is given.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use utils::program::Program;

use super::messages::InvokeResponse;
use crate::origins::Record;
use crate::record::{Deploy, ReadValues};
use crate::removal::Extent;
use crate::{Backend, Probe, Properties, State};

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
    pub origins: Record,
    /// The values that go with those origins. An update stops if it reads others.
    pub expected: ReadValues,
    /// The upstreams that the engine cannot reach. Their expected values are taken as they are.
    pub on_other_backends: BTreeSet<String>,
    pub extent: Extent,
    /// The state that this job was made from; empty if there was none.
    pub before: Arc<State>,
    pub answers: Answers,
    pub lines: Lines,
    /// With none, as under plain Pulumi, the checks are left out.
    pub run_check: Option<RunCheck>,
}

pub type RunCheck = Arc<dyn Fn(&Probe) -> anyhow::Result<()> + Send + Sync>;

/// Where in the Rust each part of the program was declared, for messages.
#[derive(Clone, Default)]
pub struct Lines {
    /// Of each resource and call, by its name in a reference.
    pub origins: BTreeMap<String, String>,
    pub exports: BTreeMap<String, String>,
}

/// What provider functions told a preview, by call. The update that follows its plan gets the same, since a
/// function may answer differently each time, as one that issues a token does. Clones share them.
#[derive(Clone, Default)]
pub struct Answers(Arc<Mutex<BTreeMap<String, InvokeResponse>>>);

impl Answers {
    pub(super) fn known(&self) -> MutexGuard<'_, BTreeMap<String, InvokeResponse>> {
        self.0.lock()
    }
}
