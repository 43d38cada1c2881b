//! Replacing a stack's whole state. Pulumi's import overwrites whatever is there, so the only import that we have
//! names the version that it means to replace.

use std::io::Write;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use utils::Problem;

use crate::cli::result_of;
use crate::export::Export;
use crate::{Pulumi, State, digest};

/// Writing this many bytes to a pipe ends only once the other side reads.
const MORE_THAN_A_PIPE_HOLDS: usize = 2 << 20;

/// What the backend held for a stack at one moment. Any write to the state gives another version.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StateVersion {
    /// It is `None` if the backend had no such stack.
    hash: Option<String>,
}

impl StateVersion {
    pub(crate) fn of(state: Option<&State>) -> Self {
        Self { hash: state.and_then(|state| state.stored_hash.clone()) }
    }

    pub(crate) fn of_broken_state(stored: &[u8]) -> Self {
        Self { hash: Some(digest::of_bytes(stored)) }
    }

    pub fn stack_exists(&self) -> bool {
        self.hash.is_some()
    }
}

impl Pulumi {
    /// Read this before the export that you will change, so that a write between the two reads counts as a change.
    pub fn state_version(&self) -> Result<StateVersion> {
        match self.state() {
            Ok(state) => Ok(StateVersion::of(state.as_ref())),
            Err(error) => match self.broken_checkpoint() {
                Some(stored) => Ok(StateVersion::of_broken_state(&stored)),
                None => Err(error),
            },
        }
    }

    /// Fails with a [`Problem`] unless the stack's state is still that version.
    pub fn check_version(&self, expected: &StateVersion) -> Result<()> {
        ensure!(self.state_version()? == *expected, self.changed_meanwhile());
        Ok(())
    }

    pub(crate) fn changed_meanwhile(&self) -> Problem {
        Problem::new("another run changed its state meanwhile")
            .in_stack(&self.stack)
            .hint("run the command again")
    }

    /// Replaces the state if it is still the version `over`, and returns the new version. It fails on a locked stack.
    ///
    /// The CLI is slow to start, so the versions are compared only once it is up and has read all but the last
    /// byte. The state travels on stdin, so that no decrypted secret touches a disk.
    pub fn import(&self, export: &Export, over: &StateVersion) -> Result<StateVersion> {
        let mut input = vec![b' '; MORE_THAN_A_PIPE_HOLDS];
        serde_json::to_writer(&mut input, export)?;
        let (most, last_byte) = input.split_at(input.len() - 1);
        let mut child = self.spawn(self.command(&["stack", "import"]).stdin(Stdio::piped()))?;
        let mut stdin = child.stdin.take().context("the CLI has no input")?;
        std::thread::scope(|scope| {
            let cli = scope.spawn(|| result_of("stack", child.wait_with_output()?));
            // A write fails only if the CLI has ended early, and then its own message says why.
            let mut comparison = Ok(());
            if stdin.write_all(most).is_ok() {
                comparison = self.check_version(over);
                if comparison.is_ok() {
                    _ = stdin.write_all(last_byte);
                }
            }
            drop(stdin);
            let imported = cli.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            comparison?;
            imported.with_context(|| format!("cannot write the state of `{}`", self.stack))
        })?;
        self.state_version()
    }
}
