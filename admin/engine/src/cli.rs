//! Running the Pulumi CLI for one stack.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

use crate::{Backend, Engine, SlowReads};

/// Settings that would make a run lose state, leak secrets, or do other than what was confirmed.
const UNSAFE_SETTINGS: [&str; 7] = [
    "PULUMI_OPTION_",
    "PULUMI_SKIP_CHECKPOINTS",
    "PULUMI_DEBUG_GRPC",
    "PULUMI_CONTINUE_ON_ERROR",
    "PULUMI_RUN_PROGRAM",
    "PULUMI_PARALLEL",
    "PULUMI_STACK",
];

pub fn is_unsafe_setting(name: &str) -> bool {
    UNSAFE_SETTINGS.iter().any(|prefix| name.starts_with(prefix))
}

/// `None` removes a variable that we inherited.
pub(crate) type Variables = BTreeMap<OsString, Option<OsString>>;

/// The CLI, set up with a backend, a folder and an environment, and usually a stack.
#[derive(Clone)]
pub struct Pulumi {
    binary: PathBuf,
    folder: PathBuf,
    /// It stands in for the stack's file in the folder.
    config_file: Option<PathBuf>,
    pub(crate) variables: Variables,
    pub(crate) reads_directly: bool,
    pub(crate) slow_reads: SlowReads,
    pub(crate) backend: Backend,
    /// `project/stack`.
    pub(crate) stack: String,
}

impl Pulumi {
    pub fn new(engine: &Engine, backend: Backend, folder: &Path) -> Self {
        let (binary, folder) = (engine.binary.clone(), folder.to_owned());
        let pulumi = Self {
            binary,
            folder,
            config_file: None,
            variables: BTreeMap::new(),
            reads_directly: true,
            slow_reads: SlowReads::default(),
            backend,
            stack: String::new(),
        };
        // Collecting garbage less often saves about 15% of the CLI's time.
        let collection = std::env::var_os("GOGC").unwrap_or_else(|| "400".into());
        // The warning about stacks of a layout that we do not use costs a request at every start.
        let pulumi = pulumi.with("PULUMI_DIY_BACKEND_NO_LEGACY_WARNING", "true");
        pulumi.without(&UNSAFE_SETTINGS).with("PULUMI_SKIP_UPDATE_CHECK", "true").with("GOGC", collection)
    }

    /// Sets an environment variable.
    pub fn with(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.variables.insert(name.into(), Some(value.as_ref().to_owned()));
        self
    }

    /// Sets the passphrase, in place of any that was inherited or is in a file.
    pub fn with_passphrase(self, passphrase: impl AsRef<OsStr>) -> Self {
        self.without(&["PULUMI_CONFIG_PASSPHRASE"]).with("PULUMI_CONFIG_PASSPHRASE", passphrase)
    }

    /// Hides the variables that start with any of these prefixes.
    pub fn without(mut self, prefixes: &[&str]) -> Self {
        for name in std::env::vars_os().map(|(name, _)| name).chain(self.variables.clone().into_keys()) {
            if prefixes.iter().any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes())) {
                self.variables.insert(name, None);
            }
        }
        self
    }

    /// The same, with every read left to the CLI, which shows that Pulumi itself gets in.
    pub fn through_cli(self) -> Self {
        Self { reads_directly: false, ..self }
    }

    /// The same, saying there why a read needed the CLI.
    pub fn noting(self, slow_reads: &SlowReads) -> Self {
        Self { slow_reads: slow_reads.clone(), ..self }
    }

    /// A variable as the CLI would see it.
    pub(crate) fn variable(&self, name: &str) -> Option<String> {
        let value = self.variables.get(OsStr::new(name)).cloned().unwrap_or_else(|| std::env::var_os(name));
        Some(value?.to_string_lossy().into_owned())
    }

    /// The same, where an empty one counts as none.
    pub(crate) fn setting(&self, name: &str) -> Option<String> {
        self.variable(name).filter(|value| !value.is_empty())
    }

    /// The same, for the stack `project/stack`.
    pub fn for_stack(&self, stack: &str) -> Self {
        Self { stack: stack.to_owned(), ..self.clone() }
    }

    /// The same, run in another folder.
    pub fn in_folder(&self, folder: &Path) -> Self {
        Self { folder: folder.to_owned(), ..self.clone() }
    }

    /// The same, with this file as the stack's config in every operation.
    pub fn with_config_file(self, file: &Path) -> Self {
        Self { config_file: Some(file.to_owned()), ..self }
    }

    pub(crate) fn config_flag(&self) -> Option<String> {
        Some(format!("--config-file={}", self.config_file.as_ref()?.display()))
    }

    /// The same, on another backend.
    pub fn on(&self, backend: Backend) -> Self {
        Self { backend, ..self.clone() }
    }

    pub fn backend(&self) -> &Backend {
        &self.backend
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// `project/stack`.
    pub fn stack(&self) -> &str {
        &self.stack
    }

    /// The stack's name as the CLI takes it.
    pub fn stack_name(&self) -> String {
        self.backend.qualify(&self.stack)
    }

    pub(crate) fn project(&self) -> &str {
        self.stack.split_once('/').map_or(&self.stack, |(project, _)| project)
    }

    /// The CLI with no arguments yet.
    pub fn bare_command(&self) -> Command {
        self.program(&self.binary)
    }

    /// A program with the CLI's folder and variables.
    pub(crate) fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(&self.folder).env("PULUMI_BACKEND_URL", self.backend.url());
        command
    }

    /// Gives another program the variables that the CLI has, less Pulumi's own passphrase and token.
    pub(crate) fn lend_credentials(&self, command: &mut Command) {
        for (name, value) in self.clone().without(&["PULUMI_"]).variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }

    /// A command that never prompts, for the stack if there is one. Ctrl-C reaches it only through us.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.bare_command();
        command.args(["--non-interactive", "--color=never"]);
        // After a `--`, a flag would be taken for a value.
        let (flags, values) = arguments.split_at(arguments.iter().take_while(|word| **word != "--").count());
        command.args(flags);
        if !self.stack.is_empty() {
            command.arg(format!("--stack={}", self.stack_name()));
        }
        leave_the_terminal(&mut command);
        command.args(values).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs a short command to its end and returns its stdout. The error is the CLI's own message.
    pub fn run(&self, arguments: &[&str]) -> Result<Vec<u8>> {
        self.run_with_input(arguments, &[])
    }

    /// The same, with `input` on stdin, which is how secrets stay out of argument lists.
    pub fn run_with_input(&self, arguments: &[&str], input: &[u8]) -> Result<Vec<u8>> {
        let mut child = self.spawn(self.command(arguments).stdin(Stdio::piped()))?;
        let stdin = child.stdin.take();
        let output = std::thread::scope(|scope| {
            // A command that fails early closes its end; its own message says why.
            scope.spawn(|| stdin.map(|mut stdin| stdin.write_all(input)));
            child.wait_with_output()
        })?;
        result_of(arguments.first().unwrap_or(&""), output)
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> Result<std::process::Child> {
        command.spawn().with_context(|| format!("cannot run `{}`", self.binary.display()))
    }
}

/// A short command's stdout, or its own message as the error.
pub(crate) fn result_of(command: &str, output: std::process::Output) -> Result<Vec<u8>> {
    if !output.status.success() {
        match crate::phrases::Stderr::parse(&String::from_utf8_lossy(&output.stderr)).reason().as_str() {
            "" => bail!("`pulumi {command}` ended with {}", output.status),
            message => bail!("{message}"),
        }
    }
    Ok(output.stdout)
}

/// In a mere background group, a credential helper that prompts on the terminal would stop the engine for good,
/// lock and all. In a session of its own, the helper fails and says why.
#[expect(unsafe_code, reason = "std has no stable `setsid`")]
pub(crate) fn leave_the_terminal(command: &mut Command) {
    // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
}
