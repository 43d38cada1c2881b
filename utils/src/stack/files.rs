//! Files of the project as assets and archives.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;

use crate::program::{Expr, Function, Resource};
use crate::{Archive, Asset, Folder, Problem, Result, Stack, ToExpr};

/// Types whose provider reads local files, and the inputs that give their paths.
const READERS: [&str; 3] = ["kubernetes:helm.sh/", "kubernetes:kustomize/", "kubernetes:yaml/"];
const PATH_INPUTS: [&str; 4] = ["chart", "directory", "file", "files"];

impl Stack {
    /// A file, by its path from the project's folder.
    #[track_caller]
    pub fn file_asset(&self, path: &str) -> Result<Asset> {
        if self.context.project_dir.join(path).is_dir() {
            return Err(Problem::here(format!("`{path}` is a folder")).hint("use `file_archive`").into());
        }
        self.hashed(Function::FileAsset, &Folder::new(path)).map(Asset)
    }

    /// A folder, or a zip or tar file, by its path from the project's folder. Links are followed.
    ///
    /// A folder that has files which git ignores beside files which it does not needs [`Self::folder_archive`].
    #[track_caller]
    pub fn file_archive(&self, path: &str) -> Result<Archive> {
        self.folder_archive(Folder::new(path))
    }

    /// A folder, with or without some of what is in it.
    #[track_caller]
    pub fn folder_archive(&self, folder: Folder) -> Result<Archive> {
        self.hashed(Function::FileArchive, &folder).map(Archive)
    }

    /// The files in a folder at any depth, in order, each by its path from that folder. Links are followed.
    #[track_caller]
    pub fn file_names(&self, folder: &Folder) -> Result<Vec<String>> {
        let text = |name: std::path::PathBuf| {
            name.to_str()
                .map(str::to_owned)
                .with_context(|| format!("the name `{}` is not UTF-8", name.display()))
        };
        let listed = folder.list(&self.context.project_dir);
        match listed.and_then(|listing| listing.files.into_iter().map(text).collect()) {
            Ok(names) => Ok(names),
            Err(error) => Err(Problem::here(format!("cannot read `{}`: {error:#}", folder.path))
                .hint("give a path from the project's folder")
                .into()),
        }
    }

    /// With their hashes in the program, an edit to a local chart or manifest is a change to the stack.
    #[track_caller]
    pub(super) fn files_read_by_provider(&self, resource: &Resource) -> BTreeMap<String, String> {
        let mut hashes = BTreeMap::new();
        if !READERS.iter().any(|start| resource.token.starts_with(start)) {
            return hashes;
        }
        let inputs = resource.sent_inputs().unwrap_or_default();
        for text in PATH_INPUTS
            .iter()
            .filter_map(|key| inputs.get(*key))
            .flat_map(Expr::walk)
            .filter_map(Expr::as_str)
        {
            // A pattern counts as the folder that it looks in.
            let parts: Vec<_> = text.split('/').take_while(|part| !part.contains(['*', '?', '['])).collect();
            let path = parts.join("/");
            if !Path::new(&path).is_relative() || !self.context.project_dir.join(&path).exists() {
                continue;
            }
            // The snapshot cannot hold a hash of itself.
            if path.trim_matches(['.', '/']).is_empty() {
                let problem = Problem::new(format!("`{text}` takes in the project's own files"));
                self.report(problem.hint("put the chart or the manifests in a folder of their own"));
                continue;
            }
            match Folder::new(&path).hash(&self.context.project_dir) {
                Ok(hash) => drop(hashes.insert(path, hash)),
                Err(error) => self.report(Problem::new(format!("cannot read `{path}`: {error:#}"))),
            }
        }
        hashes
    }

    #[track_caller]
    fn hashed(&self, function: Function, folder: &Folder) -> Result<Expr> {
        let path = &folder.path;
        let hint = "give a path from the project's folder, so that it is the same on every machine";
        if Path::new(path).is_absolute() {
            return Err(Problem::here(format!("`{path}` is an absolute path")).hint(hint).into());
        }
        let mut argument = serde_json::to_value(folder)?;
        argument["sha256"] = match folder.hash(&self.context.project_dir) {
            Ok(hash) => hash.into(),
            Err(error) => {
                return Err(Problem::here(format!("cannot read `{path}`: {error:#}")).hint(hint).into());
            }
        };
        Ok(Expr::apply(function, argument.to_expr()))
    }
}
