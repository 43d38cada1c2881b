//! A bound schema with its provider: making inputs that fit it, and judging outputs by it.

use std::path::PathBuf;

use engine::provider::{Address, Existing, Mode, Provider};
use engine::value::{ARCHIVE, SIGNATURE};
use engine::{Properties, Value};
use sandbox::StandIn;
use serde_json::{Value as Json, json};
use tempfile::TempDir;

pub const APPLY: Mode = Mode::Apply { timeout: None };

fn schemas() -> PathBuf {
    microstack_e2e::repository().join("components/providers/schemas")
}

pub struct Package {
    pub schema: Json,
    pub provider: StandIn,
    _folder: TempDir,
}

pub fn properties(json: &Json) -> Properties {
    Value::from_json(json).as_map().unwrap().clone()
}

pub fn plain(properties: &Properties) -> Json {
    Value::Map(properties.clone()).revealed().to_masked_json()
}

pub fn entries(json: &Json) -> impl Iterator<Item = (&String, &Json)> {
    json.as_object().into_iter().flatten()
}

pub fn address(token: &str) -> Address {
    Address::parse(&format!("urn:pulumi:dev::shop::{token}::main")).unwrap()
}

impl Package {
    pub fn new(name: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let text = std::fs::read_to_string(schemas().join(format!("{name}.json"))).unwrap();
        std::fs::write(folder.path().join("0.json"), &text).unwrap();
        let provider = StandIn::new(name, folder.path().into(), Some(folder.path().into()));
        provider.configure(properties(&json!({"region": "eu-west-1", "location": "uksouth"})));
        Self { schema: serde_json::from_str(&text).unwrap(), provider, _folder: folder }
    }

    fn follow<'a>(&'a self, of: &'a Json) -> &'a Json {
        let token = of["$ref"].as_str().and_then(|reference| reference.strip_prefix("#/types/"));
        token.map_or(of, |token| &self.schema["types"][token])
    }

    /// A valid value, with optional fields set down to `levels`.
    fn sample(&self, of: &Json, levels: u8) -> Json {
        let of = self.follow(of);
        let first = |key: &str| of[key].get(0);
        match of["type"].as_str() {
            _ if of.get("const").is_some() => of["const"].clone(),
            _ if first("enum").is_some() => of["enum"][0]["value"].clone(),
            _ if first("oneOf").is_some() => self.sample(&of["oneOf"][0], levels),
            _ if of.get("properties").is_some() => self.fields(&of["properties"], &of["required"], levels),
            Some("object") => json!({"key": self.sample(&of["additionalProperties"], levels)}),
            Some("array") => json!([self.sample(&of["items"], levels)]),
            Some("boolean") => json!(true),
            Some("integer" | "number") => json!(8),
            None if of["$ref"]
                .as_str()
                .is_some_and(|name| name.ends_with("Archive") || name.ends_with("Asset")) =>
            {
                json!({SIGNATURE: ARCHIVE, "path": "code.zip"})
            }
            _ => json!("text"),
        }
    }

    pub fn fields(&self, fields: &Json, required: &Json, levels: u8) -> Json {
        let wanted =
            |name: &String| levels > 0 || required.as_array().is_some_and(|all| all.contains(&json!(name)));
        let set = entries(fields).filter(|(name, _)| wanted(name));
        Json::Object(
            set.map(|(name, of)| (name.clone(), self.sample(of, levels.saturating_sub(1)))).collect(),
        )
    }

    /// Written apart from the sandbox's own checker, so that a fault there cannot hide one here.
    pub fn conforms(&self, of: &Json, value: &Json, path: &str) -> Result<(), String> {
        let of = self.follow(of);
        let inside =
            |of: &Json, value: &Json, step: &str| self.conforms(of, value, &format!("{path}.{step}"));
        let fits = match (of["type"].as_str(), value) {
            _ if of.get("const").is_some() => of["const"] == *value,
            _ if of.get("enum").is_some() => {
                of["enum"].as_array().unwrap().iter().any(|it| it["value"] == *value)
            }
            _ if of.get("oneOf").is_some() => {
                of["oneOf"].as_array().unwrap().iter().any(|it| inside(it, value, "").is_ok())
            }
            (_, Json::Object(map)) if of.get("properties").is_some() => {
                for (name, field) in map {
                    inside(
                        of["properties"].get(name).ok_or(format!("{path}.{name} is no output"))?,
                        field,
                        name,
                    )?;
                }
                of["required"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .all(|name| map.contains_key(name.as_str().unwrap()))
            }
            (Some("object"), Json::Object(map)) => {
                return map
                    .iter()
                    .try_for_each(|(key, entry)| inside(&of["additionalProperties"], entry, key));
            }
            (Some("array"), Json::Array(items)) => {
                return items.iter().try_for_each(|item| inside(&of["items"], item, "0"));
            }
            (Some("integer"), value) => value.is_i64(),
            (Some("number"), Json::Number(_))
            | (Some("string"), Json::String(_))
            | (Some("boolean"), Json::Bool(_)) => true,
            (kind, _) => kind.is_none() && of.get("properties").is_none(),
        };
        if fits { Ok(()) } else { Err(format!("{path} is {value}")) }
    }

    pub fn create(&self, token: &str, inputs: &Json) -> Existing {
        let checked = self.provider.check(&address(token), properties(inputs)).unwrap();
        assert_eq!(checked.failures, [], "{token}");
        self.provider.create(&address(token), checked.properties, APPLY).unwrap()
    }
}

pub fn packages() -> Vec<Package> {
    let files = std::fs::read_dir(schemas()).unwrap().map(|file| file.unwrap().path());
    let packages: Vec<_> =
        files.map(|file| Package::new(file.file_stem().unwrap().to_str().unwrap())).collect();
    assert!(!packages.is_empty());
    packages
}
