//! Downloading one of Pulumi's release archives, and checking it before anything in it is unpacked.

use std::fmt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use super::command::finish;

const VERSION: &str = "3.277.0";
const RELEASES: &str = "https://github.com/pulumi/pulumi/releases/download";
/// The SHA-256 of this version's archives. Any other is checked against the release's own list of checksums.
const CHECKSUMS: [(&str, &str); 2] = [
    ("linux-x64", "1e38f0fb69a14a326cf3acfaf975770e8de5d0771042f26292f0013d237b8393"),
    ("linux-arm64", "b9c2708bd13ffdcba79f555a0532893a9b5a44efca8e225d171b8f7b605b16ce"),
];

/// The release could not be had, as against one that was had and is wrong.
#[derive(Debug)]
pub(super) struct Unavailable;

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot download Pulumi {VERSION}")
    }
}

pub(super) struct Release {
    /// The URL of the folder that has its files.
    folder: String,
    archive: String,
    checksum: Option<String>,
}

impl Release {
    /// The version that Microstack installs, for this machine.
    pub(super) fn pinned() -> Result<Self> {
        Self::for_machine(std::env::consts::OS, std::env::consts::ARCH).context(Unavailable)
    }

    fn for_machine(system: &str, processor: &str) -> Result<Self> {
        let platform = match (system, processor) {
            ("linux", "x86_64") => "linux-x64",
            ("linux", "aarch64") => "linux-arm64",
            ("macos", "x86_64") => "darwin-x64",
            ("macos", "aarch64") => "darwin-arm64",
            _ => bail!("it has no archive for {system} on {processor}"),
        };
        let pinned = CHECKSUMS.iter().find(|(known, _)| *known == platform);
        Ok(Self {
            folder: format!("{RELEASES}/v{VERSION}"),
            archive: format!("pulumi-v{VERSION}-{platform}.tar.gz"),
            checksum: pinned.map(|(_, checksum)| (*checksum).to_owned()),
        })
    }

    /// Puts its programs in `prefix/bin`.
    pub(super) fn unpack(&self, prefix: &Path) -> Result<()> {
        let work = tempfile::tempdir_in(prefix.parent().context("the cache has no folder")?)?;
        let archive = work.path().join(&self.archive);
        self.download(&self.archive, &archive)?;
        let expected = match &self.checksum {
            Some(pinned) => pinned.clone(),
            None => self.listed_checksum(work.path())?,
        };
        let mut hasher = Sha256::new();
        std::io::copy(&mut fs_err::File::open(&archive)?, &mut hasher)?;
        let found = hex::encode(hasher.finalize());
        ensure!(
            found == expected,
            "`{}` has the SHA-256 {found} and should have {expected}, so it was damaged or altered on the way",
            self.archive
        );
        finish(Command::new("tar").arg("-xzf").arg(&archive).arg("-C").arg(work.path()))?;
        fs_err::create_dir_all(prefix)?;
        Ok(fs_err::rename(work.path().join("pulumi"), prefix.join("bin"))?)
    }

    fn listed_checksum(&self, work: &Path) -> Result<String> {
        let name = format!("pulumi-{VERSION}-checksums.txt");
        self.download(&name, &work.join(&name))?;
        for line in fs_err::read_to_string(work.join(&name))?.lines() {
            if let [checksum, file] = line.split_whitespace().collect::<Vec<_>>()[..]
                && file == self.archive
            {
                return Ok(checksum.to_owned());
            }
        }
        bail!("`{name}` does not list `{}`", self.archive)
    }

    /// curl follows the machine's own settings for proxies and certificates.
    fn download(&self, name: &str, to: &Path) -> Result<()> {
        let mut curl = Command::new("curl");
        curl.args(["--fail", "--silent", "--show-error", "--location", "--proto-redir", "=https"]);
        // A firewall that drops packets must not hold the command up for long.
        curl.args(["--connect-timeout", "15", "--speed-limit", "1000", "--speed-time", "60", "--retry", "1"]);
        finish(curl.arg("--output").arg(to).arg(format!("{}/{name}", self.folder))).context(Unavailable)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    const ARCHIVE: &str = "pulumi-v3.277.0-darwin-arm64.tar.gz";

    /// An archive laid out as Pulumi's are.
    fn archive() -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        fs_err::create_dir(folder.path().join("pulumi")).unwrap();
        fs_err::write(folder.path().join("pulumi/pulumi"), "the engine").unwrap();
        finish(Command::new("tar").current_dir(folder.path()).args(["-czf", "a.tgz", "pulumi"])).unwrap();
        fs_err::read(folder.path().join("a.tgz")).unwrap()
    }

    /// Serves these files on loopback, and gives the URL of their folder.
    fn serve(files: Vec<(&'static str, Vec<u8>)>) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for mut client in listener.incoming().flatten() {
                let lines = BufReader::new(&client).lines().map_while(Result::ok);
                let request: String = lines.take_while(|line| !line.is_empty()).collect();
                let (status, body) = match files.iter().find(|(name, _)| request.contains(name)) {
                    Some((_, body)) => ("200 OK", body.as_slice()),
                    None => ("404 Not Found", &[][..]),
                };
                write!(client, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
                client.write_all(body).unwrap();
            }
        });
        url
    }

    /// What the installed program holds. A failure must leave nothing behind.
    fn install(files: Vec<(&'static str, Vec<u8>)>, checksum: Option<String>) -> Result<String> {
        let cache = tempfile::tempdir().unwrap();
        let release = Release { folder: serve(files), archive: ARCHIVE.to_owned(), checksum };
        if let Err(error) = release.unpack(&cache.path().join("pulumi")) {
            assert_eq!(fs_err::read_dir(cache.path()).unwrap().count(), 0);
            return Err(error);
        }
        Ok(fs_err::read_to_string(cache.path().join("pulumi/bin/pulumi"))?)
    }

    fn listing(archive: &[u8]) -> (&'static str, Vec<u8>) {
        let text = format!("{:064}  {ARCHIVE}.sig\n{}  {ARCHIVE}\n", 0, hex::encode(Sha256::digest(archive)));
        ("checksums.txt", text.into_bytes())
    }

    #[test]
    fn an_archive_is_checked_against_its_pin_or_else_against_the_releases_list() {
        let archive = archive();
        let pin = hex::encode(Sha256::digest(&archive));
        assert_eq!(install(vec![(ARCHIVE, archive.clone())], Some(pin)).unwrap(), "the engine");
        assert_eq!(install(vec![listing(&archive), (ARCHIVE, archive)], None).unwrap(), "the engine");
    }

    #[test]
    fn an_archive_that_differs_is_refused_even_if_the_list_agrees_with_it() {
        let archive = archive();
        let pinned = install(vec![listing(&archive), (ARCHIVE, archive.clone())], Some("0".repeat(64)));
        let listed = install(vec![listing(b"another"), (ARCHIVE, archive.clone())], None);
        let unlisted = install(vec![("checksums.txt", Vec::new()), (ARCHIVE, archive)], None);
        for (refused, words) in [(pinned, "altered"), (listed, "altered"), (unlisted, "does not list")] {
            let error = refused.unwrap_err();
            assert!(error.to_string().contains(words) && !error.is::<Unavailable>(), "{error}");
        }
    }

    #[test]
    fn a_missing_archive_or_list_is_unavailable() {
        assert!(install(Vec::new(), None).unwrap_err().is::<Unavailable>());
        assert!(install(vec![(ARCHIVE, archive())], None).unwrap_err().is::<Unavailable>());
    }

    #[test]
    fn linux_is_pinned_on_both_processors() {
        for processor in ["x86_64", "aarch64"] {
            assert!(Release::for_machine("linux", processor).unwrap().checksum.is_some());
        }
        assert_eq!(Release::for_machine("macos", "aarch64").unwrap().archive, ARCHIVE);
    }
}
