//! Checking a name in DNS.

use utils::{Output, Problem, Stack, ToExpr};

/// Reports a name that is malformed or, if the zone's domain is known now, outside it. The provider would put
/// the zone's domain after such a name without a word.
#[track_caller]
pub(in crate::aws) fn check_host(stack: &mut Stack, host: &str, zone_domain: &Output<String>) {
    let is_label = |label: &str| {
        let plain = label.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || b"-_".contains(&c));
        plain && (1..=63).contains(&label.len()) && !label.starts_with('-') && !label.ends_with('-')
    };
    let named = host.strip_prefix("*.").unwrap_or(host);
    let is_within = |domain: &str| named == domain || named.ends_with(&format!(".{domain}"));
    if host.len() > 253 || !named.contains('.') || !named.split('.').all(is_label) {
        let problem = Problem::new(format!("`{}` is not a whole domain name", host.escape_debug()));
        stack.report(
            problem.hint("write it like `www.example.com`: in lower case, with no scheme or final dot"),
        );
    } else if let Some(domain) = zone_domain.to_expr().as_str().filter(|domain| !is_within(domain)) {
        let problem = Problem::new(format!("`{host}` is not in the zone `{}`", domain.escape_debug()));
        stack.report(problem.hint("give the whole name, ending in the zone's domain"));
    }
}
