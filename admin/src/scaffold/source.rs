//! Where a new workspace gets Microstack's crates.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use utils::Problem;

use crate::sync::emit::string_literal;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// This crate's folder when it was compiled. Where cargo put it tells how it got it.
const BUILT_IN: &str = env!("CARGO_MANIFEST_DIR");
const NAME_A_SOURCE: &str = "name a source with --git URL or --path DIR";

/// What a workspace depends on: its name for the crate, and our folder for it.
const DEPENDENCIES: [(&str, &str); 3] =
    [("microstack-components", "components"), ("microstack-xtask", "xtask"), ("utils", "utils")];
const PACKAGES: [&str; 7] = ["admin", "components", "engine", "providers", "sandbox", "utils", "xtask"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    Git {
        url: String,
        rev: Option<String>,
    },
    Checkout(PathBuf),
    /// A folder in which the files of `cargo package --workspace` were unpacked.
    Packages(PathBuf),
    Registry,
}

impl Source {
    pub fn git(url: &str, rev: Option<&str>) -> Result<Self> {
        let Some((scheme, rest)) = url.split_once("://") else {
            let problem = Problem::new("--git needs a whole URL");
            bail!(
                problem
                    .hint("write https://HOST/PATH, ssh://git@HOST/PATH or file:///PATH, or use --path DIR")
            );
        };
        let user = rest.split('/').next().and_then(|host| host.rsplit_once('@'));
        if user.is_some_and(|(user, _)| user.contains(':') || scheme != "ssh") {
            let problem =
                Problem::new("the git URL holds credentials, which would be committed in Cargo.toml");
            bail!(
                problem.hint("give --git the URL without them, and let git's credential helper supply them")
            );
        }
        Ok(Self::Git { url: url.to_owned(), rev: rev.map(str::to_owned) })
    }

    pub fn path(folder: &Path) -> Result<Self> {
        let found = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let is_crate = |name: &str| found.join(name).join("Cargo.toml").is_file();
        if is_crate("admin") && DEPENDENCIES.iter().all(|(_, name)| is_crate(name)) {
            return Ok(Self::Checkout(found));
        }
        let missing: Vec<_> = PACKAGES.into_iter().map(unpacked).filter(|name| !is_crate(name)).collect();
        let (fault, hint) = match missing.len() {
            0 => return Ok(Self::Packages(found)),
            all if all == PACKAGES.len() => ("does not hold Microstack's crates".to_owned(), NAME_A_SOURCE),
            _ => {
                (format!("lacks {}", crate::report::text::quoted(missing)), "unpack each `.crate` file there")
            }
        };
        bail!(Problem::new(format!("`{}` {fault}", folder.display())).hint(hint))
    }

    /// The source that this binary was built from.
    pub fn of_this_binary() -> Result<Self> {
        Self::of_build(Path::new(BUILT_IN), &[std::env::current_exe()?, std::env::current_dir()?])
    }

    /// Cargo tells a build nothing of its git URL. It records that beside an installed binary, and in the lock
    /// file of a workspace, so those are looked for at and above the places in `near`.
    fn of_build(built_in: &Path, near: &[PathBuf]) -> Result<Self> {
        let top = built_in.parent().unwrap_or(built_in);
        let is_in = |cache: &str| top.ancestors().take(3).any(|folder| folder.ends_with(cache));
        if is_in("registry/src") || built_in.join(".cargo-checksum.json").exists() {
            return Ok(Self::Registry);
        }
        if !is_in("git/checkouts") {
            let gone = Problem::new(format!("this binary was built from `{}`, which is gone", top.display()));
            return if top.exists() { Self::path(top) } else { Err(gone.hint(NAME_A_SOURCE).into()) };
        }
        let short_rev = top.file_name().unwrap_or_default().to_string_lossy();
        let folders = near.iter().map(PathBuf::as_path).chain([top]).flat_map(Path::ancestors);
        let files = folders.flat_map(|folder| [".crates.toml", "Cargo.lock"].map(|name| folder.join(name)));
        for record in files.filter_map(|file| std::fs::read_to_string(file).ok()) {
            let sources =
                record.split(['"', '(', ')']).filter_map(|word| word.strip_prefix("git+")?.rsplit_once('#'));
            if let Some((url, rev)) = sources.into_iter().find(|(_, rev)| rev.starts_with(&*short_rev)) {
                return Self::git(url.split('?').next().unwrap_or(url), Some(rev));
            }
        }
        bail!(
            Problem::new(format!(
                "this binary was built from git at {short_rev}, but cargo's record of the URL is gone"
            ))
            .hint(format!("add --git URL --rev {short_rev}"))
        )
    }

    /// Whether other machines cannot build a workspace that uses it.
    pub fn is_local(&self) -> bool {
        match self {
            Self::Git { url, .. } => url.starts_with("file:"),
            Self::Checkout(_) | Self::Packages(_) => true,
            Self::Registry => false,
        }
    }

    /// The lines for `[workspace.dependencies]`.
    pub(super) fn dependencies(&self) -> String {
        let line = |(key, name): (&str, &str)| {
            let place = match self {
                Self::Git { url, rev: None } => format!("git = {}", string_literal(url)),
                Self::Git { url, rev: Some(rev) } => {
                    format!("git = {}, rev = {}", string_literal(url), string_literal(rev))
                }
                Self::Checkout(folder) => path_key(&folder.join(name)),
                Self::Packages(_) | Self::Registry => format!("version = \"={VERSION}\""),
            };
            let package =
                if key == name { format!("package = \"microstack-{name}\", ") } else { String::new() };
            format!("{key} = {{ {package}{place} }}")
        };
        DEPENDENCIES.map(line).join("\n")
    }

    /// Packages name each other by version alone, so each is pointed to its folder.
    pub(super) fn patches(&self) -> String {
        let Self::Packages(folder) = self else { return String::new() };
        let line = |name| format!("microstack-{name} = {{ {} }}\n", path_key(&folder.join(unpacked(name))));
        format!("\n[patch.crates-io]\n{}", PACKAGES.map(line).concat())
    }

    /// Our own lock file, if it is at hand, so that a workspace starts on the versions that we tested.
    pub(super) fn lock_file(&self) -> Option<String> {
        let top = match self {
            Self::Checkout(folder) | Self::Packages(folder) => folder,
            Self::Git { .. } | Self::Registry => Path::new(BUILT_IN).parent()?,
        };
        let folders = [top.join(unpacked("xtask")), top.to_owned()];
        folders.iter().find_map(|folder| std::fs::read_to_string(folder.join("Cargo.lock")).ok())
    }
}

impl std::fmt::Display for Source {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Git { url, rev: None } => f.write_str(url),
            Self::Git { url, rev: Some(rev) } => write!(f, "{url} at {rev}"),
            Self::Checkout(folder) | Self::Packages(folder) => folder.display().fmt(f),
            Self::Registry => write!(f, "the registry, at {VERSION}"),
        }
    }
}

fn unpacked(name: &str) -> String {
    format!("microstack-{name}-{VERSION}")
}

fn path_key(folder: &Path) -> String {
    format!("path = {}", string_literal(&folder.to_string_lossy()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_from_git_finds_its_url_in_a_workspaces_lock_file_or_asks_for_it() {
        let workspace = tempfile::tempdir().unwrap();
        let built_in = workspace.path().join("cargo/git/checkouts/microstack-0123/abc1234/admin");
        let near = [workspace.path().join("infra/target/debug/xtask")];
        let lost = Source::of_build(&built_in, &near).unwrap_err().to_string();
        assert!(lost.ends_with("add --git URL --rev abc1234"), "{lost}");

        let lock = "source = \"git+https://example.com/other#fff\"\n\
            source = \"git+ssh://git@example.com/microstack?branch=next#abc1234def\"\n";
        crate::workspace::files::write(&workspace.path().join("infra/Cargo.lock"), lock).unwrap();
        let found = Source::of_build(&built_in, &near).unwrap();
        assert_eq!(found.to_string(), "ssh://git@example.com/microstack at abc1234def");
    }

    #[test]
    fn a_build_from_a_checkout_that_was_removed_asks_for_a_source() {
        let gone = Source::of_build(Path::new("/no/checkout/admin"), &[]).unwrap_err().to_string();
        assert!(gone.contains("`/no/checkout`, which is gone") && gone.ends_with(NAME_A_SOURCE), "{gone}");
    }

    #[test]
    fn a_build_from_a_registry_depends_on_its_own_version() {
        let source =
            Source::of_build(Path::new("/cargo/registry/src/index-0123/microstack-admin-1"), &[]).unwrap();
        let utils = format!("utils = {{ package = \"microstack-utils\", version = \"={VERSION}\" }}");
        assert!(source.dependencies().ends_with(&utils) && source.patches().is_empty());
    }
}
