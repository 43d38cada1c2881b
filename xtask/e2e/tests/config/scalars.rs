//! A scalar's characters, from a layer to the program and to the engine.

use microstack_e2e::Workspace;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::LAYERS;

fn characters(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Writes each scalar at the top level, in a list and in a map, and checks what the engine reads.
fn assert_engine_reads(workspace: &Workspace, scalars: &[(String, String)]) {
    let entry = |(index, (written, _)): (usize, &(String, String))| {
        format!("  top{index}: {written}\n  deep{index}:\n    list:\n      - {written}\n    map: {written}\n")
    };
    workspace
        .write(LAYERS, &format!("config:\n{}", scalars.iter().enumerate().map(entry).collect::<String>()));
    let check = || {
        let read = workspace.run("pulumi db-dev -- config --json").ok().json();
        for (index, (written, meant)) in scalars.iter().enumerate() {
            let deep: Value =
                serde_json::from_str(read[format!("app:deep{index}")]["value"].as_str().unwrap()).unwrap();
            for found in [&read[format!("app:top{index}")]["value"], &deep["list"][0], &deep["map"]] {
                assert_eq!(&characters(found), meant, "written as {written}");
            }
        }
    };
    check();
    // This makes Pulumi write the whole file again.
    workspace.run_with_input("pulumi db-dev -- config set --secret token", "x").ok();
    workspace.run("sync --check").ok();
    check();
}

#[test]
fn account_ids_keep_their_zeros() {
    let workspace = Workspace::cloud();
    workspace.stack("db-dev", "exports: { top: 'config:top0', deep: 'config:deep2' }");
    let ids = ["012345678912", "000123456701", "123456789012"];
    let scalars =
        ids.map(|id| [(id.to_owned(), id.to_owned()), (format!("\"{id}\""), id.to_owned())]).concat();
    assert_engine_reads(&workspace, &scalars);
    workspace.run("deploy db-dev --yes").ok();
    let expected = json!({"top": ids[0], "deep": {"list": [ids[1]], "map": ids[1]}});
    assert_eq!(workspace.run("output db-dev --json").ok().json(), expected);
}

#[test]
fn any_scalar_reaches_the_engine_as_written() {
    let bare = prop_oneof![
        "[+-]?[0-9]{1,22}",
        "-?[0-9]{0,7}\\.[0-9]{1,18}",
        "-?0\\.0{2,8}[1-9]",
        "[0-9][0-9._]{0,3}[eE][+-]?[0-9]{1,3}",
        "0[xob][0-9a-fA-F_]{1,6}",
        "20[0-9]{2}-0?[1-9]-[12][0-9]([T ]1[0-9]:[0-5][0-9]:00Z?)?",
        "[0-9]{1,2}(:[0-5][0-9]){1,2}",
        "true|false|True|FALSE|yes|No|on|OFF|y|N|\\.inf|-\\.Inf|\\.nan|=|9007199254740991|9007199254740993",
        "[a-z/][a-z0-9:@+=/._-]{0,8}[a-z]",
    ];
    let text = prop_oneof![
        "[ -~]{0,12}",
        "\\PC{0,6}",
        "[a \t\r\n#:'\"\\\\\u{0}\u{1b}\u{7f}\u{85}\u{a0}\u{2028}\u{2029}\u{feff}-]{0,6}",
        "null|~|<<|---|true|12|1\\.5",
    ];
    let carried = text.prop_filter("layers refuse it", |text| {
        !(text.contains('\n') && text.starts_with(char::is_whitespace))
    });
    let quoted = |text: &str| {
        format!("\"{}\"", text.chars().map(|c| format!("\\U{:08x}", u32::from(c))).collect::<String>())
    };
    let scalar = prop_oneof![
        bare.prop_map(|text| (text.clone(), text)),
        carried.prop_map(move |text| (quoted(&text), text))
    ];
    let scalars =
        prop::collection::vec(scalar, 600).new_tree(&mut TestRunner::deterministic()).unwrap().current();

    let workspace = Workspace::cloud();
    workspace.stack("db-dev", "{}");
    assert_engine_reads(&workspace, &scalars);
}
