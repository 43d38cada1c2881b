//! Secrets that a preview is not allowed to ask for.
//!
//! An identity that may only read is refused functions such as Azure's `listKeys`, and should be. Its preview goes
//! on with the result unknown, which a plan takes to allow any value.

use utils::program::{Program, Source};

/// How Azure, and then AWS, say that the caller lacks a permission.
const DENIALS: [&str; 2] = ["AuthorizationFailed", "AccessDenied"];

/// Whether this failure of a step only means that the caller may not see a function's secret result.
pub(super) fn is_withheld(program: &Program, step: &Source, failure: &str) -> bool {
    let Source::Call(name) = step else { return false };
    let gives_secrets = program.calls.get(name).is_some_and(|call| !call.secret_outputs.is_empty());
    gives_secrets && DENIALS.iter().any(|denial| failure.contains(denial))
}

#[test]
fn only_a_denied_call_for_secrets_is_withheld() {
    let program = serde_json::json!({ "calls": {
        "keys": { "function": "t:index:listKeys", "secretOutputs": ["keys"] },
        "zone": { "function": "t:index:getZone" },
    } });
    let program: Program = serde_json::from_value(program).unwrap();
    let denied = "request failed: Status=403 Code=\"AuthorizationFailed\"";
    assert!(is_withheld(&program, &Source::Call("keys".into()), denied));
    assert!(!is_withheld(&program, &Source::Call("keys".into()), "Status=404 Code=\"ResourceNotFound\""));
    assert!(!is_withheld(&program, &Source::Call("zone".into()), denied));
    assert!(!is_withheld(&program, &Source::Resource("keys".into()), denied));
}
