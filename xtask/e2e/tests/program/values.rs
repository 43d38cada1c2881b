//! Expressions and archives.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{thing, things};

#[test]
fn a_secret_that_a_provider_made_never_reaches_a_plain_input() {
    let workspace = Workspace::sandbox();
    let task = things(&[("task", "inputs: { value: { fn::plain: 'key=${key.material}' } }")]);
    workspace.stack("a-dev", &format!("{task}  key: {{ type: 'test:index:Key' }}"));
    workspace.run("deploy a-dev").exits(1).says("`key.material`").says("would show it in plain text");
    assert!(workspace.journal().iter().all(|entry| entry.name != "task"));
}

#[test]
fn a_default_for_an_output_that_is_never_set_leaves_the_next_preview_empty() {
    let workspace = Workspace::cloud();
    let names = "{ fn::map: { each: item, in: '${source.any}', to: '${each:item}.${source.name}' } }";
    let user = format!("inputs: {{ name: {{ fn::default: ['${{source.value}}', none] }}, any: {names} }}");
    workspace.stack("a-dev", &things(&[("source", "inputs: { name: test, any: [a, b] }"), ("user", &user)]));
    workspace.run("deploy a-dev --yes").ok();
    let expected = serde_json::json!({ "name": "none", "any": ["a.test", "b.test"] });
    assert_eq!(workspace.in_state("a-dev", "user")["inputs"], expected);
    assert_eq!(workspace.run("preview a-dev --json").ok().steps("a-dev"), "");
}

#[test]
fn an_archive_follows_links_and_refuses_a_file_that_git_ignores() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x, code: { fn::fileArchive: fn }"));
    for file in ["fn/main.js", "fn/.env", "shared/util.js"] {
        workspace.write(&format!("projects/app/{file}"), "text");
    }
    std::os::unix::fs::symlink("../shared", workspace.root().join("projects/app/fn/lib")).unwrap();
    workspace.write(".gitignore", ".env\n");
    workspace.commit("Add a function");
    workspace.run("deploy a-dev").exits(2).says("would ship what git ignores: `.env`");
    workspace.remove("projects/app/fn/.env");
    workspace.run("deploy a-dev").ok();
    let code = workspace.in_state("a-dev", "thing")["inputs"]["code"].clone();
    assert_eq!(Vec::from_iter(code["assets"].as_object().unwrap().keys()), ["lib/util.js", "main.js"]);
}

#[test]
fn an_output_that_the_provider_leaves_unset_never_becomes_a_null_in_a_document() {
    let workspace = Workspace::sandbox();
    let policy = "inputs: { value: { fn::toJSON: { Resource: '${source.value}' } } }";
    workspace.stack("a-dev", &things(&[("source", ""), ("policy", policy)]));
    workspace.run("deploy a-dev").exits(1).says("policy: `value`: `source.value` is not set");
    assert!(workspace.journal().iter().all(|entry| entry.name != "policy"));
}
