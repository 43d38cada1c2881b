//! `faults.json`: operations that are to be slow, to wait or to fail.

use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use engine::provider::Address;
use engine::{Properties, Value};
use serde::{Deserialize, Serialize};

use crate::disk;
use crate::seed::Seed;

pub(crate) const FILE: &str = "faults.json";
/// Holds an empty file for each time that a fault with `times` has struck.
pub(crate) const SPENT: &str = "faults-spent";
const POLL: Duration = Duration::from_millis(10);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    Create,
    Update,
    Delete,
    Read,
    Check,
    /// An update that the cloud undoes, while the state gets its new values. It is no part of `Any`.
    Rollback,
    /// Of a function, whose short name is then the fault's `resource`. It is no part of `Any`.
    Call,
    #[default]
    Any,
}

/// One entry of `faults.json`. It delays, then waits, then fails, before the operation has any effect.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Fault {
    /// A logical name, or `*`.
    pub resource: String,
    /// `db-dev` or `my_project/db-dev`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stack: Option<String>,
    #[serde(default)]
    pub operation: Operation,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delay_ms: Option<u64>,
    /// Waits until a file of this name exists in the sandbox's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<String>,
    /// The error, in which `{inputs.KEY}` stands for that input's plaintext.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fail: Option<String>,
    /// Strikes only this many times, counted over all processes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<u32>,
}

impl Fault {
    /// A fault that does nothing yet.
    pub fn on(operation: Operation, resource: &str) -> Self {
        Self { resource: resource.into(), operation, ..Self::default() }
    }

    pub fn in_stack(self, stack: &str) -> Self {
        Self { stack: Some(stack.into()), ..self }
    }

    pub fn delay_ms(self, milliseconds: u64) -> Self {
        Self { delay_ms: Some(milliseconds), ..self }
    }

    pub fn until(self, file: &str) -> Self {
        Self { until: Some(file.into()), ..self }
    }

    pub fn fail(self, message: &str) -> Self {
        Self { fail: Some(message.into()), ..self }
    }

    pub fn times(self, times: u32) -> Self {
        Self { times: Some(times), ..self }
    }

    fn concerns(&self, operation: Operation, address: &Address) -> bool {
        (self.resource == "*" || self.resource == address.name)
            && (self.operation == operation
                || (self.operation == Operation::Any
                    && ![Operation::Call, Operation::Rollback].contains(&operation)))
            && self.stack.as_deref().is_none_or(|stack| names_stack(stack, &address.project, &address.stack))
    }

    /// Takes one of the fault's turns. Creating a file is atomic across processes.
    fn claim(&self, folder: &Path) -> Result<bool> {
        let Some(times) = self.times else { return Ok(true) };
        let (spent, key) = (folder.join(SPENT), Seed::of(&serde_json::to_string(self)?).hex(16));
        fs_err::create_dir_all(&spent)?;
        for turn in 0..times {
            match fs_err::File::create_new(spent.join(format!("{key}-{turn}"))) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return Ok(outcome.map(|_| true)?),
            }
        }
        Ok(false)
    }
}

/// Whether `name` is `stack` or `project/stack`.
pub(crate) fn names_stack(name: &str, project: &str, stack: &str) -> bool {
    name == stack || name.split_once('/') == Some((project, stack))
}

/// Suffers each fault that concerns this operation.
pub(crate) fn suffer(
    folder: &Path,
    operation: Operation,
    address: &Address,
    inputs: &Properties,
    timeout: Option<Duration>,
) -> Result<()> {
    let started = Instant::now();
    for fault in read(folder)?.iter().filter(|fault| fault.concerns(operation, address)) {
        if !fault.claim(folder)? {
            continue;
        }
        let (struck, delay) = (Instant::now(), Duration::from_millis(fault.delay_ms.unwrap_or(0)));
        while struck.elapsed() < delay || fault.until.as_ref().is_some_and(|file| !folder.join(file).exists())
        {
            ensure!(
                timeout.is_none_or(|limit| started.elapsed() < limit),
                "timed out waiting for `{}`",
                address.name
            );
            std::thread::sleep(POLL);
        }
        if let Some(message) = &fault.fail {
            bail!("{}", fill(message, inputs));
        }
    }
    Ok(())
}

fn read(folder: &Path) -> Result<Vec<Fault>> {
    let path = folder.join(FILE);
    disk::read_list(&path)
        .with_context(|| format!("{} is not a list of faults; correct or delete it", path.display()))
}

fn fill(message: &str, inputs: &Properties) -> String {
    inputs.iter().fold(message.to_owned(), |message, (key, value)| {
        let plaintext = match value.revealed() {
            Value::String(text) => text,
            other => other.to_masked_json().to_string(),
        };
        message.replace(&format!("{{inputs.{key}}}"), &plaintext)
    })
}
