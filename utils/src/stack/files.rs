//! Files of the project as assets and archives.

use std::path::Path;

use anyhow::Context;

use crate::program::{Expr, Function};
use crate::{Archive, Asset, Folder, Problem, Result, Stack, ToExpr};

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
