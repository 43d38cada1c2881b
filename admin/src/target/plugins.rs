//! This binary is also Pulumi's language host and the sandbox's providers: a link's name says which.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};

pub const HOST_PLUGIN: &str = "pulumi-language-microstack";
/// A provider's name follows it.
pub const PROVIDER_PLUGIN: &str = "pulumi-resource-";

/// Makes `folder/name` a link to this binary.
pub fn link_plugin(folder: &Path, name: &str) -> Result<()> {
    static THIS_BINARY: std::sync::OnceLock<Option<std::path::PathBuf>> = std::sync::OnceLock::new();
    // Asked again after a rebuild, Linux would name a deleted file.
    let binary = THIS_BINARY
        .get_or_init(|| std::env::current_exe().ok())
        .as_ref()
        .context("cannot find this binary")?;
    utils::internal::check_name("plugin", name)?;
    let link = folder.join(name);
    if std::fs::read_link(&link).is_ok_and(|current| current == *binary) {
        return Ok(());
    }
    fs_err::create_dir_all(folder)?;
    let made = tempfile::Builder::new().make_in(folder, |path| std::os::unix::fs::symlink(binary, path))?;
    Ok(made.persist(link)?)
}

/// `PATH`, or the one given, with a folder in front.
pub(super) fn path_with(first: &Path, path: Option<&String>) -> Result<OsString> {
    let path = path.map(OsString::from).or_else(|| std::env::var_os("PATH")).unwrap_or_default();
    let folders = std::iter::once(first.to_owned()).chain(std::env::split_paths(&path));
    std::env::join_paths(folders)
        .with_context(|| format!("`{}` cannot go on PATH; move the workspace", first.display()))
}

pub(super) fn providers_on_path() -> BTreeSet<String> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let files = std::env::split_paths(&path).flat_map(std::fs::read_dir).flatten().flatten();
    files
        .filter_map(|file| Some(file.file_name().to_str()?.strip_prefix(PROVIDER_PLUGIN)?.to_owned()))
        .collect()
}
