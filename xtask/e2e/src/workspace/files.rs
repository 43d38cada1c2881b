//! Its files. A relative path starts at `repo/`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Workspace;
use crate::repository;

impl Workspace {
    pub fn write(&self, path: &str, text: &str) {
        let path = self.root().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root().join(path)).unwrap()
    }

    /// Replaces text that must be there.
    #[track_caller]
    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let text = self.read(path);
        assert!(text.contains(from), "no {from:?} in {path}");
        self.write(path, &text.replace(from, to));
    }

    pub fn remove(&self, path: &str) {
        let path = self.root().join(path);
        std::fs::remove_file(&path).or_else(|_| std::fs::remove_dir_all(&path)).unwrap();
    }

    /// Writes a fixture stack's program. A name with no project is in `app`. See `fixture-project.rs` for the form.
    pub fn stack(&self, name: &str, program: &str) {
        let (project, name) = project_and_stack(name);
        self.write(&format!("projects/{project}/Cargo.toml"), "");
        self.write(&format!("projects/{project}/stacks/{name}.yaml"), program);
    }

    /// Copies a file or a folder into the folder `into`. Links stay links.
    pub fn copy_in(&self, from: impl AsRef<Path>, into: impl AsRef<Path>) {
        let mut copy = self.program("cp");
        copy.arg("-RP").args([from.as_ref(), into.as_ref()]);
        self.finish(copy, "").ok();
    }

    /// Copies in this repository as it is now, less what git ignores, and commits it.
    pub fn copy_in_repository(&self) {
        let mut git = Command::new("git");
        git.args(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).current_dir(repository());
        let listed = self.finish(git, "").ok().stdout;
        for name in listed.split_terminator('\0').filter(|name| repository().join(name).exists()) {
            let (original, file) = (repository().join(name), self.root().join(name));
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            match original.read_link() {
                Ok(target) => std::os::unix::fs::symlink(target, file).unwrap(),
                Err(_) => std::fs::write(file, std::fs::read(original).unwrap()).unwrap(),
            }
        }
        self.commit("Microstack");
    }

    /// Every file and folder of `repo/`, less `.microstack`. A folder has no bytes.
    pub(super) fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entries = walkdir::WalkDir::new(self.root()).into_iter();
        let entries = entries.filter_entry(|entry| entry.file_name() != ".microstack").flatten();
        entries.map(|entry| (entry.path().to_owned(), std::fs::read(entry.path()).ok())).collect()
    }

    /// Every file under the temporary folder that has this text.
    pub fn files_containing(&self, text: &str) -> Vec<PathBuf> {
        let files = walkdir::WalkDir::new(self.tmp())
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let has = |path: &PathBuf| String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(text);
        files.map(walkdir::DirEntry::into_path).filter(has).collect()
    }

    #[track_caller]
    pub fn assert_no_file_contains(&self, text: &str) {
        let files = self.files_containing(text);
        assert!(files.is_empty(), "{text:?} is in {files:?}");
    }
}

/// A name with no project is in `app`.
pub(super) fn project_and_stack(name: &str) -> (&str, &str) {
    name.split_once('/').unwrap_or(("app", name))
}
