//! Workspaces that the real cargo builds. They share one build folder, so that dependencies compile once.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use microstack_e2e::{Ran, Workspace};

fn shared() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("compiling")
}

/// Waits for the build folder, which is the caller's until the file is dropped.
pub fn take_turn() -> File {
    let shared = shared();
    fs::create_dir_all(shared.join("cargo")).unwrap();
    let turn = File::create(shared.join("turn")).unwrap();
    turn.lock().unwrap();
    // Each test has our crates in another place, so their builds and clones would only pile up.
    let built = ["deps", ".fingerprint"].map(|folder| fs::read_dir(shared.join("build/debug").join(folder)));
    let ours = built.into_iter().flatten().flatten().flatten().map(|entry| entry.path());
    let ours = ours.filter(|path| path.file_name().unwrap().to_string_lossy().contains("microstack"));
    for path in ours.chain([shared.join("cargo/git")]) {
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }
    // A cargo home that has the developer's downloads, and keeps our git clones out of theirs.
    let home =
        std::env::var_os("CARGO_HOME").map_or(std::env::home_dir().unwrap().join(".cargo"), Into::into);
    for name in ["registry", "config.toml"] {
        let link = shared.join("cargo").join(name);
        let _ = fs::remove_file(&link);
        if home.join(name).exists() {
            symlink(home.join(name), link).unwrap();
        }
    }
    turn
}

pub fn empty() -> Workspace {
    let mut workspace = Workspace::bare();
    workspace.set_env("CARGO_HOME", shared().join("cargo"));
    workspace.set_env("CARGO_TARGET_DIR", shared().join("build"));
    workspace.set_env("CARGO_INCREMENTAL", "0");
    workspace
}

/// This repository as it is now, committed or not, in a repository of its own.
pub fn copy_of_this_repository() -> Workspace {
    let copy = empty();
    copy.copy_in_repository();
    copy
}

pub fn cargo(workspace: &Workspace, line: &str) -> Ran {
    workspace.run_program("cargo", line)
}
