//! The provider, in this process, under the schemas that the bindings come from.

use engine::Value;
use engine::provider::Provider;
use serde_json::{Value as Json, json};

use crate::package::{APPLY, Package, address, entries, packages, plain, properties};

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
    regex_lite::Regex::new(&format!("^{}$", regex_lite::escape(pattern).replace(r"\*", ".+")))
        .unwrap()
        .is_match(text)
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

#[test]
fn a_certificate_has_a_validation_option_for_each_name() {
    let inputs = json!({"domainName": "a.test", "subjectAlternativeNames": ["*.a.test", "a.test", "b.test"]});
    let outputs = plain(&Package::new("aws").create("aws:acm/certificate:Certificate", &inputs).outputs);
    let options = outputs["domainValidationOptions"].as_array().unwrap();
    let column = |key: &str| Vec::from_iter(options.iter().map(|option| option[key].as_str().unwrap()));
    assert_eq!(column("domainName"), ["*.a.test", "a.test", "b.test"]);
    let records = column("resourceRecordName");
    assert!(records[0] == records[1] && records[2].ends_with(".b.test."), "{records:?}");
}
