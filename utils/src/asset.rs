//! Files and archives, which enter a program as a path with a content hash.

use std::collections::BTreeMap;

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
