//! Azure Blob Storage, with the account's key.

use std::collections::BTreeMap;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use ring::hmac;
use ureq::http::Uri;

use super::http::{self, Headers, Listing, Reply};
use super::objects::Objects;
use super::options::{Options, bucket_and_prefix};
use crate::Pulumi;

pub(super) struct Container {
    account: String,
    key: hmac::Key,
    url: String,
    prefix: String,
}

impl Container {
    pub(super) fn open(pulumi: &Pulumi, place: &str, options: &mut Options) -> Result<Self> {
        let setting = |name: &str| pulumi.setting(&format!("AZURE_STORAGE_{name}"));
        let others = ["DOMAIN", "PROTOCOL", "IS_CDN", "IS_LOCAL_EMULATOR", "SAS_TOKEN", "CONNECTION_STRING"];
        ensure!(others.into_iter().all(|name| setting(name).is_none()), "another address");
        let (account, key) = setting("ACCOUNT").zip(setting("KEY")).context("no key")?;
        ensure!(
            options.take("storage_account").is_none_or(|named| named == account),
            "another account's key"
        );
        let protocol = options.take("protocol").unwrap_or_else(|| "https".to_owned());
        let domain = options.take("domain").unwrap_or_else(|| "blob.core.windows.net".to_owned());
        let (name, prefix) = bucket_and_prefix(place)?;
        let local = ["127.0.0.1", "localhost"].iter().any(|host| domain.starts_with(host));
        let url = if options.flag(&["localemu"])? || local {
            format!("{protocol}://{domain}/{account}/{name}")
        } else {
            format!("{protocol}://{account}.{domain}/{name}")
        };
        http::refuse_proxy(pulumi, &url)?;
        let key = hmac::Key::new(hmac::HMAC_SHA256, &BASE64_STANDARD.decode(key)?);
        Ok(Self { account, key, url, prefix })
    }

    fn send(&self, path: &str, query: &BTreeMap<&str, &str>) -> Result<Reply> {
        let url: Uri = format!("{}{path}?{}", self.url, http::query(query)).trim_end_matches('?').parse()?;
        let now = httpdate::fmt_http_date(SystemTime::now());
        let mut headers = Headers::from([("x-ms-date", now), ("x-ms-version", "2021-12-02".to_owned())]);
        // Shared Key signs the verb, eleven standard headers that are empty here, ours, the resource and the query.
        let mut text = format!("GET{}", "\n".repeat(12));
        text.extend(headers.iter().map(|(name, value)| format!("{name}:{value}\n")));
        text += &format!("/{}{}", self.account, url.path());
        let given = query.iter().filter(|(_, value)| !value.is_empty());
        text.extend(given.map(|(name, value)| format!("\n{name}:{value}")));
        let signature = BASE64_STANDARD.encode(hmac::sign(&self.key, text.as_bytes()));
        headers.insert("authorization", format!("SharedKey {}:{signature}", self.account));
        http::send(url, &headers, "")
    }
}

impl Objects for Container {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        self.send(&format!("/{}{key}", self.prefix), &BTreeMap::new())?.body_unless("BlobNotFound")
    }

    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let folder = format!("{}{folder}", self.prefix);
        let page = |marker: &str| {
            let query = [("restype", "container"), ("comp", "list"), ("prefix", &folder), ("marker", marker)];
            self.send("", &query.into())
        };
        Listing { root: "EnumerationResults", key: "Name", next: "NextMarker" }.read(&self.prefix, page)
    }
}
