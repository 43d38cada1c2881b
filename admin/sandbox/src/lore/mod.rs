//! What schemas do not say about well-known providers: names, ids, replacements and the look of outputs.
//!
//! Every host name is under `.invalid`, so that nothing made up here can reach a real server.

mod aws;
mod azure;
mod generators;
mod kubernetes;

use engine::{Properties, Value};

use crate::dice::Dice;
use crate::path::Path;

const ALPHANUMERIC: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const TIMESTAMP: &str = "2025-01-01T00:00:00Z";

/// The defaults suit any package.
pub(crate) trait Lore: Send + Sync {
    /// The input that holds the physical name, with dots between its keys.
    fn name_input(&self, _token: &str) -> String {
        "name".into()
    }

    /// The physical name of a resource that was given none.
    fn auto_name(&self, subject: &Subject) -> String {
        format!("{}-{}", subject.name, subject.dice.labelled("name").hex(7))
    }

    fn id(&self, subject: &Subject) -> String {
        format!("{}-{}", kind(subject.token).to_lowercase(), subject.dice.labelled("id").hex(12))
    }

    /// An input that the provider works out itself, for the types that have an output of that name.
    fn added_input(&self, _inputs: &Properties, _config: &Properties) -> Option<(&'static str, Value)> {
        None
    }

    /// Whether the cloud fills in this optional input when it is not set.
    fn chooses(&self, path: &Path) -> bool {
        path.is_top() && path.last() == "name"
    }

    /// An output that follows the inputs or the provider's settings, or that changes with each update.
    fn current(
        &self,
        _subject: &Subject,
        _path: &Path,
        _old: Option<&Value>,
        _preview: bool,
    ) -> Option<Value> {
        None
    }

    /// An output that is chosen once, at creation. One of the wrong type is not used.
    fn value(&self, _subject: &Subject, _path: &Path) -> Option<Value> {
        None
    }

    /// The keys of a map that the cloud fills.
    fn map_keys(&self, _path: &Path) -> &'static [&'static str] {
        &[]
    }

    /// Whether a change replaces the resource, apart from one to its name, region or location.
    fn replaces(&self, _token: &str, _path: &Path) -> bool {
        false
    }

    /// Whether two resources cannot have the same physical name, so that a replacement must delete first.
    fn names_are_unique(&self, _token: &str) -> bool {
        false
    }

    /// Whether a change to this setting of the provider replaces all of its resources.
    fn setting_replaces(&self, key: &str, _olds: &Properties, _news: &Properties) -> bool {
        key == "region"
    }
}

struct Plain;

impl Lore for Plain {}

pub(crate) fn of(package: &str) -> &'static dyn Lore {
    match package {
        "aws" => &aws::Aws,
        "azure-native" => &azure::Arm,
        "azuread" => &azure::Entra,
        "kubernetes" => &kubernetes::Kubernetes,
        "random" | "tls" => &generators::Generators,
        _ => &Plain,
    }
}

/// The resource or function call whose outputs are being made.
pub(crate) struct Subject<'a> {
    pub lore: &'a dyn Lore,
    pub token: &'a str,
    pub inputs: &'a Properties,
    pub config: &'a Properties,
    pub dice: Dice,
    /// The physical name.
    pub name: String,
    pub id: String,
}

impl<'a> Subject<'a> {
    pub fn new(
        lore: &'a dyn Lore,
        token: &'a str,
        logical_name: &str,
        inputs: &'a Properties,
        config: &'a Properties,
        dice: Dice,
    ) -> Self {
        let mut subject =
            Self { lore, token, inputs, config, dice, name: logical_name.into(), id: String::new() };
        subject.name =
            subject.input(&lore.name_input(token)).map_or_else(|| lore.auto_name(&subject), Into::into);
        subject.id = lore.id(&subject);
        subject
    }

    /// A text input, unless it is secret: what is derived from it ends up in ids and on disk.
    fn input(&self, dotted: &str) -> Option<&'a str> {
        plain_text(self.inputs, dotted)
    }

    fn setting(&self, key: &str) -> Option<&'a str> {
        plain_text(self.config, key)
    }

    fn number(&self, key: &str) -> Option<f64> {
        if let Value::Number(number) = self.inputs.get(key)?.unmarked() { Some(*number) } else { None }
    }

    fn dice_at(&self, path: &Path) -> Dice {
        self.dice.labelled(&path.to_string())
    }

    fn host(&self, domain: &str) -> String {
        let label: String =
            self.name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).collect();
        format!("{}.{domain}.invalid", label.trim_matches('-').to_lowercase())
    }
}

/// The value at a dotted path, such as `metadata.name`. It is not looked for inside a secret.
pub(crate) fn lookup<'v>(properties: &'v Properties, dotted: &str) -> Option<&'v Value> {
    match dotted.split_once('.') {
        None => properties.get(dotted),
        Some((first, rest)) => match properties.get(first)? {
            Value::Map(inner) => lookup(inner, rest),
            _ => None,
        },
    }
}

fn plain_text<'v>(properties: &'v Properties, dotted: &str) -> Option<&'v str> {
    if let Value::String(text) = lookup(properties, dotted)? { Some(text) } else { None }
}

/// `Vpc`, of `aws:ec2/vpc:Vpc`.
fn kind(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or(token)
}

/// `ec2`, of `aws:ec2/vpc:Vpc`.
fn module(token: &str) -> &str {
    token.split([':', '/']).nth(1).unwrap_or_default()
}

/// `ec2:Vpc`, of `aws:ec2/vpc:Vpc`: what the tables are keyed by.
fn short(token: &str) -> String {
    format!("{}:{}", module(token), kind(token))
}

/// Whether a table of types, each with its paths between spaces, lists this path. `*` is any path.
fn lists(table: &[(&str, &str)], token: &str, path: &Path) -> bool {
    let (short, dotted) = (short(token), path.dotted());
    let rows = table.iter().filter(|(listed, _)| *listed == short);
    rows.flat_map(|(_, paths)| paths.split_whitespace()).any(|listed| listed == "*" || listed == dotted)
}

fn ends_with_any(word: &str, endings: &[&str]) -> bool {
    let word = word.to_lowercase();
    endings.iter().any(|ending| word.ends_with(ending))
}

fn base64(bytes: impl AsRef<[u8]>) -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes)
}

/// Text that looks like PEM but holds no key.
fn pem(label: &str, dice: &Dice) -> String {
    let lines: Vec<_> = dice.bytes(144).chunks(48).map(base64).collect();
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", lines.join("\n"))
}

/// A string for an output that no table knows, guessed from its name.
pub(crate) fn text(subject: &Subject, path: &Path, secret: bool) -> String {
    let (key, dice) = (path.last(), subject.dice_at(path));
    let is = |endings: &[&str]| ends_with_any(key, endings);
    match key {
        _ if secret || is(&["password", "secret"]) => dice.text(ALPHANUMERIC, 32),
        "id" if path.is_top() => subject.id.clone(),
        "name" if path.is_top() => subject.name.clone(),
        "region" | "location" => subject.setting(key).unwrap_or("sandbox").into(),
        _ if is(&["url", "uri", "endpoint", "issuer"]) => format!("https://{}", subject.host("sandbox")),
        _ if is(&["fqdn", "hostname", "dnsname", "domainname", "dns"]) => subject.host("sandbox"),
        _ if is(&["cidr", "cidrblock", "addressprefix"]) => format!("10.{}.0.0/16", dice.below(256)),
        _ if key == "ip" || is(&["ipaddress", "publicip", "privateip", "clusterip"]) => {
            let key = key.to_lowercase();
            if key.contains("private") || key.contains("cluster") {
                dice.private_ip()
            } else {
                dice.public_ip()
            }
        }
        _ if is(&["time", "timestamp", "date", "createdat", "modifiedat"]) => TIMESTAMP.into(),
        _ if is(&["guid", "uuid"]) || key == "uid" => dice.guid(),
        _ if is(&["version"]) => "1".into(),
        _ if is(&["policy", "json"]) => "{}".into(),
        _ => format!("{key}-{}", dice.hex(8)),
    }
}
