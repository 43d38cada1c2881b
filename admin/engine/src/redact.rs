//! Keeping secrets out of what the engine and its providers say.

mod escapes;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD, Engine};
use parking_lot::Mutex;

use self::escapes::Unescaped;
use crate::value::MASK;
use crate::{Value, phrases};

/// Masking anything shorter would only garble messages. Pulumi has the same limit.
const SHORTEST: usize = 3;
const SHORTEST_LINE: usize = 12;
/// A shorter piece of base64 could be part of any word.
const SHORTEST_BASE64: usize = 8;
/// How often a secret may have been escaped, as when a URL is a parameter of another that is quoted in JSON.
const MOST_ESCAPINGS: usize = 3;

/// Every secret that a run has handled. Clones share them.
#[derive(Clone, Default)]
pub struct Redactor(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    secrets: BTreeSet<String>,
    /// The secrets, and each other text that would give one away.
    forms: BTreeSet<String>,
}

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
            let mut known = self.0.lock();
            if text.len() >= SHORTEST && known.secrets.insert(text.clone()) {
                known.forms.extend(forms_of(&text));
            }
        }
    }

    /// For what the engine says.
    pub fn redact(&self, text: &str) -> String {
        self.redact_values(phrases::before_quoted_values(text))
    }

    /// Masks the secrets that we know, and cuts nothing.
    pub fn redact_values(&self, text: &str) -> String {
        let mut spans = self.0.lock().spans_in(text, MOST_ESCAPINGS);
        spans.sort_by_key(|span| span.start);
        let (mut redacted, mut done) = (String::new(), 0);
        for span in spans {
            if let Some(before) = text.get(done..span.start) {
                redacted.push_str(before);
                redacted.push_str(MASK);
            }
            done = done.max(span.end);
        }
        redacted + text.get(done..).unwrap_or_default()
    }
}

impl Known {
    /// Where the text has a secret. Encoders differ in which characters they escape, so we undo the escapes in the
    /// text and do not try to list each way to write a secret.
    fn spans_in(&self, text: &str, escapings: usize) -> Vec<Range<usize>> {
        let found = self.forms.iter().flat_map(|form| text.match_indices(form.as_str()));
        let mut spans: Vec<_> = found.map(|(start, form)| start..start + form.len()).collect();
        if escapings > 0
            && !self.forms.is_empty()
            && let Some(unescaped) = Unescaped::of(text)
        {
            let inner = self.spans_in(&unescaped.text, escapings - 1);
            spans.extend(inner.into_iter().map(|span| unescaped.original(span)));
        }
        spans
    }
}

fn forms_of(secret: &str) -> Vec<String> {
    let mut forms = vec![secret.to_owned(), secret.trim().to_owned()];
    forms.extend(secret.lines().map(str::trim).filter(|line| line.len() >= SHORTEST_LINE).map(str::to_owned));
    // A secret may itself hold what looks like an escape, which a server or `spans_in` then undoes.
    let unescaped = forms.iter().flat_map(|form| {
        std::iter::successors(Unescaped::of(form), |last| Unescaped::of(&last.text)).take(MOST_ESCAPINGS)
    });
    forms.extend(unescaped.map(|it| it.text).collect::<Vec<_>>());
    forms.push(BASE64_STANDARD.encode(secret));
    forms.extend(inside_base64(secret));
    forms.retain(|form| form.len() >= SHORTEST);
    forms
}

/// What a secret looks like in the base64 of a longer text, such as the `user:password` of an HTTP header. That
/// depends on where it starts in a group of three bytes. The characters that it shares with its neighbours are left out.
fn inside_base64(secret: &str) -> Vec<String> {
    let mut forms = Vec::new();
    for offset in 0..3 {
        let shifted = [&[0; 2][..offset], secret.as_bytes()].concat();
        let own_characters = (offset * 8).div_ceil(6)..shifted.len() * 8 / 6;
        for alphabet in [BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD] {
            forms.extend(alphabet.encode(&shifted).get(own_characters.clone()).map(str::to_owned));
        }
    }
    forms.retain(|form| form.len() >= SHORTEST_BASE64);
    forms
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
    fn a_secret_is_masked_however_it_was_escaped() {
        let redactor = knowing(&["p@ss w+rd/é&😀"]);
        for escaped in [
            "p%40ss%20w%2Brd%2F%C3%A9%26%F0%9F%98%80",
            "p%40ss+w%2brd%2f%c3%a9%26%f0%9f%98%80",
            "p@ss%20w+rd/%C3%A9&%F0%9F%98%80",
            "p%2540ss%2520w%252Brd/é%2526😀",
            r"p@ss w+rd\/\u00e9\u0026\ud83d\ude00",
            r"p@ss%20w+rd/é\u0026😀",
            "p&#64;ss w+rd&#x2F;é&amp;😀",
        ] {
            let redacted = redactor.redact(&format!("é%20\\n/{escaped}?a=%2F"));
            assert_eq!(redacted, "é%20\\n/[secret]?a=%2F", "{escaped}");
        }
    }

    #[test]
    fn a_secret_that_holds_an_escape_is_masked_when_a_server_undoes_that() {
        assert_eq!(knowing(&["sig=a%2Fb"]).redact("sig=a/b, sig%3Da%252Fb"), "[secret], [secret]");
    }

    #[test]
    fn a_secret_is_masked_inside_the_base64_of_a_longer_text() {
        for user in ["a", "ab", "abc"] {
            let header = BASE64_STANDARD.encode(format!("{user}:correct horse battery"));
            let redacted = knowing(&["correct horse battery"]).redact(&header);
            assert!(redacted.contains(MASK) && redacted.len() <= MASK.len() + 9, "{redacted}");
        }
    }

    #[test]
    fn broken_escapes_stay_as_they_are() {
        let text = r"100% %C3 %é \u12 \ud83d \ &#; &#x110000; &é; %";
        assert_eq!(knowing(&["hunter2"]).redact(text), text);
    }

    #[test]
    fn a_plan_violation_is_cut_before_its_values() {
        let redacted = knowing(&[]).redact("resource db violates plan: ~~password[{old}!={new}]\nmore");
        assert_eq!(redacted, "resource db violates plan");
    }
}
