//! Mistakes that must not compile, and what the error must say.
//!
//! Whole compiler messages change with each release, so trybuild only records them and we look for our own words.

#![allow(clippy::unwrap_used)]

use std::path::{Path, PathBuf};
use std::process::Command;

/// A name, a resource with one mistake, and words of its error.
const MISTAKES: [(&str, &str, &[&str]); 8] = [
    ("missing", r#"Server::new().name("a")"#, &["the required input `", "size` is not set"]),
    ("missing_nested", "server.disks([Disk::new()])", &["the required input `", "gigabytes` is not set"]),
    ("missing_in_union", "server.rules([Allow::new()])", &["this input takes `", "missing::from"]),
    ("mistyped", r#"server.size("big")"#, &["this input takes `i64`"]),
    ("mistyped_enum", r#"server.tier("basic")"#, &["this input takes `", "Tier`"]),
    ("mistyped_union", "server.sku(true)", &["this input takes `", "not `bool`"]),
    ("misspelt", r#"server.pasword("a")"#, &["`pasword`", "password"]),
    ("constant", r#"server.kind("Other")"#, &["`kind`"]),
];

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("mistake_{name}.rs"))
}

fn program(resource: &str) -> String {
    let bindings = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixture/src/awkward/mod.rs");
    format!(
        "#![allow(unused)]
        #[path = {bindings:?}]
        mod awkward;
        use awkward::db::*;
        fn describe(stack: &mut utils::Stack, server: Server) {{
            stack.add(\"db\", {resource});
        }}
        fn main() {{}}"
    )
}

#[test]
fn mistakes_do_not_compile() {
    // trybuild records only when told to by a variable, and only a new process can safely be given one.
    if std::env::var_os("RECORD_MISTAKES").is_some() {
        let cases = trybuild::TestCases::new();
        return MISTAKES.iter().for_each(|(name, ..)| cases.compile_fail(case(name)));
    }
    for (name, resource, _) in MISTAKES {
        std::fs::write(case(name), program(resource)).unwrap();
        std::fs::write(case(name).with_extension("stderr"), "").unwrap();
    }
    let mut recorder = Command::new(std::env::current_exe().unwrap());
    let recorded = recorder.envs([("RECORD_MISTAKES", "1"), ("TRYBUILD", "overwrite")]).output().unwrap();
    assert!(recorded.status.success(), "{}", String::from_utf8_lossy(&recorded.stderr));
    for (name, _, words) in MISTAKES {
        let errors = std::fs::read_to_string(case(name).with_extension("stderr")).unwrap();
        assert_eq!(errors.lines().filter(|line| line.starts_with("error")).count(), 1, "{name}:\n{errors}");
        assert!(words.iter().all(|word| errors.contains(word)), "{name} should say {words:?}:\n{errors}");
    }
}
