//! Keeping secrets out of what the engine and its providers say.

use std::collections::BTreeSet;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::Mutex;

use crate::Value;
use crate::value::MASK;

/// Masking anything shorter would only garble messages. Pulumi has the same limit.
const SHORTEST: usize = 3;
const SHORTEST_LINE: usize = 12;

/// Every secret that a run has handled. Clones share them.
#[derive(Clone, Default)]
pub struct Redactor(Arc<Mutex<BTreeSet<String>>>);

impl Redactor {
    /// Remembers each secret inside a value, in the forms that a message may quote it.
    pub fn learn(&self, value: &Value) {
        let secrets = value.walk().filter(|value| matches!(value, Value::Secret(_)));
        for leaf in secrets.flat_map(Value::walk) {
            let text = match leaf {
                Value::String(text) => text.clone(),
                Value::Number(_) => leaf.to_masked_json().to_string(),
                _ => continue,
            };
            if text.len() < SHORTEST {
                continue;
            }
            let quoted = serde_json::json!(text).to_string();
            let escaped = quoted.get(1..quoted.len() - 1).unwrap_or_default();
            let mut known = self.0.lock();
            known.extend(
                text.lines().map(str::trim).filter(|line| line.len() >= SHORTEST_LINE).map(str::to_owned),
            );
            known.extend([escaped.to_owned(), BASE64_STANDARD.encode(&text)]);
            known.extend([text.trim().to_owned(), text].into_iter().filter(|text| text.len() >= SHORTEST));
        }
    }

    /// For what the engine says.
    pub fn redact(&self, text: &str) -> String {
        self.redact_values(crate::phrases::before_quoted_values(text))
    }

    /// Masks the secrets that we know, and cuts nothing.
    pub fn redact_values(&self, text: &str) -> String {
        let known = self.0.lock();
        let found = known.iter().flat_map(|secret| text.match_indices(secret.as_str()));
        let spans: BTreeSet<_> = found.map(|(start, secret)| (start, start + secret.len())).collect();
        let (mut redacted, mut done) = (String::new(), 0);
        for (start, end) in spans {
            if let Some(before) = text.get(done..start) {
                redacted.push_str(before);
                redacted.push_str(MASK);
            }
            done = done.max(end);
        }
        redacted + text.get(done..).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn knowing(secrets: &[&str]) -> Redactor {
        let redactor = Redactor::default();
        redactor
            .learn(&Value::List(secrets.iter().map(|secret| Value::from(*secret).into_secret()).collect()));
        redactor
    }

    #[test]
    fn overlapping_secrets_leave_no_part_behind() {
        assert_eq!(knowing(&["abcdef", "defghi"]).redact("<abcdefghi> abc"), "<[secret]> abc");
    }

    #[test]
    fn a_secret_is_masked_when_quoted_encoded_or_cut_into_lines() {
        let redactor = knowing(&["pa\"ss", "header\n  token: 0123456789\n"]);
        assert_eq!(
            redactor.redact(r#""pa\"ss" cGEic3M= token: 0123456789"#),
            "\"[secret]\" [secret] [secret]"
        );
    }

    #[test]
    fn a_plan_violation_is_cut_before_its_values() {
        let redacted = knowing(&[]).redact("resource db violates plan: ~~password[{old}!={new}]\nmore");
        assert_eq!(redacted, "resource db violates plan");
    }
}
