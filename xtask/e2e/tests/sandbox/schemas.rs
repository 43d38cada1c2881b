//! The provider, in this process, under the schemas that the bindings come from.

use std::path::{Path, PathBuf};

use engine::provider::{Address, Existing, Mode, Provider};
use engine::value::{ARCHIVE, SIGNATURE};
use engine::{Properties, Value};
use sandbox::StandIn;
use serde_json::{Value as Json, json};
use tempfile::TempDir;

const APPLY: Mode = Mode::Apply { timeout: None };

fn schemas() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../components/providers/schemas")
}

struct Package {
    schema: Json,
    provider: StandIn,
    _folder: TempDir,
}

fn properties(json: &Json) -> Properties {
    Value::from_json(json).as_map().unwrap().clone()
}

fn plain(properties: &Properties) -> Json {
    Value::Map(properties.clone()).revealed().to_masked_json()
}

fn entries(json: &Json) -> impl Iterator<Item = (&String, &Json)> {
    json.as_object().into_iter().flatten()
}

fn address(token: &str) -> Address {
    Address::parse(&format!("urn:pulumi:dev::shop::{token}::main")).unwrap()
}

impl Package {
    fn new(name: &str) -> Self {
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

    fn fields(&self, fields: &Json, required: &Json, levels: u8) -> Json {
        let wanted =
            |name: &String| levels > 0 || required.as_array().is_some_and(|all| all.contains(&json!(name)));
        let set = entries(fields).filter(|(name, _)| wanted(name));
        Json::Object(
            set.map(|(name, of)| (name.clone(), self.sample(of, levels.saturating_sub(1)))).collect(),
        )
    }

    /// Written apart from the sandbox's own checker, so that a fault there cannot hide one here.
    fn conforms(&self, of: &Json, value: &Json, path: &str) -> Result<(), String> {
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

    fn create(&self, token: &str, inputs: &Json) -> Existing {
        let checked = self.provider.check(&address(token), properties(inputs)).unwrap();
        assert_eq!(checked.failures, [], "{token}");
        self.provider.create(&address(token), checked.properties, APPLY).unwrap()
    }
}

fn packages() -> Vec<Package> {
    let files = std::fs::read_dir(schemas()).unwrap().map(|file| file.unwrap().path());
    let packages: Vec<_> =
        files.map(|file| Package::new(file.file_stem().unwrap().to_str().unwrap())).collect();
    assert!(!packages.is_empty());
    packages
}

#[test]
fn every_bound_resource_gets_outputs_that_fit_its_schema_and_last() {
    for package in packages() {
        for ((token, resource), levels) in
            entries(&package.schema["resources"]).flat_map(|it| [(it, 0), (it, 3)])
        {
            let inputs = package.fields(&resource["inputProperties"], &resource["requiredInputs"], levels);
            let created = package.create(token, &inputs);
            let mut outputs = plain(&created.outputs);
            outputs.as_object_mut().unwrap().retain(|name, _| !name.starts_with("__"));
            package.conforms(resource, &outputs, token).unwrap();
            assert!(levels > 0 || outputs.to_string().len() < 30_000, "{token} would swell the state");
            for (name, of) in entries(&resource["properties"]) {
                let output = created.outputs.get(name);
                assert!(output.is_some() || inputs.get(name).is_none(), "{token} lost {name}");
                assert!(
                    output.is_some() || resource["inputProperties"].get(name).is_some(),
                    "{token} lacks {name}"
                );
                assert!(of["secret"] != true || output.is_none_or(Value::has_secret), "{token} shows {name}");
            }

            let updated =
                package.provider.update(&address(token), &created, created.inputs.clone(), APPLY).unwrap();
            for (name, before) in created.outputs.iter().filter(|(name, _)| *name != "latestVersion") {
                assert_eq!(updated.get(name), Some(before), "{token} changed {name}");
            }
        }
    }
}

#[test]
fn every_bound_function_gives_a_result_that_fits_its_schema() {
    for package in packages() {
        for (token, function) in entries(&package.schema["functions"]) {
            let arguments =
                package.fields(&function["inputs"]["properties"], &function["inputs"]["required"], 1);
            let result = package.provider.invoke(token, properties(&arguments)).unwrap();
            assert_eq!(result.failures, [], "{token}");
            package.conforms(&function["outputs"], &plain(&result.properties), token).unwrap();
        }
    }
}

/// Whether `text` is `pattern`, in which `*` stands for one character or more.
fn is_like(text: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return text == pattern };
    text.strip_prefix(start).is_some_and(|text| (1..=text.len()).any(|skip| is_like(&text[skip..], rest)))
}

#[test]
fn the_outputs_that_programs_reach_into_look_real() {
    let group = "/subscriptions/*/resourceGroups/text/providers";
    let subnet = format!("{group}/Microsoft.Network/virtualNetworks/text/subnets/main");
    let cluster = "azure-native:containerservice:ManagedCluster";
    let firewall = json!({"ipConfigurations": [{"name": "a"}]});
    let none = || json!({});
    for (token, extra, pointer, pattern) in [
        ("aws:ec2/subnet:Subnet", none(), "/id", "subnet-0*"),
        ("aws:ec2/subnet:Subnet", none(), "/arn", "arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-0*"),
        ("aws:iam/role:Role", json!({"name": "r"}), "/arn", "arn:aws:iam::123456789012:role/r"),
        (
            "aws:ecr/repository:Repository",
            none(),
            "/repositoryUrl",
            "123456789012.dkr.ecr.eu-west-1.invalid/main-*",
        ),
        (
            "aws:rds/instance:Instance",
            none(),
            "/masterUserSecrets/0/secretArn",
            "arn:aws:secretsmanager:eu-west-1:*",
        ),
        ("aws:rds/instance:Instance", json!({"engine": "postgres"}), "/endpoint", "main-*.invalid:5432"),
        ("aws:eks/cluster:Cluster", none(), "/identities/0/oidcs/0/issuer", "https://*.invalid"),
        ("aws:eks/cluster:Cluster", none(), "/vpcConfig/clusterSecurityGroupId", "sg-0*"),
        ("azure-native:network:Subnet", none(), "/id", subnet.as_str()),
        ("azure-native:network:AzureFirewall", firewall, "/ipConfigurations/0/privateIPAddress", "10.0.*.*"),
        ("azure-native:network:PublicIPAddress", none(), "/ipAddress", "203.0.113.*"),
        ("azure-native:resources:ResourceGroup", none(), "/location", "uksouth"),
        ("azure-native:keyvault:Vault", none(), "/properties/vaultUri", "https://main*.vault.invalid/"),
        ("azure-native:keyvault:Key", none(), "/keyUriWithVersion", "https://text.vault.invalid/keys/main/*"),
        ("azure-native:dbformysql:Server", none(), "/fullyQualifiedDomainName", "main*.invalid"),
        (cluster, none(), "/identityProfile/kubeletidentity/objectId", "*-*-4*-8*-*"),
        (cluster, none(), "/privateFQDN", "main*.invalid"),
        (
            cluster,
            json!({"oidcIssuerProfile": {"enabled": true}}),
            "/oidcIssuerProfile/issuerURL",
            "https://*/",
        ),
        ("azuread:index/servicePrincipal:ServicePrincipal", none(), "/id", "/servicePrincipals/*-*"),
        ("kubernetes:core/v1:Service", none(), "/status/loadBalancer/ingress/0/ip", "203.0.113.*"),
        (
            "kubernetes:core/v1:Service",
            json!({"metadata": {"labels": {"a": "b"}}}),
            "/metadata/name",
            "main-*",
        ),
        ("kubernetes:core/v1:Namespace", none(), "/metadata/name", "main-*"),
    ] {
        let package = Package::new(token.split(':').next().unwrap());
        let resource = &package.schema["resources"][token];
        let mut inputs = package.fields(&resource["inputProperties"], &resource["requiredInputs"], 0);
        inputs.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        let created = package.create(token, &inputs);
        let mut outputs = plain(&created.outputs);
        outputs["id"] = created.id.into();
        let found = outputs.pointer(pointer).and_then(Json::as_str);
        assert!(found.is_some_and(|text| is_like(text, pattern)), "{token}{pointer} is {found:?}");
    }
}

#[test]
fn a_password_keeps_to_its_length_and_classes() {
    let inputs = json!({"length": 41, "upper": false, "minSpecial": 3, "overrideSpecial": "_"});
    let created = Package::new("random").create("random:index/randomPassword:RandomPassword", &inputs);
    let password = created.outputs["result"].as_str().unwrap();
    assert_eq!(password.len(), 41);
    assert!(password.matches('_').count() >= 3, "{password}");
    assert!(password.chars().all(|c| c == '_' || c.is_ascii_lowercase() || c.is_ascii_digit()), "{password}");
}

#[test]
fn a_kubeconfig_decodes_and_leads_nowhere() {
    let token = "azure-native:containerservice:listManagedClusterUserCredentials";
    let arguments = properties(&json!({"resourceGroupName": "g", "resourceName": "aks"}));
    let result = plain(&Package::new("azure-native").provider.invoke(token, arguments).unwrap().properties);
    let encoded = result["kubeconfigs"][0]["value"].as_str().unwrap();
    let decoded = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, encoded).unwrap();
    let kubeconfig: Json = serde_json::from_slice(&decoded).unwrap();
    assert_eq!(kubeconfig["clusters"][0]["cluster"]["server"], "https://aks.azmk8s.invalid:443");
}
