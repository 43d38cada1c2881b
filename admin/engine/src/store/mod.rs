//! Reading a backend without the CLI, whose start costs more than the rest of most commands. Only Pulumi writes.
//!
//! A misread state would pass for an empty stack. So an error in here is never shown: it sends the caller to the CLI.

mod aws;
mod azure;
pub(crate) mod http;
mod memo;
mod objects;
mod options;
mod pulumi_cloud;
pub(crate) mod secrets;

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use crate::Pulumi;
use crate::cli::Variables;
use memo::Memo;
use objects::{Folder, Objects};
use options::Options;

const STACKS: &str = ".pulumi/stacks/";
const COMPRESSED: [&str; 2] = [".json.gz", ".json.zst"];

/// A self-managed backend in the layout that has a folder for each project.
pub(crate) struct Store {
    pub(crate) objects: Box<dyn Objects>,
    /// The stacks that had a compressed checkpoint when it was opened. A stale plain one may lie beside that.
    compressed: BTreeSet<String>,
}

impl Pulumi {
    pub(crate) fn store(&self) -> Result<Arc<Store>> {
        static OPEN: Memo<(String, Variables), Arc<Store>> = Memo::new();
        ensure!(self.reads_directly, "the CLI was asked for");
        OPEN.get((self.backend.url().to_owned(), self.variables.clone()), || {
            let (scheme, place, mut options) = Options::split(self.backend.url())?;
            let objects: Box<dyn Objects> = match scheme {
                "file" => {
                    options.ignore(&["metadata", "no_tmp_dir", "create_dir"]);
                    Box::new(Folder(self.backend.folder().context("no folder")?))
                }
                "s3" => Box::new(aws::Bucket::open(self, place, &mut options)?),
                "azblob" => Box::new(azure::Container::open(self, place, &mut options)?),
                _ => bail!("another kind of backend"),
            };
            options.finish()?;
            Store::open(objects).map(Arc::new)
        })
    }
}

impl Store {
    fn open(objects: Box<dyn Objects>) -> Result<Self> {
        let keys = objects.list(STACKS)?;
        let meta = objects.get(".pulumi/meta.yaml")?;
        ensure!(meta.map_or(keys.is_empty(), |meta| meta.trim_ascii() == b"version: 1"), "another layout");
        Ok(Self { objects, compressed: stacks_among(&keys, &COMPRESSED) })
    }

    /// Every stack, as `project/stack`.
    pub(crate) fn stacks(&self) -> Result<BTreeSet<String>> {
        Ok(stacks_among(&self.objects.list(STACKS)?, &[".json", COMPRESSED[0], COMPRESSED[1]]))
    }

    /// A stack's stored bytes, or `None` if there is no such stack.
    pub(crate) fn checkpoint(&self, stack: &str) -> Result<Option<Vec<u8>>> {
        ensure!(!self.compressed.contains(stack), "it is compressed");
        let plain = self.objects.get(&checkpoint_key(stack))?;
        for ending in COMPRESSED.iter().filter(|_| plain.is_none()) {
            ensure!(self.objects.get(&format!("{STACKS}{stack}{ending}"))?.is_none(), "it is compressed");
        }
        Ok(plain)
    }
}

pub(crate) fn checkpoint_key(stack: &str) -> String {
    format!("{STACKS}{stack}.json")
}

fn stacks_among(keys: &[String], endings: &[&str]) -> BTreeSet<String> {
    let stack = |key: &String| {
        let stack = endings.iter().find_map(|ending| key.strip_prefix(STACKS)?.strip_suffix(ending))?;
        (stack.matches('/').count() == 1).then(|| stack.to_owned())
    };
    keys.iter().filter_map(stack).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const META: &str = ".pulumi/meta.yaml";

    fn store_with(keys: &[&str]) -> (tempfile::TempDir, Result<Store>) {
        let folder = tempfile::tempdir().unwrap();
        for file in keys.iter().map(|key| folder.path().join(key)) {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, "version: 1\n").unwrap();
        }
        let store = Store::open(Box::new(Folder(folder.path().to_owned())));
        (folder, store)
    }

    #[test]
    fn a_compressed_stack_is_listed_and_never_read_or_taken_for_absent() {
        let stacks = ["a.json", "a.json.bak", "a.json.attrs", "stale.json", "stale.json.gz", "gone.json.bak"];
        let keys = stacks.map(|file| format!("{STACKS}app/{file}"));
        let (folder, store) = store_with(&[&[META][..], &keys.each_ref().map(String::as_str)].concat());
        let store = store.unwrap();
        std::fs::write(folder.path().join(STACKS).join("app/later.json.zst"), "").unwrap();

        assert_eq!(Vec::from_iter(store.stacks().unwrap()), ["app/a", "app/later", "app/stale"]);
        assert!(store.checkpoint("app/a").unwrap().is_some());
        assert!(store.checkpoint("app/gone").unwrap().is_none());
        assert!(store.checkpoint("app/stale").is_err() && store.checkpoint("app/later").is_err());
    }

    #[test]
    fn a_legacy_layout_or_a_missing_folder_is_no_empty_backend() {
        assert!(store_with(&[".pulumi/stacks/a.json"]).1.is_err());
        let (folder, empty) = store_with(&[]);
        let empty = empty.unwrap();
        assert!(empty.stacks().unwrap().is_empty());
        drop(folder);
        assert!(empty.stacks().is_err() && empty.checkpoint("app/a").is_err());
    }
}
