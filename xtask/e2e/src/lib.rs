//! The harness of the end-to-end tests. They run the real command line on the real Pulumi CLI.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod page;
pub mod programs;
mod ran;
pub mod servers;
pub mod watching;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

pub use page::Page;
pub use ran::{Ran, Running};
pub use workspace::{CACHE_VARIABLE, PASSPHRASE, Starts, Workspace};

/// The CLI that `MICROSTACK_TEST_PULUMI` names, or else the one that `microstack` would use or install.
pub fn pulumi() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    BINARY.get_or_init(|| match std::env::var_os("MICROSTACK_TEST_PULUMI") {
        Some(binary) => binary.into(),
        None => engine::Engine::find_or_install(drop).expect("these tests need the Pulumi CLI").binary,
    })
}

/// A binary of this package: `microstack-under-test`, `fixture-cargo` or `fixture-project`.
pub fn binary(name: &str) -> PathBuf {
    // With a `build-dir`, cargo keeps the tests apart from the binaries.
    let beside_the_tests = || std::env::current_exe().unwrap().ancestors().nth(2).unwrap().join(name);
    std::env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or_else(beside_the_tests, PathBuf::from)
}

/// The root of this repository.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Waits for something that another process does. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn wait_until(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(180), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
