//! The `random` and `tls` packages, whose resources are only values.

use engine::Value;
use utils::internal::PropertyPath;

use super::strings::{base64, pem};
use super::token::kind;
use super::{Conventions, Subject};

/// The longest value that is made, whatever `length` asks for.
const LONGEST: f64 = 65_536.0;

pub(super) struct Generators;

fn count(subject: &Subject, key: &str) -> Option<usize> {
    subject.number(key).map(|number| number.clamp(0.0, LONGEST) as usize)
}

/// Honours `length`, the classes that are switched off, and their minimums.
fn password(subject: &Subject) -> String {
    let classes = [
        ("upper", "minUpper", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        ("lower", "minLower", "abcdefghijklmnopqrstuvwxyz"),
        ("numeric", "minNumeric", "0123456789"),
        ("special", "minSpecial", subject.input("overrideSpecial").unwrap_or("!@#$%&*()-_=+[]{}<>:?")),
    ];
    let (mut required, mut alphabet) = (String::new(), String::new());
    for (switch, minimum, letters) in classes {
        required += &subject.seed.labelled(minimum).text(letters, count(subject, minimum).unwrap_or(0));
        if subject.inputs.get(switch).map(Value::unmarked) != Some(&Value::Bool(false)) {
            alphabet += letters;
        }
    }
    let length = count(subject, "length").unwrap_or(16);
    let rest = subject.seed.labelled("result").text(&alphabet, length);
    required.chars().chain(rest.chars()).take(length).collect()
}

fn bytes(subject: &Subject) -> Vec<u8> {
    subject
        .seed
        .labelled("bytes")
        .bytes(count(subject, "byteLength").or(count(subject, "length")).unwrap_or(8))
}

impl Conventions for Generators {
    fn id(&self, subject: &Subject) -> String {
        match kind(subject.token) {
            "RandomUuid" => subject.seed.labelled("result").guid(),
            _ => subject.seed.labelled("id").hex(40),
        }
    }

    fn value(&self, subject: &Subject, path: &PropertyPath) -> Option<Value> {
        let (seed, prefix) = (subject.seed_at(path), subject.input("prefix").unwrap_or_default());
        let text = match (kind(subject.token), path.dotted().as_str()) {
            ("RandomPassword" | "RandomString", "result") => password(subject),
            ("RandomUuid", "result") => subject.id.clone(),
            ("RandomInteger", "result") => {
                let (least, most) = (subject.number("min")?, subject.number("max")?);
                return Some(Value::Number(least + seed.below((most - least + 1.0) as u64) as f64));
            }
            (_, "hex") => format!("{prefix}{}", hex::encode(bytes(subject))),
            (_, "base64" | "b64Std") => format!("{prefix}{}", base64(bytes(subject))),
            (_, "privateKeyPem" | "privateKeyPemPkcs8") => pem("PRIVATE KEY", &seed),
            (_, "privateKeyOpenssh") => pem("OPENSSH PRIVATE KEY", &seed),
            (_, "publicKeyPem") => pem("PUBLIC KEY", &seed),
            (_, "publicKeyOpenssh") => format!("ssh-rsa {}\n", base64(seed.bytes(96))),
            (_, "certPem") => pem("CERTIFICATE", &seed),
            _ => return None,
        };
        Some(text.into())
    }

    fn replaces(&self, _: &str, path: &PropertyPath) -> bool {
        path.first_key() != "earlyRenewalHours"
    }
}
