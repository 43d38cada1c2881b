//! The processes that were started in it, however far from their parents they have moved.
//!
//! Engines lead sessions of their own and plugins outlive them, so no process group holds them all. Each inherits
//! a variable that names the workspace, and is known by that.

use std::os::unix::ffi::OsStrExt;

use rustix::process::{Pid, Signal, kill_process};

use super::Workspace;
use crate::Ran;

pub(super) const MARK: &str = "MICROSTACK_TEST_WORKSPACE";

impl Workspace {
    /// Those that still run. It needs `/proc`, and so finds none on macOS.
    pub fn processes(&self) -> Vec<Pid> {
        let mark = [MARK.as_bytes(), b"=", self.tmp().as_os_str().as_bytes()].concat();
        let ours = |entry: std::fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let variables = std::fs::read(entry.path().join("environ")).ok()?;
            variables.split(|byte| *byte == 0).any(|variable| variable == mark).then_some(pid)
        };
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(ours).collect()
    }

    /// Kills them all, and whatever they start meanwhile.
    pub fn kill_processes(&self) {
        crate::wait_until("its processes have ended", || {
            let running = self.processes();
            running.iter().for_each(|pid| _ = kill_process(*pid, Signal::KILL));
            running.is_empty()
        });
    }

    /// Runs a command that is killed just after its `nth` import to the backend. With `locked`, the kill also takes the
    /// engine before it has unlocked the stack. Returns that stack, or the run if it made fewer imports.
    pub fn kill_at_import(&self, line: &str, nth: usize, locked: bool) -> Result<String, Ran> {
        let (log, backend) = (self.tmp().join("imports"), self.backend());
        std::fs::write(&log, "").unwrap();
        self.wrap_pulumi(&format!(
            r#"case "$* $PULUMI_BACKEND_URL" in *' stack import '*/state) ;; *) exec "$PULUMI" "$@" ;; esac
            "$PULUMI" "$@" || exit
            for word; do stack=${{word#--stack=organization/}}; done
            echo "$stack" >> '{log}'
            [ "$(wc -l < '{log}')" -eq {nth} ] || exit 0
            if {locked}; then
              mkdir -p '{backend}'/locks/organization/"$stack"
              printf '{{"pid": %s, "username": "tester", "hostname": "%s"}}' "$PPID" "$(uname -n)" \
                > '{backend}'/locks/organization/"$stack"/left.json
            fi
            kill -KILL "$PPID""#,
            log = log.display(),
            backend = backend.display(),
        ));
        let ran = self.run(line);
        self.wrap_pulumi(r#"exec "$PULUMI" "$@""#);
        std::fs::read_to_string(log).unwrap().lines().nth(nth - 1).map(str::to_owned).ok_or(ran)
    }

    /// Makes `pulumi` note its arguments for [`Self::starts_during`].
    pub fn count_starts(&self) {
        self.wrap_pulumi(&format!("echo \"$*\" >> \"${MARK}/starts\"\nexec \"$PULUMI\" \"$@\""));
    }

    pub fn starts_during<T>(&self, work: impl FnOnce() -> T) -> Starts {
        self.write("../starts", "");
        work();
        Starts(self.read("../starts").lines().map(str::to_owned).collect())
    }
}

/// The arguments of each start of the CLI.
#[derive(Debug)]
pub struct Starts(pub Vec<String>);

impl Starts {
    /// The starts for the stack that had the most.
    pub fn most_for_a_stack(&self) -> usize {
        let words = self.0.iter().flat_map(|start| start.split(' '));
        let stacks: Vec<_> = words.filter(|word| word.starts_with("--stack=")).collect();
        stacks.iter().map(|stack| stacks.iter().filter(|other| *other == stack).count()).max().unwrap_or(0)
    }

    pub fn naming(&self, text: &str) -> usize {
        self.0.iter().filter(|start| start.contains(text)).count()
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.kill_processes();
    }
}
