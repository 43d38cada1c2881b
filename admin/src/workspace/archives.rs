//! Files that git ignores, in a folder that is shipped. One may be a secret or a needed library, so only the code
//! can say whether it goes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use utils::program::{Expr, Program};
use utils::{Folder, Problem};

use super::git;
use crate::report::text::{code, names};

/// Files that only keep a folder of build output in git.
const PLACEHOLDERS: [&str; 3] = [".gitignore", ".gitkeep", ".keep"];

pub(super) fn unmentioned_ignored_files(project_dir: &Path, program: &Program) -> Vec<Problem> {
    let folders: BTreeSet<_> = program.exprs().flat_map(Expr::walk).filter_map(Folder::of).collect();
    let problem = |folder: &Folder| {
        let ignored = ignored_in(project_dir, folder);
        let first = ignored.first()?.display().to_string();
        let message = format!(
            "the archive of {} would ship what git ignores: {}",
            code(&folder.path),
            names(ignored.iter().map(|path| path.display()))
        );
        Some(Problem::new(message).hint(format!(
            "leave each out with `stack.folder_archive(Folder::new({:?}).without({first:?}))`, or ship it with `.with({first:?})`",
            folder.path
        )))
    };
    folders.iter().filter_map(problem).collect()
}

/// By path from the folder. A folder in it that is ignored whole is one entry.
fn ignored_in(project_dir: &Path, folder: &Folder) -> BTreeSet<PathBuf> {
    let root = project_dir.join(&folder.path);
    let mut found = BTreeSet::new();
    let list = |within: &Path, which: &str| -> Vec<PathBuf> {
        let listed =
            git::ask(&root.join(within), &["ls-files", "-z", "--others", "--exclude-standard", which]);
        listed.iter().flat_map(|text| text.split_terminator('\0')).map(|name| within.join(name)).collect()
    };
    // Git does not look through links.
    let links = folder.list(project_dir).map(|listing| listing.links).unwrap_or_default();
    for within in std::iter::once(PathBuf::new()).chain(links) {
        if folder.mentions(&within) || within.ancestors().any(|outer| found.contains(outer)) {
            continue;
        }
        let kept = list(&within, "--cached");
        if kept.iter().all(|file| PLACEHOLDERS.iter().any(|name| file.ends_with(name))) {
            // All of it is build output, or it is in no repository.
            if within.as_os_str().is_empty() {
                break;
            }
            continue;
        }
        let has_kept: BTreeSet<_> = kept.iter().flat_map(|file| file.ancestors()).collect();
        for file in list(&within, "--ignored").iter().filter(|file| !folder.mentions(file)) {
            found.extend(
                file.ancestors().take_while(|path| !has_kept.contains(path)).last().map(Path::to_owned),
            );
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ignored_files_count_only_beside_others_and_until_the_code_mentions_them() {
        let repository = tempfile::tempdir().unwrap();
        let root = repository.path();
        git::ask(root, &["init", "--quiet"]).unwrap();
        let files = "fn/main.js fn/.env fn/node_modules/a/b.js shared/util.js shared/.env dist/app.js dist/.env dist/.gitkeep";
        for file in files.split(' ') {
            crate::workspace::files::write(&root.join(file), "").unwrap();
        }
        fs_err::write(root.join(".gitignore"), ".env\nnode_modules\n/dist/*\n!.gitkeep\n").unwrap();
        std::os::unix::fs::symlink("../shared", root.join("fn/lib")).unwrap();
        std::os::unix::fs::symlink("../dist", root.join("fn/built")).unwrap();

        let ignored = |folder| names(ignored_in(root, &folder).iter().map(|path| path.display()));
        assert_eq!(ignored(Folder::new("fn")), names([".env", "lib/.env", "node_modules"]));
        assert_eq!(ignored(Folder::new("fn").without("./.env").with("node_modules/")), names(["lib/.env"]));
        for whole in [Folder::new("fn").without(".env").with("node_modules"), Folder::new("dist")] {
            assert_eq!(ignored_in(root, &whole), BTreeSet::new());
        }
    }
}
