//! Made-up text of the right look, for any package.

use utils::internal::PropertyPath;

use super::Subject;
use crate::seed::Seed;

pub(super) const ALPHANUMERIC: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const TIMESTAMP: &str = "2025-01-01T00:00:00Z";

pub(super) fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    let word = word.to_lowercase();
    endings.iter().any(|ending| word.ends_with(ending))
}

pub(super) fn base64(bytes: impl AsRef<[u8]>) -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes)
}

/// Text that looks like PEM but holds no key.
pub(super) fn pem(label: &str, seed: &Seed) -> String {
    let lines: Vec<_> = seed.bytes(144).chunks(48).map(base64).collect();
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", lines.join("\n"))
}

/// A string for an output that no table knows, guessed from its name.
pub(crate) fn guess(subject: &Subject, path: &PropertyPath, secret: bool) -> String {
    let (key, seed) = (path.last_key(), subject.seed_at(path));
    let is = |endings: &[&str]| ends_with_any(key, endings);
    match key {
        _ if secret || is(&["password", "secret"]) => seed.text(ALPHANUMERIC, 32),
        "id" if path.is_top() => subject.id.clone(),
        "name" if path.is_top() => subject.name.clone(),
        "region" | "location" => subject.setting(key).unwrap_or("sandbox").into(),
        _ if is(&["url", "uri", "endpoint", "issuer"]) => format!("https://{}", subject.host("sandbox")),
        _ if is(&["fqdn", "hostname", "dnsname", "domainname", "dns"]) => subject.host("sandbox"),
        _ if is(&["cidr", "cidrblock", "addressprefix"]) => format!("10.{}.0.0/16", seed.below(256)),
        _ if key == "ip" || is(&["ipaddress", "publicip", "privateip", "clusterip"]) => {
            let key = key.to_lowercase();
            if key.contains("private") || key.contains("cluster") {
                seed.private_ip()
            } else {
                seed.public_ip()
            }
        }
        _ if is(&["time", "timestamp", "date", "createdat", "modifiedat"]) => TIMESTAMP.into(),
        _ if is(&["guid", "uuid"]) || key == "uid" => seed.guid(),
        _ if is(&["version"]) => "1".into(),
        _ if is(&["policy", "json"]) => "{}".into(),
        _ => format!("{key}-{}", seed.hex(8)),
    }
}
