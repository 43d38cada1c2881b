//! The provider, called as the engine calls it, under the small schema beside this file.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod check;
mod cloud;
mod diff;
mod faults;
mod outputs;
mod ties;

use engine::provider::{Address, Existing, Mode, Provider};
use engine::value::{SECRET, SIGNATURE};
use engine::{Properties, Value};
use microstack_sandbox::{Sandbox, StandIn};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

const APPLY: Mode = Mode::Apply { timeout: None };

struct Rig {
    folder: TempDir,
    provider: StandIn,
    sandbox: Sandbox,
}

impl Rig {
    fn new() -> Self {
        Self::of("test")
    }

    /// Any package but `test` has no schema.
    fn of(package: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let schemas =
            (package == "test").then(|| concat!(env!("CARGO_MANIFEST_DIR"), "/tests/provider").into());
        let provider = StandIn::new(package, folder.path().into(), schemas);
        Self { provider, sandbox: Sandbox::at(folder.path()), folder }
    }

    fn checked(&self, inputs: Json) -> Properties {
        let checked = self.provider.check(&thing("a"), properties(inputs)).unwrap();
        assert_eq!(checked.failures, []);
        checked.properties
    }

    fn create(&self, name: &str, inputs: Json) -> Existing {
        self.provider.create(&thing(name), self.checked(inputs), APPLY).unwrap()
    }
}

fn address(token: &str, name: &str) -> Address {
    Address::parse(&format!("urn:pulumi:db-dev::shop::my:index:Parent${token}::{name}")).unwrap()
}

fn thing(name: &str) -> Address {
    address("test:index:Thing", name)
}

fn properties(json: Json) -> Properties {
    Value::from_json(&json).as_map().unwrap().clone()
}

fn secret(value: impl Into<Json>) -> Json {
    json!({SIGNATURE: SECRET, "plaintext": value.into().to_string()})
}

fn shown(properties: &Properties) -> Json {
    Value::Map(properties.clone()).to_masked_json()
}
