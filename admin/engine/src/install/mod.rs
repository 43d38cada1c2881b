//! Finding the Pulumi CLI, or installing it once into a cache.

mod command;
mod release;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use semver::Version;
use utils::Problem;

use self::command::finish;
use self::release::{Release, Unavailable};

/// The oldest CLI that works.
pub const OLDEST: Version = Version::new(3, 125, 0);
/// Below this, current providers may need features that the CLI lacks.
pub const OLDEST_FOR_CLOUD: Version = Version::new(3, 143, 0);
/// Earlier engines may have `--exclude` too, but only this one is tested to keep a resource that the program lacks.
pub const OLDEST_TO_EXCLUDE_DELETES: Version = Version::new(3, 277, 0);

/// An installed Pulumi CLI.
#[derive(Debug, Clone)]
pub struct Engine {
    pub binary: PathBuf,
}

impl Engine {
    /// The one on `PATH`, or else the one that we installed.
    pub fn find() -> Option<Self> {
        let installed = || Some(cache().ok()?.join("pulumi/bin/pulumi")).filter(|binary| binary.is_file());
        which::which("pulumi").ok().or_else(installed).map(|binary| Self { binary })
    }

    /// Tells `announce` before it installs anything.
    pub fn find_or_install(announce: impl Fn(String)) -> Result<Self> {
        if let Some(engine) = Self::find() {
            return Ok(engine);
        }
        let cache = cache()?;
        fs_err::create_dir_all(&cache)?;
        let lock = std::fs::File::create(cache.join("install.lock"))?;
        lock.lock()?;
        if Self::find().is_none() {
            announce(format!(
                "No `pulumi` on PATH: installing it once into {}",
                cache.join("pulumi").display()
            ));
            // The CLI is one static binary, so it can be moved into place once it is whole.
            let staging = tempfile::tempdir_in(&cache)?;
            install(&staging.path().join("pulumi"), &announce).context(
                "cannot install the Pulumi CLI; install it yourself (https://www.pulumi.com/docs/install) and put it on PATH",
            )?;
            fs_err::rename(staging.path().join("pulumi"), cache.join("pulumi"))?;
        }
        Self::find().context("the installer left no `pulumi` binary")
    }

    /// Asks the CLI. That takes as long as any command, so [`Self::supported_version`] remembers the answer.
    pub fn version(&self) -> Result<Version> {
        let mut command = Command::new(&self.binary);
        let printed = finish(command.arg("version").env("PULUMI_SKIP_UPDATE_CHECK", "true"))?;
        parse_version(&printed).with_context(|| format!("`{}` printed no version", self.binary.display()))
    }

    /// The URL of the backend that plain `pulumi` would use, with this process's settings.
    pub fn backend_in_use(&self) -> Result<String> {
        if let Some(url) = std::env::var("PULUMI_BACKEND_URL").ok().filter(|url| !url.is_empty()) {
            return Ok(url);
        }
        let printed = finish(Command::new(&self.binary).args(["whoami", "--json", "--non-interactive"])).ok();
        let url = |printed: String| {
            Some(serde_json::from_str::<serde_json::Value>(&printed).ok()?.get("url")?.as_str()?.to_owned())
        };
        printed.and_then(url).context("cannot tell which backend Pulumi is using")
    }

    /// The version, refused if it is too old. `memo` keeps it for as long as the binary stays the same.
    pub fn supported_version(&self, memo: &Path) -> Result<Version> {
        let file = fs_err::metadata(&self.binary)?;
        let stamp = format!("{} {} {:?}\n", self.binary.display(), file.len(), file.modified()?);
        let known =
            std::fs::read_to_string(memo).ok().and_then(|text| parse_version(text.strip_prefix(&stamp)?));
        let version = match known {
            Some(version) => version,
            None => {
                let version = self.version()?;
                fs_err::write(memo, format!("{stamp}{version}"))?;
                version
            }
        };
        if version < OLDEST {
            let problem =
                Problem::new(format!("`{}` is Pulumi {version}, which is too old", self.binary.display()));
            bail!(problem.hint(format!("upgrade it to {OLDEST_FOR_CLOUD} or later")));
        }
        Ok(version)
    }
}

fn parse_version(printed: &str) -> Option<Version> {
    Version::parse(printed.trim().trim_start_matches('v')).ok()
}

fn cache() -> Result<PathBuf> {
    let set = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = set.or_else(|| Some(std::env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder; set XDG_CACHE_HOME")?.join("microstack"))
}

/// conda-forge has only an old version, for few systems. So it serves only where the release cannot be downloaded, and
/// never in place of one that failed its check.
fn install(prefix: &Path, announce: &dyn Fn(String)) -> Result<()> {
    let unavailable = match Release::pinned().and_then(|release| release.unpack(prefix)) {
        Err(error) if error.is::<Unavailable>() => error,
        installed => return installed,
    };
    let Some(conda) = ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok())
    else {
        return Err(unavailable);
    };
    announce(format!("Taking an older version from conda-forge: {unavailable:#}"));
    let mut create = Command::new(conda);
    create.args([
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "--channel",
        "conda-forge",
        "--prefix",
    ]);
    finish(create.arg(prefix).arg(format!("pulumi-core>={OLDEST}")))?;
    Ok(())
}
