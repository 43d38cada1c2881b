//! Azure Blob Storage, at the address and with the credentials that Pulumi's Azure SDK would use.

use anyhow::{Context, Result, ensure};
use reqsign_azure_storage::{
    AzureCliCredentialProvider, ClientCertificateCredentialProvider, ClientSecretCredentialProvider,
    Credential, ImdsCredentialProvider, RequestSigner, StaticCredentialProvider,
    WorkloadIdentityCredentialProvider,
};
use reqsign_core::{ProvideCredentialChain, Signer};
use ureq::http::Request;

use super::http::{self, Reply, XmlListing};
use super::objects::{Object, Objects};
use super::options::{Options, bucket_and_prefix};
use super::signing;
use crate::Pulumi;

/// These choose an address or an identity in ways that only Pulumi follows.
const LEFT_TO_PULUMI: [&str; 7] = [
    "AZURE_STORAGE_DOMAIN",
    "AZURE_STORAGE_PROTOCOL",
    "AZURE_STORAGE_IS_CDN",
    "AZURE_STORAGE_IS_LOCAL_EMULATOR",
    "AZURE_STORAGE_CONNECTION_STRING",
    "AZURE_STORAGEBLOB_CONNECTIONSTRING",
    "AZURE_TOKEN_CREDENTIALS",
];

/// The source that Pulumi's SDK would choose. The library's own default tries them in another order.
fn credentials(pulumi: &Pulumi, account: &str) -> Result<ProvideCredentialChain<Credential>> {
    let is_set = |name: &str| pulumi.setting(name).is_some();
    let chain = ProvideCredentialChain::new();
    if let (Some(owner), Some(key)) =
        (pulumi.setting("AZURE_STORAGE_ACCOUNT"), pulumi.setting("AZURE_STORAGE_KEY"))
    {
        ensure!(owner == account, "`AZURE_STORAGE_KEY` is the key of another storage account");
        return Ok(chain.push(StaticCredentialProvider::new_shared_key(account, &key)));
    }
    if let Some(token) = pulumi.setting("AZURE_STORAGE_SAS_TOKEN") {
        return Ok(chain.push(StaticCredentialProvider::new_sas_token(token.trim_start_matches('?'))));
    }
    if is_set("AZURE_CLIENT_SECRET") {
        return Ok(chain.push(ClientSecretCredentialProvider::new()));
    }
    if is_set("AZURE_CLIENT_CERTIFICATE_PATH") {
        return Ok(chain.push(ClientCertificateCredentialProvider::new()));
    }
    if is_set("AZURE_FEDERATED_TOKEN_FILE") {
        return Ok(chain.push(WorkloadIdentityCredentialProvider::new()));
    }
    for name in ["AZURE_USERNAME", "IDENTITY_ENDPOINT", "MSI_ENDPOINT"] {
        ensure!(!is_set(name), "`{name}` is set");
    }
    Ok(chain.push(ImdsCredentialProvider::new()).push(AzureCliCredentialProvider::new()))
}

pub(super) struct Container {
    signer: Signer<Credential>,
    url: String,
    prefix: String,
}

impl Container {
    pub(super) fn open(pulumi: &Pulumi, place: &str, options: &mut Options) -> Result<Self> {
        for name in LEFT_TO_PULUMI {
            ensure!(pulumi.setting(name).is_none(), "`{name}` is set");
        }
        let account = options.take("storage_account").or_else(|| pulumi.setting("AZURE_STORAGE_ACCOUNT"));
        let account = account.context("no storage account is set")?;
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
        let signer =
            Signer::new(signing::context(pulumi), credentials(pulumi, &account)?, RequestSigner::new());
        Ok(Self { signer, url, prefix })
    }

    fn send(&self, url: String) -> Result<Reply> {
        signing::send(
            &self.signer,
            Request::get(url).header("x-ms-version", "2021-12-02").body(String::new())?,
        )
    }
}

impl Objects for Container {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        self.send(format!("{}/{}{key}", self.url, self.prefix))?.body_unless("<Code>BlobNotFound</Code>")
    }

    fn starting_with(&self, start: &str) -> Result<Vec<Object>> {
        const LISTING: XmlListing = XmlListing {
            root: "EnumerationResults",
            object: "Blob",
            key: "Name",
            version: ["Etag", "Last-Modified"],
            next: "NextMarker",
        };
        let start = format!("{}{start}", self.prefix);
        LISTING.read(&self.prefix, |marker| {
            let query = [("restype", "container"), ("comp", "list"), ("prefix", &start), ("marker", marker)];
            self.send(format!("{}?{}", self.url, http::query(&query)))
        })
    }
}
