//! Stands in for `cargo build` in fixture workspaces, whose projects all share one ready-made binary.
//!
//! A project with a file named `does-not-compile` fails to build. Each build is noted in `.microstack/built`.

use std::io::Write;
use std::path::Path;

fn main() -> anyhow::Result<()> {
    let binary = std::env::current_exe()?.with_file_name("fixture-project");
    std::fs::create_dir_all(".microstack")?;
    std::fs::write(".microstack/.gitignore", "*\n")?;
    let mut built = std::fs::OpenOptions::new().create(true).append(true).open(".microstack/built")?;
    for project in std::env::args().filter_map(|word| Some(word.strip_prefix("--package=")?.to_owned())) {
        let folder = Path::new("projects").join(&project);
        writeln!(built, "{project}")?;
        if folder.join("does-not-compile").exists() {
            writeln!(std::io::stderr(), "error[E0425]: cannot find value `oops` in this scope")?;
        } else {
            let message =
                serde_json::json!({ "manifest_path": folder.join("Cargo.toml"), "executable": binary });
            writeln!(std::io::stdout(), "{message}")?;
        }
    }
    Ok(())
}
