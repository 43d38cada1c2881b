//! Editing a workspace's bindings. What the generated code does is tested in `components/providers`.

#![allow(clippy::unwrap_used, clippy::panic)]

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use microstack_admin::bind::{self, Bindings, Origin};
use serde_json::{Value, json};
use tempfile::TempDir;
use utils::Problems;

const MANIFEST: &str = "[package]\nname = \"shop-providers\"\n";

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn fixture() -> PathBuf {
    repository().join(bind::CRATE).join("tests/fixture")
}

fn awkward() -> Value {
    serde_json::from_str(&fs::read_to_string(fixture().join("awkward.json")).unwrap()).unwrap()
}

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(str::to_owned).collect()
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, String> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read =
        |path: PathBuf| (path.strip_prefix(folder).unwrap().to_owned(), fs::read_to_string(path).unwrap());
    paths.filter(|path| path.is_file()).map(read).collect()
}

struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(TempDir::new().unwrap());
        workspace.write("Cargo.toml", MANIFEST);
        bind::regenerate(workspace.0.path()).unwrap();
        workspace
    }

    fn with(tokens: &str) -> Self {
        let workspace = Self::new();
        workspace.add(tokens, &awkward(), None).unwrap();
        workspace
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(bind::CRATE).join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn write(&self, file: &str, text: &str) {
        microstack_admin::workspace::files::write(&self.path(file), text).unwrap();
    }

    fn files(&self) -> BTreeMap<PathBuf, String> {
        files_in(&self.path(""))
    }

    fn schema(&self) -> Value {
        serde_json::from_str(&self.read("schemas/awkward.json")).unwrap()
    }

    /// Edits and saves. An error must be a refusal that has written nothing.
    fn edit(&self, edit: impl FnOnce(&mut Bindings) -> anyhow::Result<()>) -> Result<(), String> {
        let before = self.files();
        let saved = Bindings::load(self.0.path()).and_then(|mut bindings| {
            edit(&mut bindings)?;
            bindings.save()
        });
        saved.map(drop).map_err(|error| {
            assert!(Problems::within(&error).is_some(), "not a refusal: {error:#}");
            assert_eq!(self.files(), before);
            error.to_string()
        })
    }

    fn add(&self, tokens: &str, schema: &Value, version: Option<&str>) -> Result<(), String> {
        let file = self.0.path().join("full.json");
        fs::write(&file, schema.to_string()).unwrap();
        self.edit(|bindings| bindings.add_from_file(&words(tokens), &file, version))
    }

    fn remove(&self, tokens: &str) -> Result<(), String> {
        self.edit(|bindings| bindings.remove(&words(tokens)))
    }
}

#[track_caller]
fn assert_refused(result: Result<(), String>, words: &str) {
    let message = result.unwrap_err();
    assert!(message.contains(words), "{message}");
}

#[test]
fn the_committed_bindings_are_current() {
    assert_eq!(bind::check(repository()).unwrap(), Vec::<PathBuf>::new(), "run `cargo xtask bind`");
}

#[test]
fn the_code_that_the_providers_crate_tests_is_current() {
    let workspace = Workspace::with(
        "awkward:db:Server awkward:db:ServerHandle awkward:Names awkward:mod:Tree awkward:mesh.example.io/v1:Gate \
         awkward:db:getLogin awkward:index:getStatus awkward:count awkward:index/ping:ping \
         awkward:Bundle awkward:index/bundle:Bundle/getLogin",
    );
    for folder in ["schemas", "src/awkward"] {
        let (generated, committed) = (files_in(&workspace.path(folder)), fixture().join(folder));
        if std::env::var_os("UPDATE_FIXTURE").is_some() {
            for (path, text) in &generated {
                microstack_admin::workspace::files::write(&committed.join(path), text).unwrap();
            }
        }
        assert!(
            generated == files_in(&committed),
            "`{folder}` is stale: run this test with UPDATE_FIXTURE=1"
        );
    }
}

#[test]
fn descriptions_stay_text_and_lose_their_examples() {
    let code = Workspace::with("awkward:db:Server").read("src/awkward/db.rs");
    let expected = r#"
    /// A "server" \*/ /\* with \[brackets\], \<b\>tags\</b\> and `Vec<T>`.
    ///
    /// assert!(false);
    ///
    /// \~\~\~
    /// assert!(false);
    /// \~\~\~
    /// \> \`\`\`
    /// \> assert!(false);
    /// \> \`\`\`
    /// A lone \` tick, a turn and a \\ slash.
    ///
    /// \#\# Limits
    ///
    /// One a `zone`.
    ///
    /// `awkward:db/server:Server`
"#;
    assert!(code.contains(expected), "{code}");
    assert!(code.contains("/// **Deprecated.** Use `engine`.\n        legacy "), "{code}");
}

#[test]
fn the_trimmed_schema_keeps_what_the_engine_and_the_sandbox_need() {
    let schema = Workspace::with("awkward:db:Server awkward:getStatus").schema();
    let inputs = &schema["resources"]["awkward:db/server:Server"]["inputProperties"];
    assert_eq!(schema["version"], "1.2.3");
    assert_eq!(schema["pluginDownloadURL"], awkward()["pluginDownloadURL"]);
    assert_eq!(inputs["name"]["willReplaceOnChanges"], true);
    assert_eq!(inputs["disks"]["items"]["$ref"], "#/types/awkward:db/Disk:Disk");
    assert!(schema["functions"]["awkward:index/getStatus:getStatus"]["outputs"]["$ref"].is_string());
    assert!(schema["types"].get("awkward:db/Unused:Unused").is_none());
}

#[test]
fn the_result_does_not_depend_on_the_order_of_edits() {
    let stepwise = Workspace::with("awkward:mod:Tree awkward:Names");
    stepwise.add("awkward:db:Server", &awkward(), None).unwrap();
    stepwise.remove("awkward:mod:Tree").unwrap();
    assert_eq!(stepwise.files(), Workspace::with("awkward:db:Server awkward:Names").files());
    stepwise.remove("awkward").unwrap();
    assert_eq!(stepwise.files(), Workspace::new().files());
    assert!(!stepwise.path("src/awkward").exists());
}

#[test]
fn a_new_version_takes_every_bound_token_again_or_is_refused() {
    let workspace = Workspace::with("awkward:db:Server awkward:Names");
    let mut newer = awkward();
    newer["version"] = json!("2.0.0");
    newer["types"]["awkward:db/Disk:Disk"]["properties"]["speed"] = json!({ "type": "integer" });
    newer["resources"].as_object_mut().unwrap().remove("awkward:index/names:Names");
    assert_refused(workspace.add("", &newer, None), "bind --remove awkward:index/names:Names");
    workspace.remove("awkward:Names").unwrap();
    workspace.add("", &newer, None).unwrap();
    assert!(workspace.read("src/awkward/db.rs").contains("speed"));
    assert!(workspace.read("src/awkward/mod.rs").contains("\"2.0.0\""));
}

#[test]
fn part_of_a_schema_adds_to_the_same_version() {
    let workspace = Workspace::with("awkward:db:Server");
    let mut part = awkward();
    part["resources"].as_object_mut().unwrap().remove("awkward:db/server:Server");
    part["types"] = json!({});
    workspace.add("awkward:Names", &part, None).unwrap();
    assert_eq!(workspace.files(), Workspace::with("awkward:db:Server awkward:Names").files());
}

#[test]
fn schemas_are_fetched_once_at_the_pinned_version() {
    let workspace = Workspace::with("awkward:Names");
    let mut asked = Vec::new();
    let fetch = |origin: &Origin| {
        asked.push(format!("{}@{}", origin.plugin, origin.version));
        Ok(awkward().to_string())
    };
    workspace
        .edit(|bindings| {
            bindings.add_fetched(&words("awkward:ping awkward:count"), &Origin::default(), fetch)
        })
        .unwrap();
    assert_eq!(asked, ["awkward@1.2.3"]);
    assert_eq!(workspace.schema()["functions"].as_object().unwrap().len(), 2);
}

#[test]
fn a_parameterized_package_is_fetched_again_as_it_was_the_first_time() {
    let workspace = Workspace::new();
    let mut schema = awkward();
    schema["parameterization"] =
        json!({ "baseProvider": { "name": "base", "version": "9.0.0" }, "parameter": "e30=" });
    let first = Origin {
        plugin: "base".into(),
        version: "9.0.0".into(),
        server: "https://plugins.invalid".into(),
        arguments: words("example/awkward 1.2.3"),
    };
    for (tokens, asked) in [("awkward:Names", &first), ("awkward:ping", &Origin::default())] {
        let fetch = |origin: &Origin| {
            assert_eq!(*origin, first);
            Ok(schema.to_string())
        };
        workspace.edit(|bindings| bindings.add_fetched(&words(tokens), asked, fetch)).unwrap();
    }
    let code = workspace.read("src/awkward/mod.rs");
    assert!(
        code.contains(r#"("awkward", "1.2.3")"#)
            && code.contains(r#".parameterized("base", "9.0.0", "e30=")"#)
    );
}

#[test]
fn a_fetched_schema_of_another_provider_is_refused() {
    let fetch = |_: &Origin| Ok(awkward().to_string());
    let asked = Origin { version: "1.2.3".into(), ..Origin::default() };
    let added = Workspace::new().edit(|bindings| bindings.add_fetched(&words("other"), &asked, fetch));
    assert_refused(added, "which is of `awkward`");
}

#[test]
fn a_schema_that_cannot_be_bound_is_refused() {
    let workspace = Workspace::new();
    for (key, value, message) in [
        ("name", json!("../up"), "not a provider that can be bound"),
        ("name", json!("default"), "not a provider that can be bound"),
        ("version", json!("1.2"), "not an exact version"),
        ("version", json!(""), "--version"),
        ("meta", json!({ "moduleFormat": "(" }), "not a regular expression"),
        ("extensionParameterization", json!({}), "extends another provider"),
        ("resources", json!([]), "not a Pulumi schema"),
        ("resources", json!({ "awkward:index/names:Names": { "required": 1 } }), "malformed"),
    ] {
        let mut schema = awkward();
        schema[key] = value;
        assert_refused(workspace.add("awkward:Names", &schema, None), message);
    }
}

#[test]
fn other_json_with_a_name_and_a_version_is_not_a_schema() {
    let package_json = json!({ "name": "awkward", "version": "1.2.3" });
    assert_refused(Workspace::with("awkward:Names").add("", &package_json, None), "not a Pulumi schema");
}

#[test]
fn stale_missing_and_leftover_files_are_found_and_mended() {
    let workspace = Workspace::with("awkward:db:Server");
    workspace.write("src/notes.rs", "// Not generated.\n");
    let current = workspace.files();
    workspace.write("src/awkward/old.rs", &workspace.read("src/awkward/db.rs"));
    workspace.write("src/awkward/db.rs", &(workspace.read("src/awkward/db.rs") + "// An edit.\n"));
    fs::remove_file(workspace.path("src/lib.rs")).unwrap();
    let stale = ["awkward/db.rs", "awkward/old.rs", "lib.rs"]
        .map(|file| Path::new(bind::CRATE).join("src").join(file));
    assert_eq!(bind::check(workspace.0.path()).unwrap(), stale);
    assert_eq!(bind::regenerate(workspace.0.path()).unwrap(), stale);
    assert_eq!(workspace.files(), current);
}

#[test]
fn a_hand_written_file_is_never_overwritten() {
    let workspace = Workspace::new();
    workspace.write("src/lib.rs", "pub fn mine() {}\n");
    assert_refused(workspace.add("awkward:Names", &awkward(), None), "did not generate");
}

#[test]
fn a_checkout_with_crlf_and_byte_order_marks_is_current() {
    let workspace = Workspace::with("awkward:db:Server");
    for (path, text) in workspace.files() {
        workspace.write(path.to_str().unwrap(), &format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    assert!(bind::check(workspace.0.path()).unwrap().is_empty());
}

#[test]
fn features_join_those_that_the_manifest_has() {
    let workspace = Workspace::new();
    workspace.write("Cargo.toml", "[features] # ours\nall = [\"awkward\"]\n\n[dependencies]\n");
    workspace.add("pulumi:providers:awkward", &awkward(), None).unwrap();
    let manifest = workspace.read("Cargo.toml");
    let lines: Vec<_> = manifest.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines, ["[features] # ours", "awkward = []", "all = [\"awkward\"]", "", "[dependencies]"]);
}
