//! S3 and KMS, at the address and with the credentials that Pulumi's AWS SDK would use.

use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use configparser::ini::Ini;
use ring::hmac;
use serde::Deserialize;
use serde_json::{Value as Json, json};
use ureq::http::Uri;

use super::http::{self, Headers, Listing, Reply};
use super::memo::Memo;
use super::objects::Objects;
use super::options::{Options, bucket_and_prefix};
use crate::cli::Variables;
use crate::{Pulumi, digest};

#[derive(Clone, Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Credentials {
    access_key_id: String,
    secret_access_key: String,
    session_token: Option<String>,
}

impl Credentials {
    /// A profile in the URL comes before keys in variables, and those before everything else.
    fn find(pulumi: &Pulumi, profile: Option<String>) -> Result<Self> {
        static EXPORTED: Memo<(Option<String>, Variables), Option<Credentials>> = Memo::new();
        let keys = pulumi.setting("AWS_ACCESS_KEY_ID").zip(pulumi.setting("AWS_SECRET_ACCESS_KEY"));
        if let (None, Some((access_key_id, secret_access_key))) = (&profile, keys) {
            let session_token = pulumi.setting("AWS_SESSION_TOKEN");
            return Ok(Self { access_key_id, secret_access_key, session_token });
        }
        let export = || {
            // It must ask no metadata address, and must not prefer a profile that Pulumi would not.
            let local = pulumi.clone().without(&["AWS_CONTAINER_", "AWS_DEFAULT_PROFILE"]);
            let mut aws = local.with("AWS_EC2_METADATA_DISABLED", "true").program("aws");
            aws.args(["configure", "export-credentials", "--format=process"]);
            aws.args(profile.iter().map(|profile| format!("--profile={profile}")));
            crate::cli::leave_the_terminal(&mut aws);
            serde_json::from_slice(&aws.output().ok()?.stdout).ok()
        };
        EXPORTED.get((profile.clone(), pulumi.variables.clone()), || Ok(export()))?.context("no credentials")
    }
}

struct Service {
    name: &'static str,
    region: String,
    endpoint: String,
    credentials: Credentials,
}

impl Service {
    fn open(pulumi: &Pulumi, name: &'static str, options: &mut Options) -> Result<Self> {
        options.ignore(&["awssdk", "request_checksum_calculation", "response_checksum_validation"]);
        let config = pulumi.setting("AWS_CONFIG_FILE");
        let config = config.or_else(|| Some(pulumi.setting("HOME")? + "/.aws/config")).context("no home")?;
        let config = std::fs::read(pulumi.folder().join(config)).unwrap_or_default();
        let (config, profile) = (String::from_utf8_lossy(&config), options.take("profile"));
        let region_of_profile = || {
            let name = profile.clone().or_else(|| pulumi.setting("AWS_PROFILE"));
            let section = name.filter(|name| name != "default").map(|name| format!("profile {name}"));
            let mut sections = Ini::new_cs().read(config.to_string()).ok()?;
            sections.remove(section.as_deref().unwrap_or("default"))?.remove("region")?
        };
        let region = options.take("region").or_else(|| pulumi.setting("AWS_REGION"));
        let region = region.or_else(|| pulumi.setting("AWS_DEFAULT_REGION")).or_else(region_of_profile);
        let region = region.context("no region")?;
        let scheme = if options.flag(&["disableSSL", "disable_https"])? { "http" } else { "https" };
        let endpoint = match options.take("endpoint") {
            Some(url) if url.contains("://") => url.trim_end_matches('/').to_owned(),
            Some(host) => format!("{scheme}://{}", host.trim_end_matches('/')),
            None => {
                // Old engines ignore an endpoint that is set outside the URL, and new ones follow it.
                let service = format!("AWS_ENDPOINT_URL_{}", name.to_uppercase());
                let moving =
                    ["AWS_ENDPOINT_URL", &service, "AWS_USE_FIPS_ENDPOINT", "AWS_USE_DUALSTACK_ENDPOINT"];
                let moved = moving.iter().any(|name| pulumi.setting(name).is_some());
                let in_config =
                    ["endpoint_url", "_endpoint ", "_endpoint="].iter().any(|it| config.contains(it));
                ensure!(!moved && !in_config && is_at_amazonaws_com(&region), "another endpoint");
                format!("https://{name}.{region}.amazonaws.com")
            }
        };
        http::refuse_proxy(pulumi, &endpoint)?;
        Ok(Self { name, region, endpoint, credentials: Credentials::find(pulumi, profile)? })
    }

    fn send(&self, url: &str, headers: Headers, body: &str) -> Result<Reply> {
        let url = url.parse()?;
        let headers = self.sign(&url, headers, body, SystemTime::now())?;
        http::send(url, &headers, body)
    }

    /// Signature Version 4, for a URL that is already in canonical form.
    fn sign(&self, url: &Uri, mut headers: Headers, body: &str, now: SystemTime) -> Result<Headers> {
        let Credentials { access_key_id, secret_access_key, session_token } = &self.credentials;
        let time = humantime::format_rfc3339_seconds(now).to_string().replace(['-', ':'], "");
        let payload = digest::of_bytes(body.as_bytes());
        headers.insert("host", url.authority().context("no host")?.to_string());
        headers.extend([("x-amz-date", time.clone()), ("x-amz-content-sha256", payload.clone())]);
        headers.extend(session_token.clone().map(|token| ("x-amz-security-token", token)));

        let lines: String = headers.iter().map(|(name, value)| format!("{name}:{value}\n")).collect();
        let names = Vec::from_iter(headers.keys().copied()).join(";");
        let method = if body.is_empty() { "GET" } else { "POST" };
        let request =
            [method, url.path(), url.query().unwrap_or_default(), &lines, &names, &payload].join("\n");
        let scope = [&time[..8], &self.region, self.name, "aws4_request"].join("/");
        let text = format!("AWS4-HMAC-SHA256\n{time}\n{scope}\n{}", digest::of_bytes(request.as_bytes()));
        let mac = |key: Vec<u8>, text: &str| {
            hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), text.as_bytes()).as_ref().to_vec()
        };
        let key = scope.split('/').fold(format!("AWS4{secret_access_key}").into_bytes(), mac);
        let signed = format!("SignedHeaders={names}, Signature={}", hex::encode(mac(key, &text)));
        headers.insert(
            "authorization",
            format!("AWS4-HMAC-SHA256 Credential={access_key_id}/{scope}, {signed}"),
        );
        Ok(headers)
    }
}

/// China, the sovereign cloud and the isolated regions have domains of their own.
fn is_at_amazonaws_com(region: &str) -> bool {
    region.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        && !["cn-", "eusc-", "-iso"].iter().any(|part| region.contains(part))
}

pub(super) struct Bucket {
    service: Service,
    /// With no `/` at its end.
    url: String,
    prefix: String,
}

impl Bucket {
    pub(super) fn open(pulumi: &Pulumi, place: &str, options: &mut Options) -> Result<Self> {
        options.ignore(&["ssetype", "kmskeyid"]);
        let ((name, prefix), service) = (bucket_and_prefix(place)?, Service::open(pulumi, "s3", options)?);
        // No certificate covers a host name with more dots.
        let url = if options.flag(&["s3ForcePathStyle", "use_path_style"])? || name.contains('.') {
            format!("{}/{name}", service.endpoint)
        } else {
            service.endpoint.replacen("://", &format!("://{name}."), 1)
        };
        Ok(Self { service, url, prefix })
    }
}

impl Objects for Bucket {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        let url = format!("{}/{}{key}", self.url, self.prefix);
        self.service.send(&url, Headers::new(), "")?.body_unless("NoSuchKey")
    }

    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let folder = format!("{}{folder}", self.prefix);
        let page = |marker: &str| {
            let query = [("list-type", "2"), ("prefix", &folder), ("continuation-token", marker)];
            self.service.send(&format!("{}/?{}", self.url, http::query(&query.into())), Headers::new(), "")
        };
        Listing { root: "ListBucketResult", key: "Key", next: "NextContinuationToken" }
            .read(&self.prefix, page)
    }
}

/// Has KMS decrypt a stack's key, which is given in Base64.
pub(super) fn decrypt_key(pulumi: &Pulumi, url: &str, encrypted: &str) -> Result<Vec<u8>> {
    let (scheme, _, mut options) = Options::split(url)?;
    ensure!(scheme == "awskms", "another key service");
    let mut request = json!({ "CiphertextBlob": encrypted });
    for (name, value) in options.take_all("context_") {
        request["EncryptionContext"][name] = value.into();
    }
    let kms = Service::open(pulumi, "kms", &mut options)?;
    options.finish()?;
    let headers = [("content-type", "application/x-amz-json-1.1"), ("x-amz-target", "TrentService.Decrypt")];
    let headers = headers.map(|(name, value)| (name, value.to_owned())).into();
    let reply = kms.send(&format!("{}/", kms.endpoint), headers, &request.to_string())?.body()?;
    let reply: Json = serde_json::from_slice(&reply)?;
    Ok(BASE64_STANDARD.decode(reply["Plaintext"].as_str().context("no key")?)?)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::Backend;

    /// It sends nothing. `config` is the text of AWS's config file.
    fn bucket(url: &str, variables: &[(&str, &str)], config: &str) -> Result<Bucket> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, config)?;
        let root = Path::new("/");
        let pulumi =
            Pulumi::new(&crate::Engine { binary: "pulumi".into() }, Backend::new(url, "", root), root);
        let pulumi = pulumi.without(&[""]).with("PATH", "/nowhere").with("AWS_CONFIG_FILE", file.path());
        let pulumi = pulumi.with("AWS_ACCESS_KEY_ID", "id").with("AWS_SECRET_ACCESS_KEY", "secret");
        let pulumi = variables.iter().fold(pulumi, |pulumi, (name, value)| pulumi.with(name, value));
        let (_, place, mut options) = Options::split(url)?;
        let bucket = Bucket::open(&pulumi, place, &mut options)?;
        options.finish().map(|()| bucket)
    }

    #[test]
    fn a_url_names_the_place_that_pulumi_reads() {
        let config = "[default]\nregion = eu-west-1\n[profile prod]\nregion = us-gov-west-1\n";
        for (url, variables, place) in [
            ("s3://state", &[][..], "https://state.s3.eu-west-1.amazonaws.com/"),
            ("s3://state/", &[("AWS_PROFILE", "prod")], "https://state.s3.us-gov-west-1.amazonaws.com/"),
            ("s3://a.b/c/d", &[("AWS_REGION", "r")], "https://s3.r.amazonaws.com/a.b/c/d/"),
            ("s3://state?region=r&awssdk=v2", &[("AWS_REGION", "x")], "https://state.s3.r.amazonaws.com/"),
            ("s3://state?endpoint=h%3A9&disableSSL=true&s3ForcePathStyle=true", &[], "http://h:9/state/"),
        ] {
            let bucket = bucket(url, variables, config).unwrap();
            assert_eq!(format!("{}/{}", bucket.url, bucket.prefix), place);
        }
    }

    #[test]
    fn any_doubt_about_the_place_or_the_credentials_is_left_to_the_cli() {
        for (url, variables, config) in [
            ("s3://state", &[][..], ""),
            ("s3://state?region=r&prefix=team/", &[], ""),
            ("s3://state?region=r&region=s", &[], ""),
            ("s3://state?region=r&profile=other", &[], ""),
            ("s3://state?region=cn-north-1", &[], ""),
            ("s3://state/a/../b?region=r", &[], ""),
            ("s3://state?region=r", &[("AWS_ENDPOINT_URL_S3", "http://elsewhere")], ""),
            ("s3://state?region=r", &[("HTTPS_PROXY", "http://proxy")], ""),
            ("s3://state?region=r", &[("AWS_ACCESS_KEY_ID", "")], ""),
            ("s3://state?region=r", &[], "[default]\nendpoint_url = http://elsewhere\n"),
        ] {
            assert!(bucket(url, variables, config).is_err(), "{url} {variables:?} {config}");
        }
    }

    /// The expected signature is botocore's.
    #[test]
    fn a_request_is_signed_as_the_sdks_sign_it() {
        let bucket = bucket("s3://state?region=eu-west-1", &[("AWS_SESSION_TOKEN", "token")], "").unwrap();
        let query = [("list-type", "2"), ("prefix", ".pulumi/stacks/"), ("continuation-token", "a+b=")];
        let url = format!("{}/?{}", bucket.url, http::query(&query.into())).parse().unwrap();
        let now = humantime::parse_rfc3339("2026-01-01T00:00:00Z").unwrap();
        assert_eq!(
            bucket.service.sign(&url, Headers::new(), "", now).unwrap()["authorization"],
            "AWS4-HMAC-SHA256 Credential=id/20260101/eu-west-1/s3/aws4_request, \
             SignedHeaders=host;x-amz-content-sha256;x-amz-date;x-amz-security-token, \
             Signature=aaef89493f6af53f995199859e1bed4396f03d85ba25d2455a26bf4beca75c9c"
        );
    }
}
