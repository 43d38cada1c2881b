//! The JSON Schemas by which editors complete `microstack.yaml` and each `config.yaml`.

use std::path::Path;

use super::Change;
use super::project_file::LARGEST_FILE_MB;

/// The folder of a workspace that holds them.
pub const FOLDER: &str = ".schemas";

const FILES: [(&str, &str); 2] = [
    ("config.json", include_str!("schemas/config.json")),
    ("microstack.json", include_str!("schemas/microstack.json")),
];

/// Those that the workspace lacks, or has from another version.
pub fn changes(root: &Path) -> Vec<Change> {
    let change = |(name, content): (&str, &str)| {
        let path = root.join(FOLDER).join(name);
        let before = utils::config::yaml::read(&path, name, LARGEST_FILE_MB).ok().flatten();
        let is_current = before.as_ref().is_some_and(|text| text.lines().eq(content.lines()));
        (!is_current).then(|| Change { path, content: content.to_owned(), before })
    };
    FILES.into_iter().filter_map(change).collect()
}
