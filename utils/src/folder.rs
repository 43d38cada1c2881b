//! Which files of a folder go into an archive, and their hash.

use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Result;
use crate::program::{Expr, Function};

/// A folder of the project, for [`Stack::folder_archive`](crate::Stack::folder_archive).
///
/// A name given to [`with`](Self::with) or [`without`](Self::without) is a path from the folder, such as `lib/cache`.
/// One with no `/` matches at any depth.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
#[non_exhaustive]
pub struct Folder {
    /// Its path from the project's folder.
    pub path: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    with: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without: Vec<String>,
}

/// What is in a folder, by path from it. Links are followed.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// Each file, in order.
    pub files: Vec<PathBuf>,
    /// Each link to a folder. The folder itself is the empty path.
    pub links: Vec<PathBuf>,
}

impl Folder {
    /// A folder by its path from the project's.
    pub fn new(path: &str) -> Self {
        Self { path: path.to_owned(), ..Self::default() }
    }

    /// Ships a file or folder although git ignores it, such as `node_modules`.
    pub fn with(mut self, name: &str) -> Self {
        self.with.push(name.to_owned());
        self
    }

    /// Leaves out a file or folder, such as `.env`.
    pub fn without(mut self, name: &str) -> Self {
        self.without.push(name.to_owned());
        self
    }

    /// The folder that an expression archives, if it is one that does.
    #[doc(hidden)]
    pub fn of(expr: &Expr) -> Option<Self> {
        let Expr::Apply(Function::FileArchive, argument) = expr else { return None };
        serde_json::from_value(argument.to_plain_json()?).ok()
    }

    /// Whether the code says what to do with this path from the folder.
    #[doc(hidden)]
    pub fn mentions(&self, path: &Path) -> bool {
        matches(&self.with, path) || matches(&self.without, path)
    }

    #[doc(hidden)]
    pub fn leaves_out(&self) -> bool {
        !self.without.is_empty()
    }

    /// A path that is a file has nothing in it.
    #[doc(hidden)]
    pub fn list(&self, project_dir: &Path) -> Result<Listing> {
        // Without a trailing slash, which would hide that it is a link.
        let root: PathBuf = project_dir.join(&self.path).components().collect();
        let mut listing = Listing::default();
        listing.links.extend((root.is_symlink() && root.is_dir()).then(PathBuf::new));
        let is_wanted =
            |path: &Path| !path.strip_prefix(&root).is_ok_and(|path| matches(&self.without, path));
        let walk = walkdir::WalkDir::new(&root).min_depth(1).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(|entry| is_wanted(entry.path())) {
            let entry = match entry {
                Err(broken_link) if !broken_link.path().is_none_or(is_wanted) => continue,
                entry => entry?,
            };
            let path = entry.path().strip_prefix(&root)?.to_owned();
            if entry.file_type().is_file() {
                listing.files.push(path);
            } else if entry.file_type().is_dir() && entry.path_is_symlink() {
                listing.links.push(path);
            }
        }
        Ok(listing)
    }

    /// The SHA-256 of the names, executable bits and contents of its files; if it is a file, of its content.
    #[doc(hidden)]
    pub fn hash(&self, project_dir: &Path) -> Result<String> {
        let root = project_dir.join(&self.path);
        if fs_err::metadata(&root)?.is_file() {
            return file_hash(&root);
        }
        let mut hash = Sha256::new();
        for name in self.list(project_dir)?.files {
            let file = root.join(&name);
            hash.update(name.as_os_str().as_bytes());
            hash.update([0, u8::from(fs_err::metadata(&file)?.permissions().mode() & 0o100 != 0)]);
            hash.update(file_hash(&file)?);
        }
        Ok(hex::encode(hash.finalize()))
    }
}

impl From<&str> for Folder {
    fn from(path: &str) -> Self {
        Self::new(path)
    }
}

fn matches(names: &[String], path: &Path) -> bool {
    names.iter().map(|name| name.trim_end_matches('/')).any(|name| {
        if name.contains('/') {
            path.starts_with(name.trim_start_matches("./").trim_start_matches('/'))
        } else {
            path.iter().any(|part| part == name)
        }
    })
}

fn file_hash(path: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    std::io::copy(&mut fs_err::File::open(path)?, &mut hash)?;
    Ok(hex::encode(hash.finalize()))
}
