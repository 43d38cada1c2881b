//! Requests to a backend or a key service.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::Uri;

use crate::Pulumi;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

pub(crate) static AGENT: LazyLock<ureq::Agent> = LazyLock::new(|| {
    #[allow(deprecated, reason = "the provider that replaces it takes far longer to build")]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    let config = config.max_idle_connections(64).max_idle_connections_per_host(32);
    let [connecting, in_all] = [5, 60].map(|seconds| Some(Duration::from_secs(seconds)));
    config.timeout_connect(connecting).timeout_global(in_all).build().into()
});

/// By lower-case name, and so in the order that signatures want.
pub(super) type Headers = BTreeMap<&'static str, String>;

pub(super) struct Reply {
    status: u16,
    body: Vec<u8>,
}

pub(crate) fn is_local(url: &str) -> bool {
    url.parse::<Uri>().is_ok_and(|url| matches!(url.host(), Some("127.0.0.1" | "localhost")))
}

/// Behind a proxy, only the CLI knows which requests go through it. None to this machine does.
pub(super) fn refuse_proxy(pulumi: &Pulumi, url: &str) -> Result<()> {
    let names = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
    ensure!(is_local(url) || names.iter().all(|name| pulumi.setting(name).is_none()), "there is a proxy");
    Ok(())
}

/// The pairs that have a value, in the form and the order that signatures want.
pub(super) fn query(pairs: &BTreeMap<&str, &str>) -> String {
    let given = pairs.iter().filter(|(_, value)| !value.is_empty());
    let pairs = given.map(|(name, value)| format!("{name}={}", utf8_percent_encode(value, RESERVED)));
    pairs.collect::<Vec<_>>().join("&")
}

/// A GET, or a POST if there is a body.
pub(super) fn send(url: Uri, headers: &Headers, body: &str) -> Result<Reply> {
    let request = ureq::http::Request::builder().uri(url);
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
    let mut reply = match body {
        "" => AGENT.run(request.body(())?)?,
        body => AGENT.run(request.method("POST").body(body)?)?,
    };
    Ok(Reply { status: reply.status().as_u16(), body: reply.body_mut().with_config().read_to_vec()? })
}

impl Reply {
    pub(super) fn body(self) -> Result<Vec<u8>> {
        ensure!(self.status == 200, "status {}", self.status);
        Ok(self.body)
    }

    /// `None` for the error with this code. A missing bucket is a 404 too.
    pub(super) fn body_unless(self, code: &str) -> Result<Option<Vec<u8>>> {
        if self.status == 404 && texts(&self.body, "Error", "Code")? == [code] {
            return Ok(None);
        }
        self.body().map(Some)
    }
}

/// The names of a listing's elements.
pub(super) struct Listing {
    pub(super) root: &'static str,
    pub(super) key: &'static str,
    pub(super) next: &'static str,
}

impl Listing {
    /// The keys of every page, without `prefix`. `page` gets the marker of the page before, which is empty at first.
    pub(super) fn read(&self, prefix: &str, page: impl Fn(&str) -> Result<Reply>) -> Result<Vec<String>> {
        let (mut keys, mut marker) = (Vec::new(), String::new());
        loop {
            let xml = page(&marker)?.body()?;
            for key in texts(&xml, self.root, self.key)? {
                keys.push(key.strip_prefix(prefix).context("a key from elsewhere")?.to_owned());
            }
            match texts(&xml, self.root, self.next)?.pop() {
                Some(next) if next != marker => marker = next,
                None if texts(&xml, self.root, "IsTruncated")? != ["true"] => return Ok(keys),
                _ => bail!("the listing is incomplete"),
            }
        }
    }
}

/// The text of each element with this name, in a document with this root.
fn texts(xml: &[u8], root: &str, name: &str) -> Result<Vec<String>> {
    let document = roxmltree::Document::parse(str::from_utf8(xml)?)?;
    ensure!(document.root_element().has_tag_name(root), "another document");
    let elements = document.descendants().filter(|node| node.has_tag_name(name));
    Ok(elements.filter_map(|element| Some(element.text()?.to_owned())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(status: u16, body: &str) -> Reply {
        Reply { status, body: body.into() }
    }

    #[test]
    fn only_a_missing_key_is_absent() {
        let error = |status, code| reply(status, &format!("<Error><Code>{code}</Code></Error>"));
        assert_eq!(error(404, "NoSuchKey").body_unless("NoSuchKey").unwrap(), None);
        for other in [error(404, "NoSuchBucket"), error(403, "AccessDenied"), reply(404, ""), reply(301, "")]
        {
            assert!(other.body_unless("NoSuchKey").is_err());
        }
    }

    #[test]
    fn a_listing_is_whole_or_an_error() {
        let read = |last: &str| {
            let first =
                "<List xmlns='s3'><Key>team/a</Key><IsTruncated>true</IsTruncated><Next>2</Next></List>";
            let page = |marker: &str| Ok(reply(200, if marker == "2" { last } else { first }));
            Listing { root: "List", key: "Key", next: "Next" }.read("team/", page)
        };
        assert_eq!(read("<List><Key>team/b&amp;c</Key><Next/></List>").unwrap(), ["a", "b&c"]);
        for last in ["<List><IsTruncated>true</IsTruncated></List>", "<List><Next>2</Next></List>", "<html/>"]
        {
            assert!(read(last).is_err(), "{last}");
        }
    }
}
