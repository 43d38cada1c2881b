//! YAML as a tree that keeps lines and the characters of every scalar.

mod node;
mod parser;

use std::io::Read;
use std::path::Path;

use anyhow::Result;
pub use node::{Entry, Kind, Node, bare_value};
pub use parser::parse;
pub(super) use parser::parse_noting;

use crate::Problem;

pub const MEGABYTE: usize = 1 << 20;
pub const TOO_LARGE_HINT: &str = "keep large data in a file of its own, and put its path in config";

/// A file's text, or `None` if there is no such file. Messages call it `shown`.
pub fn read(path: &Path, shown: &str, megabytes: usize) -> Result<Option<String>> {
    let file = match fs_err::File::open(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        file => file?,
    };
    let limit = megabytes * MEGABYTE;
    let mut bytes = Vec::new();
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(Problem::new(format!("the file is larger than {megabytes} MB"))
            .at(shown)
            .hint(TOO_LARGE_HINT)
            .into());
    }
    let not_text = |_| Problem::new("the file is not UTF-8 text").at(shown).hint("save it again as UTF-8");
    Ok(Some(String::from_utf8(bytes).map_err(not_text)?))
}
