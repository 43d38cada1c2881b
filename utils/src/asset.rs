//! Files and archives, which enter a program as a path with a content hash.

use std::collections::BTreeMap;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::program::{Expr, Function};
use crate::{Input, ToExpr};

/// One file's content. [`Stack::file_asset`](crate::Stack::file_asset) makes one from a file.
#[derive(Debug, Clone)]
pub struct Asset(pub(crate) Expr);

/// A tree of files. [`Stack::file_archive`](crate::Stack::file_archive) makes one from a folder or an archive file.
#[derive(Debug, Clone)]
pub struct Archive(pub(crate) Expr);

impl Asset {
    /// A file with this text.
    pub fn text(text: impl Input<String>) -> Self {
        Self(Expr::apply(Function::StringAsset, text.to_expr()))
    }
}

impl Archive {
    /// An archive of these assets and archives, by name.
    pub fn of(members: impl Input<BTreeMap<String, Asset>>) -> Self {
        Self(Expr::apply(Function::AssetArchive, members.to_expr()))
    }
}

impl ToExpr for Asset {
    fn to_expr(&self) -> Expr {
        self.0.clone()
    }
}

impl ToExpr for Archive {
    fn to_expr(&self) -> Expr {
        self.0.clone()
    }
}

impl Input<Asset> for Asset {}
// Pulumi takes an archive wherever a schema says asset.
impl Input<Asset> for Archive {}
impl Input<Archive> for Archive {}

/// The SHA-256 of a file, or of the names, executable bits and contents of a folder's files.
pub fn content_hash(path: &Path) -> anyhow::Result<String> {
    let mut hash = Sha256::new();
    if fs_err::metadata(path)?.is_file() {
        std::io::copy(&mut fs_err::File::open(path)?, &mut hash)?;
        return Ok(hex::encode(hash.finalize()));
    }
    for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            hash.update(entry.path().strip_prefix(path)?.as_os_str().as_bytes());
            hash.update([0, u8::from(entry.metadata()?.permissions().mode() & 0o100 != 0)]);
            hash.update(content_hash(entry.path())?);
        }
    }
    Ok(hex::encode(hash.finalize()))
}
