use engine::provider::{Mode, Provider};
use serde_json::json;

use crate::{APPLY, Rig, address, properties, shown, thing};

#[test]
fn a_preview_gives_the_inputs_and_leaves_the_rest_unknown() {
    let rig = Rig::new();
    let planned = rig.provider.create(&thing("a"), rig.checked(json!({"size": 1})), Mode::Preview).unwrap();
    let unknown = "[unknown]";
    assert_eq!(
        (planned.id.as_str(), shown(&planned.outputs)),
        ("", json!({"size": 1, "name": unknown, "url": unknown, "nodes": unknown, "token": "[secret]"}))
    );
    assert_eq!((rig.sandbox.resources().unwrap(), rig.sandbox.journal().unwrap()), (vec![], vec![]));
}

#[test]
fn a_create_fills_each_output_even_of_a_type_that_holds_itself() {
    let outputs = shown(&Rig::new().create("a", json!({"size": 1})).outputs);
    let name = outputs["name"].as_str().unwrap();
    assert!(name.starts_with("a-") && name.len() == 9, "{name}");
    assert_eq!(outputs["url"], format!("https://{name}.sandbox.invalid"));
    assert_eq!(outputs["token"], "[secret]");
    assert!(outputs["nodes"][0]["peers"][0]["ip"].as_str().unwrap().parse::<std::net::Ipv4Addr>().is_ok());
}

#[test]
fn computed_outputs_survive_an_update_and_its_preview() {
    let rig = Rig::new();
    let old = rig.create("a", json!({"size": 1, "note": "gone soon"}));
    let mut expected = old.outputs.clone();
    expected.remove("note");
    expected.extend(properties(json!({"size": 2})));
    for mode in [Mode::Preview, APPLY] {
        assert_eq!(
            rig.provider.update(&thing("a"), &old, rig.checked(json!({"size": 2})), mode).unwrap(),
            expected
        );
    }
}

#[test]
fn a_replacement_gets_fresh_ones() {
    let rig = Rig::new();
    let (first, second) = (rig.create("a", json!({"size": 1})), rig.create("a", json!({"size": 1})));
    assert_ne!(first.id, second.id);
    for key in ["name", "url", "token"] {
        assert_ne!(first.outputs[key].as_str(), second.outputs[key].as_str());
    }
}

#[test]
fn a_type_with_no_schema_echoes_its_inputs() {
    let inputs = properties(json!({"any": [1, {"thing": true}]}));
    let created = Rig::of("other").provider.create(&address("other:index:X", "a"), inputs.clone(), APPLY);
    assert_eq!(created.unwrap().outputs, inputs);
}

#[test]
fn a_function_gives_the_same_answer_to_the_same_question() {
    let ask = |arguments| Rig::new().provider.invoke("test:index:getThing", properties(arguments)).unwrap();
    assert_eq!(ask(json!({"name": "a"})), ask(json!({"name": "a"})));
    assert_ne!(
        ask(json!({"name": "a"})).properties["serial"],
        ask(json!({"name": "b"})).properties["serial"]
    );
    assert_eq!(ask(json!({})).failures[0].reason, "`name` is required");
}

#[test]
fn committed_outputs_replace_made_up_ones_and_are_checked() {
    let mut rig = Rig::new();
    let file = rig.folder.path().join("sandbox.json");
    rig.provider = rig.provider.with_outputs(Some(file.clone()));
    let entries = json!([
        { "type": "test:index:Thing", "outputs": { "url": "any", "token": "fixed" } },
        { "type": "test:index:Thing", "resource": "a", "outputs": { "url": "only a" } },
        { "type": "test:index:Thing", "resource": "bad", "outputs": { "urls": "x" } },
        { "type": "test:index:getThing", "inputs": { "name": "a" }, "outputs": { "serial": "fixed" } },
    ]);
    std::fs::write(file, format!("\u{feff}{entries}\r\n")).unwrap();
    let [a, b] = ["a", "b"].map(|name| shown(&rig.create(name, json!({"size": 1})).outputs));
    assert_eq!([&a["url"], &b["url"], &a["token"]], ["only a", "any", "[secret]"]);
    let is_fixed = |name: &str| {
        let answer = rig.provider.invoke("test:index:getThing", properties(json!({ "name": name }))).unwrap();
        answer.properties["serial"].as_str() == Some("fixed")
    };
    assert_eq!(["a", "b"].map(is_fixed), [true, false]);
    let refusal = rig.provider.create(&thing("bad"), rig.checked(json!({"size": 1})), APPLY).unwrap_err();
    assert!(refusal.to_string().ends_with("`urls` is not an output; did you mean `url`?"), "{refusal}");
}
