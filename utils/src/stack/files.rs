//! Files of the project as assets and archives.

use std::path::Path;

use crate::asset::content_hash;
use crate::program::{Expr, Function};
use crate::{Archive, Asset, Problem, Result, Stack, json};

impl Stack {
    /// A file, by its path from the project's folder.
    #[track_caller]
    pub fn file_asset(&self, path: &str) -> Result<Asset> {
        if self.context.project_dir.join(path).is_dir() {
            return Err(Problem::here(format!("`{path}` is a folder")).hint("use `file_archive`").into());
        }
        self.hashed(Function::FileAsset, path).map(Asset)
    }

    /// A folder, or a zip or tar file, by its path from the project's folder.
    #[track_caller]
    pub fn file_archive(&self, path: &str) -> Result<Archive> {
        self.hashed(Function::FileArchive, path).map(Archive)
    }

    #[track_caller]
    fn hashed(&self, function: Function, path: &str) -> Result<Expr> {
        let hint = "give a path from the project's folder, so that it is the same on every machine";
        if Path::new(path).is_absolute() {
            return Err(Problem::here(format!("`{path}` is an absolute path")).hint(hint).into());
        }
        match content_hash(&self.context.project_dir.join(path)) {
            Ok(hash) => Ok(Expr::apply(function, json!({ "path": path, "sha256": hash }))),
            Err(error) => Err(Problem::here(format!("cannot read `{path}`: {error:#}")).hint(hint).into()),
        }
    }
}
