//! The log that says why a read needed the CLI.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

/// A file that gets each reason once, and is not made until there is one. The default writes nothing.
#[derive(Clone, Default)]
pub struct SlowReads {
    file: Option<Arc<PathBuf>>,
    written: Arc<Mutex<BTreeSet<String>>>,
}

impl SlowReads {
    pub fn logged_in(file: PathBuf) -> Self {
        Self { file: Some(Arc::new(file)), written: Arc::default() }
    }

    pub(crate) fn note(&self, line: String) {
        let (Some(file), mut written) = (&self.file, self.written.lock()) else { return };
        if written.contains(&line) {
            return;
        }
        let append = || -> std::io::Result<()> {
            std::fs::create_dir_all(file.parent().unwrap_or(file))?;
            writeln!(std::fs::File::options().create(true).append(true).open(&**file)?, "{line}")
        };
        // A full disk must not stop the read.
        _ = append();
        written.insert(line);
    }
}
