//! A command that is running, and one that has ended.

use std::collections::BTreeMap;
use std::fmt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid};
use serde_json::Value;
use tempfile::NamedTempFile;

/// It leads a process group of its own, as a shell's job does.
pub struct Running {
    child: Child,
    streams: [NamedTempFile; 2],
    folder: PathBuf,
}

/// Its `Display` is the exit code and both streams, with paths and times masked, for a snapshot.
pub struct Ran {
    /// -1 if a signal ended it.
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
    folder: PathBuf,
}

impl Running {
    /// `folder` is masked as `[tmp]` in snapshots.
    pub fn start(mut command: Command, input: &str, folder: &Path) -> Self {
        let [stdin, stdout, stderr] = [(); 3].map(|()| NamedTempFile::new().unwrap());
        std::fs::write(&stdin, input).unwrap();
        let [to_in, to_out, to_err] =
            [&stdin, &stdout, &stderr].map(|file| Stdio::from(file.reopen().unwrap()));
        let child = command.stdin(to_in).stdout(to_out).stderr(to_err).process_group(0).spawn().unwrap();
        Self { child, streams: [stdout, stderr], folder: folder.to_owned() }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// What a terminal does.
    pub fn press_ctrl_c(&self) {
        kill_process_group(Pid::from_child(&self.child), Signal::INT).unwrap();
    }

    /// It stays unreaped, so its id cannot pass to another process.
    pub fn has_ended(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        waitid(WaitId::Pid(Pid::from_child(&self.child)), options).unwrap().is_some()
    }

    pub fn stderr(&self) -> String {
        std::fs::read_to_string(&self.streams[1]).unwrap()
    }

    pub fn wait(mut self) -> Ran {
        let code = self.child.wait().unwrap().code().unwrap_or(-1);
        let stdout = std::fs::read_to_string(&self.streams[0]).unwrap();
        Ran { code, stdout, stderr: self.stderr(), folder: self.folder.clone() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}", self.streams());
        self
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        self.exits(0)
    }

    /// Asserts any exit code but 0, for a program whose codes are not ours.
    #[track_caller]
    pub fn fails(self) -> Self {
        assert_ne!(self.code, 0, "\n{}", self.streams());
        self
    }

    /// Asserts that one of the streams has this text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.has(text), "no {text:?} in\n{}", self.streams());
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.has(text), "{text:?} in\n{}", self.streams());
        self
    }

    fn has(&self, text: &str) -> bool {
        self.stdout.contains(text) || self.stderr.contains(text)
    }

    fn streams(&self) -> String {
        format!("{}\n{}", self.stdout, self.stderr)
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{}", self.streams()))
    }

    /// From `--json`: one field of each item of a list.
    #[track_caller]
    pub fn column(&self, list: &str, field: &str) -> Vec<String> {
        let text = |item: &Value| item[field].as_str().unwrap().to_owned();
        self.json()[list].as_array().unwrap().iter().map(text).collect()
    }

    /// From `--json`: each stack's entry, by its name without the project.
    #[track_caller]
    pub fn stacks(&self) -> BTreeMap<String, Value> {
        let name = |stack: &Value| stack["stack"].as_str().unwrap().rsplit('/').next().unwrap().to_owned();
        self.json()["stacks"].as_array().unwrap().iter().map(|stack| (name(stack), stack.clone())).collect()
    }

    /// From `--json`: `a-dev succeeded, b-dev skipped`, sorted by name.
    #[track_caller]
    pub fn statuses(&self) -> String {
        let status = |(name, stack): (String, Value)| format!("{name} {}", stack["status"].as_str().unwrap());
        self.stacks().into_iter().map(status).collect::<Vec<_>>().join(", ")
    }

    /// From `--json`: `delete old, create new`, for one stack, sorted by name.
    #[track_caller]
    pub fn steps(&self, stack: &str) -> String {
        let stacks = self.stacks();
        let mut steps: Vec<_> = stacks[stack]["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| [&step["name"], &step["op"]].map(|word| word.as_str().unwrap()))
            .collect();
        steps.sort_unstable();
        steps.iter().map(|[name, op]| format!("{op} {name}")).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let masked = |stream: &str| {
            let lines =
                stream.split_inclusive('\n').filter(|line| !line.contains("which current providers expect"));
            let mut text = lines.collect::<String>().replace(self.folder.to_str().unwrap(), "[tmp]");
            for (pattern, mask) in [
                (r"\d+\.\ds\b *", "[time] "),
                (r"logs/[^/]+/", "logs/[run]/"),
                (r"\b[0-9a-f]{12}\b", "[commit]"),
                (r"(?m) +$", ""),
            ] {
                text = regex_lite::Regex::new(pattern).unwrap().replace_all(&text, mask).into_owned();
            }
            text
        };
        write!(
            f,
            "exit: {}\n--- stdout\n{}--- stderr\n{}",
            self.code,
            masked(&self.stdout),
            masked(&self.stderr)
        )
    }
}
